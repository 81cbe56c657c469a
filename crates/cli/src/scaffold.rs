//! Writes a Cargo project that builds against this Formwork.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use formwork::internal::{read_text, write_files};

/// Where a new project gets Formwork's libraries.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Library {
    /// Formwork's source: a checkout or a git URL [default: what this synth was built from]
    #[arg(long, value_name = "PATH|GIT_URL")]
    library: Option<String>,
}

/// Each library's name, and its folder in the repository.
const CRATES: [(&str, &str); 6] = [
    ("formwork", ""),
    ("formwork-constructs", "constructs"),
    ("formwork-aws", "crates/aws"),
    ("formwork-check", "crates/check"),
    ("formwork-terraform", "crates/terraform"),
    ("formwork-kubernetes", "crates/kubernetes"),
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

enum Origin {
    /// The keys of a dependency on it.
    Git(String),
    Checkout(PathBuf),
    Registry,
}

impl Library {
    fn origin(&self) -> Result<Origin> {
        let git = |url: &str| Ok(Origin::Git(format!("git = {}", quoted(url))));
        let checkout = match &self.library {
            Some(url) if url.contains("://") => return git(url),
            // Cargo does not take git's short form of an SSH address.
            Some(short) if short.starts_with("git@") => {
                return git(&format!("ssh://{}", short.replacen(':', "/", 1)));
            }
            Some(path) => PathBuf::from(path),
            None if let Some(keys) = installed_from_git() => return Ok(Origin::Git(keys)),
            None => Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."),
        };
        if checkout.join("crates/aws/Cargo.toml").is_file() {
            return Ok(Origin::Checkout(checkout.canonicalize()?));
        }
        ensure!(self.library.is_none(), "{} is not a checkout of Formwork", checkout.display());
        Ok(Origin::Registry)
    }
}

impl Origin {
    /// The keys of a Cargo dependency on the crate in this folder of the repository.
    fn keys(&self, subfolder: &str) -> String {
        match self {
            Self::Git(keys) => keys.clone(),
            Self::Checkout(root) => {
                path_key(&PathBuf::from_iter(root.join(subfolder).components()))
            }
            Self::Registry => format!("version = {}", quoted(VERSION)),
        }
    }

    /// If this synth was built from packages that were unpacked by hand, those stand in for the registry.
    fn patches(&self) -> String {
        let own = Path::new(env!("CARGO_MANIFEST_DIR"));
        let is_from_registry = own.join(".cargo-ok").exists();
        let names = CRATES.iter().map(|(name, _)| *name).chain(["formwork-document"]);
        let beside = names.map(|name| (name, own.with_file_name(format!("{name}-{VERSION}"))));
        let lines = beside
            .filter(|(_, folder)| folder.is_dir())
            .map(|(name, folder)| format!("{name} = {{ {} }}\n", path_key(&folder)));
        match (self, String::from_iter(lines)) {
            (Self::Registry, lines) if !is_from_registry && !lines.is_empty() => {
                format!("\n[patch.crates-io]\n{lines}")
            }
            _ => String::new(),
        }
    }
}

/// Cargo notes where each program came from. Its own copy of a repository is no place to depend on,
/// since it is cleaned away, and is on no other machine.
fn installed_from_git() -> Option<String> {
    let notes = std::env::current_exe().ok()?.parent()?.with_file_name(".crates.toml");
    let notes: toml::Table = read_text(&notes).ok()?.parse().ok()?;
    let start = format!("{} {VERSION} (git+", env!("CARGO_PKG_NAME"));
    let source = notes.get("v1")?.as_table()?.keys().find_map(|key| key.strip_prefix(&start))?;
    let (url, commit) = source.trim_end_matches(')').split_once('#')?;
    Some(format!("git = {}, rev = {}", quoted(url.split('?').next()?), quoted(commit)))
}

fn path_key(path: &Path) -> String {
    format!("path = {}", quoted(&path.to_string_lossy()))
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// Writes a project with these features of `formwork-aws`. It never replaces a file.
pub fn write(folder: &Path, library: &Library, features: &[&str], main: &str) -> Result<()> {
    let origin = library.origin()?;
    let [core, constructs, aws, check, terraform, kubernetes] =
        CRATES.map(|(_, subfolder)| origin.keys(subfolder));
    let (name, patches) = (package_name(&std::path::absolute(folder)?), origin.patches());
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"
publish = false

[dependencies]
formwork = {{ {core} }}
formwork-constructs = {{ {constructs} }}
# Each AWS service is a feature, such as "lambda" or "dynamodb".
formwork-aws = {{ {aws}, features = {features:?} }}
# For the type that `app.settings()` fills.
serde = {{ version = "1", features = ["derive"] }}
# To include a template file, and for Terraform or Kubernetes stacks:
# formwork-check = {{ {check} }}
# formwork-terraform = {{ {terraform} }}
# formwork-kubernetes = {{ {kubernetes} }}

# Debug information is most of the time between an edit and its template.
[profile.dev]
debug = false

# Remove this line to make the project a member of a surrounding workspace.
[workspace]
{patches}"#
    );
    let mut files = vec![
        (folder.join("Cargo.toml"), manifest.as_bytes()),
        (folder.join("Formwork.toml"), b"version = 1\n"),
        (folder.join("src/main.rs"), main.as_bytes()),
    ];
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} already exists; choose a new or empty folder", path.display());
    }
    if !folder.join(".gitignore").exists() {
        files.push((folder.join(".gitignore"), b"/target\n/synth.out\n/cdk.out\n"));
    }
    Ok(write_files(&files)?)
}

/// The folder's name, made into one that Cargo accepts for a package and its binary.
fn package_name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let is_reserved = ["build", "deps", "examples", "incremental"].contains(&&*name);
    if name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !is_reserved
        && !name.starts_with("formwork")
    {
        name
    } else {
        format!("infra-{name}").trim_end_matches('-').to_owned()
    }
}
