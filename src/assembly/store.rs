//! An assembly on disk: the templates, the CDK CLI's `manifest.json`, and our `formwork.json`.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::layout::version_1_paths;
use super::{Assembly, File, StackArtifact, StackInfo, is_stack_name};
use crate::diagnostic::Diagnostic;
use crate::error::{Error, ErrorKind, error, error_caused_by, io_error};
use crate::files::{read_utf8, write_files};
use crate::target_kind::TargetKind;
use crate::template::Template;

const INDEX: &str = "formwork.json";
const INDEX_VERSION: u64 = 1;
const MANIFEST: &str = "manifest.json";
/// An old schema version, which every current CDK CLI reads.
const MANIFEST_VERSION: &str = "36.0.0";

/// Which files in the output folder may be replaced.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ownership {
    /// Only those that an earlier run wrote.
    Listed,
    /// Any of the same name: the folder is the CDK CLI's, and may hold a CDK app's output.
    Whole,
}

#[derive(Serialize, Deserialize)]
struct Index<'a> {
    version: u64,
    stacks: Vec<Cow<'a, StackInfo>>,
    warnings: Cow<'a, [Diagnostic]>,
    /// By stack, for those whose main file is not a template.
    #[serde(default)]
    outlines: BTreeMap<String, Cow<'a, Map<String, Value>>>,
}

/// As much of an index as says what an earlier run wrote.
#[derive(Deserialize)]
struct Listing {
    version: u64,
    #[serde(default)]
    stacks: Vec<Named>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
    #[serde(default)]
    target: TargetKind,
}

impl Assembly {
    /// Writes the assembly into `folder`, and removes the templates of stacks that it no longer
    /// has.
    ///
    /// # Errors
    ///
    /// If a file cannot be written, or would replace one that Formwork did not write. The earlier
    /// output is then left whole.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        self.store(folder.as_ref(), Ownership::Listed)
    }

    pub(crate) fn store(&self, folder: &Path, ownership: Ownership) -> Result<(), Error> {
        let mut ours = written_before(folder)?;
        let index = Index {
            version: INDEX_VERSION,
            stacks: self.stacks.iter().map(|stack| Cow::Borrowed(&stack.info)).collect(),
            warnings: Cow::Borrowed(&self.warnings),
            outlines: (self.stacks.iter().filter(|stack| !is_template(stack)))
                .map(|stack| (stack.name().to_owned(), Cow::Borrowed(stack.template.as_map())))
                .collect(),
        };
        let index = serde_json::to_vec(&index).map_err(|e| Error::json(folder, e))?;
        let manifest = format!("{:#}\n", self.manifest());

        // The index goes first: if the run is killed, the next knows these files to be ours.
        let mut contents = vec![(INDEX.to_owned(), &index[..])];
        for file in self.files() {
            contents.push((file.path.clone(), file.text.as_bytes()));
        }
        contents.push((MANIFEST.to_owned(), manifest.as_bytes()));
        let mut files = Vec::new();
        for (name, content) in contents {
            let path = folder.join(&name);
            let may_replace = ours.remove(&name) || ownership == Ownership::Whole;
            if !may_replace && fs::read(&path).is_ok_and(|old| old != content) {
                let problem = "Formwork did not write this file and will not replace it; move it, \
                               or choose another output folder";
                return Err(Error::format(&path, problem));
            }
            files.push((path, content));
        }
        write_files(&files)?;

        for stale in ours.iter().filter(|name| !self.is_another_name_for_ours(folder, name)) {
            match fs::remove_file(folder.join(stale)) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                    return Err(io_error("remove", &folder.join(stale), cause));
                }
                _ => {}
            }
            // A stack's own folder goes too, unless something else is in it.
            if let Some((own, _)) = stale.split_once('/') {
                let _ = fs::remove_dir(folder.join(own));
            }
        }
        Ok(())
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        self.stacks.iter().flat_map(|stack| &stack.files)
    }

    /// Where case is ignored, the old file of a stack that was renamed only in case is the new one.
    fn is_another_name_for_ours(&self, folder: &Path, name: &str) -> bool {
        let is_listed = |name: &str| {
            let name = name.split_once('/').map_or(name, |(own_folder, _)| own_folder);
            folder.read_dir().into_iter().flatten().flatten().any(|entry| entry.file_name() == name)
        };
        let twin = self.files().find(|own| own.path.eq_ignore_ascii_case(name));
        twin.is_some_and(|twin| !is_listed(&twin.path) || !is_listed(name))
    }

    /// Reads an assembly that [`write`](Self::write) made.
    ///
    /// # Errors
    ///
    /// If a file is missing or damaged, or is from a newer Formwork.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        let read = |path: &Path| read_utf8(path).map_err(|e| io_error("read", path, e));
        let path = folder.join(INDEX);
        let text = read(&path)?;
        listing(&path, &text)?;
        let mut index: Index = serde_json::from_str(&text).map_err(|e| Error::json(&path, e))?;
        let mut stacks = Vec::new();
        for info in index.stacks {
            let mut files = Vec::new();
            for path in version_1_paths(info.target, &info.name) {
                files.push(File { text: read(&folder.join(&path))?, path });
            }
            let root = match index.outlines.remove(&info.name) {
                Some(outline) => outline.into_owned(),
                None => serde_json::from_str(&files[0].text)
                    .map_err(|e| Error::json(&folder.join(&files[0].path), e))?,
            };
            stacks.push(StackArtifact::new(info.into_owned(), Template::new(root), files));
        }
        Ok(Self::new(stacks, index.warnings.into_owned()))
    }

    fn manifest(&self) -> Value {
        let artifact = |stack: &StackArtifact| {
            let account = stack.account().unwrap_or("unknown-account");
            let region = stack.region().unwrap_or("unknown-region");
            let dependencies = stack.dependencies().iter();
            let dependencies =
                dependencies.filter(|name| self.stack(name).is_some_and(is_template));
            let artifact = json!({
                "type": "aws:cloudformation:stack",
                "environment": format!("aws://{account}/{region}"),
                "properties": {
                    "templateFile": stack.file_name(),
                    "terminationProtection": stack.info.termination_protection,
                },
                "dependencies": Vec::from_iter(dependencies),
            });
            (stack.name().to_owned(), artifact)
        };
        let artifacts: Map<String, Value> =
            self.stacks.iter().filter(|stack| is_template(stack)).map(artifact).collect();
        json!({"version": MANIFEST_VERSION, "artifacts": artifacts})
    }
}

fn is_template(stack: &StackArtifact) -> bool {
    stack.target() == TargetKind::CloudFormation
}

/// The names of the files that the last run wrote into `folder`.
fn written_before(folder: &Path) -> Result<HashSet<String>, Error> {
    let path = folder.join(INDEX);
    let text = match read_utf8(&path) {
        Ok(text) => text,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(HashSet::new()),
        Err(cause) => return Err(io_error("read", &path, cause)),
    };
    let templates =
        listing(&path, &text)?.stacks.into_iter().flat_map(|s| version_1_paths(s.target, &s.name));
    Ok(templates.chain([INDEX.to_owned(), MANIFEST.to_owned()]).collect())
}

fn listing(path: &Path, text: &str) -> Result<Listing, Error> {
    let damaged = |cause: &dyn std::fmt::Display| {
        let advice = "remove the output folder, or choose another";
        format!("{}: damaged, or not Formwork's ({cause}); {advice}", path.display())
    };
    let listing: Listing = serde_json::from_str(text)
        .map_err(|cause| error_caused_by(ErrorKind::Format, damaged(&cause), cause))?;
    if listing.version != INDEX_VERSION {
        let problem = format!(
            "this assembly has format version {}, and this Formwork reads {INDEX_VERSION}; \
             upgrade it",
            listing.version
        );
        return Err(Error::format(path, problem));
    }
    match listing.stacks.iter().find(|stack| !is_stack_name(&stack.name)) {
        Some(stack) => {
            let message = damaged(&format_args!("{:?} is not a stack name", stack.name));
            Err(error(ErrorKind::Format, message, Vec::new()))
        }
        None => Ok(listing),
    }
}
