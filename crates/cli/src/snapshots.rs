//! Reads an app's accepted templates.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use formwork::internal::{SNAPSHOT_FORMAT, read_text};

use crate::app::App;
use crate::environment::DEFAULT;

pub fn folder(app: &App) -> PathBuf {
    let folder = app.project.folder.join("snapshots").join(app.target_name().unwrap_or_default());
    let environment = app.environment.as_ref().map(|file| file.name());
    folder.join(environment.filter(|&name| name != DEFAULT).unwrap_or_default())
}

/// The templates in a folder's snapshots. Other tests' snapshots may be there too.
pub fn read_all(folder: &Path) -> Result<BTreeMap<PathBuf, String>> {
    let (family, _) = SNAPSHOT_FORMAT.rsplit_once(' ').unwrap_or_default();
    let mut accepted = BTreeMap::new();
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "snap") {
            continue;
        }
        let text = read_text(&path)?;
        let (header, body) = text.split_once("\n---\n").unwrap_or_default();
        let description = header.lines().find_map(|line| line.strip_prefix("description:"));
        match description.map(|text| text.trim().trim_matches('"')) {
            Some(SNAPSHOT_FORMAT) => drop(accepted.insert(path, normalised(body))),
            Some(other) if other.starts_with(family) => {
                bail!("{} is a {other}, which this synth cannot read; upgrade it", path.display())
            }
            _ => {}
        }
    }
    Ok(accepted)
}

/// Undoes an editor's reformatting. Text that is not JSON stays, and shows in the difference.
fn normalised(body: &str) -> String {
    serde_json::from_str::<serde_json::Value>(body)
        .map_or(body.to_owned(), |json| format!("{json:#}\n"))
}
