//! What a source must not read, and the rest, which it may.
//!
//! Landlock can only allow a folder whole. So a folder with a secret in it is allowed piece by
//! piece, without that one.

use crate::files::own_folder;
use std::collections::BTreeSet;
use std::fs;
use std::ops::Bound;
use std::path::{Path, PathBuf};

/// What any program needs of the system.
const SYSTEM: &str = "/bin /etc /gnu/store /lib /lib32 /lib64 /nix/store /proc /sbin /sys /usr \
                      /dev/random /dev/urandom /dev/zero";

#[derive(Clone, Default)]
pub struct Secrets {
    from_compilers: BTreeSet<PathBuf>,
    /// Those too, and more.
    from_programs: BTreeSet<PathBuf>,
}

impl Secrets {
    /// Our own cache and saved failures.
    pub fn ours() -> Self {
        let mut secrets = Self::default();
        if let Ok(folder) = own_folder() {
            secrets.hide_from_programs(&folder);
        }
        secrets
    }

    /// For a folder that may also hold headers, which a compiler needs.
    pub fn hide_from_programs(&mut self, path: &Path) {
        self.from_programs.extend(path.canonicalize());
    }

    pub fn hide(&mut self, path: &Path) {
        if let Ok(path) = path.canonicalize() {
            self.from_programs.insert(path.clone());
            self.from_compilers.insert(path);
        }
    }
}

/// What is left to read.
pub struct Access {
    for_compilers: Vec<PathBuf>,
    from_programs: BTreeSet<PathBuf>,
}

impl Access {
    pub fn new(secrets: Secrets) -> Self {
        let for_compilers = without(Path::new("/"), &secrets.from_compilers);
        Self { for_compilers, from_programs: secrets.from_programs }
    }

    /// Everything but the secrets.
    pub fn for_compilers(&self) -> &[PathBuf] {
        &self.for_compilers
    }

    /// The system's folders and those that it `needs`, less the secrets in them.
    pub fn for_programs(&self, needs: &[PathBuf]) -> Vec<PathBuf> {
        let system = SYSTEM.split_whitespace().map(Path::new);
        let roots = system.chain(needs.iter().map(PathBuf::as_path));
        let roots: BTreeSet<PathBuf> = roots.filter_map(|root| root.canonicalize().ok()).collect();
        roots.iter().flat_map(|root| without(root, &self.from_programs)).collect()
    }
}

/// Paths that cover all of `root` but the `secrets`.
fn without(root: &Path, secrets: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
    let later = secrets.range::<Path, _>((Bound::Included(root), Bound::Unbounded));
    let mut inside = later.map_while(|secret| secret.strip_prefix(root).ok()).peekable();
    match inside.peek() {
        None => return vec![root.into()],
        Some(rest) if rest.as_os_str().is_empty() => return Vec::new(),
        Some(_) => {}
    }
    let children: BTreeSet<PathBuf> = match fs::read_dir(root) {
        // A rule on a link would allow whatever it leads to.
        Ok(entries) => entries.flatten().map(|e| e.path()).filter(|p| !p.is_symlink()).collect(),
        // One may be allowed to pass through a folder and not to list it.
        Err(_) => inside.filter_map(|rest| Some(root.join(rest.iter().next()?))).collect(),
    };
    children.iter().flat_map(|child| without(child, secrets)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_a_secret_is_allowed_piece_by_piece() {
        let dir = tempfile::tempdir().unwrap();
        let root = dir.path();
        for folder in ["lib/deep", "work/class/an", "work/class-notes", "work/venv"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        std::os::unix::fs::symlink("class", root.join("work/shortcut")).unwrap();
        let secrets = BTreeSet::from([root.join("work/class")]);
        let expected = ["lib", "work/class-notes", "work/venv"].map(|path| root.join(path));
        assert_eq!(without(root, &secrets), expected);
    }
}
