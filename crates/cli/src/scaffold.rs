//! Writes a Cargo project that builds against this Formwork.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

/// Where a new project gets Formwork's libraries.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Library {
    /// Formwork's source: a checkout or a git URL [default: what this synth was built from]
    #[arg(long, value_name = "PATH|GIT_URL")]
    library: Option<String>,
}

impl Library {
    /// The keys of a Cargo dependency on the crate in this folder of the repository.
    fn source(&self, subfolder: &str) -> Result<String> {
        let checkout = match &self.library {
            Some(url) if url.contains("://") => return Ok(format!("git = {}", quoted(url))),
            // Cargo does not take git's short form of an SSH address.
            Some(short) if short.starts_with("git@") => {
                return Ok(format!(
                    "git = {}",
                    quoted(&format!("ssh://{}", short.replacen(':', "/", 1)))
                ));
            }
            Some(path) => PathBuf::from(path),
            None => Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."),
        };
        if !checkout.join("crates/aws/Cargo.toml").is_file() {
            ensure!(self.library.is_none(), "{} is not a checkout of Formwork", checkout.display());
            return Ok(format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))));
        }
        let path = checkout.join(subfolder).canonicalize()?;
        Ok(format!("path = {}", quoted(path.to_str().context("the library's path is not UTF-8")?)))
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// Writes a project with these features of `formwork-aws`. It never replaces a file.
pub fn write(folder: &Path, library: &Library, features: &[&str], main: &str) -> Result<()> {
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"
publish = false

[dependencies]
formwork = {{ {} }}
formwork-constructs = {{ {} }}
# Each AWS service is a feature, such as "lambda" or "dynamodb".
formwork-aws = {{ {}, features = {features:?} }}
# For Terraform or Kubernetes stacks:
# formwork-terraform = {{ {} }}
# formwork-kubernetes = {{ {} }}
# For the type that `app.settings()` fills.
serde = {{ version = "1", features = ["derive"] }}

# Debug information is most of the time between an edit and its template.
[profile.dev]
debug = false

# Remove this line to make the project a member of a surrounding workspace.
[workspace]
"#,
        library.source("")?,
        library.source("constructs")?,
        library.source("crates/aws")?,
        library.source("crates/terraform")?,
        library.source("crates/kubernetes")?,
        name = package_name(&std::path::absolute(folder)?),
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
    Ok(formwork::internal::write_files(&files)?)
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
