//! A plan or a deploy of an app's stacks.

use anyhow::{Result, bail};
use formwork::{Severity, StackArtifact};
use formwork_check::{Change, Source};
use formwork_deploy::{Failed, Interrupted};
use formwork_state::State;

use super::accounts::Accounts;
use super::cloudformation::Survey;
use super::inputs::{Inputs, Job, open_secrets};
use super::ledger::Ledger;
use super::{progress, schedule, summarise};
use crate::app::Choice;
use crate::changes::{self, Compared};
use crate::compare::{self, Templates};
use crate::environment::Environment;
use crate::terminal::{self, No};
use crate::{interrupt, question};

const DATA_LOSS: &str = "replaces-stateful";

/// The stacks of a run, with what is deployed of them.
struct Run<'a> {
    environment: &'a Environment,
    surveys: Vec<Survey<'a>>,
    deployed: Templates,
}

/// What a deploy would do. It takes no lock, and changes nothing.
pub fn plan(inputs: &Inputs, choice: &Choice) -> Result<Vec<Compared>> {
    let environment = choice.environment()?;
    let assembly = choice.app()?.synthesize()?;
    let mut jobs = inputs.jobs(&assembly, &environment.project)?;
    unlock(&mut jobs, &environment)?;
    let ledger = Ledger::read_only(&environment.store()?)?;
    let run = Run::survey(&environment, &jobs, &ledger)?;
    let mut all: Vec<Compared> = Vec::new();
    for (Job { stack, .. }, survey) in jobs.iter().zip(&run.surveys) {
        let mut changes = compare::changes(&run.deployed, stack);
        let is_pending = |other: &Compared| {
            !other.changes.is_empty()
                && stack.dependencies().iter().any(|name| Some(name) == other.stack.as_ref())
        };
        match survey.plan(&mut changes) {
            Err(error) if error.is::<Failed>() && all.iter().any(is_pending) => {
                terminal::warn(&format!(
                    "{} gets no change set until the stacks that it needs are deployed: {error}",
                    stack.name()
                ))
            }
            planned => planned.map_err(|error| failure(stack, error, &environment))?,
        }
        all.push(run.compared(stack, changes));
    }
    Ok(all)
}

/// Gives whether all went well, with the state of the stacks that it worked on.
pub fn deploy(inputs: &Inputs, yes: bool, choice: &Choice) -> Result<(bool, State)> {
    let environment = choice.environment()?;
    let assembly = choice.app()?.synthesize()?;
    let mut jobs = inputs.jobs(&assembly, &environment.project)?;
    unlock(&mut jobs, &environment)?;
    let store = environment.store()?;
    let ledger = Ledger::locked(&store, "deploy")?;
    for name in ledger.state().stacks.keys().filter(|name| assembly.stack(name).is_none()) {
        terminal::warn(&format!(
            "{name} is deployed but no longer in the app; `synth destroy {name}` deletes it"
        ));
    }
    let run = Run::survey(&environment, &jobs, &ledger)?;
    let shown = Vec::from_iter(
        jobs.iter().map(|job| run.compared(job.stack, compare::changes(&run.deployed, job.stack))),
    );
    terminal::say(&changes::text(&shown));
    let mut findings = shown.iter().flat_map(|each| &each.findings).map(|each| &each.diagnostic);
    if !inputs.no_check
        && findings.any(|each| each.severity() == Severity::Error && each.rule() != DATA_LOSS)
    {
        bail!(No("this deploy would roll back; --no-check tries it anyway".to_owned()));
    }
    let agreed = Vec::from_iter(
        jobs.iter().zip(&shown).flat_map(|(job, shown)| run.losses(job.stack, &shown.changes)),
    );
    ask(&agreed, yes)?;

    let position = |name: &String| jobs.iter().position(|job| job.stack.name() == name);
    let needs = Vec::from_iter(
        jobs.iter().map(|job| job.stack.dependencies().iter().filter_map(position).collect()),
    );
    let outcomes = schedule::run(&needs, |at| {
        interrupt::check()?;
        let (stack, before) = (jobs[at].stack, &shown[at].changes);
        let approve = |mut changes: Vec<Change>| {
            changes.retain(|change| {
                !before.iter().any(|old| old.name == change.name && old.action == change.action)
            });
            if changes.is_empty() {
                return Ok(());
            }
            let losses = run.losses(stack, &changes);
            terminal::say(&format!(
                "The change set has more.\n{}",
                changes::text(&[run.compared(stack, changes)])
            ));
            ask(&losses, yes)
        };
        let changed = run.surveys[at].deploy(before.clone(), &ledger, approve)?;
        Ok(if changed { "deployed" } else { "no changes" })
    });
    let stacks = Vec::from_iter(jobs.iter().map(|job| (job.stack.name(), Some(job.stack))));
    let all_went_well = summarise(outcomes, &stacks, &environment.project)?;
    let mut state = ledger.state().clone();
    state.stacks.retain(|name, _| position(name).is_some());
    ledger.release()?;
    Ok((all_went_well, state))
}

/// Asks for the passphrase only if it is needed.
fn unlock(jobs: &mut [Job<'_>], environment: &Environment) -> Result<()> {
    if jobs.iter().any(|job| job.stack.secrets().next().is_some()) {
        open_secrets(jobs, &environment.file, &environment.keyring()?)?;
    }
    Ok(())
}

fn ask(losses: &[String], yes: bool) -> Result<()> {
    match losses {
        [] => Ok(()),
        _ => question::confirm(&format!("data is at risk in {}", losses.join(", ")), yes),
    }
}

fn failure(
    stack: &StackArtifact,
    error: anyhow::Error,
    environment: &Environment,
) -> anyhow::Error {
    if error.is::<Failed>() {
        terminal::say(&progress::explain(stack.name(), Some(stack), &error, &environment.project));
        return No("CloudFormation reported a failure".to_owned()).into();
    }
    if error.is::<Interrupted>() { error } else { error.context(stack.name().to_owned()) }
}

impl<'a> Run<'a> {
    fn survey(
        environment: &'a Environment,
        jobs: &'a [Job<'a>],
        ledger: &Ledger<'_>,
    ) -> Result<Self> {
        let (mut accounts, mut surveys) = (Accounts::new(environment), Vec::new());
        let mut deployed = compare::recorded(&ledger.state());
        for job in jobs {
            interrupt::check()?;
            let survey = Survey::of(job, &mut accounts, ledger)
                .map_err(|error| failure(job.stack, error, environment))?;
            deployed.remove(job.stack.name());
            deployed
                .extend(survey.deployed.clone().map(|live| (job.stack.name().to_owned(), live)));
            surveys.push(survey);
        }
        Ok(Self { environment, surveys, deployed })
    }

    fn compared(&self, stack: &StackArtifact, changes: Vec<Change>) -> Compared {
        compare::placed(&self.deployed, stack, changes, &self.environment.project)
    }

    /// The resources whose data these changes put at risk. Allowing the rule does not skip the question.
    fn losses(&self, stack: &StackArtifact, changes: &[Change]) -> Vec<String> {
        let found =
            compare::faults(&self.deployed, stack.name(), &Source::of_stack(stack), changes);
        let losses = found.iter().filter(|each| each.rule() == DATA_LOSS);
        losses
            .map(|each| format!("{}/{}", stack.name(), each.subject().unwrap_or_default()))
            .collect()
    }
}
