//! The `env` commands that work on an environment's file.

use anyhow::anyhow;
use formwork_project::{Environment, Project};
use formwork_state::EnvironmentFile;
use serde_json::json;

use crate::engine::state_finder;
use crate::options::{AppOptions, Format};
use crate::outcome::{Failure, Result};
use crate::question::{Prompter, YesOption};
use crate::{interrupt, terminal};

/// Writes Formwork.NAME.toml.
///
/// A project's only environment is selected. After a further one none is, until you choose.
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
    /// Select it, even if the project has others
    #[arg(long)]
    select: bool,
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

pub fn init(Init { name, account, region, backend, stack_prefix, select }: &Init) -> Result<()> {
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
    if *select || environment.is_the_only_one() {
        environment.select()?;
        terminal::say(&format!("Selected {name}."));
    } else {
        environment.clear_selection()?;
        terminal::say(
            "No environment is selected now. Use --env NAME, or `synth env select NAME`.",
        );
    }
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
        let state = state_finder(&environment).open()?.current()?;
        let stacks = Vec::from_iter(state.stacks.into_keys()).join(", ");
        if !stacks.is_empty() {
            let fix = format!("run `synth destroy --env {name}` first");
            return Err(Failure::ProblemFound(anyhow!("{name} still has {stacks}; {fix}")));
        }
    }
    yes.prompter()
        .require(&format!("this removes Formwork.{name}.toml, with any secrets in it"))?;
    Ok(environment.remove()?)
}

pub fn change_passphrase(mut environment: Environment) -> Result<()> {
    let (store, file) = (state_finder(&environment).open()?, &mut environment.file);
    formwork_deploy::change_passphrase(file, &store, &Prompter::Ask, interrupt::catch)?;
    terminal::say(&format!(
        "Changed. Commit Formwork.{}.toml now. With an old copy of it, the old passphrase still \
         opens old secrets and the state's history, so replace any secret that has leaked.",
        file.name()
    ));
    Ok(())
}
