//! The subcommands.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

use formwork::internal::{error, write_file};
use formwork::{Diagnostic, Error, ErrorKind, Severity, StackArtifact, TargetKind};
use serde_json::{Map, Value, json};
use tempfile::TempPath;

use super::event::{diagnostic, text};
use super::plan::{self, Plan};
use super::{Runner, absolute, io_error};
use crate::emit::quote;

const STATE_OVERRIDE: &str = "formwork_override.tf.json";
/// Each program takes a source such as `hashicorp/null` to be on its own.
const REGISTRIES: [&str; 2] = ["registry.opentofu.org", "registry.terraform.io"];

/// The value of an output.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct OutputValue {
    /// In the clear, even if it is sensitive.
    pub value: Value,
    /// Whether it should be kept from logs.
    pub is_sensitive: bool,
}

/// A resource or data source that the state knows.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// Such as `module.web.aws_instance.host[0]`.
    pub address: String,
    /// Its type.
    pub kind: String,
    /// In the clear, sensitive ones too.
    pub attributes: Map<String, Value>,
}

fn words(line: &str) -> Vec<OsString> {
    line.split(' ').map(OsString::from).collect()
}

fn option(name: &str, value: impl AsRef<OsStr>) -> OsString {
    [OsStr::new(name), "=".as_ref(), value.as_ref()].into_iter().collect()
}

/// Copies folders, and links to what is `depth` down. The programs follow no link higher up than
/// `NAMESPACE/NAME/VERSION/PLATFORM`.
fn link_below(target: &Path, link: &Path, depth: usize) -> std::io::Result<()> {
    if depth == 0 || !target.is_dir() {
        #[cfg(unix)]
        return std::os::unix::fs::symlink(target, link);
        #[cfg(windows)]
        return std::os::windows::fs::symlink_dir(target, link);
    }
    std::fs::create_dir_all(link)?;
    let mut entries = target.read_dir()?.flatten();
    entries
        .try_for_each(|entry| link_below(&entry.path(), &link.join(entry.file_name()), depth - 1))
}

impl Runner {
    /// Writes a Terraform stack into the working folder, as `main.tf.json`.
    pub fn write(&self, stack: &StackArtifact) -> Result<(), Error> {
        if stack.target() != TargetKind::Terraform {
            let problem = format!("{} is a {} stack", stack.name(), stack.target());
            return Err(error(ErrorKind::Format, problem, Vec::new()));
        }
        write_file(&self.folder().join(crate::emit::MAIN_FILE), stack.text().as_bytes())
    }

    /// Installs providers and modules, and sets the backend up. It moves no state between backends.
    pub fn init(&self) -> Result<(), Error> {
        let own = self.folder().join(STATE_OVERRIDE);
        match &self.state_path {
            Some(path) => {
                let backend =
                    json!({"terraform": {"backend": {"local": {"path": path.to_string_lossy()}}}});
                write_file(&own, backend.to_string().as_bytes())?;
            }
            None => drop(std::fs::remove_file(own)),
        }
        let mut arguments = words("init -no-color -reconfigure");
        let line =
            |(name, value): (&String, &Value)| format!("{name} = {}\n", quote::literal(value));
        let config = String::from_iter(self.backend_config.iter().map(line));
        let config = (!self.backend_config.is_empty())
            .then(|| self.private_file(".tfbackend", &config))
            .transpose()?;
        arguments.extend(config.iter().map(|path| option("-backend-config", path)));
        if let Some(plugins) = &self.plugin_folder {
            arguments.push(option("-plugin-dir", plugins));
            arguments.extend(self.mirror(plugins).map(|mirror| option("-plugin-dir", mirror)));
        }
        self.execute(arguments, true, &[0]).map(drop)
    }

    /// Lets a folder that was laid out for one of the two programs serve the other.
    fn mirror(&self, plugins: &Path) -> Option<std::path::PathBuf> {
        let (has, lacks): (Vec<_>, Vec<_>) =
            REGISTRIES.into_iter().partition(|host| plugins.join(host).is_dir());
        let mirror = self.folder().join(".formwork-plugins");
        let (link, target) = (mirror.join(lacks.first()?), plugins.join(has.first()?));
        let _ = std::fs::remove_dir_all(&mirror);
        link_below(&target, &link, 4).ok().map(|()| mirror)
    }

    /// Checks the configuration against the providers' schemas. Gives any warnings.
    pub fn validate(&self) -> Result<Vec<Diagnostic>, Error> {
        let report = self.json(words("validate -json"), &[0, 1])?;
        let found =
            Vec::from_iter(report["diagnostics"].as_array().into_iter().flatten().map(diagnostic));
        if report["valid"] != true || found.iter().any(|each| each.severity() == Severity::Error) {
            return Err(error(ErrorKind::Tool, "the configuration is not valid".to_owned(), found));
        }
        Ok(found)
    }

    /// Works out what an apply would do, and saves that.
    pub fn plan(&self) -> Result<Plan, Error> {
        let file = self.private_file(".tfplan", "")?;
        let mut arguments = self.with_options("plan -json -detailed-exitcode");
        arguments.push(option("-out", &file));
        let has_changes = self.execute(arguments, true, &[0, 2])?.code == Some(2);
        let shown =
            self.json([words("show -json"), vec![file.as_os_str().into()]].concat(), &[0])?;
        Ok(Plan { file, has_changes, changes: plan::changes(&shown) })
    }

    /// Applies a [`Plan`], or the file of one. A plan that is out of date is refused.
    pub fn apply(&self, plan: impl AsRef<Path>) -> Result<(), Error> {
        let mut arguments = words("apply -json");
        arguments.extend(self.parallelism.map(|count| option("-parallelism", count.to_string())));
        // Borrowed, since a `Plan` that is dropped takes its file along.
        arguments.push(absolute(&plan).into());
        self.execute(arguments, true, &[0]).map(drop)
    }

    /// Destroys all that is in the state, or the [targets](Self::target). It does not ask.
    pub fn destroy(&self) -> Result<(), Error> {
        self.execute(self.with_options("destroy -json -auto-approve"), true, &[0]).map(drop)
    }

    /// Puts something that exists into the state, at an address that the configuration has.
    pub fn import(&self, address: &str, id: &str) -> Result<(), Error> {
        let mut arguments = words("import -no-color");
        arguments.extend(self.var_files.iter().map(|path| option("-var-file", path)));
        arguments.extend(["--", address, id].map(OsString::from));
        self.execute(arguments, false, &[0]).map(drop)
    }

    /// The outputs, by name.
    pub fn outputs(&self) -> Result<BTreeMap<String, OutputValue>, Error> {
        let all = self.json(words("output -json"), &[0])?;
        let output = |(name, each): (&String, &Value)| {
            (
                name.clone(),
                OutputValue {
                    value: each["value"].clone(),
                    is_sensitive: each["sensitive"] == true,
                },
            )
        };
        Ok(all.as_object().into_iter().flatten().map(output).collect())
    }

    /// All that the state knows, in modules too.
    pub fn state(&self) -> Result<Vec<Instance>, Error> {
        let shown = self.json(words("show -json"), &[0])?;
        let (mut modules, mut instances) = (vec![&shown["values"]["root_module"]], Vec::new());
        while let Some(module) = modules.pop() {
            instances.extend(module["resources"].as_array().into_iter().flatten().map(|each| {
                Instance {
                    address: text(&each["address"]),
                    kind: text(&each["type"]),
                    attributes: each["values"].as_object().cloned().unwrap_or_default(),
                }
            }));
            modules.extend(module["child_modules"].as_array().into_iter().flatten());
        }
        Ok(instances)
    }

    fn with_options(&self, command: &str) -> Vec<OsString> {
        let mut arguments = words(command);
        arguments.extend(self.targets.iter().map(|address| option("-target", address)));
        arguments.extend(self.var_files.iter().map(|path| option("-var-file", path)));
        arguments.extend(self.parallelism.map(|count| option("-parallelism", count.to_string())));
        arguments
    }

    fn json(&self, arguments: Vec<OsString>, good: &[i32]) -> Result<Value, Error> {
        let finished = self.execute(arguments, false, good)?;
        serde_json::from_str(&finished.stdout).map_err(|cause| {
            let problem = format!(
                "{} printed no JSON ({cause}) {}",
                self.program().display(),
                finished.stderr.trim()
            );
            error(ErrorKind::Tool, problem, Vec::new())
        })
    }

    fn private_file(&self, suffix: &str, content: &str) -> Result<TempPath, Error> {
        let made = std::fs::create_dir_all(self.folder()).and_then(|()| {
            let mut file = tempfile::Builder::new()
                .prefix(".formwork-")
                .suffix(suffix)
                .tempfile_in(self.folder())?;
            file.write_all(content.as_bytes()).map(|()| file.into_temp_path())
        });
        made.map_err(|cause| io_error("write in", self.folder(), cause))
    }
}
