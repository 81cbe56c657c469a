//! Finds the user's app, runs it, and takes its assembly.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use formwork::internal::{ENVIRONMENT_VARIABLE, write_file};
use formwork::{Assembly, StackArtifact, TargetKind};
use formwork_state::EnvironmentFile;
use serde_json::Value;

use crate::environment::{self, Environment};
use crate::passphrase;
use crate::project::Project;
use crate::terminal::No;

/// Which app to run, and for which environment.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Choice {
    #[command(flatten)]
    program: ProgramChoice,
    /// The environment [default: FORMWORK_ENV, else the one that `synth env select` chose]
    #[arg(long, global = true, value_name = "NAME", help_heading = "Choosing the app")]
    pub env: Option<String>,
}

/// With none of these: the one in Formwork.toml, else the current package.
#[derive(clap::Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Choosing the app", about = None, long_about = None)]
struct ProgramChoice {
    /// A Cargo example
    #[arg(long, global = true, value_name = "NAME")]
    example: Option<String>,
    /// A Cargo binary
    #[arg(long, global = true, value_name = "NAME")]
    bin: Option<String>,
    /// A shell command that runs a Formwork program, or a folder that holds an assembly
    #[arg(long, global = true, value_name = "COMMAND")]
    app: Option<String>,
}

enum Program {
    /// A flag of `cargo build` with a target's name; or the current package.
    Cargo(Option<(&'static str, String)>),
    Shell(String),
}

pub struct App {
    program: Program,
    /// Where the program runs.
    folder: PathBuf,
    pub project: Project,
    /// `None` if none was chosen.
    pub environment: Option<EnvironmentFile>,
}

impl Choice {
    pub fn app(&self) -> Result<App> {
        let project = Project::find()?;
        let program = |example: &Option<String>, bin: &Option<String>, app: &Option<String>| {
            let target = example.clone().map(|name| ("--example", name));
            let target = target.or(bin.clone().map(|name| ("--bin", name)));
            target.map(|target| Program::Cargo(Some(target))).or(app.clone().map(Program::Shell))
        };
        let settings = &project.settings;
        let (program, folder) =
            match program(&self.program.example, &self.program.bin, &self.program.app) {
                Some(chosen) => (chosen, PathBuf::from(".")),
                None => {
                    let set = program(&settings.example, &settings.bin, &settings.app);
                    (set.unwrap_or(Program::Cargo(None)), project.folder.clone())
                }
            };
        let environment = environment::chosen(&project, self.env.as_deref())?;
        Ok(App { program, folder, project, environment })
    }

    /// For a command that cannot do without one.
    pub fn environment(&self) -> Result<Environment> {
        Environment::find(self.env.as_deref())
    }
}

impl App {
    /// The example's or binary's name, if one was chosen.
    pub fn target_name(&self) -> Option<&str> {
        match &self.program {
            Program::Cargo(Some((_, name))) => Some(name),
            _ => None,
        }
    }

    /// The folder whose files make the app: its Cargo workspace, else its project.
    pub fn sources(&self) -> PathBuf {
        let located = self.cargo().args(["locate-project", "--workspace"]).output().ok();
        let located = located.and_then(|out| serde_json::from_slice::<Value>(&out.stdout).ok());
        let root =
            located.and_then(|found| Some(Path::new(found["root"].as_str()?).parent()?.into()));
        root.unwrap_or_else(|| self.project.folder.clone())
    }

    /// Runs the app into a temporary folder, so that a failure disturbs no earlier output.
    pub fn synthesize(&self) -> Result<Assembly> {
        let mut command = match &self.program {
            Program::Shell(line) if self.folder.join(line).is_dir() => {
                return Ok(Assembly::read(self.folder.join(line))?);
            }
            Program::Shell(line) => shell(line),
            Program::Cargo(target) => Command::new(self.build(target.as_ref())?),
        };
        let out = tempfile::tempdir().context("cannot make a temporary folder")?;
        command.current_dir(&self.folder).env("FORMWORK_OUT", out.path()).stdout(std::io::stderr());
        let described = tempfile::NamedTempFile::new().context("cannot make a temporary file")?;
        command.env_remove(ENVIRONMENT_VARIABLE);
        if let Some(file) = &self.environment {
            write_file(described.path(), &serde_json::to_vec(&file.for_app())?)?;
            command.env(ENVIRONMENT_VARIABLE, described.path());
        }
        let status = passphrase::withhold(&mut command).status().context("cannot start the app")?;
        if status.code() == Some(1) {
            bail!(No("the app failed, and nothing was written".to_owned()));
        }
        ensure!(status.success(), "the app failed ({status})");
        let wrote = out.path().read_dir()?.next().is_some();
        ensure!(
            wrote,
            "the app wrote no assembly; its `main` should return `formwork::App::run(…)`"
        );
        Ok(Assembly::read(out.path())?)
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        passphrase::withhold(&mut cargo).current_dir(&self.folder);
        cargo
    }

    fn build(&self, target: Option<&(&str, String)>) -> Result<PathBuf> {
        ensure!(
            self.project.folder.ancestors().any(|folder| folder.join("Cargo.toml").is_file()),
            "there is no app here: start one with `synth init DIR`, or name one with --app"
        );
        let mut cargo = self.cargo();
        cargo.args(["build", "--message-format=json-render-diagnostics"]);
        cargo.args(target.map(|(flag, name)| format!("{flag}={name}")));
        let built = cargo.stderr(Stdio::inherit()).output();
        let built = built.context("cannot run cargo; install Rust from https://rustup.rs")?;
        ensure!(built.status.success(), "the app does not build");
        let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
        let programs = messages.flatten().filter_map(|m| Some(m["executable"].as_str()?.into()));
        let mut programs: Vec<PathBuf> = programs.collect();
        match programs.len() {
            1 => Ok(programs.remove(0)),
            0 => bail!("this package has no binary: choose the app with --example, --bin or --app"),
            _ => {
                let names = programs.iter().filter_map(|program| program.file_stem()?.to_str());
                bail!("choose one of {} with --bin", Vec::from_iter(names).join(", "))
            }
        }
    }
}

fn shell(line: &str) -> Command {
    let (program, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(program);
    command.args([flag, line]);
    command
}

/// The stack that the user named.
pub fn named_stack<'a>(assembly: &'a Assembly, name: &str) -> Result<&'a StackArtifact> {
    assembly.stack(name).with_context(|| {
        let names = Vec::from_iter(assembly.stacks().iter().map(StackArtifact::name));
        format!("the app has no stack {name:?}; it has: {}", names.join(", "))
    })
}

/// The CloudFormation stack that `--stack` names, or else the only one.
pub fn chosen_stack<'a>(assembly: &'a Assembly, name: Option<&str>) -> Result<&'a StackArtifact> {
    let named = name.map(|name| named_stack(assembly, name)).transpose()?;
    let mut fitting = named.map_or_else(|| assembly.stacks().iter().collect(), |stack| vec![stack]);
    fitting.retain(|stack| stack.target() == TargetKind::CloudFormation);
    match fitting[..] {
        [only] => Ok(only),
        [] => bail!("this command works only on a CloudFormation stack"),
        _ => bail!(
            "choose a stack with --stack: {}",
            Vec::from_iter(fitting.iter().map(|stack| stack.name())).join(", ")
        ),
    }
}
