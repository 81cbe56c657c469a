//! The arguments that several commands share.

use formwork_deploy::{Checks, Selection};
use formwork_project::{App, Environment, Library, Program, Project};

use crate::outcome::Result;
use crate::terminal;

/// Which app to run, and for which environment.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct AppOptions {
    #[command(flatten)]
    program: ProgramOptions,
    /// The environment [default: FORMWORK_ENV, else the one that `synth env select` chose]
    #[arg(long, global = true, value_name = "NAME", help_heading = "Choosing the app")]
    pub env: Option<String>,
}

/// With none of these: the one in Formwork.toml, else the current package.
#[derive(clap::Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Choosing the app", about = None, long_about = None)]
struct ProgramOptions {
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

impl AppOptions {
    /// For a command that works with or without an environment.
    pub fn app(&self) -> Result<App> {
        self.app_of(Project::find()?)
    }

    pub fn app_of(&self, project: Project) -> Result<App> {
        Ok(self.app_in(&Environment::chosen_or_default(project, self.env.as_deref())?))
    }

    pub fn app_in(&self, environment: &Environment) -> App {
        let ProgramOptions { example, bin, app } = &self.program;
        App::new(environment, Program::named(example.as_deref(), bin.as_deref(), app.as_deref()))
    }

    /// For a command that cannot do without one.
    pub fn environment(&self) -> Result<Environment> {
        Ok(Environment::chosen(Project::find()?, self.env.as_deref())?)
    }
}

/// What `plan` and `deploy` both take.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct StackOptions {
    /// Only these, and the stacks that they need [default: all]
    #[arg(value_name = "STACK")]
    stacks: Vec<String>,
    /// Accepted for those who know CDK
    #[arg(long, hide = true, conflicts_with = "stacks")]
    all: bool,
    /// A parameter's or a variable's value, for one stack or for all that have it
    #[arg(long, value_name = "[STACK:]NAME=VALUE")]
    param: Vec<String>,
    /// Go on in spite of errors that the rules of `synth check` find
    #[arg(long)]
    no_check: bool,
}

impl StackOptions {
    pub fn selection(&self) -> Selection {
        Selection {
            stacks: self.stacks.clone(),
            parameters: self.param.clone(),
            checks: if self.no_check { Checks::Skip } else { Checks::Enforce },
        }
    }
}

/// Where a new project gets Formwork's libraries.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct LibraryOption {
    /// Formwork's source: a checkout or a git URL [default: what this synth was built from]
    #[arg(long, value_name = "PATH|GIT_URL")]
    library: Option<String>,
}

impl LibraryOption {
    pub fn library(&self) -> Result<Library> {
        Ok(match &self.library {
            Some(source) => Library::parse(source)?,
            None => Library::built_from()?,
        })
    }
}

/// How a command prints a simple result.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints whichever of the two was asked for.
    pub fn print(self, text: &str, json: &serde_json::Value) -> anyhow::Result<()> {
        match self {
            Self::Text => terminal::print(text),
            Self::Json => terminal::print_json(json),
        }
    }
}
