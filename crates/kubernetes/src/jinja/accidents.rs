//! Finds a parameter whose text YAML has taken for structure.
//!
//! Where such text is printed, a plain word is put in its place. If the documents then differ in
//! any other way than by that word, the text has changed them.

use formwork::{Diagnostic, Severity};
use minijinja::{OutputSpan, OutputSpanKind};

use super::templates::Output;
use crate::yaml::{self, Kind, Yaml};

const WORD: &str = "FormworkPlaceholder";
/// Naming each culprit costs a parse.
const MAX_NAMED: usize = 20;
const HELP: &str =
    "print it with `| tojson`, and no quotes around that; or with `| safe`, if it is meant as YAML";

/// A place in the output where a parameter's text was printed.
struct Printed<'a> {
    start: usize,
    end: usize,
    path: &'a str,
    span: &'a OutputSpan,
}

/// Warnings if the output is YAML all the same. If it is not, the errors that explain why.
pub(super) fn find(output: &Output<'_>, documents: Option<&[Yaml]>) -> Vec<Diagnostic> {
    let awkward = output.context.notes().awkward.clone();
    let lower = if awkward.is_empty() { String::new() } else { output.text.to_ascii_lowercase() };
    let awkward = awkward.iter().map(|each| (&each.path, each.text.to_ascii_lowercase()));
    let awkward = Vec::from_iter(awkward.filter(|(_, text)| lower.contains(text.trim_end())));
    if awkward.is_empty() {
        return Vec::new();
    }
    let (templates, (_, spans)) =
        (output.templates, output.templates.spans(output.name, &output.context.value));
    let mut printed = Vec::new();
    for span in spans.iter().filter(|span| span.kind() == OutputSpanKind::Expression) {
        let code = templates
            .files
            .get(span.name())
            .and_then(|file| file.source.get(span.source_range()))
            .unwrap_or_default();
        if ["safe", "indent", "tojson"].iter().any(|filter| has_filter(code, filter)) {
            continue;
        }
        let range = span.output_range();
        let own = lower.get(range.clone()).unwrap_or_default();
        // A macro prints its own text too, of which a short piece could be mistaken for the
        // parameter.
        let fitting = awkward
            .iter()
            .filter(|(_, text)| own == text || (text.len() > 3 && own.contains(text)));
        if let Some((path, text)) = fitting.max_by_key(|(_, text)| text.len()) {
            let place = |(at, _): (usize, &str)| Printed {
                start: range.start + at,
                end: range.start + at + text.len(),
                path,
                span,
            };
            printed.extend(own.match_indices(text.as_str()).map(place));
        }
    }
    let Some(calm) = reparse(&output.text, &printed, None) else { return Vec::new() };
    if documents.is_some_and(|real| agree(&calm, real, &output.text, &printed)) {
        return Vec::new();
    }
    let is_culprit = |&at: &usize| {
        reparse(&output.text, &printed, Some(at))
            .is_none_or(|other| !agree(&calm, &other, &output.text, &printed[at..=at]))
    };
    let severity = if documents.is_some() { Severity::Warning } else { Severity::Error };
    let problem = |message: String, span: &OutputSpan| {
        Diagnostic::new(severity, "parameter-breaks-yaml", message)
            .with_place(templates.place(span.name(), span.line()))
            .with_help(HELP)
    };
    let report = |at: usize| {
        let Printed { start, end, path, span } = printed[at];
        let message = format!(
            "the parameter `{path}` is {:?}, which changes the structure of the YAML here",
            format!("{:.60}", &output.text[start..end])
        );
        problem(message, span)
    };
    let mut found =
        Vec::from_iter((0..printed.len().min(MAX_NAMED)).filter(is_culprit).map(report));
    if let Some(first_untried) = printed.get(MAX_NAMED)
        && found.is_empty()
    {
        let message = format!(
            "a parameter that is printed here or later changes the structure of the YAML; \
             only the first {MAX_NAMED} were tried one by one"
        );
        found.push(problem(message, first_untried.span));
    }
    found
}

fn has_filter(code: &str, filter: &str) -> bool {
    code.split('|').skip(1).any(|rest| rest.trim_start().starts_with(filter))
        || code.trim() == filter
}

fn word(at: usize) -> String {
    format!("{WORD}{at}x")
}

/// The documents, with a word for each printed text but the one that is `kept`.
fn reparse(text: &str, printed: &[Printed<'_>], kept: Option<usize>) -> Option<Vec<Yaml>> {
    if printed.is_empty() {
        return None;
    }
    let (mut changed, mut done) = (String::new(), 0);
    for (_, each) in printed.iter().enumerate().filter(|(at, _)| Some(*at) != kept) {
        changed.extend([&text[done..each.start], &word(each.start)]);
        done = each.end;
    }
    yaml::parse(&(changed + &text[done..])).ok().map(|stream| stream.documents)
}

/// Whether `real` is `calm` with these texts put back. Folded lines and escapes are no change of
/// structure.
fn agree(calm: &[Yaml], real: &[Yaml], text: &str, printed: &[Printed<'_>]) -> bool {
    let same = |calm: &Yaml, real: &Yaml| {
        agree(std::slice::from_ref(calm), std::slice::from_ref(real), text, printed)
    };
    let matches = |(calm, real): (&Yaml, &Yaml)| match (&calm.kind, &real.kind) {
        (Kind::List(calm), Kind::List(real)) => agree(calm, real, text, printed),
        (Kind::Map(calm), Kind::Map(real)) => {
            calm.len() == real.len()
                && calm.iter().zip(real.iter()).all(|(a, b)| same(&a.0, &b.0) && same(&a.1, &b.1))
        }
        (Kind::Text(calm), Kind::Text(real)) if calm.contains(WORD) => {
            let restored = printed.iter().fold(calm.to_string(), |all, each| {
                all.replace(&word(each.start), &text[each.start..each.end])
            });
            restored.contains('\\') || restored.split_whitespace().eq(real.split_whitespace())
        }
        (calm, real) => calm == real,
    };
    calm.len() == real.len() && calm.iter().zip(real).all(matches)
}
