//! OpenTofu or Terraform, as this machine has it.

use std::path::{Path, PathBuf};

use formwork::App;
use formwork_cloud::{Stop, variable};
use formwork_state::Passphrase;
use formwork_terraform::{Provider, Runner, Terraform};
use serde_json::Value;

use crate::error::{Error, Result};

/// Which program runs Terraform stacks, and where it gets its providers.
#[derive(Clone, Debug, Default)]
pub struct TerraformTool {
    /// By default it is `tofu` if that is on the `PATH`, and else `terraform`.
    pub program: Option<PathBuf>,
    /// Providers come only from this folder, if it is given.
    pub plugin_folder: Option<PathBuf>,
}

impl TerraformTool {
    /// As `FORMWORK_TERRAFORM` and `FORMWORK_PLUGIN_DIR` say.
    pub fn from_variables() -> Self {
        Self {
            program: variable("FORMWORK_TERRAFORM").map(PathBuf::from),
            plugin_folder: variable("FORMWORK_PLUGIN_DIR").map(PathBuf::from),
        }
    }

    /// Fetches a provider such as `hashicorp/random`, and gives its schema.
    pub fn provider_schema(
        &self,
        source: &str,
        version: Option<&str>,
        stop: &Stop,
    ) -> Result<Value> {
        let mut provider = Provider::new(source);
        if let Some(version) = version {
            provider = provider.version(version);
        }
        let mut app = App::new();
        app.stack_for("Schema", Terraform::new()).add("Provider", provider);
        let assembly = app.synth().map_err(|_| Error::BadProvider(source.to_owned()))?;
        let folder = tempfile::tempdir().map_err(Error::file("write in", std::env::temp_dir()))?;
        let runner = self.runner(folder.path(), stop);
        for stack in assembly.stacks() {
            runner.write(stack)?;
        }
        runner.init()?;
        let mut all: Value =
            serde_json::from_str(&runner.run(&["providers", "schema", "-json"])?)?;
        let only = all["provider_schemas"].as_object_mut().and_then(|all| all.values_mut().next());
        only.map(Value::take).ok_or_else(|| Error::NoSchema(source.to_owned()))
    }

    /// A runner that works in this folder, and is never given a passphrase.
    pub(crate) fn runner(&self, folder: &Path, stop: &Stop) -> Runner {
        let stop = stop.clone();
        let mut runner = Runner::new(folder).stop_when(move || stop.is_requested());
        if let Some(program) = &self.program {
            runner = runner.binary(program);
        }
        if let Some(plugins) = &self.plugin_folder {
            runner = runner.plugin_folder(plugins);
        }
        // Stacks that run at once must not share it.
        runner = runner.env_remove("TF_DATA_DIR");
        Passphrase::all_variables().fold(runner, Runner::env_remove)
    }
}
