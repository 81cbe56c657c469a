//! Findings as SARIF 2.1.0, for code scanning.

use formwork::Place;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::placed::Placed;
use crate::rule::Rule;
use crate::rules::rules;
use crate::verdict::INCOMPLETE;

const ESCAPED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// The whole log. `unreadable` says why each file that was not checked could not be read.
pub fn sarif(findings: &[Placed], unreadable: &[String]) -> Value {
    let rules: Vec<Value> = rules().into_iter().map(descriptor).collect();
    let results: Vec<Value> = findings.iter().map(result).collect();
    let notification = |problem| json!({"level": "error", "message": {"text": problem}});
    let failures: Vec<Value> = unreadable.iter().map(notification).collect();
    let gave_up = findings.iter().any(|finding| finding.diagnostic.rule() == INCOMPLETE);
    let driver = json!({"name": "formwork", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": driver},
            "invocations": [{
                "executionSuccessful": unreadable.is_empty() && !gave_up,
                "toolExecutionNotifications": failures,
            }],
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
    })
}

fn descriptor(rule: &Rule) -> Value {
    json!({
        "id": rule.name(),
        "shortDescription": {"text": rule.summary()},
        "help": {"text": rule.page(), "markdown": rule.page()},
    })
}

fn result(finding: &Placed) -> Value {
    let locations: Vec<Value> = finding.diagnostic.place().map(location).into_iter().collect();
    json!({
        "ruleId": finding.diagnostic.rule(),
        "level": finding.diagnostic.severity(),
        "message": {"text": finding.full_message()},
        "locations": locations,
    })
}

fn location(place: &Place) -> Value {
    let path = place.file().replace(std::path::MAIN_SEPARATOR, "/");
    let uri = utf8_percent_encode(path.trim_start_matches("./"), ESCAPED_IN_PATHS).to_string();
    let mut region = json!({"startLine": place.line(), "startColumn": place.column()});
    if let Some((line, column)) = place.end() {
        region["endLine"] = line.into();
        region["endColumn"] = column.into();
    }
    json!({"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}})
}
