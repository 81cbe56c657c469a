//! The stream that `-json` prints, as types.

use formwork::{Diagnostic, Place, Severity};
use serde_json::Value;

/// What is done to a resource or an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It is made.
    Create,
    /// A data source is read.
    Read,
    /// It is changed in place.
    Update,
    /// A new one is made, and the old one deleted.
    Replace,
    /// It is deleted.
    Delete,
    /// Only the state changes: it is moved, imported or forgotten.
    Record,
}

impl Action {
    pub(super) fn named(name: &str) -> Self {
        match name {
            "create" => Self::Create,
            "read" => Self::Read,
            "update" => Self::Update,
            "replace" => Self::Replace,
            "delete" => Self::Delete,
            _ => Self::Record,
        }
    }
}

/// One step of a running command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named in the text")]
pub enum Event {
    /// The plan has this `action` for the resource at `address`.
    #[non_exhaustive]
    Planned { address: String, action: Action },
    /// Work on a resource has begun. A replacement is a `Delete` and a `Create`.
    #[non_exhaustive]
    Started { address: String, action: Action },
    /// It has been going on for these `seconds`.
    #[non_exhaustive]
    Progress { address: String, seconds: u64 },
    /// It is done.
    #[non_exhaustive]
    Completed { address: String, action: Action },
    /// It has failed. A diagnostic follows.
    #[non_exhaustive]
    Failed { address: String, action: Action },
    /// How many resources are, or were, added, changed and removed.
    #[non_exhaustive]
    Summary { add: u64, change: u64, remove: u64 },
    /// An error or a warning.
    Diagnostic(Diagnostic),
    /// The program could write its `state` nowhere, as when the disk is full. This is the only
    /// copy, secrets and all, so keep it.
    #[non_exhaustive]
    UnsavedState { state: String },
    /// Any other line.
    Message(String),
}

impl Event {
    pub(super) fn parse(line: &str) -> Self {
        let json: Value = serde_json::from_str(line).unwrap_or_default();
        if json["state"].is_object()
            && let Some(state) = state_as_written(line)
        {
            return Self::UnsavedState { state: state.to_owned() };
        }
        let about = json.get("hook").unwrap_or(&json["change"]);
        let (address, action) =
            (text(&about["resource"]["addr"]), Action::named(&text(&about["action"])));
        let count = |key| json["changes"][key].as_u64().unwrap_or_default();
        match json["type"].as_str().unwrap_or_default() {
            "planned_change" => Self::Planned { address, action },
            "apply_start" => Self::Started { address, action },
            "apply_progress" => Self::Progress {
                address,
                seconds: about["elapsed_seconds"].as_f64().unwrap_or_default() as u64,
            },
            "apply_complete" => Self::Completed { address, action },
            "apply_errored" => Self::Failed { address, action },
            "change_summary" => Self::Summary {
                add: count("add"),
                change: count("change"),
                remove: count("remove"),
            },
            "diagnostic" => Self::Diagnostic(diagnostic(&json["diagnostic"])),
            _ => Self::Message(json["@message"].as_str().unwrap_or(line).to_owned()),
        }
    }
}

/// Byte for byte, since a state may have numbers that are too long for a `Value`.
fn state_as_written(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once("\"state\":")?;
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
    values.next()?.ok()?;
    Some(&rest[..values.byte_offset()])
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

pub(super) fn diagnostic(json: &Value) -> Diagnostic {
    let severity = if json["severity"] == "warning" { Severity::Warning } else { Severity::Error };
    let (summary, detail) = (text(&json["summary"]), text(&json["detail"]));
    let message = if detail.is_empty() { summary } else { format!("{summary}: {}", detail.trim()) };
    let mut found = Diagnostic::new(severity, "terraform", message);
    // In a JSON configuration, the context is the path to the argument: `resource.TYPE.NAME.…`.
    let context =
        json["snippet"]["context"].as_str().and_then(|path| path.strip_prefix("resource."));
    let block = context.map(|path| Vec::from_iter(path.split('.').take(2)).join("."));
    if let Some(address) = json["address"].as_str().map(str::to_owned).or(block) {
        found = found.with_subject(address);
    }
    if let Some(file) = json["range"]["filename"].as_str() {
        let [line, column] =
            ["line", "column"].map(|key| json["range"]["start"][key].as_u64().unwrap_or(1) as u32);
        found = found.with_place(Place::new(file, line, column));
    }
    found
}
