//! A plan or a deploy of an app's stacks.

use anyhow::{Result, bail, ensure};
use formwork::{Severity, StackArtifact, TargetKind};
use formwork_check::{Action, Change, Source};
use formwork_deploy::Failed;
use formwork_state::State;

use super::accounts::Accounts;
use super::cloudformation::Survey;
use super::inputs::{Inputs, Job, unlock};
use super::ledger::Ledger;
use super::{Shared, terraform};
use super::{progress, schedule, summarise};
use crate::app::Choice;
use crate::changes::{self, Compared};
use crate::compare::{self, Templates};
use crate::terminal::{self, No};
use crate::{interrupt, question};

const DATA_LOSS: &str = "replaces-stateful";

/// The stacks of a run, with what is deployed of them.
struct Run<'a> {
    shared: Shared<'a>,
    jobs: &'a [Job<'a>],
    /// One for each job that is a CloudFormation stack.
    surveys: Vec<Option<Survey<'a>>>,
    deployed: Templates,
}

/// What a deploy would do. It takes no lock, and changes nothing.
pub fn plan(inputs: &Inputs, choice: &Choice) -> Result<Vec<Compared>> {
    let mut environment = choice.environment()?;
    let assembly = choice.app()?.synthesize()?;
    let mut jobs = inputs.jobs(&assembly, &environment)?;
    let ledger = Ledger::read_only(&environment.store()?)?;
    let keyring = unlock(&mut jobs, &mut environment, &ledger.state(), false)?;
    interrupt::catch();
    let run = Run::survey(
        &jobs,
        Shared {
            environment: &environment,
            keyring: keyring.as_ref(),
            ledger: &ledger,
            yes: false,
        },
    )?;
    let mut all = Vec::new();
    for (at, Job { stack, .. }) in jobs.iter().enumerate() {
        let changes = run
            .plan(at, &all)
            .map_err(|error| progress::failure(stack, error, &environment.project))?;
        all.push(run.compared(stack, changes));
    }
    Ok(all)
}

/// Gives whether all went well, with the state of the stacks that it worked on.
pub fn deploy(inputs: &Inputs, yes: bool, choice: &Choice) -> Result<(bool, State)> {
    let mut environment = choice.environment()?;
    let assembly = choice.app()?.synthesize()?;
    let mut jobs = inputs.jobs(&assembly, &environment)?;
    let store = environment.store()?;
    let keyring = unlock(&mut jobs, &mut environment, &store.current()?, true)?;
    let ledger = Ledger::locked(&store, "deploy")?;
    for name in ledger.state().stacks.keys().filter(|name| assembly.stack(name).is_none()) {
        terminal::warn(&format!(
            "{name} is deployed but no longer in the app; `synth destroy {name}` deletes it"
        ));
    }
    let run = Run::survey(
        &jobs,
        Shared { environment: &environment, keyring: keyring.as_ref(), ledger: &ledger, yes },
    )?;
    run.preview(inputs.no_check)?;
    let position = |name: &String| jobs.iter().position(|job| job.stack.name() == name);
    let needs = Vec::from_iter(
        jobs.iter().map(|job| job.stack.dependencies().iter().filter_map(position).collect()),
    );
    let outcomes =
        schedule::run(&needs, |at| Ok(if run.deploy(at)? { "deployed" } else { "no changes" }));
    let stacks = Vec::from_iter(jobs.iter().map(|job| (job.stack.name(), Some(job.stack))));
    let summary = summarise(outcomes, &stacks, &environment.project);
    run.surveys.iter().flatten().for_each(Survey::warn_of_leftovers);
    let all_went_well = summary?;
    let mut state = ledger.state().clone();
    state.stacks.retain(|name, _| position(name).is_some());
    ledger.release(all_went_well)?;
    Ok((all_went_well, state))
}

impl<'a> Run<'a> {
    fn survey(jobs: &'a [Job<'a>], shared: Shared<'a>) -> Result<Self> {
        let Shared { environment, ledger, .. } = shared;
        let (mut accounts, mut surveys) = (Accounts::new(environment), Vec::new());
        let mut deployed = compare::recorded(&ledger.state());
        for job in jobs {
            interrupt::check()?;
            let (name, is_terraform) =
                (job.stack.name(), job.stack.target() == TargetKind::Terraform);
            ensure!(
                ledger.stack(name).is_none_or(|record| record.terraform.is_some() == is_terraform),
                No(format!(
                    "{name} is deployed, but not as a {} stack; `synth destroy {name}` first",
                    job.stack.target()
                ))
            );
            let survey =
                (!is_terraform).then(|| Survey::of(job, &mut accounts, ledger)).transpose();
            let survey = survey
                .map_err(|error| progress::failure(job.stack, error, &environment.project))?;
            if let Some(survey) = &survey {
                deployed.remove(name);
                deployed.extend(survey.deployed.clone().map(|live| (name.to_owned(), live)));
            }
            surveys.push(survey);
        }
        Ok(Self { shared, jobs, surveys, deployed })
    }

    fn plan(&self, at: usize, earlier: &[Compared]) -> Result<Vec<Change>> {
        let Some(survey) = &self.surveys[at] else {
            return terraform::plan(&self.jobs[at], self.shared);
        };
        let stack = self.jobs[at].stack;
        let mut changes = self.changes(stack);
        let is_pending = |other: &Compared| {
            !other.changes.is_empty()
                && stack.dependencies().iter().any(|name| Some(name) == other.stack.as_ref())
        };
        match survey.plan(&mut changes) {
            Err(error) if error.is::<Failed>() && earlier.iter().any(is_pending) => {
                terminal::warn(&format!(
                    "{} gets no change set until the stacks that it needs are deployed: {error}",
                    stack.name()
                ))
            }
            planned => planned?,
        }
        Ok(changes)
    }

    /// Shows the changes of all CloudFormation stacks, and asks once. A Terraform plan can be made
    /// only when its turn has come.
    fn preview(&self, no_check: bool) -> Result<()> {
        let (mut shown, mut losses) = (Vec::new(), Vec::new());
        for (Job { stack, .. }, _) in
            self.jobs.iter().zip(&self.surveys).filter(|(_, survey)| survey.is_some())
        {
            let changes = self.changes(stack);
            losses.extend(self.losses(stack, &changes));
            shown.push(self.compared(stack, changes));
        }
        if !shown.is_empty() {
            terminal::say(&changes::text(&shown));
        }
        let mut findings =
            shown.iter().flat_map(|each| &each.findings).map(|each| &each.diagnostic);
        if !no_check
            && findings.any(|each| each.severity() == Severity::Error && each.rule() != DATA_LOSS)
        {
            bail!(No("this deploy would roll back; --no-check tries it anyway".to_owned()));
        }
        self.ask(&losses)
    }

    /// Gives whether anything changed.
    fn deploy(&self, at: usize) -> Result<bool> {
        interrupt::check()?;
        let (job, survey) = (&self.jobs[at], self.surveys[at].as_ref());
        let seen = survey.map(|_| self.changes(job.stack)).unwrap_or_default();
        let approve = |mut changes: Vec<Change>| {
            changes.retain(|change| {
                !seen.iter().any(|old| old.name == change.name && old.action == change.action)
            });
            let losses = self.losses(job.stack, &changes);
            if !changes.is_empty() {
                let title = survey.map_or("", |_| "The change set has more.\n");
                terminal::say(&format!(
                    "{title}{}",
                    changes::text(&[self.compared(job.stack, changes)])
                ));
            }
            self.ask(&losses)
        };
        match survey {
            Some(survey) => survey.deploy(seen.clone(), self.shared, approve),
            None => terraform::deploy(job, self.shared, approve),
        }
    }

    fn changes(&self, stack: &StackArtifact) -> Vec<Change> {
        let secrets =
            compare::secrets(&self.shared.ledger.state(), stack, &self.shared.environment.file);
        [compare::changes(&self.deployed, stack), secrets].concat()
    }

    fn compared(&self, stack: &StackArtifact, changes: Vec<Change>) -> Compared {
        compare::placed(&self.deployed, stack, changes, &self.shared.environment.project)
    }

    /// The resources whose data these changes put at risk. Allowing the rule does not skip the question.
    fn losses(&self, stack: &StackArtifact, changes: &[Change]) -> Vec<String> {
        let named = |resource: &str| format!("{}/{resource}", stack.name());
        if stack.target() == TargetKind::Terraform {
            // No provider's schema says which of its types hold data.
            let is_lost = |change: &&Change| {
                matches!(change.action, Action::Remove | Action::Replace) && change.kind != "Output"
            };
            return changes.iter().filter(is_lost).map(|change| named(&change.name)).collect();
        }
        let found =
            compare::faults(&self.deployed, stack.name(), &Source::of_stack(stack), changes);
        found
            .iter()
            .filter(|each| each.rule() == DATA_LOSS)
            .map(|each| named(each.subject().unwrap_or_default()))
            .collect()
    }

    fn ask(&self, losses: &[String]) -> Result<()> {
        match losses {
            [] => Ok(()),
            _ => question::confirm(
                &format!("data is at risk in {}", losses.join(", ")),
                self.shared.yes,
            ),
        }
    }
}
