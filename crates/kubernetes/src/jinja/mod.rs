//! A set of Jinja templates, each of which renders to Kubernetes objects.

mod accidents;
mod filters;
mod mutable;
mod problems;
mod python;
mod rewrite;
mod undefined;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use formwork::{Diagnostic, Error};
use formwork_document::{MAX_TEXT_BYTES, read_text};
use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};

use crate::files;
use crate::identity::Identity;
use crate::yaml::{self, Yaml};
use problems::root_cause;

/// Each step costs one, and so does each 64 bytes that is made, which bounds time and memory alike.
const FUEL: u64 = 2_000_000;

pub(crate) struct Templates {
    /// As messages give it.
    folder: String,
    files: BTreeMap<String, File>,
    /// Stops at a name that is undefined, to find it.
    strict: Environment<'static>,
    /// Goes on, as Jinja does.
    lenient: Environment<'static>,
}

struct File {
    source: String,
    /// Whether another template names it. If so, it need not render to an object by itself.
    is_part: bool,
    /// Once it has run away, it is not tried for each of a thousand configs.
    has_run_away: AtomicBool,
}

/// An object, with the template that made it.
pub(crate) struct Rendered<'a> {
    /// As it was first rendered.
    pub(crate) identity: Identity,
    pub(crate) object: Yaml,
    pub(crate) template: &'a str,
}

/// One template's output for one set of parameters.
struct Output<'a> {
    templates: &'a Templates,
    name: &'a str,
    context: &'a Value,
    text: String,
}

impl Templates {
    /// Every file in `folder` is a template. None can reach a file that is elsewhere.
    pub(crate) fn read(folder: &Path, root: &Path) -> Result<Self, Error> {
        let mut sources = BTreeMap::new();
        for (name, path) in files::list(folder, root)? {
            match read_text(&path) {
                // Such as what a file manager or an editor leaves.
                Err(_)
                    if path
                        .file_name()
                        .is_some_and(|own| own.to_string_lossy().starts_with('.')) => {}
                text => drop(sources.insert(name, text?)),
            }
        }
        Ok(Self::new(&folder.to_string_lossy(), sources))
    }

    pub(crate) fn new(folder: &str, mut sources: BTreeMap<String, String>) -> Self {
        sources.values_mut().for_each(|source| *source = rewrite::rewrite(source));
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
        let named = std::collections::HashSet::<&str>::from_iter(
            quoted.map(|name| name.trim_start_matches("./")),
        );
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

    /// The objects, or `None` if any of what is added to `found` is an error.
    pub(crate) fn render(
        &self,
        parameters: &Yaml,
        found: &mut Vec<Diagnostic>,
    ) -> Option<Vec<Rendered<'_>>> {
        let (context, awkward) =
            (python::value(parameters, "", &|_, map| map), accidents::awkward_texts(parameters));
        let (mut objects, mut positions, mut is_whole) =
            (Vec::<Rendered<'_>>::new(), HashMap::new(), true);
        for (name, file) in &self.files {
            let mut warnings = Vec::new();
            let made = (!file.has_run_away.load(Ordering::Relaxed)).then(|| {
                self.output(name, parameters, &context, &mut warnings)?
                    .objects(&awkward, &mut warnings)
            });
            let made = match made {
                Some(Ok(made)) => made,
                Some(Err(problem)) if file.is_part && problem.rule() != "template-limit" => {
                    continue;
                }
                failed => {
                    found.extend(
                        warnings
                            .into_iter()
                            .chain(failed.and_then(Result::err).map(|problem| *problem)),
                    );
                    is_whole = false;
                    continue;
                }
            };
            found.extend(warnings.into_iter().filter(|_| !file.is_part || !made.is_empty()));
            for new in made {
                let new = Rendered { template: name, identity: new.0, object: new.1 };
                let at = *positions.entry(new.identity.clone()).or_insert(objects.len());
                if at == objects.len() {
                    objects.push(new);
                    continue;
                }
                let problem = format!(
                    "this renders {} again, which replaces the one from {}",
                    new.identity, objects[at].template
                );
                let place = self.place_in_output(name, &context, new.object.line);
                found.push(
                    Diagnostic::warning("duplicate-manifest", problem)
                        .with_place(place)
                        .with_help("give each its own name"),
                );
                objects[at] = new;
            }
        }
        is_whole.then_some(objects)
    }

    fn output<'a>(
        &'a self,
        name: &'a str,
        parameters: &Yaml,
        context: &'a Value,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Output<'a>, Box<Diagnostic>> {
        let render = |engine: &Environment<'_>| engine.get_template(name)?.render(context.clone());
        let text = render(&self.strict).or_else(|error| {
            if root_cause(&error).kind() != ErrorKind::UndefinedError {
                return Err(error);
            }
            warnings.extend(undefined::find_all(self, name, parameters));
            render(&self.lenient)
        });
        match text {
            Ok(text) if text.len() as u64 <= MAX_TEXT_BYTES => {
                Ok(Output { templates: self, name, context, text })
            }
            Ok(_) => Err(self.runaway(name, self.place(name, 1), "it renders over 16 MiB")),
            Err(error) => Err(self.failure(name, root_cause(&error))),
        }
    }
}

impl Output<'_> {
    fn objects(
        &self,
        awkward: &[accidents::Awkward<'_>],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<(Identity, Yaml)>, Box<Diagnostic>> {
        let place = |line| self.templates.place_in_output(self.name, self.context, line);
        let parsed = yaml::parse(&self.text);
        let mut accidents = accidents::find(self, parsed.as_deref().ok(), awkward).into_iter();
        let documents = parsed.map_err(|problem| {
            accidents.next().unwrap_or_else(|| {
                let line = self
                    .text
                    .lines()
                    .nth(problem.at.line.saturating_sub(1) as usize)
                    .unwrap_or_default();
                let cause = formwork_document::likely_cause(&self.text, problem.at);
                let message = format!(
                    "{}{cause}; the line renders as `{:.100}`",
                    problem.message,
                    line.trim()
                );
                Diagnostic::error("invalid-yaml", message).with_place(place(problem.at.line))
            })
        })?;
        warnings.extend(accidents);
        let identify = |object: Yaml| match Identity::of_object(&object) {
            Some(identity) => Ok((identity, object)),
            None => Err(Diagnostic::error("invalid-manifest", "this document has no `metadata`")
                .with_place(place(object.line))
                .with_help("every file of a set is a template, unless another one includes it")
                .into()),
        };
        documents.into_iter().map(identify).collect()
    }
}
