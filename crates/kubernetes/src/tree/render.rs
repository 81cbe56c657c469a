//! Renders environments, and collects all their mistakes.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use formwork::internal::{Threads, map_in_parallel, nearest};
use formwork::{Diagnostic, Error};

use super::configs::{self, Config};
use super::summary::summarize;
use super::{CONFIGS, ENVIRONMENTS, Tree, imports, overrides};
use crate::files::{self, Listing};
use crate::identity::Identity;
use crate::jinja::{Finding, Parameters, Rendered, Templates};
use crate::suggestions::Suggestions;

/// With fewer configs than this, threads cost more than they save.
const MANY: usize = 16;

/// What a tree renders to. If any diagnostic is an error, it is not whole.
pub struct Rendering {
    /// In order of name.
    pub environments: Vec<Environment>,
    /// One that a template has for many configs is there once.
    pub diagnostics: Vec<Diagnostic>,
}

/// One environment's objects, in the order of its configs.
pub struct Environment {
    pub(super) name: String,
    /// Each as a YAML document.
    pub(super) objects: Vec<(Identity, String)>,
}

/// Whether a run may leave an environment with no objects, which makes Flux delete them all.
#[derive(Clone, Copy, PartialEq)]
pub enum Emptying {
    /// It is taken for a mistake.
    Refused,
    /// The user has asked for it.
    Allowed,
}

impl Emptying {
    pub(super) fn check(self, folder: &Path, problem: &str) -> Result<(), Error> {
        match self {
            Self::Allowed => Ok(()),
            Self::Refused => Err(files::refusal(
                folder,
                format!("{problem}; nothing was written. If that is meant, add --allow-empty"),
            )),
        }
    }
}

impl Rendering {
    /// All objects, as the one stream that nmanifest prints.
    pub fn stream(&self, emptying: Emptying) -> Result<String, Error> {
        let empty = self.environments.iter().find(|each| each.objects.is_empty());
        if empty.is_some() || self.count() == 0 {
            let folder = Path::new(ENVIRONMENTS).join(empty.map_or("", |each| &each.name));
            emptying.check(
                &folder,
                "this renders no objects, so Flux would delete all that it has applied",
            )?;
        }
        let objects = self.environments.iter().flat_map(|each| &each.objects);
        Ok(objects.flat_map(|(_, text)| ["---\n", text]).collect())
    }

    /// How many objects there are.
    pub fn count(&self) -> usize {
        self.environments.iter().map(|each| each.objects.len()).sum()
    }
}

impl Tree {
    /// Renders the environment that is named, or else all. It writes nothing.
    pub fn render(&self, only: Option<&str>) -> Result<Rendering, Error> {
        let (mut found, mut suggestions) = (Vec::new(), Suggestions::default());
        let mut environments = Vec::new();
        for name in self.environments(only)? {
            let objects = self.objects(&name, &mut suggestions, &mut found)?;
            environments.push(Environment { name, objects });
        }
        Ok(Rendering { environments, diagnostics: summarize(found, &mut suggestions) })
    }

    fn objects(
        &self,
        environment: &str,
        suggestions: &mut Suggestions,
        found: &mut Vec<Finding>,
    ) -> Result<Vec<(Identity, String)>, Error> {
        let mut problems = Vec::new();
        let configs = self.configs(environment, &mut problems)?;
        let imports = imports::resolve(&configs, suggestions, &mut problems);
        let sets = self.sets(environment, &configs, suggestions, &mut problems);
        found.extend(problems.into_iter().map(Finding::from));
        let render = |(at, config): (usize, &Config)| {
            let mut found = Vec::new();
            let objects = sets
                .get(&config.set.text())
                .zip(imports.parameters(at))
                .and_then(|(set, parameters)| instance(config, set, &parameters, &mut found));
            (objects.unwrap_or_default(), found)
        };
        let threads = Threads::for_work(configs.len(), MANY);
        let rendered = map_in_parallel(configs.iter().enumerate().collect(), threads, render);
        let (mut all, mut makers) = (Vec::new(), HashMap::new());
        for (config, (objects, problems)) in configs.iter().zip(rendered) {
            found.extend(problems);
            for (identity, text) in objects {
                if let Some(first) = makers.insert(identity.clone(), config) {
                    let problem = Diagnostic::warning(
                        "duplicate-manifest",
                        format!("{identity} is also rendered by {}", first.label()),
                    );
                    found.push(
                        problem
                            .with_place(config.place(config.line))
                            .with_help("give each its own name; kustomize refuses the two")
                            .into(),
                    );
                }
                all.push((identity, text));
            }
        }
        Ok(all)
    }

    fn configs(
        &self,
        environment: &str,
        found: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Config>, Error> {
        let folder = self.part(environment, CONFIGS);
        if !folder.exists() {
            let beside = files::folders(&self.part(environment, ""));
            let help = match nearest(CONFIGS, beside.iter().map(String::as_str)) {
                Some(near) => format!("rename {near}/ to {CONFIGS}/"),
                None => "put the environment's configs there".to_owned(),
            };
            let problem =
                format!("there is no {}, so {environment} has no objects", folder.display());
            found.push(Diagnostic::warning("no-configs", problem).with_help(help));
            return Ok(Vec::new());
        }
        let Listing { files: mut paths, skipped_links } = files::list(&folder, &self.root)?;
        for link in skipped_links {
            let problem =
                format!("{} is passed over, since it is a link to no file", link.display());
            found.push(
                Diagnostic::warning("ignored-file", problem)
                    .with_help("link each config, or copy them in"),
            );
        }
        found.extend(paths.iter().filter_map(|(_, path)| configs::misnamed(path)));
        paths.retain(|(name, _)| configs::is_yaml(name));
        let threads = Threads::for_work(paths.len(), MANY);
        let read = map_in_parallel(paths, threads, |(_, path)| {
            let mut found = Vec::new();
            (configs::read(&path, &mut found), found)
        });
        let (configs, problems): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        found.extend(problems.into_iter().flatten());
        Ok(configs.into_iter().flatten().collect())
    }

    /// The sets that the configs use, by name.
    fn sets(
        &self,
        environment: &str,
        configs: &[Config],
        suggestions: &mut Suggestions,
        found: &mut Vec<Diagnostic>,
    ) -> BTreeMap<String, Templates> {
        let folder = self.part(environment, "templates");
        let (known, mut sets) = (files::folders(&folder), BTreeMap::new());
        for config in configs.iter().filter(|config| !config.set.is_null()) {
            let (name, place) = (config.set.text(), config.place(config.set.line));
            if known.binary_search(&name).is_err() {
                let help = suggestions
                    .help(&name, known.iter().map(String::as_str))
                    .unwrap_or_else(|| "copy it there from basetemplates/".to_owned());
                found.push(
                    Diagnostic::error(
                        "unknown-templateset",
                        format!("{} has no set {name:?}", folder.display()),
                    )
                    .with_place(place)
                    .with_help(help),
                );
                continue;
            }
            sets.entry(name).or_insert_with_key(|name| {
                let read = Templates::read(&folder.join(name), &self.root);
                found.extend(read.iter().flat_map(Templates::blank_files));
                read.map_err(|error| {
                    found.push(
                        Diagnostic::error("unreadable-file", error.to_string()).with_place(place),
                    )
                })
                .ok()
            });
        }
        sets.into_iter().filter_map(|(name, set)| Some((name, set?))).collect()
    }
}

fn instance(
    config: &Config,
    set: &Templates,
    parameters: &Parameters,
    found: &mut Vec<Finding>,
) -> Option<Vec<(Identity, String)>> {
    let mut own = Vec::new();
    let objects = set.render(parameters, &mut own);
    for mut finding in own {
        finding.diagnostic = finding.diagnostic.with_subject(config.label());
        found.push(finding);
    }
    let mut objects = objects?;
    found.extend(overrides::apply(config, &mut objects).into_iter().map(Finding::from));
    let finish = |each: Rendered<'_>| {
        (Identity::of_object(&each.object).unwrap_or(each.identity), each.object.to_document())
    };
    Some(objects.into_iter().map(finish).collect())
}
