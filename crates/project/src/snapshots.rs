//! An app's accepted templates, in the files that `formwork::assert_snapshot!` uses too.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use formwork::internal::{
    FolderLock, SNAPSHOT_FORMAT, keep_line_endings, remove_file, snapshot_text, write_files,
};
use formwork::{Assembly, TargetKind, Template};
use formwork_document::Source;
use formwork_document::read_text;
use serde_json::{Map, Value};

use crate::app::App;
use crate::environment::DEFAULT;
use crate::error::{Error, Result};

/// The snapshots of one app in one environment.
pub struct Snapshots {
    folder: PathBuf,
    /// Each file's text, without its header.
    accepted: BTreeMap<PathBuf, String>,
}

/// What one snapshot holds.
pub struct Snapshot {
    /// The stack's name.
    pub stack: String,
    /// The language that it is in.
    pub target: TargetKind,
    /// Its template, or the outline of one.
    pub template: Template,
}

/// A snapshot that does not agree with the app.
#[allow(missing_docs, reason = "the variants' texts name the fields")]
pub enum Stale {
    /// The `stack` has no snapshot yet.
    Missing { stack: String, path: PathBuf, current: String },
    /// The `stack`'s `current` text differs from the `accepted` one.
    Changed { stack: String, path: PathBuf, accepted: String, current: String },
    /// The app no longer has the stack.
    Orphaned { path: PathBuf },
}

impl Snapshots {
    /// Reads them. Other tests' snapshots in the same folder are passed over.
    pub fn read(app: &App) -> Result<Self> {
        let mut folder = app.project.folder.join("snapshots");
        folder.extend(app.target_name());
        if let Some(file) = &app.environment
            && file.name() != DEFAULT
        {
            folder.push(file.name());
        }
        let _turn = FolderLock::for_reading(&folder)?;
        let mut accepted = BTreeMap::new();
        for entry in folder.read_dir().into_iter().flatten() {
            let path = entry.map_err(Error::file("read", &folder))?.path();
            if let Some(text) = read_snapshot(&path)? {
                accepted.insert(path, text);
            }
        }
        Ok(Self { folder, accepted })
    }

    /// Where they are, or would be.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Parses each of them.
    pub fn templates(&self) -> Result<Vec<Snapshot>> {
        self.accepted.iter().map(|(path, text)| parse(path, text)).collect()
    }

    /// Those that differ from the app's stacks, in the order of the stacks.
    pub fn stale(&self, assembly: &Assembly) -> Result<Vec<Stale>> {
        let mut unmatched = self.accepted.clone();
        let mut stale = Vec::new();
        for artifact in assembly.stacks() {
            let (stack, current) = (artifact.name().to_owned(), snapshot_text(artifact));
            let path = self.folder.join(format!("{stack}.snap"));
            match unmatched.remove(&path) {
                Some(accepted) if accepted == current => {}
                Some(accepted) => stale.push(Stale::Changed { stack, path, accepted, current }),
                None if path.exists() => return Err(Error::NotSnapshot(path)),
                None => stale.push(Stale::Missing { stack, path, current }),
            }
        }
        stale.extend(unmatched.into_keys().map(|path| Stale::Orphaned { path }));
        Ok(stale)
    }

    /// Writes the current templates, and then removes the snapshots of stacks that are gone.
    pub fn accept(&self, stale: &[Stale]) -> Result<()> {
        let _turn = FolderLock::for_writing(&self.folder)?;
        let header = format!("---\nsource: synth snapshot\ndescription: {SNAPSHOT_FORMAT}\n---\n");
        let (mut texts, mut orphans) = (Vec::new(), Vec::new());
        for each in stale {
            match each {
                Stale::Missing { path, current, .. } | Stale::Changed { path, current, .. } => {
                    texts.push((path, keep_line_endings(path, &format!("{header}{current}"))));
                }
                Stale::Orphaned { path } => orphans.push(path),
            }
        }
        write_files(&texts)?;
        for path in orphans {
            remove_file(path)?;
        }
        Ok(())
    }
}

/// `None` for a file that is not the snapshot of a stack.
fn read_snapshot(path: &Path) -> Result<Option<String>> {
    if path.extension().is_none_or(|extension| extension != "snap") {
        return Ok(None);
    }
    let (family, _version) = SNAPSHOT_FORMAT.rsplit_once(' ').unwrap_or_default();
    let text = read_text(path)?;
    let (header, body) = text.split_once("\n---\n").unwrap_or_default();
    let description = header.lines().find_map(|line| line.strip_prefix("description:"));
    match description.map(|text| text.trim().trim_matches('"')) {
        Some(SNAPSHOT_FORMAT) => Ok(Some(normalised(body))),
        Some(other) if other.starts_with(family) => {
            Err(Error::SnapshotVersion { path: path.to_owned(), format: other.to_owned() })
        }
        _ => Ok(None),
    }
}

/// Undoes an editor's reformatting. Text that is not JSON stays, and shows in the difference.
fn normalised(body: &str) -> String {
    match serde_json::from_str::<Value>(body) {
        Ok(json) => format!("{json:#}\n"),
        Err(_) => body.to_owned(),
    }
}

/// A snapshot does not name its language, so its shape tells.
fn parse(path: &Path, text: &str) -> Result<Snapshot> {
    let (target, template) = match serde_json::from_str::<Map<String, Value>>(text) {
        Ok(root) if !root.contains_key("Resources") => {
            (TargetKind::Terraform, formwork_terraform::outline(&root))
        }
        Err(_) if let Some(outline) = formwork_kubernetes::outline(text) => {
            (TargetKind::Kubernetes, outline)
        }
        _ => {
            let source = Source::parse(&path.to_string_lossy(), text.to_owned())?;
            (TargetKind::CloudFormation, source.template().clone())
        }
    };
    let stack = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Snapshot { stack, target, template })
}
