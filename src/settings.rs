//! Reads an environment's settings into the app's own type.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::error::{Error, ErrorKind, error};

/// The one key of the object that stands for a secret among the settings.
pub(crate) const SECRET_KEY: &str = "$secret";

/// A value that does not fit its field.
struct Mismatch {
    path: Path,
    problem: String,
}

/// `synth config set` cannot know that the app wants 8080 as text. So a number or a boolean that
/// does not fit is tried again as text. Each is converted at most once, which ends the loop.
pub(crate) fn read<T: DeserializeOwned>(environment: &str, given: &Value) -> Result<T, Error> {
    let mut settings = given.clone();
    let mut last_converted: Option<Mismatch> = None;
    loop {
        let mismatch = match serde_path_to_error::deserialize(&settings) {
            Ok(read) => return Ok(read),
            Err(error) => {
                Mismatch { path: error.path().clone(), problem: error.inner().to_string() }
            }
        };
        // If it does not fit as text either, the complaint about what was given is the clearer one.
        if let Some(original) = last_converted
            && original.key() == mismatch.key()
        {
            return Err(original.into_error(environment));
        }
        match value_at(&mut settings, &mismatch.path) {
            Some(value) if value.is_number() || value.is_boolean() => {
                *value = value.to_string().into();
                last_converted = Some(mismatch);
            }
            Some(value) if value.get(SECRET_KEY).is_some() => {
                let problem =
                    "it is a secret, so its field must be a `formwork::Secret`".to_owned();
                return Err(Mismatch { problem, ..mismatch }.into_error(environment));
            }
            _ => return Err(mismatch.into_error(environment)),
        }
    }
}

fn value_at<'a>(settings: &'a mut Value, path: &Path) -> Option<&'a mut Value> {
    path.iter().try_fold(settings, |value, step| match step {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } => value.get_mut(key),
        _ => None,
    })
}

impl Mismatch {
    /// Such as `db.size`. `None` for the settings as a whole.
    fn key(&self) -> Option<String> {
        self.path.iter().next()?;
        Some(self.path.to_string())
    }

    /// The field that the table at `path` lacks. serde gives its name in the message alone.
    fn missing_field(&self) -> Option<&str> {
        self.problem.strip_prefix("missing field `")?.strip_suffix('`')
    }

    fn into_error(self, environment: &str) -> Error {
        let place = self.key().map(|key| format!(", `{key}`")).unwrap_or_default();
        let to_set = match (self.key(), self.missing_field()) {
            (Some(table), Some(field)) => format!("{table}.{field}"),
            (None, Some(field)) => field.to_owned(),
            (Some(key), None) => key,
            (None, None) => "KEY".to_owned(),
        };
        let message = format!(
            "in the settings of the environment {environment}{place}: {}\n  \
             help: `synth config set {to_set} VALUE` changes a setting, \
             and --env chooses the environment",
            self.problem
        );
        error(ErrorKind::Settings, message, Vec::new())
    }
}
