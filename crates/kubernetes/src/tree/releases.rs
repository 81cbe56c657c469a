//! `releases/NAME/`: one file for each object, and a `kustomization.yaml`.
//!
//! A file is ours if its first line says so and gives its own path. So one that someone has copied
//! or renamed is theirs, and is never replaced or removed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use formwork::internal::{
    FolderLock, Threads, keep_line_endings, map_in_parallel, path_hash, remove_file,
    remove_temporary_files, write_files,
};
use formwork::{Diagnostic, Error};
use formwork_document::decode;

use super::{ENVIRONMENTS, Emptying, Environment, Rendering, Tree};
use crate::files::{self, check_within, refusal};
use crate::identity::{Identity, rank};
use crate::stack::kustomization;

const MARK: &str = "# Written by `synth manifests`, format ";
const FORMAT: &str = "1";
const KUSTOMIZATION: &str = "kustomization.yaml";

/// What it takes to bring `releases/` up to date.
pub struct Update {
    /// The files that are new or differ, with what they should hold.
    pub written: Vec<(PathBuf, String)>,
    /// Our files that no object has any more.
    pub removed: Vec<PathBuf>,
    /// A warning for each of the user's manifests that the kustomization leaves out.
    pub diagnostics: Vec<Diagnostic>,
    /// The folders that have objects, and would be left with none.
    emptied: Vec<PathBuf>,
    /// Keeps other runs out, from the comparison until this is applied or dropped.
    _turn: FolderLock,
}

impl Update {
    /// Makes the changes. None is made until every file has been written in full.
    pub fn apply(&self, emptying: Emptying) -> Result<(), Error> {
        if let [first, others @ ..] = &self.emptied[..] {
            let others = String::from_iter(
                others.iter().map(|other| format!(" and from {}", other.display())),
            );
            emptying.check(first, &format!("every object would be removed from here{others}"))?;
        }
        let changed = self.written.iter().map(|(path, _)| path).chain(&self.removed);
        for folder in BTreeSet::from_iter(changed.filter_map(|path| path.parent())) {
            remove_temporary_files(folder, Duration::ZERO);
        }
        let texts = self.written.iter().map(|(path, text)| (path, keep_line_endings(path, text)));
        write_files(&Vec::from_iter(texts))?;
        for path in &self.removed {
            remove_file(path)?;
            // The folder goes with its last file.
            let _ = path.parent().map(fs::remove_dir);
        }
        Ok(())
    }
}

/// Which environments a rendering is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Coverage {
    /// All that there are, so the releases of any other are to be removed.
    All,
    /// Only those that were asked for.
    Chosen,
}

impl Tree {
    /// Compares `releases/` with a rendering.
    pub fn update(&self, rendering: &Rendering, coverage: Coverage) -> Result<Update, Error> {
        // `releases/` may not be there, and a run that only compares must not make it.
        let turn = FolderLock::for_writing(&self.folder.join(ENVIRONMENTS))?;
        let releases = self.folder.join("releases");
        let mut wanted = BTreeMap::from_iter(
            rendering.environments.iter().map(|each| (each.name.clone(), contents(each))),
        );
        for name in files::folders(&releases) {
            if coverage == Coverage::All && !releases.join(&name).is_symlink() {
                wanted.entry(name).or_default();
            }
        }
        let mut update = Update {
            written: Vec::new(),
            removed: Vec::new(),
            diagnostics: Vec::new(),
            emptied: Vec::new(),
            _turn: turn,
        };
        for (environment, mut files) in wanted {
            let folder = releases.join(&environment);
            check_within(&folder, &self.root)?;
            let has_kustomization = files.contains_key(KUSTOMIZATION);
            let has_objects = files.keys().any(|name| name != KUSTOMIZATION);
            let earlier_removals = update.removed.len();
            let mut present = Vec::from_iter(folder.read_dir().into_iter().flatten().flatten());
            present.sort_by_key(fs::DirEntry::file_name);
            let threads = Threads::for_work(present.len(), 100);
            let read = map_in_parallel(present, threads, |entry| {
                let name = entry.file_name().to_string_lossy().into_owned();
                let is_candidate =
                    name.ends_with(".yaml") && entry.file_type().is_ok_and(|kind| kind.is_file());
                let bytes = if is_candidate { fs::read(entry.path()).ok() } else { None };
                (bytes.and_then(|bytes| decode(bytes).ok()), name)
            });
            for (old, name) in read {
                let path = folder.join(&name);
                let old = ours(old, &header(&environment, &name), &path)?;
                match (old, files.get(&name)) {
                    (Some(old), Some(new)) if old == *new => {
                        files.remove(&name);
                    }
                    (Some(_), None) => update.removed.push(path),
                    (None, Some(_)) => {
                        return Err(refusal(
                            &path,
                            "synth did not write this file and will not replace it; move it",
                        ));
                    }
                    (None, None) if has_kustomization && may_hold_manifests(&name, &path) => {
                        update.diagnostics.push(unlisted(&path));
                    }
                    _ => {}
                }
            }
            let removed = &update.removed[earlier_removals..];
            if !has_objects && removed.iter().any(|path| !path.ends_with(KUSTOMIZATION)) {
                update.emptied.push(folder.clone());
            }
            update.written.extend(files.into_iter().map(|(name, text)| (folder.join(name), text)));
        }
        Ok(update)
    }
}

fn may_hold_manifests(name: &str, path: &Path) -> bool {
    let name = name.to_lowercase();
    let is_manifest = [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
    !name.starts_with('.') && (is_manifest || path.is_dir())
}

/// It has no place, since that would show a line of a file that may be a link out of the tree.
fn unlisted(path: &Path) -> Diagnostic {
    let problem = format!(
        "synth did not write {}, so {KUSTOMIZATION} leaves it out and it is not applied",
        path.display()
    );
    Diagnostic::warning("unlisted-file", problem).with_help(
        "make it a template of a set, or move it to a folder with a kustomization of its own",
    )
}

fn header(environment: &str, file: &str) -> String {
    format!("{MARK}{FORMAT}, as {}/{file}. Do not edit.\n", environment.escape_debug())
}

fn ours(text: Option<String>, header: &str, path: &Path) -> Result<Option<String>, Error> {
    match text.as_ref().and_then(|text| text.strip_prefix(MARK)?.split(',').next()) {
        Some(format) if format != FORMAT => {
            Err(refusal(path, "a newer synth wrote this; upgrade synth"))
        }
        _ => Ok(text.filter(|text| text.starts_with(header))),
    }
}

/// By name: the text of each file.
fn contents(environment: &Environment) -> BTreeMap<String, String> {
    let mut objects = Vec::from_iter(&environment.objects);
    objects.sort_by_cached_key(|(identity, _)| rank(&identity.kind));
    let mut taken = HashSet::from([KUSTOMIZATION.to_owned()]);
    // By stem: the last number that was tried, since many configs may render one name.
    let mut numbers = HashMap::new();
    let mut claim = |identity: &Identity| {
        let stem = stem(identity);
        let mut name = format!("{stem}.yaml");
        while !taken.insert(name.clone()) {
            let number = numbers.entry(stem.clone()).or_insert(1);
            *number += 1;
            name = format!("{stem}_{number}.yaml");
        }
        name
    };
    let mut files =
        Vec::from_iter(objects.into_iter().map(|(identity, text)| (claim(identity), text.clone())));
    files.push((
        KUSTOMIZATION.to_owned(),
        kustomization(files.iter().map(|(name, _)| name.as_str())),
    ));
    files
        .into_iter()
        .map(|(name, text)| (name.clone(), header(&environment.name, &name) + &text))
        .collect()
}

/// `NAMESPACE_KIND_NAME`. What any file system might refuse or confuse gives way to a hash.
fn stem(Identity { kind, namespace, name }: &Identity) -> String {
    let kind = kind.to_lowercase();
    let parts = Vec::from_iter(
        [namespace, &kind, name].into_iter().map(String::as_str).filter(|part| !part.is_empty()),
    );
    let exact = parts.join("_");
    let safe = exact
        .to_lowercase()
        .replace(|c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c), "-");
    let safe = format!("{:.150}", safe.trim_start_matches(['.', '-']));
    if safe == exact && !safe.is_empty() {
        safe
    } else {
        format!("{safe}_{}", path_hash(&parts).to_lowercase())
    }
}
