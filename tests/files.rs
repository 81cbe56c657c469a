//! What the file writer keeps of the file that it replaces.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use formwork::internal::{keep_line_endings, write_file, write_file_synced};

#[test]
fn a_link_stays_and_the_file_that_it_leads_to_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("links")).unwrap();
    symlink("links/second", path("first")).unwrap();
    symlink("../real", path("links/second")).unwrap();
    write_file(&path("first"), b"made").unwrap();
    assert_eq!(fs::read(path("real")).unwrap(), b"made");

    fs::set_permissions(path("real"), PermissionsExt::from_mode(0o600)).unwrap();
    write_file_synced(&path("first"), b"replaced").unwrap();
    assert_eq!(fs::read(path("real")).unwrap(), b"replaced");
    assert_eq!(fs::metadata(path("real")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(path("first").is_symlink() && path("links/second").is_symlink());

    symlink("ring", path("ring")).unwrap();
    assert!(write_file(&path("ring"), b"a").unwrap_err().to_string().contains("in a circle"));
    assert!(path("ring").is_symlink());
}

#[test]
fn a_named_pipe_is_written_to_and_never_read() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    testkit::stdout(Command::new("mkfifo").arg(&pipe));
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read_to_string(&pipe).unwrap());
        write_file_synced(&pipe, keep_line_endings(&pipe, "through\n").as_bytes()).unwrap();
        assert_eq!(reader.join().unwrap(), "through\n");
    });
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
}

/// `/dev/stdout` is such a path.
#[test]
fn an_open_descriptor_is_written_to_whatever_it_is_open_on() {
    let (mut reader, writer) = std::io::pipe().unwrap();
    write_file(Path::new(&format!("/dev/fd/{}", writer.as_raw_fd())), b"piped").unwrap();
    let mut received = [0; 5];
    reader.read_exact(&mut received).unwrap();
    assert_eq!(&received, b"piped");

    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "line\n").unwrap();
    write_file(Path::new(&format!("/dev/fd/{}", log.as_raw_fd())), b"line\n").unwrap();
    assert_eq!(fs::read_to_string(&log).unwrap(), "line\nline\n");
}

#[test]
fn text_takes_the_line_endings_of_the_file_that_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    assert_eq!(keep_line_endings(&path, "a\nb\n"), "a\nb\n");
    for (old, expected) in [
        (&b"old\n"[..], "a\nb\r\n"),
        (b"old", "a\nb\r\n"),
        (b"old\r\nold\n", "a\r\nb\r\n"),
        (b"\xff\xfeo\0\r\0\n\0", "a\r\nb\r\n"),
    ] {
        fs::write(&path, old).unwrap();
        assert_eq!(keep_line_endings(&path, "a\nb\r\n"), expected);
    }
}

#[test]
fn a_synced_write_removes_temporary_files_that_are_long_abandoned() {
    let folder = tempfile::tempdir().unwrap();
    let [old, recent] = [".formwork-1.tmp", ".formwork-2.tmp"].map(|name| folder.path().join(name));
    File::create(&old).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    File::create(&recent).unwrap();
    write_file_synced(&folder.path().join("a"), b"a").unwrap();
    assert!(!old.exists() && recent.exists());
}
