use std::path::PathBuf;

use anyhow::{Context, Result};
use formwork::App;
use formwork::internal::write_file;
use formwork_terraform::{Provider, Terraform};
use serde_json::Value;

use super::Answer;
use crate::project::Project;
use crate::{interrupt, terminal, tofu};

/// Writes typed builders for a Terraform provider, as one Rust module.
///
/// Run it again for a newer provider: no name or type that the file has is ever changed.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth bindings hashicorp/aws --only aws_instance,aws_ami")]
pub struct Arguments {
    /// Its source, such as aliyun/alicloud; a bare name is one of hashicorp's
    provider: String,
    /// A version constraint [default: the newest]
    #[arg(long, value_name = "CONSTRAINT")]
    version: Option<String>,
    /// Only these resource and data source types, which keeps a large provider quick to build
    #[arg(long, value_name = "TYPE,…", value_delimiter = ',')]
    only: Vec<String>,
    /// The file to write, or - for standard output [default: src/NAME.rs, in the project]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(Arguments { provider, version, only, out }: &Arguments) -> Result<Answer> {
    let source =
        if provider.contains('/') { provider.clone() } else { format!("hashicorp/{provider}") };
    let name = source.rsplit('/').next().unwrap_or_default().to_lowercase().replace('-', "_");
    let schema = schema(&source, version.as_deref())?;
    let path = match out {
        Some(path) if path.is_dir() => path.join(format!("{name}.rs")),
        Some(path) => path.clone(),
        None => Project::find()?.folder.join(format!("src/{name}.rs")),
    };
    let earlier = path.exists().then(|| std::fs::read_to_string(&path)).transpose();
    let text = earlier.map_err(Into::into).and_then(|earlier| {
        formwork_codegen::provider::module(&source, &schema, only, earlier.as_deref())
    });
    let text = text.with_context(|| format!("cannot write {}", path.display()))?;
    if path.as_os_str() == "-" {
        return terminal::print(&text).map(|()| Answer::Yes);
    }
    write_file(&path, text.as_bytes())?;
    let module = path.file_stem().unwrap_or_default().to_string_lossy();
    terminal::say(&format!("Wrote {}. Add `mod {module};` to the app.", path.display()));
    Ok(Answer::Yes)
}

fn schema(source: &str, version: Option<&str>) -> Result<Value> {
    let mut app = App::new();
    let provider = version.into_iter().fold(Provider::new(source), Provider::version);
    app.stack_for("Schema", Terraform::new()).add("Provider", provider);
    let assembly =
        app.synth().ok().with_context(|| format!("{source:?} is not a provider's source"))?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let runner = tofu::runner(folder.path());
    interrupt::catch();
    assembly.stacks().iter().try_for_each(|stack| runner.write(stack))?;
    runner.init()?;
    let mut all: Value = serde_json::from_str(&runner.run(&["providers", "schema", "-json"])?)?;
    let only = all["provider_schemas"].as_object_mut().and_then(|each| each.values_mut().next());
    only.map(Value::take).with_context(|| format!("{source} gave no schema"))
}
