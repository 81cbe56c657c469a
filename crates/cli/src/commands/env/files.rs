//! The `env` commands that work on an environment's file.

use anyhow::anyhow;
use formwork_deploy::open_keyring;
use formwork_project::{Environment, Project};
use formwork_state::{EnvironmentFile, Passphrase};
use serde_json::json;

use crate::options::{AppOptions, Format};
use crate::outcome::{Failure, Result};
use crate::question::{self, Prompter, YesOption};
use crate::terminal;

/// Writes Formwork.NAME.toml, and selects the environment.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth env init prod --account 123456789012 --region eu-west-1")]
pub struct Init {
    /// Such as dev or prod
    name: String,
    /// The only AWS account that it may be deployed to
    #[arg(long, value_name = "ID")]
    account: Option<String>,
    /// The region of every stack that names none
    #[arg(long, value_name = "NAME")]
    region: Option<String>,
    /// Where its state is kept [default: the project's backend]
    #[arg(long, value_name = "URL")]
    backend: Option<String>,
    /// Starts every stack's name, so that environments can share an account and region
    #[arg(long, value_name = "TEXT")]
    stack_prefix: Option<String>,
}

/// Removes an environment's file, with its secrets. Its history stays in the backend.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth env rm preview --yes")]
pub struct Remove {
    /// The environment
    name: String,
    #[command(flatten)]
    yes: YesOption,
    /// Even if it still has stacks, which are then left running
    #[arg(long)]
    force: bool,
}

pub fn init(Init { name, account, region, backend, stack_prefix }: &Init) -> Result<()> {
    let mut environment = Environment::new(Project::find()?, name)?;
    for (key, value) in [
        ("account", account),
        ("region", region),
        ("backend", backend),
        ("stack_prefix", stack_prefix),
    ] {
        if let Some(value) = value {
            environment.file.set(key, value)?;
        }
    }
    environment.file.save()?;
    terminal::say(&format!("Wrote Formwork.{name}.toml. Commit it."));
    environment.select()?;
    terminal::say(&format!("Selected {name}."));
    Ok(())
}

pub fn select(name: &str) -> Result<()> {
    let project = Project::find()?;
    let file = EnvironmentFile::read(&project.folder, name)?;
    Environment { project, file }.select()?;
    terminal::say(&format!("Selected {name}."));
    Ok(())
}

pub fn list(format: Format, options: &AppOptions) -> Result<()> {
    let project = Project::find()?;
    let selected = Environment::chosen_name(&project, options.env.as_deref())?;
    let (mut text, mut all) = (String::new(), Vec::new());
    for name in EnvironmentFile::names(&project.folder) {
        let environment = Environment::named(project.clone(), &name)?;
        let [account, region] = ["account", "region"].map(|key| environment.file.own(key));
        let backend = environment.location()?.to_string();
        let is_selected = selected.as_ref() == Some(&name);
        let mark = if is_selected { '*' } else { ' ' };
        text += &format!(
            "{mark} {name:<12} {:<12} {:<14} {backend}\n",
            account.unwrap_or("-"),
            region.unwrap_or("-")
        );
        all.push(json!({
            "name": name,
            "selected": is_selected,
            "account": account,
            "region": region,
            "backend": backend,
        }));
    }
    if all.is_empty() {
        terminal::say("There are no environments; `synth env init NAME` makes one.");
    }
    Ok(format.print(&text, &json!({"version": 1, "environments": all}))?)
}

pub fn remove(Remove { name, yes, force }: &Remove) -> Result<()> {
    let environment = Environment::named(Project::find()?, name)?;
    if !force {
        let stacks = Vec::from_iter(environment.store()?.current()?.stacks.into_keys()).join(", ");
        if !stacks.is_empty() {
            let fix = format!("run `synth destroy --env {name}` first");
            return Err(Failure::ProblemFound(anyhow!("{name} still has {stacks}; {fix}")));
        }
    }
    yes.prompter()
        .require(&format!("this removes Formwork.{name}.toml, with any secrets in it"))?;
    Ok(environment.remove()?)
}

pub fn change_passphrase(mut file: EnvironmentFile) -> Result<()> {
    let old = open_keyring(&file, &Prompter::Ask)?;
    file.set_passphrase(Some(&old), &question::passphrase(file.name(), Passphrase::Replacement)?)?;
    file.save()?;
    terminal::say(
        "Changed. The old passphrase still opens old copies of the file, so replace any secret \
         that has leaked.",
    );
    Ok(())
}
