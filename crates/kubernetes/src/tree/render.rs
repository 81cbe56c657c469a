//! Renders environments, and collects all their mistakes.

use std::collections::{BTreeMap, HashMap};

use formwork::internal::{Threads, map_in_parallel, nearest};
use formwork::{Diagnostic, Error, Place};

use super::configs::{self, Config};
use super::{Tree, imports};
use crate::files;
use crate::identity::Identity;
use crate::jinja::{Rendered, Templates};
use crate::yaml::Yaml;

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

impl Rendering {
    /// All objects, as the one stream that nmanifest prints.
    pub fn stream(&self) -> String {
        self.environments
            .iter()
            .flat_map(|each| &each.objects)
            .flat_map(|(_, text)| ["---\n", text])
            .collect()
    }

    /// How many objects there are.
    pub fn count(&self) -> usize {
        self.environments.iter().map(|each| each.objects.len()).sum()
    }
}

impl Tree {
    /// Renders the environment that is named, or else all. It writes nothing.
    pub fn render(&self, only: Option<&str>) -> Result<Rendering, Error> {
        let mut found = Vec::new();
        let environments = self
            .environments(only)?
            .into_iter()
            .map(|name| Ok(Environment { objects: self.objects(&name, &mut found)?, name }));
        let environments = environments.collect::<Result<_, Error>>()?;
        Ok(Rendering { environments, diagnostics: without_repeats(found) })
    }

    fn objects(
        &self,
        environment: &str,
        found: &mut Vec<Diagnostic>,
    ) -> Result<Vec<(Identity, String)>, Error> {
        let configs = self.configs(environment, found)?;
        let parameters = imports::resolve(&configs, found);
        let sets = self.sets(environment, &configs, found);
        let render = |(config, parameters): (&Config, Option<Yaml>)| {
            let mut found = Vec::new();
            let objects = sets
                .get(&config.set.text())
                .zip(parameters)
                .and_then(|(set, parameters)| instance(config, set, &parameters, &mut found));
            (objects.unwrap_or_default(), found)
        };
        let threads = Threads::for_work(configs.len(), MANY);
        let rendered = map_in_parallel(configs.iter().zip(parameters).collect(), threads, render);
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
                            .with_help("give each its own name; kustomize refuses the two"),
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
        let folder = self.part(environment, "generatorconfigs");
        let mut paths =
            if folder.exists() { files::list(&folder, &self.root)? } else { Vec::new() };
        paths.retain(|(name, path)| {
            let is_yaml = |name: &str| name.ends_with(".yaml") || name.ends_with(".yml");
            if !is_yaml(name) && is_yaml(&name.to_lowercase()) {
                let problem = Diagnostic::warning(
                    "ignored-file",
                    "this is passed over, since its ending is not in lower case",
                );
                found.push(problem.with_place(Place::new(path.to_string_lossy(), 1, 1)));
            }
            is_yaml(name)
        });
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
        found: &mut Vec<Diagnostic>,
    ) -> BTreeMap<String, Templates> {
        let folder = self.part(environment, "templates");
        let (known, mut sets) = (files::folders(&folder), BTreeMap::new());
        for config in configs.iter().filter(|config| !config.set.is_null()) {
            let (name, place) = (config.set.text(), config.place(config.set.line));
            if !known.contains(&name) {
                let help = match nearest(&name, known.iter().map(String::as_str)) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => "copy it there from basetemplates/".to_owned(),
                };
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
    parameters: &Yaml,
    found: &mut Vec<Diagnostic>,
) -> Option<Vec<(Identity, String)>> {
    let objects = set.render(parameters, found);
    *found = found.drain(..).map(|problem| problem.with_subject(config.label())).collect();
    let mut objects = objects?;
    for each in config.overrides.items().unwrap_or_default() {
        if let Err(problem) = apply(each, &mut objects) {
            found.push(problem.with_place(config.place(each.line)));
        }
    }
    let finish = |each: Rendered<'_>| {
        (Identity::of_object(&each.object).unwrap_or(each.identity), each.object.to_document())
    };
    Some(objects.into_iter().map(finish).collect())
}

/// An override finds its object by the name that it was first rendered with.
fn apply(entry: &Yaml, objects: &mut [Rendered<'_>]) -> Result<(), Box<Diagnostic>> {
    let values =
        entry.get("values").filter(|values| values.entries().is_some_and(|all| !all.is_empty()));
    let values = values.ok_or_else(|| {
        Diagnostic::error("invalid-config", "an override needs `values`, a map that is not empty")
    })?;
    let wanted = entry.get("manifest").map(|manifest| Identity::of(manifest, manifest));
    let at = match &wanted {
        Some(wanted) => objects.iter().position(|each| each.identity == *wanted),
        None => (objects.len() == 1).then_some(0),
    };
    let Some(at) = at else {
        let problem = match wanted {
            Some(wanted) => {
                format!("this override matches nothing: the config renders no {wanted}")
            }
            None => format!(
                "this override needs a `manifest` with `kind`, `namespace` and `name`, \
                 since the config renders {} objects",
                objects.len()
            ),
        };
        let known = Vec::from_iter(objects.iter().take(10).map(|each| each.identity.to_string()));
        return Err(Diagnostic::error("unmatched-override", problem)
            .with_help(format!("it renders: {}", known.join(", ")))
            .into());
    };
    objects[at].object.merge(values);
    Ok(())
}

fn without_repeats(found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let (mut kept, mut positions) = (Vec::<(Diagnostic, Vec<String>)>::new(), HashMap::new());
    for each in found {
        let at = *positions
            .entry((each.place().cloned(), each.message().to_owned()))
            .or_insert(kept.len());
        let subject = each.subject().unwrap_or_default().to_owned();
        match kept.get_mut(at) {
            Some((_, subjects)) => {
                subjects.extend((subjects.last() != Some(&subject)).then_some(subject))
            }
            None => kept.push((each, vec![subject])),
        }
    }
    let count = |(each, subjects): (Diagnostic, Vec<String>)| match &subjects[..] {
        [first, others @ ..] if !others.is_empty() => {
            each.with_subject(format!("{first} and {} more", others.len()))
        }
        _ => each,
    };
    kept.into_iter().map(count).collect()
}
