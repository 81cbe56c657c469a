//! What an app is told of the environment that it is synthesized for.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use crate::error::{Error, io_error};
use crate::expr::term::Term;
use crate::expr::{Expr, Expression};
use crate::files::read_utf8;
use crate::settings::{self, SECRET_KEY};

/// Names the file in which `synth` describes the environment to the app.
pub const ENVIRONMENT_VARIABLE: &str = "FORMWORK_ENVIRONMENT_FILE";
const VERSION: u64 = 1;

/// One place that an app goes to, such as `dev` or `prod`, with its settings.
///
/// `synth` reads it from `Formwork.NAME.toml`. A test can make its own:
///
/// ```
/// use formwork::{App, Environment, Secret};
///
/// #[derive(serde::Deserialize)]
/// struct Settings {
///     hosts: u32,
///     password: Secret,
/// }
///
/// let prod = Environment::new("prod").with_setting("hosts", 6).with_secret("password");
/// assert_eq!(App::in_environment(prod).settings::<Settings>()?.hosts, 6);
/// # Ok::<(), formwork::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Environment {
    version: u64,
    name: String,
    account: Option<String>,
    region: Option<String>,
    pub(crate) stack_prefix: String,
    settings: Value,
}

impl Environment {
    /// An environment with no settings.
    pub fn new(name: &str) -> Self {
        Self {
            version: VERSION,
            name: name.to_owned(),
            account: None,
            region: None,
            stack_prefix: String::new(),
            settings: Map::new().into(),
        }
    }

    /// Pins every stack that names no account of its own.
    #[must_use]
    pub fn with_account(self, id: &str) -> Self {
        Self { account: Some(id.to_owned()), ..self }
    }

    /// Pins every stack that names no region of its own.
    #[must_use]
    pub fn with_region(self, name: &str) -> Self {
        Self { region: Some(name.to_owned()), ..self }
    }

    /// Starts every stack's name with this, so that environments can share an account and region.
    #[must_use]
    pub fn with_stack_prefix(self, prefix: &str) -> Self {
        Self { stack_prefix: prefix.to_owned(), ..self }
    }

    /// Sets a value. A key such as `db.size` is within a table.
    #[must_use]
    pub fn with_setting(mut self, key: &str, value: impl Into<Value>) -> Self {
        let slot = key.split('.').fold(&mut self.settings, |table, key| {
            if !table.is_object() {
                *table = Map::new().into();
            }
            &mut table[key]
        });
        *slot = value.into();
        self
    }

    /// Says that this setting is a [`Secret`].
    #[must_use]
    pub fn with_secret(self, key: &str) -> Self {
        self.with_setting(key, secret_reference(key))
    }

    /// The name. It is `default` where no environment was chosen.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The account that it is deployed to.
    pub fn account(&self) -> Option<&str> {
        self.account.as_deref()
    }

    /// The region that it is deployed to.
    pub fn region(&self) -> Option<&str> {
        self.region.as_deref()
    }

    /// The one that `synth` has described to this process, if it has.
    pub(crate) fn of_process() -> Result<Self, Error> {
        let Some(path) = std::env::var_os(ENVIRONMENT_VARIABLE) else { return Ok(Self::default()) };
        let text = read_utf8(path.as_ref()).map_err(|e| io_error("read", path.as_ref(), e))?;
        let problem = "this is from a newer synth; update the app's `formwork`";
        match serde_json::from_str::<Self>(&text) {
            Ok(read) if read.version == VERSION => Ok(read),
            _ => Err(Error::format(path.as_ref(), problem)),
        }
    }

    pub(crate) fn settings<T: DeserializeOwned>(&self) -> Result<T, Error> {
        settings::read(&self.name, &self.settings)
    }
}

impl Default for Environment {
    fn default() -> Self {
        Self::new("default")
    }
}

/// What stands among the settings for the secret with this key.
pub fn secret_reference(key: &str) -> Value {
    json!({SECRET_KEY: key})
}

/// A setting that the app can pass on and never see. Use it where a string belongs.
///
/// It becomes a `NoEcho` parameter, or its like in another target, that `synth deploy` fills.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.expr().fmt(f)
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)?[SECRET_KEY].as_str() {
            Some(key) => Ok(Self(key.to_owned())),
            None => Err(de::Error::custom("it is not a secret; set it again, with --secret")),
        }
    }
}

impl Expression for &Secret {
    type Type = String;

    fn expr(self) -> Expr<String> {
        self.clone().expr()
    }
}

impl Expression for Secret {
    type Type = String;

    fn expr(self) -> Expr<String> {
        Expr::from_term(Term::Secret(self.0))
    }
}
