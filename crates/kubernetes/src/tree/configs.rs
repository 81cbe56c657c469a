//! Reads generator configs.

use std::path::Path;
use std::sync::Arc;

use formwork::internal::nearest;
use formwork::{Diagnostic, Place};
use formwork_document::{Problem, likely_cause, read_text};

use crate::dotted_keys;
use crate::yaml::{self, Stream, Yaml};

const VERSION: &str = "generatorconfigversion";
const SET: &str = "templateset";
const IMPORTS: &str = "import_substitution_parameters";
const PARAMETERS: &str = "substitution_parameters";
const OVERRIDES: &str = "overrides";
const KEYS: [&str; 6] = [VERSION, SET, "id", IMPORTS, PARAMETERS, OVERRIDES];

/// One document that has a `generatorconfigversion`. A part that it lacks is null.
pub(super) struct Config {
    file: Arc<str>,
    pub(super) line: u32,
    pub(super) id: Yaml,
    pub(super) set: Yaml,
    pub(super) imports: Yaml,
    pub(super) parameters: Yaml,
    pub(super) overrides: Yaml,
    /// Whether it has an error, after which rendering it would only add noise.
    pub(super) is_broken: bool,
}

impl Config {
    pub(super) fn place(&self, line: u32) -> Place {
        Place::new(&*self.file, line, 1)
    }

    /// What a message about a template says that it was rendered for.
    pub(super) fn label(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }
}

pub(super) fn is_yaml(name: &str) -> bool {
    name.ends_with(".yaml") || name.ends_with(".yml")
}

/// A warning for a config that an editor has misnamed. An ending such as `.bak` is taken as meant.
pub(super) fn misnamed(path: &Path) -> Option<Diagnostic> {
    let name = path.to_string_lossy();
    let is_text = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt"));
    let has_config =
        || read_text(path).is_ok_and(|text| text.lines().any(|line| line.starts_with(VERSION)));
    let reason = if !is_yaml(&name) && is_yaml(&name.to_lowercase()) {
        "its ending is not in lower case"
    } else if is_text && has_config() {
        "its name does not end in .yaml"
    } else {
        return None;
    };
    let problem =
        Diagnostic::warning("ignored-file", format!("this is passed over, since {reason}"));
    Some(problem.with_place(Place::new(name, 1, 1)))
}

pub(super) fn read(path: &Path, found: &mut Vec<Diagnostic>) -> Vec<Config> {
    let file: Arc<str> = path.to_string_lossy().into();
    let stream = match stream(path, &file) {
        Ok(stream) => stream,
        Err(problem) => {
            found.push(*problem);
            return Vec::new();
        }
    };
    for line in stream.repeats_of(VERSION) {
        let problem = format!("`{VERSION}` is set again, so two configs are read as one");
        found.push(
            Diagnostic::warning("duplicate-key", problem)
                .with_place(Place::new(&*file, line, 1))
                .with_help("put a line `---` between them"),
        );
    }
    stream.documents.iter().filter_map(|document| config(&file, document, found)).collect()
}

/// A file that cannot be read or is blank is reported in place of its documents.
fn stream(path: &Path, file: &str) -> Result<Stream, Box<Diagnostic>> {
    let problem = |rule, message: String, line, column| {
        Box::new(Diagnostic::error(rule, message).with_place(Place::new(file, line, column)))
    };
    let text =
        read_text(path).map_err(|error| problem("unreadable-file", error.to_string(), 1, 1))?;
    if text.trim().is_empty() {
        let blank =
            Diagnostic::warning("ignored-file", format!("{file} is empty, so it renders nothing"));
        return Err(blank.with_help("remove it, or say why in a comment").into());
    }
    yaml::parse(&text).map_err(|Problem { at, message }| {
        problem("invalid-yaml", message + likely_cause(&text, at), at.line, at.column)
    })
}

fn config(file: &Arc<str>, document: &Yaml, found: &mut Vec<Diagnostic>) -> Option<Config> {
    let mut report =
        |line, problem: Diagnostic| found.push(problem.with_place(Place::new(&**file, line, 1)));
    let Some(version) = document.get(VERSION) else {
        if document.entries()?.iter().any(|(key, _)| nearest(&key.text(), [VERSION, SET]).is_some())
        {
            let problem = Diagnostic::warning(
                "unknown-version",
                format!("this has no `{VERSION}`, so it is passed over"),
            );
            report(document.line, problem.with_help(format!("add `{VERSION}: 1`")));
        }
        return None;
    };
    if version.text() != "1" {
        let problem =
            format!("the version {:?} is unknown, so this is read as version 1", version.text());
        report(version.line, Diagnostic::warning("unknown-version", problem));
    }
    for (key, _) in document
        .entries()?
        .iter()
        .filter(|(key, _)| key.as_str().is_none_or(|key| !KEYS.contains(&key)))
    {
        if let Some(near) = nearest(&key.text(), KEYS) {
            report(
                key.line,
                Diagnostic::warning("unknown-key", format!("`{}` is ignored", key.text()))
                    .with_help(format!("did you mean `{near}`?")),
            );
        }
    }
    let [id, set, mut imports, parameters, overrides] = ["id", SET, IMPORTS, PARAMETERS, OVERRIDES]
        .map(|key| document.get(key).cloned().unwrap_or_default());
    if imports.as_str().is_some() {
        let problem = Diagnostic::warning(
            "unknown-import",
            format!("`{IMPORTS}` is not a list, so nothing is imported"),
        );
        report(std::mem::take(&mut imports).line, problem.with_help("put the ID in brackets"));
    }
    // No template can name such a parameter.
    for (key, _) in parameters.entries().unwrap_or_default() {
        if let Some(name) = key.as_str().filter(|name| name.contains('.')) {
            report(key.line, dotted_keys::warning(name));
        }
    }
    let mut is_broken = false;
    for (key, value, is_right, what) in [
        (SET, &set, !set.is_null(), "the name of a folder in templates/"),
        (IMPORTS, &imports, imports.is_null() || imports.items().is_some(), "a list of IDs"),
        (PARAMETERS, &parameters, parameters.is_null() || parameters.entries().is_some(), "a map"),
        (OVERRIDES, &overrides, overrides.is_null() || overrides.items().is_some(), "a list"),
    ] {
        if !is_right {
            report(
                value.line.max(document.line),
                Diagnostic::error("invalid-config", format!("`{key}` must be {what}")),
            );
            is_broken = true;
        }
    }
    Some(Config {
        file: file.clone(),
        line: document.line,
        id,
        set,
        imports,
        parameters,
        overrides,
        is_broken,
    })
}
