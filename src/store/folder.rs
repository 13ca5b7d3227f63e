//! The data folder. It holds live seeds, and students may have shells on the same machine, so it is private.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use super::OpenError;

const DATABASE: &str = "cardtable.db";
const LOCK: &str = "cardtable.lock";
const CLASSES: &str = "classes";
const PLAY: &str = "play";
/// How the name of every file of ours starts.
const FILE_PREFIX: &str = "cardtable.";
const PRIVATE_FOLDER: u32 = 0o700;
const PRIVATE_FILE: u32 = 0o600;

/// The small files beside the store.
#[derive(Clone, Copy)]
pub enum SideFile {
    Key,
    ConsoleAddress,
    /// A page that leads a browser on to the console.
    Opener,
}

/// Where one class keeps its files.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at this path.
    pub fn new(path: PathBuf) -> Self {
        Self(std::path::absolute(&path).unwrap_or(path))
    }

    /// The folder of another class, inside this one. Case is ignored, as it would be on Windows and macOS.
    pub fn class(&self, name: &str) -> Self {
        Self(self.0.join(CLASSES).join(name.to_lowercase()))
    }

    /// The path from a data folder to a class's store.
    pub fn store_inside(class: Option<&str>) -> PathBuf {
        let root = Self(PathBuf::new());
        class.map_or_else(|| root.database(), |name| root.class(name).database())
    }

    /// The names of the classes inside this folder that a server is running.
    pub fn running_classes(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(CLASSES)).into_iter().flatten().flatten();
        entries
            .filter(|entry| Self(entry.path()).is_in_use())
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }

    /// The folder of `cardtable play`, inside this one.
    pub fn play(&self) -> Self {
        Self(self.0.join(PLAY))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The store's file.
    pub(super) fn database(&self) -> PathBuf {
        self.0.join(DATABASE)
    }

    /// The store's file, which must be there.
    pub(super) fn existing_database(&self) -> Result<PathBuf, OpenError> {
        Some(self.database()).filter(|path| path.exists()).ok_or_else(|| OpenError::Missing(self.0.clone()))
    }

    /// Where a small file is.
    fn side_path(&self, file: SideFile) -> PathBuf {
        self.0.join(match file {
            SideFile::Key => "cardtable.key",
            SideFile::ConsoleAddress => "cardtable.console",
            SideFile::Opener => "cardtable.open.html",
        })
    }

    /// Reads a small file.
    pub fn read(&self, file: SideFile) -> io::Result<String> {
        Ok(fs::read_to_string(self.side_path(file))?.trim().to_owned())
    }

    /// Replaces a small file in one step, so that only its owner can read it, and returns its path.
    pub fn write(&self, file: SideFile, text: &str) -> io::Result<PathBuf> {
        let (path, draft) = (self.side_path(file), self.0.join("cardtable.draft"));
        let _ = fs::remove_file(&draft);
        io::Write::write_all(&mut private_file().create_new(true).open(&draft)?, text.as_bytes())?;
        fs::rename(draft, &path).map(|()| path)
    }

    /// Whether a process has the folder now.
    pub fn is_in_use(&self) -> bool {
        File::open(self.0.join(LOCK))
            .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
    }

    /// Creates the folder if need be, and takes it for this process until the returned file is dropped.
    pub(super) fn claim(&self) -> Result<File, OpenError> {
        if self.0.is_file() {
            return Err(OpenError::NotAFolder(self.0.clone()));
        }
        let unusable = |source| OpenError::Folder { path: self.0.clone(), source };
        let lock = self
            .create()
            .and_then(|()| private_file().create(true).open(self.0.join(LOCK)))
            .map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => {
                // The last server's address must not be taken for this one's.
                let _ = fs::remove_file(self.side_path(SideFile::ConsoleAddress));
                Ok(lock)
            }
            Err(fs::TryLockError::WouldBlock) => Err(OpenError::InUse(self.0.clone())),
            Err(fs::TryLockError::Error(source)) => Err(unusable(source)),
        }
    }

    /// Makes the folder.
    fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, PRIVATE_FOLDER);
        builder.recursive(true).create(&self.0)
    }

    /// Closes our files to other users, and the folder too, unless it has other uses, as a home folder has.
    pub(super) fn make_private(&self) -> io::Result<()> {
        let mut is_all_ours = true;
        for entry in fs::read_dir(&self.0)? {
            let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
            if name.to_string_lossy().starts_with(DATABASE) || path == self.side_path(SideFile::Key) {
                set_mode(&path, PRIVATE_FILE)?;
            }
            is_all_ours &= name.to_string_lossy().starts_with(FILE_PREFIX) || name == CLASSES || name == PLAY;
        }
        if is_all_ours {
            set_mode(&self.0, PRIVATE_FOLDER)?;
        }
        refuse_if_shared(&self.0)?;
        // SQLite gives its log files the mode of this one.
        private_file().create(true).open(self.database()).map(drop)
    }

    /// Whether the folder is on a network file system, where SQLite's write-ahead log is unsafe.
    pub fn is_on_network(&self) -> bool {
        is_on_network(&self.0)
    }
}

/// Options for writing a file that, if it is created, only its owner can read.
pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, PRIVATE_FILE);
    options.write(true);
    options
}

/// Refuses a folder in which another user could swap our files, and so plant a key. Root may run in anyone's.
#[cfg(unix)]
fn refuse_if_shared(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;
    const WRITABLE_BY_OTHERS: u32 = 0o002;
    let (folder, user) = (folder.metadata()?, rustix::process::geteuid());
    let is_ours = folder.uid() == user.as_raw() || user.is_root();
    if is_ours && folder.mode() & WRITABLE_BY_OTHERS == 0 {
        Ok(())
    } else {
        Err(io::Error::other("other users can write to it"))
    }
}

/// Windows has access lists instead, which are left as the user set them.
#[cfg(not(unix))]
fn refuse_if_shared(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Sets who may use a file or folder.
#[cfg(unix)]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

/// On Windows, files take their folder's access list, and the user's own data folder is private.
#[cfg(not(unix))]
fn set_mode(_path: &Path, _mode: u32) -> io::Result<()> {
    Ok(())
}

/// Asks Linux for the file system's type.
#[cfg(target_os = "linux")]
fn is_on_network(path: &Path) -> bool {
    /// NFS, SMB, CIFS, SMB2, AFS (two kinds), Ceph and 9P, from `linux/magic.h`.
    const NETWORK_TYPES: [u32; 8] =
        [0x6969, 0x517b, 0xff53_4d42, 0xfe53_4d42, 0x5346_414f, 0x6b41_4653, 0x00c3_6400, 0x0102_1997];
    rustix::fs::statfs(path).is_ok_and(|system| NETWORK_TYPES.contains(&(system.f_type as u32)))
}

/// Asks macOS whether the file system is local.
#[cfg(target_os = "macos")]
fn is_on_network(path: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(path).is_ok_and(|system| system.f_flags & MNT_LOCAL == 0)
}

/// On Windows a share, even behind a drive letter, resolves to a UNC path.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn is_on_network(path: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\?\UNC\"))
}
