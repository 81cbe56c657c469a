//! The ways to print findings.

use formwork::{Place, Severity};
use serde_json::{Value, json};

use super::Finding;
use crate::terminal::{BLUE, RED, YELLOW, plain};

/// For a person. It ends in a newline.
pub fn text(Finding { diagnostic, construct, line }: &Finding) -> String {
    let style = match diagnostic.severity() {
        Severity::Error => RED,
        Severity::Warning => YELLOW,
        _ => BLUE,
    };
    let mut text = format!(
        "{style}{}[{}]{style:#}: {}\n",
        diagnostic.severity(),
        diagnostic.rule(),
        plain(diagnostic.message())
    );
    if let Some(place) = diagnostic.place() {
        let subject = construct
            .as_deref()
            .or(diagnostic.subject())
            .map(|name| format!(", in {}", plain(name)));
        text += &format!("  {BLUE}-->{BLUE:#} {place}{}\n", subject.unwrap_or_default());
        if let Some((source, caret)) = line.as_ref().and_then(|line| line.split_once('\n')) {
            text += &format!(
                "{BLUE}{:>5} |{BLUE:#} {source}\n{BLUE}      |{BLUE:#} {style}{caret}{style:#}\n",
                place.line()
            );
        }
    }
    text + &diagnostic.help().map(|help| format!("  help: {}\n", plain(help))).unwrap_or_default()
}

pub fn object(Finding { diagnostic, construct, .. }: &Finding) -> Value {
    let place = diagnostic.place();
    json!({
        "rule": diagnostic.rule(),
        "severity": diagnostic.severity(),
        "file": place.map(Place::file),
        "line": place.map(Place::line),
        "column": place.map(Place::column),
        "resource": diagnostic.subject(),
        "construct": construct,
        "message": diagnostic.message(),
        "help": diagnostic.help(),
    })
}

pub fn json(findings: &[Finding], unreadable: &[String]) -> Value {
    json!({"version": 1, "findings": Vec::from_iter(findings.iter().map(object)), "unreadable": unreadable})
}

fn with_help(finding: &Finding) -> String {
    let diagnostic = &finding.diagnostic;
    let subject = diagnostic.subject().map(|name| format!("{name}: ")).unwrap_or_default();
    format!("{subject}{}\nhelp: {}", diagnostic.message(), diagnostic.help().unwrap_or_default())
}

/// SARIF 2.1.0, for code scanning.
pub fn sarif(findings: &[Finding], unreadable: &[String]) -> Value {
    let rules = formwork_check::rules().into_iter().map(|rule| {
        json!({"id": rule.name(), "shortDescription": {"text": rule.summary()}, "help": {"text": rule.page(), "markdown": rule.page()}})
    });
    let location = |place: &Place| {
        let escape = |byte: u8| match byte {
            b'\\' if cfg!(windows) => "/".to_owned(),
            _ if byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte) => {
                char::from(byte).to_string()
            }
            _ => format!("%{byte:02X}"),
        };
        let uri: String = place.file().trim_start_matches("./").bytes().map(escape).collect();
        json!({"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": place.line(), "startColumn": place.column()}}})
    };
    let results = findings.iter().map(|finding| {
        json!({
            "ruleId": finding.diagnostic.rule(),
            "level": finding.diagnostic.severity(),
            "message": {"text": with_help(finding)},
            "locations": Vec::from_iter(finding.diagnostic.place().map(location)),
        })
    });
    let failures =
        unreadable.iter().map(|problem| json!({"level": "error", "message": {"text": problem}}));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "formwork", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rules)}},
            "invocations": [{"executionSuccessful": unreadable.is_empty(), "toolExecutionNotifications": Vec::from_iter(failures)}],
            "columnKind": "unicodeCodePoints",
            "results": Vec::from_iter(results),
        }],
    })
}

/// A workflow command, which GitHub Actions shows on the line.
pub fn github(finding: &Finding) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let diagnostic = &finding.diagnostic;
    let level = if diagnostic.severity() == Severity::Note {
        "notice".to_owned()
    } else {
        diagnostic.severity().to_string()
    };
    let place = diagnostic.place().map(|place| {
        let file =
            data(place.file().trim_start_matches("./")).replace(':', "%3A").replace(',', "%2C");
        format!("file={file},line={},col={},", place.line(), place.column())
    });
    format!(
        "::{level} {}title={}::{}\n",
        place.unwrap_or_default(),
        diagnostic.rule(),
        data(&with_help(finding))
    )
}
