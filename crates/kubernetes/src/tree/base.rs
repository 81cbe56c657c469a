//! The base templates, and each environment's snapshot of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use formwork::Error;
use formwork::internal::write_files;
use formwork_document::read_text;

use super::{BASE, Tree};
use crate::files::{self, check_within, refusal, unreadable};

const NAME_RULE: &str =
    "an environment's name has letters, digits, `-`, `_` and `.`, and a letter or digit first";

/// A template that is not the same in an environment as in the base.
pub struct Drift {
    /// The base's file, with its text if it is there.
    pub base: (PathBuf, Option<String>),
    /// The environment's.
    pub own: (PathBuf, Option<String>),
}

impl Tree {
    /// Makes an environment with a copy of the base templates. Gives its folder.
    pub fn new_environment(&self, name: &str) -> Result<PathBuf, Error> {
        let folder = self.part(name, "");
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        if name.len() > 64
            || !name.starts_with(|c: char| c.is_ascii_alphanumeric())
            || !name.chars().all(is_allowed)
        {
            return Err(refusal(Path::new(name), NAME_RULE));
        }
        check_within(&folder, &self.root)?;
        if folder.exists()
            || self.environments(None)?.iter().any(|own| own.eq_ignore_ascii_case(name))
        {
            return Err(refusal(
                &folder,
                "this environment exists; `synth manifests drift` compares it with the base",
            ));
        }
        let mut copies = vec![(folder.join("generatorconfigs/.gitkeep"), Vec::new())];
        for (name, path) in self.templates_in(&self.folder.join(BASE))? {
            copies.push((
                folder.join("templates").join(name),
                fs::read(&path).map_err(|cause| unreadable(&path, cause))?,
            ));
        }
        if copies.len() == 1 {
            return Err(refusal(&self.folder.join(BASE), "there are no templates here to copy"));
        }
        write_files(&copies)?;
        Ok(folder)
    }

    /// How an environment's templates differ from the base's. Line endings and encodings do not
    /// count.
    pub fn drift(&self, environment: &str) -> Result<Vec<Drift>, Error> {
        let folders = [self.folder.join(BASE), self.part(environment, "templates")];
        let mut texts = BTreeMap::<String, [Option<String>; 2]>::new();
        for (side, folder) in folders.iter().enumerate() {
            for (name, path) in
                self.templates_in(folder)?.into_iter().filter(|(name, _)| !name.contains("/."))
            {
                texts.entry(name).or_default()[side] = Some(read_text(&path)?);
            }
        }
        let drift = |(name, [base, own]): (String, [Option<String>; 2])| {
            (base != own).then(|| Drift {
                base: (folders[0].join(&name), base),
                own: (folders[1].join(&name), own),
            })
        };
        Ok(texts.into_iter().filter_map(drift).collect())
    }

    /// The files of all the sets in a folder, each as `SET/NAME`.
    fn templates_in(&self, folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
        let mut all = Vec::new();
        for set in files::folders(folder) {
            all.extend(
                files::list(&folder.join(&set), &self.root)?
                    .files
                    .into_iter()
                    .map(|(name, path)| (format!("{set}/{name}"), path)),
            );
        }
        Ok(all)
    }
}
