//! The `env` commands that work on an environment's file.

use anyhow::{Context, Result, bail, ensure};
use formwork_state::{EnvironmentFile, Pointer};
use serde_json::json;

use crate::app::Choice;
use crate::environment::{Environment, chosen_name};
use crate::project::Project;
use crate::terminal::{self, No};
use crate::{passphrase, question};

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

pub fn init(Init { name, account, region, backend, stack_prefix }: &Init) -> Result<()> {
    let project = Project::find()?;
    let mut file = EnvironmentFile::new(&project.folder, name, &project.name())?;
    // Names that differ only in case would share a file on macOS and Windows.
    if let Some(taken) =
        EnvironmentFile::names(&project.folder).iter().find(|old| old.eq_ignore_ascii_case(name))
    {
        bail!("the environment {taken} already exists; `synth env select {taken}` chooses it");
    }
    for (key, value) in [
        ("account", account),
        ("region", region),
        ("backend", backend),
        ("stack_prefix", stack_prefix),
    ] {
        value.iter().try_for_each(|value| file.set(key, value))?;
    }
    file.save()?;
    terminal::say(&format!("Wrote Formwork.{name}.toml. Commit it."));
    select(name)
}

pub fn select(name: &str) -> Result<()> {
    let project = Project::find()?;
    EnvironmentFile::read(&project.folder, name)?;
    Pointer::selection(project.make_private_folder()?).set(Some(name))?;
    terminal::say(&format!("Selected {name}."));
    Ok(())
}

pub fn list(as_json: bool, choice: &Choice) -> Result<()> {
    let project = Project::find()?;
    let selected = chosen_name(&project, choice.env.as_deref())?;
    let (mut text, mut all) = (String::new(), Vec::new());
    for name in EnvironmentFile::names(&project.folder) {
        let environment = Environment::find(Some(&name))?;
        let [account, region] = ["account", "region"].map(|key| environment.file.own(key));
        let (backend, is_selected) =
            (environment.location()?.to_string(), selected.as_ref() == Some(&name));
        let mark = if is_selected { '*' } else { ' ' };
        text += &format!(
            "{mark} {name:<12} {:<12} {:<14} {backend}\n",
            account.unwrap_or("-"),
            region.unwrap_or("-")
        );
        all.push(json!({"name": name, "selected": is_selected, "account": account, "region": region, "backend": backend}));
    }
    if all.is_empty() {
        terminal::say("There are no environments; `synth env init NAME` makes one.");
    }
    terminal::print(&if as_json {
        format!("{:#}\n", json!({"version": 1, "environments": all}))
    } else {
        text
    })
}

pub fn remove(name: &str, yes: bool, force: bool) -> Result<()> {
    let environment = Environment::find(Some(name))?;
    if !force {
        let stacks = Vec::from_iter(environment.store()?.current()?.stacks.into_keys()).join(", ");
        ensure!(
            stacks.is_empty(),
            No(format!("{name} still has {stacks}; run `synth destroy --env {name}` first"))
        );
    }
    question::confirm(&format!("this removes Formwork.{name}.toml, with any secrets in it"), yes)?;
    let path = environment.file.path();
    std::fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    let selection = Pointer::selection(environment.project.private_folder());
    if selection.get()?.as_deref() == Some(name) {
        selection.set(None)?;
    }
    Ok(())
}

pub fn change_passphrase(mut environment: Environment) -> Result<()> {
    let old = environment.keyring()?;
    let new = passphrase::get(passphrase::NEW, environment.name(), true)?;
    environment.file.set_passphrase(Some(&old), &new)?;
    environment.file.save()?;
    terminal::say(
        "Changed. The old passphrase still opens old copies of the file, so replace any secret that has leaked.",
    );
    Ok(())
}
