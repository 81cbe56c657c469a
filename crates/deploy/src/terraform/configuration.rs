//! A Terraform stack's `main.tf.json`.

use std::path::Path;

use formwork::StackArtifact;
use formwork::internal::write_file;
use serde_json::{Map, Value};

use super::workspace::{TO_PROJECT, remove};
use crate::error::Result;

/// Where the tool lists the providers that it has installed.
pub(super) const LOCK_FILE: &str = ".terraform.lock.hcl";

pub(super) type Configuration = Map<String, Value>;

pub(super) fn of_stack(stack: &StackArtifact) -> Result<Configuration> {
    Ok(serde_json::from_str(stack.text())?)
}

/// The backend that the stack names for its state. Without one, the environment keeps the state.
pub(super) fn own_backend(configuration: &Configuration) -> Option<&Value> {
    let settings = configuration.get("terraform")?;
    settings.get("backend").or(settings.get("cloud"))
}

/// Writes it into a working folder, from which its local modules must still be found.
pub(super) fn write(configuration: &Configuration, folder: &Path) -> Result<()> {
    let mut new = Value::Object(configuration.clone());
    if let Some(Value::Object(modules)) = new.get_mut("module") {
        for module in modules.values_mut() {
            if let Some(Value::String(source)) = module.get_mut("source")
                && (source.starts_with("./") || source.starts_with("../"))
            {
                *source = format!("{TO_PROJECT}/{source}");
            }
        }
    }
    let path = folder.join("main.tf.json");
    let old = std::fs::read(&path).unwrap_or_default();
    let old: Value = serde_json::from_slice(&old).unwrap_or_default();
    // The tool keeps to the versions that it first chose, even against new constraints.
    if old["terraform"]["required_providers"] != new["terraform"]["required_providers"] {
        remove(&folder.join(LOCK_FILE))?;
    }
    Ok(write_file(&path, format!("{new:#}\n").as_bytes())?)
}
