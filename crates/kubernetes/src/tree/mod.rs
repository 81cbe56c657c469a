//! A tree in nmanifest's layout.
//!
//! ```text
//! basetemplates/SET/                        what a new environment starts from
//! environments/NAME/templates/SET/          its own copy
//! environments/NAME/generatorconfigs/       each renders one set, with its parameters
//! releases/NAME/                            the output
//! ```

mod base;
mod configs;
mod imports;
mod overrides;
mod releases;
mod render;
mod summary;

use std::path::{Path, PathBuf};

use formwork::Error;

use crate::files::{self, refusal, unreadable};
pub use base::Drift;
pub use releases::{Coverage, Update};
pub use render::{Emptying, Environment, Rendering};

const BASE: &str = "basetemplates";
const CONFIGS: &str = "generatorconfigs";
const ENVIRONMENTS: &str = "environments";

/// An open tree.
pub struct Tree {
    /// As the user gave it, and so as messages give it.
    folder: PathBuf,
    /// The same with no links. Nothing outside it is read or written.
    root: PathBuf,
}

impl Tree {
    /// Opens the tree in `folder`, which may also be its `environments`, as nmanifest takes it.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let is_tree =
            |folder: &Path| [ENVIRONMENTS, BASE].iter().any(|part| folder.join(part).is_dir());
        let folder = match folder.parent() {
            Some(parent) if !is_tree(folder) && folder.ends_with(ENVIRONMENTS) => parent,
            _ => folder,
        };
        let folder = folder.strip_prefix(".").unwrap_or(folder);
        let root = Path::new(".")
            .join(folder)
            .canonicalize()
            .map_err(|cause| unreadable(folder, cause))?;
        if !is_tree(&root) {
            return Err(refusal(
                &root,
                "this is no tree of manifests: it has neither environments/ nor basetemplates/",
            ));
        }
        Ok(Self { folder: folder.to_owned(), root })
    }

    /// The environment that is named, or else all of them.
    pub fn environments(&self, only: Option<&str>) -> Result<Vec<String>, Error> {
        let folder = self.folder.join(ENVIRONMENTS);
        let all = files::folders(&folder);
        match only {
            None => Ok(all),
            Some(name) if all.iter().any(|own| own == name) => Ok(vec![name.to_owned()]),
            Some(name) => Err(refusal(
                &folder,
                format!("there is no environment {name:?}; there is: {}", all.join(", ")),
            )),
        }
    }

    fn part(&self, environment: &str, part: &str) -> PathBuf {
        self.folder.join(ENVIRONMENTS).join(environment).join(part)
    }
}
