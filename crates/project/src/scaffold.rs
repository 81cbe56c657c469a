//! Writes a Cargo project that builds against this Formwork.

use std::path::Path;
use std::process::{Command, Stdio};

use formwork::internal::write_files;

use crate::error::{Error, Result};
use crate::library::Library;

/// The longest name that CloudFormation gives a stack.
const MAX_STACK_NAME: usize = 128;

/// Writes a project with one stack and one test. It never replaces a file.
pub fn starter(folder: &Path, library: &Library) -> Result<()> {
    write(folder, library, &["sqs"], include_str!("../starter/main.rs"))
}

/// Writes a project around a generated program, which needs these features of `formwork-aws`.
pub fn generated(folder: &Path, library: &Library, features: &[&str], main: &str) -> Result<()> {
    write(folder, library, features, main)?;
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--edition", "2024", "src/main.rs"]).current_dir(folder).stderr(Stdio::null());
    // The program is laid out well enough to read where rustfmt is absent.
    let _ = rustfmt.status();
    Ok(())
}

/// A valid name for the stack of the template in this file.
pub fn stack_name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.split('.').next().unwrap_or_default();
    let stem = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    match stem.trim_start_matches(|c: char| !c.is_ascii_alphabetic()) {
        "" => "Imported".to_owned(),
        stem => stem.chars().take(MAX_STACK_NAME).collect(),
    }
}

fn write(folder: &Path, library: &Library, features: &[&str], main: &str) -> Result<()> {
    let name = package_name(&std::path::absolute(folder).map_err(Error::file("use", folder))?);
    let manifest = manifest(&name, library, features);
    let mut files = vec![
        (folder.join("Cargo.toml"), manifest.as_bytes()),
        (folder.join("Formwork.toml"), b"version = 1\n"),
        (folder.join("src/main.rs"), main.as_bytes()),
    ];
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Error::FileExists(path.clone()));
    }
    if folder.join(".gitignore").symlink_metadata().is_err() {
        files.push((folder.join(".gitignore"), b"/target\n/synth.out\n/cdk.out\n"));
    }
    Ok(write_files(&files)?)
}

fn manifest(name: &str, library: &Library, features: &[&str]) -> String {
    let core = library.dependency_keys("");
    let constructs = library.dependency_keys("constructs");
    let aws = library.dependency_keys("crates/aws");
    let document = library.dependency_keys("crates/document");
    let terraform = library.dependency_keys("crates/terraform");
    let kubernetes = library.dependency_keys("crates/kubernetes");
    format!(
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
# formwork-document = {{ {document} }}
# formwork-terraform = {{ {terraform} }}
# formwork-kubernetes = {{ {kubernetes} }}

# Debug information is most of the time between an edit and its template.
[profile.dev]
debug = false

# Remove this line to make the project a member of a surrounding workspace.
[workspace]
"#
    )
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
