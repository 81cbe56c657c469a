//! Finds every undefined parameter that a template uses, where Jinja would print nothing.
//!
//! A strict render stops at the first, and does not name it. So the parameters note each name that
//! is looked up in vain, the last of those is given an empty value, and the render is tried again.

use formwork::Diagnostic;
use minijinja::ErrorKind;

use super::context::Context;
use super::finding::Finding;
use super::parameters::Parameters;
use super::problems::root_cause;
use super::templates::Templates;

const RULE: &str = "undefined-parameter";
const MAX_ATTEMPTS: usize = 50;

pub(super) fn find_all(templates: &Templates, name: &str, parameters: &Parameters) -> Vec<Finding> {
    let context = Context::new(parameters);
    context.notes().globals.extend(templates.strict.globals().map(|(name, _)| name.to_owned()));
    let (mut found, mut last_stop) = (Vec::new(), None);
    for attempt in 0.. {
        let Err(error) = templates
            .strict
            .get_template(name)
            .and_then(|template| template.render(context.value.clone()))
        else {
            break;
        };
        let error = root_cause(&error);
        if error.kind() != ErrorKind::UndefinedError {
            break;
        }
        let place = templates.place_of(name, error);
        if attempt == MAX_ATTEMPTS {
            let problem = "more is undefined from here on, and is not listed";
            let problem =
                Diagnostic::warning(RULE, problem).with_help("fix those above to see the rest");
            found.push(problem.with_place(place).into());
            break;
        }
        // It stops at the same place if the name that was filled last was not the cause.
        let stop = Some((error.name().map(str::to_owned), error.range()));
        if std::mem::replace(&mut last_stop, stop) == last_stop {
            found.pop();
        }
        let miss = context.notes().last_miss.take();
        let path = miss.as_ref().map(|miss| miss.path.clone());
        let subject = path.as_ref().map_or("a value".to_owned(), |path| format!("`{path}`"));
        let diagnostic =
            Diagnostic::warning(RULE, format!("{subject} is undefined, and counts as empty"))
                .with_place(place)
                .with_help("set it, or give it a `| default(…)`");
        found.push(Finding { diagnostic, miss });
        let Some(path) = path else { break };
        context.notes().filled.insert(path);
    }
    found
}
