//! Findings as Formwork's own JSON.

use formwork::Place;
use serde_json::{Value, json};

use super::placed::Placed;

/// The whole report. `unreadable` says why each file that was not checked could not be read.
pub fn json(findings: &[Placed], unreadable: &[String]) -> Value {
    let findings: Vec<Value> = findings.iter().map(json_object).collect();
    json!({"version": 1, "findings": findings, "unreadable": unreadable})
}

/// One finding.
pub fn json_object(finding: &Placed) -> Value {
    let diagnostic = &finding.diagnostic;
    let place = diagnostic.place();
    let end = place.and_then(Place::end);
    json!({
        "rule": diagnostic.rule(),
        "severity": diagnostic.severity(),
        "file": place.map(Place::file),
        "line": place.map(Place::line),
        "column": place.map(Place::column),
        "end_line": end.map(|(line, _)| line),
        "end_column": end.map(|(_, column)| column),
        "resource": diagnostic.subject(),
        "construct": finding.construct,
        "message": diagnostic.message(),
        "help": diagnostic.help(),
    })
}
