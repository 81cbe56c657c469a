//! What a plan or a deploy is given: the stacks, and the values of their parameters.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use formwork::{Assembly, Severity, StackArtifact, TargetKind};
use formwork_state::{Keyring, State, TerraformRecord};

use super::cloudformation::is_no_echo;
use super::terraform::{configuration, own_backend};
use super::workspace::has_journal;
use crate::app::named_stack;
use crate::environment::Environment;
use crate::project::Project;
use crate::terminal::{self, No, counted};
use crate::{findings, secrets};

/// What `plan` and `deploy` both take.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Inputs {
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
    pub no_check: bool,
}

/// A stack with the values that it is given.
pub struct Job<'a> {
    pub stack: &'a StackArtifact,
    /// By parameter: what `--param` gives.
    pub values: BTreeMap<String, String>,
    /// By parameter, once they are [opened](unlock).
    pub secrets: BTreeMap<String, String>,
}

impl Inputs {
    /// The chosen stacks in order, checked.
    pub fn jobs<'a>(
        &self,
        assembly: &'a Assembly,
        environment: &Environment,
    ) -> Result<Vec<Job<'a>>> {
        let names = environment.stack_names(&self.stacks);
        let named = names.iter().map(|name| Ok(named_stack(assembly, name)?.name()));
        let mut wanted = named.collect::<Result<BTreeSet<_>>>()?;
        let mut jobs = Vec::new();
        for stack in assembly.stacks().iter().rev() {
            if self.stacks.is_empty() || wanted.contains(stack.name()) {
                wanted.extend(stack.dependencies().iter().map(String::as_str));
                if stack.target() == TargetKind::Kubernetes {
                    terminal::say(&format!(
                        "{} is left to Flux or kubectl: `synth` writes its files.",
                        stack.name()
                    ));
                } else {
                    jobs.insert(
                        0,
                        Job { stack, values: BTreeMap::new(), secrets: BTreeMap::new() },
                    );
                }
            }
        }
        // A value for one stack beats a value for all, wherever it stands.
        let mut pairs = Vec::from_iter(&self.param);
        pairs.sort_by_key(|pair| pair.split('=').next().is_some_and(|name| name.contains(':')));
        pairs.into_iter().try_for_each(|pair| give(pair, &mut jobs, environment))?;
        if !self.no_check {
            check(&jobs, &environment.project)?;
        }
        Ok(jobs)
    }
}

fn give(pair: &str, jobs: &mut [Job<'_>], environment: &Environment) -> Result<()> {
    let (key, value) = pair.split_once('=').context("write --param as NAME=VALUE")?;
    let (only, name) = key.split_once(':').map_or((None, key), |(stack, name)| (Some(stack), name));
    let only = environment.stack_names(&Vec::from_iter(only.map(str::to_owned))).pop();
    let mut is_used = false;
    for job in
        jobs.iter_mut().filter(|job| only.as_ref().is_none_or(|stack| stack == job.stack.name()))
    {
        let Some(declared) =
            job.stack.template().section("Parameters").and_then(|all| all.get(name))
        else {
            continue;
        };
        if is_no_echo(declared) {
            secrets::register(value);
        }
        job.values.insert(name.to_owned(), value.to_owned());
        is_used = true;
    }
    ensure!(is_used, "no stack of this run has the parameter {key}; `synth tree` shows them");
    Ok(())
}

fn check(jobs: &[Job<'_>], project: &Project) -> Result<()> {
    let found = Vec::from_iter(jobs.iter().flat_map(|job| findings::in_stack(job.stack, project)));
    found.iter().for_each(|finding| terminal::say(&findings::text(finding)));
    match findings::count(&found, Severity::Error) {
        0 => Ok(()),
        errors => bail!(No(format!(
            "the check found {}; --no-check goes on anyway",
            counted(errors, "error")
        ))),
    }
}

/// Opens the secrets that the stacks use. It asks for the passphrase only if something needs it.
///
/// A deploy that has something to encrypt sets the first passphrase, if there is none.
pub fn unlock(
    jobs: &mut [Job<'_>],
    environment: &mut Environment,
    state: &State,
    is_deploy: bool,
) -> Result<Option<Keyring>> {
    let (mut reads, mut writes) = (false, false);
    for job in jobs.iter() {
        let record =
            state.stacks.get(job.stack.name()).and_then(|record| record.terraform.as_ref());
        reads |= job.stack.secrets().next().is_some()
            || record.is_some_and(TerraformRecord::needs_keyring);
        reads |= environment.file.has_keyring() && has_journal(environment, job.stack.name());
        if is_deploy && job.stack.target() == TargetKind::Terraform {
            writes |= !job.values.is_empty() || own_backend(&configuration(job)?).is_none();
        }
    }
    let keyring = match (reads, writes) {
        (false, false) => return Ok(None),
        (false, true) if !environment.file.has_keyring() => {
            let keyring = environment.keyring_or_new()?;
            environment.file.save()?;
            terminal::say(&format!(
                "Wrote the key of the state to {}. Commit it.",
                environment.file.path().display()
            ));
            keyring
        }
        _ => environment.keyring()?,
    };
    for job in jobs {
        for (parameter, key) in job.stack.secrets() {
            let secret = environment.file.secret(key, &keyring)?;
            secrets::register(&secret);
            job.secrets.insert(parameter.to_owned(), secret);
        }
    }
    Ok(Some(keyring))
}
