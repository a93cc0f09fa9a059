//! Replaces the generated files in a folder without harming the user's own.

use super::guard::{create_like, ensure_writable};
use super::plan::FolderPlan;
use super::{Files, Guard, Record};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// A folder, and the generated files that it should hold.
pub struct Folder<'a> {
    pub path: PathBuf,
    /// The hidden file that lists what was written.
    pub record: PathBuf,
    pub files: Files,
    /// For the new record.
    pub remarks: Vec<String>,
    pub guard: Guard<'a>,
}

impl Folder<'_> {
    pub fn old_record(&self) -> Record {
        Record::parse(&fs::read_to_string(&self.record).unwrap_or_default())
    }

    /// Whether `update` would refuse. It changes nothing.
    pub fn check(&self) -> Result<()> {
        self.plan(&self.old_record())?;
        ensure_writable(&self.record)
            .with_context(|| format!("cannot write {}", self.record.display()))
    }

    /// Returns the outdated files that stay because the user has edited them.
    pub fn update(&self) -> Result<Vec<String>> {
        fs::create_dir_all(self.record.with_file_name(""))?;
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        let mut record_file = options.open(&self.record)?;
        record_file.lock()?;
        let plan = self.plan(&Record::parse(&io::read_to_string(&record_file)?))?;

        let aside = self.aside();
        if aside.exists() {
            fs::remove_dir_all(&aside)?;
        }
        fs::create_dir(&aside)?;
        let result = self.carry_out(&plan, &aside, &mut record_file);
        fs::remove_dir_all(aside)?;
        result?;
        Ok(plan.kept)
    }

    /// Where new files wait until all of them are written.
    fn aside(&self) -> PathBuf {
        self.record.with_extension("unfinished")
    }

    fn plan(&self, old: &Record) -> Result<FolderPlan> {
        let plan = FolderPlan::new(self, old)?;
        plan.rehearse(&self.path, &self.aside(), self.guard.inputs)?;
        Ok(plan)
    }

    fn carry_out(&self, plan: &FolderPlan, aside: &Path, record_file: &mut File) -> io::Result<()> {
        // Write aside first, so that only quick renames remain once the old tests start to go.
        let mut moves = Vec::new();
        for (number, path) in plan.to_write.iter().enumerate() {
            let unfinished = aside.join(number.to_string());
            create_like(&unfinished, &self.path.join(path))?.write_all(&self.files[path])?;
            moves.push((unfinished, path));
        }
        // If interrupted from here on, both the old and the new files are on record.
        let record = plan.record.text();
        record_file.write_all(format!("\n{record}").as_bytes())?;

        // An input goes first and comes last, so it is never there with another input's answer.
        let is_input = |path: &str| path.ends_with(".in");
        let mut to_remove = plan.to_remove.clone();
        to_remove.sort_by_key(|path| !is_input(path));
        to_remove.iter().try_for_each(|path| self.remove(Path::new(path)))?;
        moves.sort_by_key(|(_, path)| is_input(path));
        for (unfinished, path) in moves {
            let target = self.path.join(path);
            fs::create_dir_all(target.with_file_name(""))?;
            fs::rename(unfinished, target)?;
        }

        record_file.rewind()?;
        record_file.write_all(record.as_bytes())?;
        record_file.set_len(record.len() as u64)
    }

    /// Removes a file, and the subfolders that this leaves empty.
    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(self.path.join(path))?;
        for subfolder in path.ancestors().skip(1) {
            if subfolder == "" || fs::remove_dir(self.path.join(subfolder)).is_err() {
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Inputs;

    fn folder<'a>(parent: &Path, files: &[(&str, &str)], inputs: &'a Inputs) -> Folder<'a> {
        Folder {
            path: parent.join("p"),
            record: parent.join(".p.generated"),
            files: files.iter().map(|&(path, text)| (path.into(), text.into())).collect(),
            remarks: Vec::new(),
            guard: Guard { verb: "gen", force: false, inputs },
        }
    }

    fn generate(parent: &Path, files: &[(&str, &str)]) -> Result<Vec<String>> {
        folder(parent, files, &Inputs::new(&[parent.join("p/input")])).update()
    }

    fn read(parent: &Path, path: &str) -> Option<String> {
        fs::read_to_string(parent.join("p").join(path)).ok()
    }

    #[test]
    fn stale_files_go_and_the_users_stay() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("sub/b.in", "2"), ("c.in", "3")]).unwrap();
        fs::write(dir.join("p/c.in"), "edited").unwrap();
        fs::write(dir.join("p/mine.in"), "mine").unwrap();
        assert_eq!(generate(dir, &[("a.in", "4"), ("mine.in", "mine")]).unwrap(), ["c.in"]);
        assert_eq!(read(dir, "a.in").unwrap(), "4");
        assert!(!dir.join("p/sub").exists());

        generate(dir, &[]).unwrap();
        assert_eq!(read(dir, "a.in"), None);
        assert_eq!(read(dir, "c.in").unwrap(), "edited");
        assert_eq!(read(dir, "mine.in").unwrap(), "mine", "equal contents do not make it ours");
    }

    #[test]
    fn a_file_in_the_way_stops_everything() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("b.in", "2")]).unwrap();
        fs::write(dir.join("p/b.in"), "edited").unwrap();
        let error = generate(dir, &[("a.in", "3"), ("b.in", "4")]).unwrap_err();
        assert!(error.to_string().starts_with("b.in was edited after gen wrote it"));
        assert_eq!(read(dir, "a.in").unwrap(), "1");
        assert_eq!(read(dir, "b.in").unwrap(), "edited");
    }

    /// Checks the refusal's message, and that the old test is still all that `gen` has left there.
    #[track_caller]
    fn refused(dir: &Path, files: &[(&str, &str)], message: &str) {
        let error = format!("{:#}", generate(dir, files).unwrap_err());
        assert!(error.contains(message), "{error}");
        assert_eq!(read(dir, "a.in").unwrap(), "1");
        assert!(!dir.join(".p.unfinished").exists());
    }

    #[test]
    fn a_refusal_names_its_cause_and_changes_nothing() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("input", "2")]).unwrap();
        fs::write(dir.join("p/data"), "mine").unwrap();
        refused(dir, &[("input", "2"), ("data/sample/b.in", "3")], "where a folder must go");
        refused(dir, &[("data", "3")], "gen did not write it");
        refused(dir, &[("b.in", "3")], "input is an input of this command");
        fs::remove_file(dir.join(".p.generated")).unwrap();
        refused(dir, &[("a.in", "3")], "copy the record too");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_link_that_no_file_can_be_moved_through_is_refused() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        let other_file_system = tempfile::tempdir_in("/dev/shm").unwrap();
        generate(dir, &[("a.in", "1")]).unwrap();
        std::os::unix::fs::symlink(&other_file_system, dir.join("p/far")).unwrap();
        std::os::unix::fs::symlink("nowhere", dir.join("p/broken")).unwrap();
        refused(dir, &[("far/b.in", "2")], "cannot move files into");
        refused(dir, &[("broken/b.in", "2")], "where a folder must go");
        assert_eq!(fs::read_dir(&other_file_system).unwrap().count(), 0);
        // A link in place of a test is the user's, even if it leads to the same bytes.
        fs::rename(dir.join("p/a.in"), dir.join("p/moved")).unwrap();
        std::os::unix::fs::symlink("moved", dir.join("p/a.in")).unwrap();
        refused(dir, &[("a.in", "2")], "was edited");
        std::os::unix::fs::symlink("loop", dir.join("p/loop")).unwrap();
        refused(dir, &[("loop/b.in", "2")], "cannot read");
    }

    #[test]
    fn a_record_in_format_1_is_honoured() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        let of_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        let record = format!("{of_abc}  data/old.in\n{of_abc}  ../outside\n");
        fs::create_dir_all(dir.join("p/data")).unwrap();
        fs::write(dir.join(".p.generated"), record).unwrap();
        fs::write(dir.join("p/data/old.in"), "abc").unwrap();
        fs::write(dir.join("outside"), "abc").unwrap();
        generate(dir, &[("new.in", "abc")]).unwrap();
        assert_eq!(read(dir, "data/old.in"), None);
        assert_eq!(read(dir, "../outside").unwrap(), "abc");
        assert_eq!(
            read(dir, "../.p.generated").unwrap(),
            format!("# format 2\n{of_abc}  new.in\n")
        );
    }

    #[test]
    fn a_run_interrupted_while_removing_leaves_no_input_without_its_answer() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.ans", "1"), ("a.in", "2")]).unwrap();
        let inputs = Inputs::new(&[]);
        let folder = folder(dir, &[], &inputs);
        let to_remove = ["a.ans", "absent", "a.in"].map(String::from).into();
        let plan = FolderPlan { to_remove, ..FolderPlan::default() };
        folder.carry_out(&plan, dir, &mut tempfile::tempfile().unwrap()).unwrap_err();
        assert_eq!(read(dir, "a.in"), None);
    }

    #[test]
    fn an_interrupted_run_is_cleaned_up() {
        let dir = tempfile::tempdir().unwrap();
        let dir = dir.path();
        generate(dir, &[("a.in", "1"), ("a.out", "2")]).unwrap();
        // No file can also be a folder, so this run fails half way through its renames.
        generate(dir, &[("a.in", "3"), ("a.out", "4"), ("x", ""), ("x/y", "")]).unwrap_err();
        assert_eq!(read(dir, "a.in"), None, "the old input must not meet the new answer");
        generate(dir, &[("b.in", "5")]).unwrap();
        assert_eq!(fs::read_dir(dir.join("p")).unwrap().count(), 1);
    }
}
