//! Finds every undefined parameter that a template uses, where Jinja would print nothing.
//!
//! A strict render stops at the first, and does not name it. So the parameters note each name that
//! is looked up in vain, the last of those is given an empty value, and the render is tried again.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use formwork::Diagnostic;
use formwork::internal::nearest;
use minijinja::value::{Enumerator, Object};
use minijinja::{ErrorKind, Value};

use super::problems::root_cause;
use super::python;
use super::templates::Templates;
use crate::yaml::Yaml;

const MAX_ATTEMPTS: usize = 50;

#[derive(Debug, Default)]
struct Notes {
    /// Each with the nearest name that is there.
    last_missed: Option<(String, Option<String>)>,
    filled: HashSet<String>,
    /// Functions such as `range` are first looked for among the parameters.
    globals: HashSet<String>,
}

#[derive(Debug)]
struct Watched {
    map: Value,
    path: String,
    notes: Arc<Mutex<Notes>>,
}

fn lock(notes: &Mutex<Notes>) -> MutexGuard<'_, Notes> {
    notes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watched {
    fn keys(&self) -> Vec<Value> {
        self.map.try_iter().into_iter().flatten().collect()
    }
}

impl Object for Watched {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.map.as_object()?.get_value(key).or_else(|| {
            let (path, mut notes) = (python::path(&self.path, &key.to_string()), lock(&self.notes));
            if notes.filled.contains(&path) {
                return Some(Value::from(""));
            }
            if !notes.globals.contains(&path) {
                let keys = self.keys();
                let near = nearest(&key.to_string(), keys.iter().filter_map(Value::as_str));
                notes.last_missed = Some((path, near.map(str::to_owned)));
            }
            None
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.keys())
    }
}

pub(super) fn find_all(templates: &Templates, name: &str, parameters: &Yaml) -> Vec<Diagnostic> {
    let globals = templates.strict.globals().map(|(name, _)| name.to_owned()).collect();
    let notes = Arc::new(Mutex::new(Notes { globals, ..Notes::default() }));
    let context = python::value(parameters, "", &|path, map| {
        Value::from_object(Watched { map, path: path.to_owned(), notes: notes.clone() })
    });
    let (mut found, mut last_stop) = (Vec::new(), None);
    for _ in 0..MAX_ATTEMPTS {
        let Err(error) = templates
            .strict
            .get_template(name)
            .and_then(|template| template.render(context.clone()))
        else {
            break;
        };
        let error = root_cause(&error);
        if error.kind() != ErrorKind::UndefinedError {
            break;
        }
        // It stops at the same place if the name that was filled last was not the cause.
        let stop = Some((error.name().map(str::to_owned), error.range()));
        if std::mem::replace(&mut last_stop, stop) == last_stop {
            found.pop();
        }
        let missed = lock(&notes).last_missed.take();
        let subject = missed.as_ref().map_or("a value".to_owned(), |(path, _)| format!("`{path}`"));
        let help = match missed.as_ref().and_then(|(_, near)| near.as_ref()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "set it, or give it a `| default(…)`".to_owned(),
        };
        let problem = Diagnostic::warning(
            "undefined-parameter",
            format!("{subject} is undefined, and counts as empty"),
        );
        found.push(problem.with_place(templates.place_of(name, error)).with_help(help));
        let Some((path, _)) = missed else { break };
        lock(&notes).filled.insert(path);
    }
    found
}
