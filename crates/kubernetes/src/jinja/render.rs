//! From a set of templates and their parameters to objects.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use formwork::Diagnostic;
use formwork_document::MAX_TEXT_BYTES;
use minijinja::{Environment, ErrorKind};

use super::context::Context;
use super::finding::Finding;
use super::parameters::Parameters;
use super::problems::root_cause;
use super::templates::{Output, Templates};
use super::{accidents, undefined};
use crate::identity::Identity;
use crate::yaml::{self, Yaml};

/// An object, with the template that made it.
pub(crate) struct Rendered<'a> {
    /// As it was first rendered.
    pub(crate) identity: Identity,
    pub(crate) object: Yaml,
    pub(crate) template: &'a str,
}

impl Templates {
    /// The objects, or `None` if any of what is added to `found` is an error.
    pub(crate) fn render(
        &self,
        parameters: &Parameters,
        found: &mut Vec<Finding>,
    ) -> Option<Vec<Rendered<'_>>> {
        let context = Context::new(parameters);
        let mut objects = Vec::<Rendered<'_>>::new();
        let mut positions = HashMap::new();
        let mut is_whole = true;
        for (name, file) in &self.files {
            if file.has_run_away.load(Ordering::Relaxed) {
                is_whole = false;
                continue;
            }
            let mut warnings = Vec::new();
            let output = self.output(name, parameters, &context, &mut warnings);
            let made = match output.and_then(|output| output.objects(&mut warnings)) {
                Ok(made) => made,
                Err(problem) if file.is_part && problem.rule() != "template-limit" => continue,
                Err(problem) => {
                    found.extend(warnings);
                    found.push(Finding::from(*problem));
                    is_whole = false;
                    continue;
                }
            };
            if !file.is_part || !made.is_empty() {
                found.extend(warnings);
            }
            for (identity, object) in made {
                let new = Rendered { template: name, identity, object };
                let at = *positions.entry(new.identity.clone()).or_insert(objects.len());
                if at == objects.len() {
                    objects.push(new);
                    continue;
                }
                let problem = format!(
                    "this renders {} again, which replaces the one from {}",
                    new.identity, objects[at].template
                );
                let place = self.place_in_output(name, &context.value, new.object.line);
                found.push(
                    Diagnostic::warning("duplicate-manifest", problem)
                        .with_place(place)
                        .with_help("give each its own name")
                        .into(),
                );
                objects[at] = new;
            }
        }
        is_whole.then_some(objects)
    }

    fn output<'a>(
        &'a self,
        name: &'a str,
        parameters: &Parameters,
        context: &'a Context,
        warnings: &mut Vec<Finding>,
    ) -> Result<Output<'a>, Box<Diagnostic>> {
        let render =
            |engine: &Environment<'_>| engine.get_template(name)?.render(context.value.clone());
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
        warnings: &mut Vec<Finding>,
    ) -> Result<Vec<(Identity, Yaml)>, Box<Diagnostic>> {
        let place = |line| self.templates.place_in_output(self.name, &self.context.value, line);
        let parsed = yaml::parse(&self.text);
        let mut accidents =
            accidents::find(self, parsed.as_ref().ok().map(|stream| &stream.documents[..]))
                .into_iter();
        let stream = parsed.map_err(|problem| {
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
        warnings.extend(accidents.map(Finding::from));
        if let Some(&line) = stream.repeats_of("kind").first() {
            let problem = Diagnostic::warning(
                "duplicate-key",
                "`kind` is set again, so two objects are read as one",
            );
            warnings.push(
                problem.with_place(place(line)).with_help("put a line `---` between them").into(),
            );
        }
        let identify = |object: Yaml| match Identity::of_object(&object) {
            Some(identity) => Ok((identity, object)),
            None => Err(Diagnostic::error("invalid-manifest", "this document has no `metadata`")
                .with_place(place(object.line))
                .with_help("every file of a set is a template, unless another one includes it")
                .into()),
        };
        stream.documents.into_iter().map(identify).collect()
    }
}
