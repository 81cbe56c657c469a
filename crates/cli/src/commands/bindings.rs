use std::path::{Path, PathBuf};

use anyhow::Context;
use formwork::internal::{keep_line_endings, write_file_synced};
use formwork_deploy::TerraformTool;
use formwork_project::Project;
use serde_json::Value;

use crate::outcome::{Failure, Outcome, Result};
use crate::{interrupt, terminal};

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

pub fn run(Arguments { provider, version, only, out }: &Arguments) -> Result {
    let source =
        if provider.contains('/') { provider.clone() } else { format!("hashicorp/{provider}") };
    let name = source.rsplit('/').next().unwrap_or_default().to_lowercase().replace('-', "_");
    interrupt::catch();
    let tool = TerraformTool::from_variables();
    // A provider that cannot be fetched is unreadable input, whatever the tool says of it.
    let schema = tool.provider_schema(&source, version.as_deref(), &interrupt::STOP);
    let schema = schema.map_err(|error| Failure::NoVerdict(error.into()))?;
    let path = match out {
        Some(path) if path.is_dir() => path.join(format!("{name}.rs")),
        Some(path) => path.clone(),
        None => Project::find()?.folder.join(format!("src/{name}.rs")),
    };
    let text = module(&source, &schema, only, &path);
    let text = text.with_context(|| format!("cannot write {}", path.display()))?;
    if path.as_os_str() == "-" {
        terminal::print(&text)?;
        return Ok(Outcome::Success);
    }
    write_file_synced(&path, keep_line_endings(&path, &text).as_bytes())?;
    let module = path.file_stem().unwrap_or_default().to_string_lossy();
    terminal::say(&format!("Wrote {}. Add `mod {module};` to the app.", path.display()));
    Ok(Outcome::Success)
}

fn module(source: &str, schema: &Value, only: &[String], path: &Path) -> anyhow::Result<String> {
    let earlier = if path.is_file() { std::fs::read_to_string(path)? } else { String::new() };
    let earlier = Some(earlier.replace("\r\n", "\n")).filter(|text| !text.is_empty());
    Ok(formwork_codegen::provider::module(source, schema, only, earlier.as_deref())?)
}
