//! The two forms in which a version of the state is stored: whole, or as one stack's change.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::bytes::digest;
use crate::error::{FormatError, Result};
use crate::state::{Deployed, State};

const WHOLE_VERSION: i64 = 1;
const CHANGE_VERSION: i64 = 2;
const CHECKSUM: &str = "checksum";

/// One object of a backend's `states` folder.
pub(crate) enum Stored {
    Whole(State),
    Change(Box<StackChange>),
}

/// A version that differs from the one before it in a single stack. The other fields are a state's.
#[derive(Serialize, Deserialize)]
pub(crate) struct StackChange {
    pub project: String,
    pub environment: String,
    pub serial: u64,
    pub time: Timestamp,
    pub author: String,
    pub operation: String,
    pub stack: String,
    /// `None` if the stack is gone.
    pub record: Option<Deployed>,
}

impl StackChange {
    pub fn to_text(&self) -> Result<String> {
        to_text(CHANGE_VERSION, self)
    }

    /// Turns the version before it into this one.
    pub fn apply(self, state: &mut State) {
        state.set_stack(&self.stack, self.record);
        state.serial = self.serial;
        state.time = self.time;
        state.author = self.author;
        state.operation = self.operation;
    }
}

impl Stored {
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        Self::from_object(serde_json::from_str(text).map_err(FormatError::Json)?)
    }

    /// The project and the environment that it belongs to.
    pub fn owner(&self) -> (&str, &str) {
        match self {
            Self::Whole(state) => (&state.project, &state.environment),
            Self::Change(change) => (&change.project, &change.environment),
        }
    }

    fn from_object(mut root: Map<String, Value>) -> Result<Self, FormatError> {
        let version = match root.get("version").and_then(Value::as_i64) {
            Some(version @ (WHOLE_VERSION | CHANGE_VERSION)) => version,
            Some(found) if found > CHANGE_VERSION => {
                return Err(FormatError::Newer { found, known: CHANGE_VERSION });
            }
            _ => return Err(FormatError::NoVersion(WHOLE_VERSION)),
        };
        if let Some(stored) = root.shift_remove(CHECKSUM)
            && stored != checksum(&root)
        {
            return Err(FormatError::Checksum);
        }
        let parsed = match version {
            WHOLE_VERSION => serde_json::from_value(root.into()).map(Self::Whole),
            _ => serde_json::from_value(root.into()).map(Self::Change),
        };
        parsed.map_err(FormatError::Json)
    }
}

impl State {
    /// The whole form, which is also that of an export.
    pub fn to_text(&self) -> Result<String> {
        to_text(WHOLE_VERSION, self)
    }

    /// Reads an export. Whoever edits one on purpose removes its checksum.
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        let root: Map<String, Value> = serde_json::from_str(text).map_err(FormatError::Json)?;
        // Other tools' files have a `version` too, which says nothing about ours.
        if root.contains_key("lineage") || root.contains_key("terraform_version") {
            return Err(FormatError::TerraformState);
        }
        if !root.contains_key("environment") {
            return Err(FormatError::NotState);
        }
        match Stored::from_object(root)? {
            Stored::Whole(state) => Ok(state),
            Stored::Change(change) => Err(FormatError::OnlyChange(change.serial)),
        }
    }
}

fn to_text(version: i64, fields: &impl Serialize) -> Result<String> {
    let mut root = Map::from_iter([("version".to_owned(), version.into())]);
    if let Value::Object(fields) = serde_json::to_value(fields)? {
        root.extend(fields);
    }
    root.insert(CHECKSUM.to_owned(), checksum(&root).into());
    Ok(serde_json::to_string_pretty(&root)? + "\n")
}

fn checksum(root: &Map<String, Value>) -> String {
    digest(&serde_json::to_vec(root).expect("a JSON value can be written"))
}
