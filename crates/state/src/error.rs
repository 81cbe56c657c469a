//! All that can go wrong with an environment's file, its secrets or its state.

use std::io;
use std::path::PathBuf;

use crate::holder::Locked;

/// A secret reaches Terraform in a variable, and Linux allows one 128 KiB with its name.
pub const MAX_SECRET_BYTES: usize = 128_000;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an environment or its state cannot be read or changed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error(transparent)]
    Locked(Box<Locked>),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Location(#[from] LocationError),
    #[error(transparent)]
    Backend(#[from] BackendError),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Secret(#[from] SecretError),
    #[error(transparent)]
    File(#[from] formwork::Error),
    #[error("cannot write JSON")]
    Json(#[from] serde_json::Error),
    #[error("no random numbers")]
    Random(#[source] getrandom::Error),

    #[error(
        "{name:?} cannot name {what}; use up to 64 letters, digits, `-` and `_`, with a letter or \
         digit first"
    )]
    BadName { what: &'static str, name: String },
    #[error(
        "there is no environment {name} (this project has: {known}); `synth env init {name}` \
         makes it"
    )]
    NoEnvironment { name: String, known: String },
    #[error("{} is damaged: it is empty; restore it from version control", .0.display())]
    EmptyFile(PathBuf),
    #[error("cannot use {}", path.display())]
    UnusableFile { path: PathBuf, source: Box<Error> },
    #[error("{} has just changed; try again", .0.display())]
    FileChanged(PathBuf),
    #[error("cannot open the secret `{key}` in {}", path.display())]
    UnreadableSecret { key: String, path: PathBuf, source: Box<Error> },
    #[error("cannot open the secrets of {}", path.display())]
    UnreadableKeyring { path: PathBuf, source: Box<Error> },

    #[error(
        "this state has moved from {from} to {to}; get the newest Formwork.{environment}.toml, \
         and unset any FORMWORK_BACKEND_URL"
    )]
    Moved { from: String, to: String, environment: String },
    #[error(
        "this state has not finished moving from {from}; run `synth env migrate '{url}' --env \
         {environment}` again"
    )]
    MoveUnfinished { from: String, url: String, environment: String },
    #[error(
        "version {serial} holds only a change to the one before it, which is missing; restore that, \
         or an export with `synth env import --force`"
    )]
    BrokenChain { serial: u64 },
    #[error("cannot open {what}")]
    Undecryptable { what: String, source: Box<Error> },
    #[error("{} would be over 16 MiB, the most that Formwork reads", .0.display())]
    FileTooLarge(PathBuf),
    #[error("there is no version {0}; `synth env history` lists them")]
    NoVersion(u64),
    #[error("cannot use {key} in {url}")]
    UnusableVersion { key: String, url: String, source: FormatError },
    #[error(
        "cannot use {key} in {url} (`synth env export --serial {previous}` gives the version \
         before, and `synth env import --force` restores it)"
    )]
    DamagedVersion { key: String, url: String, previous: u64, source: FormatError },
    #[error("cannot import this file")]
    ForeignImport(#[source] FormatError),
    #[error("the current state, of {0:.0}, is newer than this file's; --force imports it anyway")]
    OlderImport(jiff::Timestamp),

    #[error(
        "the file has the new passphrase, but the old one still opens the state; run this again"
    )]
    PassphraseHalfChanged(#[source] Box<Error>),
    #[error("interrupted; run the same command again to finish")]
    Interrupted,
    #[error("cannot take the lock in {0}; try again")]
    LockContended(String),
    #[error("someone has removed this run's lock, so it saves nothing more")]
    LockLost,
    #[error(
        "the lock is left behind; the next run in this checkout removes it, or `synth env unlock`"
    )]
    LockLeft(#[source] Box<Error>),
    #[error("another run has saved version {0}; run this again")]
    VersionTaken(u64),
    #[error(
        "{0} already has another state of this environment; --no-copy goes over to that one, and leaves \
         this one behind"
    )]
    CopyInTheWay(String),
    #[error("{0} gave back other bytes than it was sent")]
    CopyDiffers(String),
    #[error("{0} does not list what it was sent")]
    CopyNotListed(String),
}

impl Error {
    /// Whether a keyring is whole, and the passphrase that was tried is not its own.
    pub fn is_wrong_passphrase(&self) -> bool {
        match self {
            Self::UnreadableKeyring { source, .. } => source.is_wrong_passphrase(),
            other => matches!(other, Self::Secret(SecretError::WrongPassphrase)),
        }
    }
}

/// Why stored text cannot be believed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum FormatError {
    #[error("it has format version {found}, and this synth reads {known}; upgrade synth")]
    Newer { found: i64, known: i64 },
    #[error("it is damaged, or not Formwork's: its `version` should be {0}")]
    NoVersion(i64),
    #[error("it is damaged")]
    Json(#[source] serde_json::Error),
    #[error("it is damaged: it is not valid TOML")]
    Toml(#[source] Box<toml_edit::TomlError>),
    #[error("it is damaged: its checksum is wrong (after an edit on purpose, remove that key)")]
    Checksum,
    #[error("it is Terraform's own state; this takes only what `synth env export` writes")]
    TerraformState,
    #[error("it is not what `synth env export` writes")]
    NotState,
    #[error("it holds only one stack's change; `synth env export --serial {0}` gives the whole")]
    OnlyChange(u64),
    #[error("it is the state of the {what} {theirs}, not of {ours}")]
    OtherOwner { what: &'static str, theirs: String, ours: String },
}

impl FormatError {
    /// Whether the text is broken, rather than whole and meant for someone else.
    pub(crate) fn is_damage(&self) -> bool {
        !matches!(self, Self::Newer { .. } | Self::OtherOwner { .. })
    }
}

/// What is wrong with a backend's URL.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum LocationError {
    #[error("a backend's URL starts with file://, s3://, gs:// or azblob://")]
    UnknownScheme,
    /// Said without the URL, which would show them.
    #[error("a backend's URL must not hold credentials; put them in the cloud's own variables")]
    HoldsCredentials,
    #[error("{scheme}:// has no option `{option}`; it has: {}", known.join(", "))]
    UnknownOption { scheme: String, option: String, known: &'static [&'static str] },
    #[error("{0} names no bucket")]
    NoBucket(String),
    #[error("{url} has a bad prefix")]
    BadPrefix { url: String, source: Box<object_store::path::Error> },
    #[error("the endpoint {0:?} is not a web address")]
    BadEndpoint(String),
    #[error("file:// names no folder; write file://./state or file://~/state")]
    NoFolder,
    #[error("there is no home folder for `~`")]
    NoHome,
}

/// Why a folder or a bucket cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum BackendError {
    #[error("cannot open {url}")]
    Open { url: String, source: ConnectError },
    #[error("cannot {verb} {key} in {url}{}", after_colon(advice))]
    Request {
        verb: &'static str,
        key: String,
        url: String,
        advice: Option<String>,
        source: Box<object_store::Error>,
    },
    #[error("stopped, with no answer from {url}; run the same command again")]
    Abandoned { url: String },
    #[error(
        "{url} {verb} conditional writes, so no lock could keep two deploys apart; upgrade the \
         server, or use another backend"
    )]
    NoConditionalWrites { url: String, verb: &'static str },
}

/// Why no client can be made for a backend.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum ConnectError {
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error(transparent)]
    Client(Box<object_store::Error>),
    #[error("there are no AWS credentials")]
    NoAwsCredentials,
    #[error(
        "of Google's credential files, only `service_account` and `authorized_user` can be read; \
         for any other type, set GOOGLE_BEARER_TOKEN=$(gcloud auth print-access-token)"
    )]
    GoogleFileType(#[source] Box<object_store::Error>),
}

impl From<object_store::Error> for ConnectError {
    fn from(error: object_store::Error) -> Self {
        Self::Client(Box::new(error))
    }
}

/// What is wrong with a key or a value of an environment's file.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum SettingError {
    #[error("`settings` must be a table")]
    SettingsNotTable,
    #[error("put `{0}`'s value in quotes")]
    Unquoted(String),
    #[error("`{key}` is unknown; did you mean `{near}`?")]
    Misspelt { key: String, near: String },
    #[error("`{0}` is unknown; the app's own settings go below a line `[settings]`")]
    Misplaced(String),
    #[error(
        "`{0}` is below the line `[settings]`, so only the app sees it; for synth to obey it, set \
         it above that line too, as `synth config set {0} VALUE` does"
    )]
    BelowSettings(String),
    #[error("the environment {environment} has no setting `{key}`{}", did_you_mean(near))]
    Missing { environment: String, key: String, near: Option<String> },
    #[error("`{0}` is a secret; add --secret, or remove it first to store it in the clear")]
    IsSecret(String),
    #[error("`{0}` is not a secret")]
    NotSecret(String),
    #[error("`{0}` is Formwork's own, and cannot be a secret")]
    OwnKey(String),
    #[error("`{0}` would be read as a secret with this value; choose another key")]
    LooksEncrypted(String),
    #[error(
        "`{key}` has {bytes} bytes, and no target takes a secret of over {MAX_SECRET_BYTES}; keep it \
         in a bucket or a secrets manager, and store its name here"
    )]
    SecretTooLarge { key: String, bytes: usize },
    #[error("a key has at most 15 parts")]
    TooDeep,
    #[error("`{0}` is not a table; remove it first")]
    NotTable(String),
    #[error("`{0}` is a table; remove it first")]
    IsTable(String),
    #[error("the account {0:?} is not 12 digits")]
    BadAccount(String),
    #[error("{0:?} is not a region, like eu-west-1")]
    BadRegion(String),
    #[error("{0:?} cannot start a stack's name; use a letter, then letters, digits and hyphens")]
    BadPrefix(String),
}

/// Why something cannot be encrypted or decrypted.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum SecretError {
    #[error("wrong passphrase")]
    WrongPassphrase,
    #[error("the passphrase is empty")]
    EmptyPassphrase,
    #[error("{0} is empty, and should hold the passphrase")]
    EmptyPassphraseFile(String),
    #[error(
        "{} has no passphrase; if a colleague has set one, get the newest version",
        .0.display()
    )]
    NoPassphrase(PathBuf),
    #[error("this environment has a passphrase already")]
    HasPassphrase,
    #[error("the keyring is damaged; restore that line from version control")]
    DamagedKeyring,
    #[error(
        "{} is damaged: it has secrets and no `keyring`; restore that line from version control",
        .0.display()
    )]
    MissingKeyring(PathBuf),
    #[error(
        "it is encrypted with a key that this environment's file lacks; get the newest version of \
         that file"
    )]
    UnknownKey,
    #[error("it is damaged")]
    Malformed,
    #[error("it is damaged, or was stored under another name")]
    NotAuthentic,
    #[error("the secret is not text")]
    NotText(#[source] std::string::FromUtf8Error),
    #[error("cannot derive a key from the passphrase")]
    Derive(#[source] argon2::Error),
    #[error("cannot encrypt")]
    Encrypt,
}

fn after_colon(text: &Option<String>) -> String {
    text.as_ref().map(|text| format!(": {text}")).unwrap_or_default()
}

fn did_you_mean(near: &Option<String>) -> String {
    near.as_ref().map(|near| format!("; did you mean `{near}`?")).unwrap_or_default()
}
