//! The files of a set, and the engines that load them.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use formwork::{Diagnostic, Error};
use formwork_document::read_text;
use minijinja::{Environment, UndefinedBehavior};

use super::context::Context;
use super::{python, rewrite};
use crate::files;

/// Each step costs one, and so does each 64 bytes that is made, which bounds time and memory alike.
pub(super) const FUEL: u64 = 2_000_000;

pub(crate) struct Templates {
    /// As messages give it.
    pub(super) folder: String,
    pub(super) files: BTreeMap<String, File>,
    /// Stops at a name that is undefined, to find it.
    pub(super) strict: Environment<'static>,
    /// Goes on, as Jinja does.
    pub(super) lenient: Environment<'static>,
}

pub(super) struct File {
    pub(super) source: String,
    /// Whether another template names it. If so, it need not render to an object by itself.
    pub(super) is_part: bool,
    /// Once it has run away, it is not tried for each of a thousand configs.
    pub(super) has_run_away: AtomicBool,
}

/// One template's output for one set of parameters.
pub(super) struct Output<'a> {
    pub(super) templates: &'a Templates,
    pub(super) name: &'a str,
    pub(super) context: &'a Context,
    pub(super) text: String,
}

impl Templates {
    /// Every file in `folder` is a template. None can reach a file that is elsewhere.
    pub(crate) fn read(folder: &Path, root: &Path) -> Result<Self, Error> {
        let mut sources = BTreeMap::new();
        let listing = files::list(folder, root)?;
        if let Some(link) = listing.skipped_links.iter().find(|link| !link.exists()) {
            return Err(files::refusal(link, "this link leads nowhere; fix it or remove it"));
        }
        for (name, path) in listing.files {
            let is_hidden =
                path.file_name().is_some_and(|own| own.to_string_lossy().starts_with('.'));
            let text = match read_text(&path) {
                // Such as what a file manager or an editor leaves.
                Err(_) if is_hidden => continue,
                text => text?,
            };
            sources.insert(name, text);
        }
        Ok(Self::new(&folder.to_string_lossy(), sources))
    }

    /// A warning for each template with nothing in it, as a failed save or redirection leaves one.
    pub(crate) fn blank_files(&self) -> Vec<Diagnostic> {
        let is_blank = |(name, file): &(&String, &File)| {
            let is_hidden = name.rsplit('/').next().is_some_and(|own| own.starts_with('.'));
            !is_hidden && !file.is_part && file.source.trim().is_empty()
        };
        let warning = |(name, _)| {
            let problem = format!("{}/{name} is empty, so it renders nothing", self.folder);
            Diagnostic::warning("ignored-file", problem)
                .with_help("remove it, or say why in a comment")
        };
        self.files.iter().filter(is_blank).map(warning).collect()
    }

    pub(crate) fn new(folder: &str, mut sources: BTreeMap<String, String>) -> Self {
        for source in sources.values_mut() {
            *source = rewrite::rewrite(source);
        }
        let mut lenient = python::environment();
        lenient.set_fuel(Some(FUEL));
        lenient.set_recursion_limit(200);
        let loadable = sources.clone();
        lenient.set_loader(move |name| {
            let parts = name.split('/').filter(|part| !part.is_empty() && *part != ".");
            Ok(loadable.get(&Vec::from_iter(parts).join("/")).cloned())
        });
        let mut strict = lenient.clone();
        strict.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        let statements = sources
            .values()
            .flat_map(|source| source.split("{%").skip(1))
            .filter_map(|rest| rest.split("%}").next());
        let quoted =
            statements.flat_map(|statement| statement.split(['"', '\'']).skip(1).step_by(2));
        let named = HashSet::<&str>::from_iter(quoted.map(|name| name.trim_start_matches("./")));
        let file = |(name, source): (&String, &String)| {
            (
                name.clone(),
                File {
                    source: source.clone(),
                    is_part: named.contains(&**name),
                    has_run_away: false.into(),
                },
            )
        };
        Self {
            folder: folder.to_owned(),
            files: sources.iter().map(file).collect(),
            strict,
            lenient,
        }
    }
}
