//! Unpacks a zip into a folder, and writes nothing outside it.

use crate::cores;
use crate::text::name_of;
use anyhow::{Context, Result, bail, ensure};
use flate2::read::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const MOST_LINK_BYTES: u64 = 4096;
/// The version and the checksum that come before a name in Unicode.
const UNICODE_NAME_STARTS: usize = 5;

/// How much may be unpacked. Zips inside a zip share one.
pub struct Allowance {
    most_files: usize,
    most_gigabytes: u64,
    files: usize,
    bytes: u64,
}

impl Allowance {
    pub fn new(most_files: usize, most_gigabytes: u64) -> Self {
        Self { most_files, most_gigabytes, files: 0, bytes: 0 }
    }

    fn take_a_file_of(&mut self, bytes: u64) -> Result<(), TooLarge> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > self.most_files {
            Err(TooLarge(format!("it has over {} files", self.most_files)))
        } else if self.bytes > self.most_gigabytes << 30 {
            Err(TooLarge(format!("it unpacks to over {} GB", self.most_gigabytes)))
        } else {
            Ok(())
        }
    }
}

/// An input that is refused for its size.
#[derive(Debug)]
pub struct TooLarge(pub String);

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for TooLarge {}

struct Member {
    path: PathBuf,
    kind: MemberKind,
    method: CompressionMethod,
    wayfinder: ZipArchiveEntryWayfinder,
}

#[derive(PartialEq)]
enum MemberKind {
    File,
    Folder,
    Link,
}

/// Unpacks `zip` into `folder`. The sizes that it declares are checked before anything is written,
/// and no file may grow past its own.
pub fn unpack(zip: &Path, folder: &Path, allowance: &mut Allowance) -> Result<()> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer);
    let archive = archive.ok().context("it is no zip, or it is cut short")?;
    let members = list(&archive, allowance)?;
    fs::create_dir_all(folder)?;
    let write = |member: &Member| -> Result<()> {
        let path = folder.join(&member.path);
        let write = || match member.kind {
            MemberKind::Folder => Ok(fs::create_dir_all(&path)?),
            MemberKind::Link => Ok(fs::create_dir_all(path.with_file_name(""))?),
            MemberKind::File => {
                fs::create_dir_all(path.with_file_name(""))?;
                extract(&archive, member, &mut File::create_new(&path)?)
            }
        };
        write().with_context(|| format!("cannot unpack {}", name_of(&member.path)))
    };
    cores::map(cores::count(), &members, write).into_iter().collect::<Result<()>>()?;
    link(&archive, &members, folder)
}

fn list(archive: &ZipArchive<FileReader>, allowance: &mut Allowance) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let mut entries = archive.entries(&mut buffer);
    while let Some(entry) = entries.next_entry()? {
        allowance.take_a_file_of(entry.uncompressed_size_hint())?;
        let raw_name = entry.file_path();
        let mut extras = entry.extra_fields();
        let in_unicode = extras.find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
        let name = in_unicode.and_then(|(_, field)| field.get(UNICODE_NAME_STARTS..));
        let name = name.unwrap_or(raw_name.as_bytes());
        let path = follow(Path::new(""), name);
        let path = path.with_context(|| format!("{} leads out of it", name.escape_ascii()))?;
        ensure!(!entry.flags().is_encrypted(), "it has a password");
        let kind = match name.last() {
            Some(b'/' | b'\\') => MemberKind::Folder,
            _ if entry.mode().is_symlink() => MemberKind::Link,
            _ => MemberKind::File,
        };
        let method = entry.compression_method();
        members.push(Member { path, kind, method, wayfinder: entry.wayfinder() });
    }
    Ok(members)
}

/// Where `name` leads from the folder `start`, unless that is outside the zip.
fn follow(start: &Path, name: &[u8]) -> Option<PathBuf> {
    let mut path = start.to_owned();
    // Some tools on Windows write backslashes.
    for (i, part) in name.split(|byte| b"/\\".contains(byte)).enumerate() {
        match part {
            b"" if i == 0 && name.len() > 1 => return None,
            b"" | b"." => {}
            b".." => path.pop().then_some(())?,
            #[cfg(unix)]
            _ => path.push(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(part)),
            #[cfg(not(unix))]
            _ => path.push(String::from_utf8_lossy(part).replace(':', "_")),
        }
    }
    Some(path)
}

fn extract(archive: &ZipArchive<FileReader>, member: &Member, to: &mut dyn Write) -> Result<()> {
    let entry = archive.get_entry(member.wayfinder)?;
    let plain: Box<dyn Read> = match member.method {
        CompressionMethod::STORE => Box::new(entry.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
        other => bail!("it is compressed as {other}; zip it again in the ordinary way"),
    };
    // One byte more than it declares is enough to fail the check of its size.
    let most = member.wayfinder.uncompressed_size_hint() + 1;
    let checked = entry.verifying_reader(plain.take(most));
    io::copy(&mut io::BufReader::with_capacity(1 << 16, checked), to)?;
    Ok(())
}

/// Makes each link a second name of the file that it leads to, so that none can lead outside.
fn link(archive: &ZipArchive<FileReader>, members: &[Member], folder: &Path) -> Result<()> {
    let mut waiting = Vec::new();
    for member in members.iter().filter(|member| member.kind == MemberKind::Link) {
        let mut name = Vec::new();
        if member.wayfinder.uncompressed_size_hint() <= MOST_LINK_BYTES {
            extract(archive, member, &mut name)?;
        }
        waiting.push((&member.path, follow(&member.path.with_file_name(""), &name)));
    }
    // A link may lead to another link.
    loop {
        let before = waiting.len();
        waiting.retain(|(path, target)| {
            let make = |target| fs::hard_link(folder.join(target), folder.join(path));
            target.as_ref().is_none_or(|target| make(target).is_err())
        });
        if waiting.len() == before {
            break;
        }
    }
    // The rest stay broken, so that whoever needs one learns of it.
    for (path, _) in waiting {
        #[cfg(unix)]
        std::os::unix::fs::symlink(".nowhere", folder.join(path))?;
        #[cfg(not(unix))]
        bail!("the link {} leads to no file in it", name_of(path));
    }
    Ok(())
}
