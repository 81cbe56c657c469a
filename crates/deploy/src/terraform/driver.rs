//! Plans, applies and destroys one Terraform stack.

use std::sync::PoisonError;

use formwork::StackArtifact;
use formwork_diff::Change;
use formwork_state::{Deployed, MAX_SECRET_BYTES, TerraformRecord};
use formwork_terraform::{self as tf, Runner};
use serde_json::{Map, Value};

use super::aws::{self, Destination, Pins};
use super::changes::{changes, may_lose_data};
use super::configuration::{self, Configuration, own_backend};
use super::secret_flow::secret_can_reach;
use super::state::{PrintedState, StateKeeper};
use super::variables::{Values, Variables};
use super::workspace::{STATE, Workspace, has_journal};
use crate::compare::Comparison;
use crate::driver::{Approve, Baseline, Driver, Job, KeyringUse};
use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};
use crate::event::Event;
use crate::outputs::hide_secrets;
use crate::questions::Risk;
use crate::redact::REDACTED;
use crate::report::StackOutcome;
use crate::run::Run;

pub(crate) struct TerraformDriver {
    name: String,
}

/// The tool, set up in a stack's working folder.
struct Prepared<'a> {
    stack: &'a str,
    configuration: Configuration,
    /// As the run found it.
    record: TerraformRecord,
    variables: Variables,
    workspace: Workspace<'a>,
    runner: Runner,
    printed_state: PrintedState,
    run: &'a Run<'a>,
}

impl Driver for TerraformDriver {
    fn keyring_use(
        &self,
        job: &Job<'_>,
        record: Option<&Deployed>,
        engine: &Engine<'_>,
    ) -> Result<KeyringUse> {
        let record = record.and_then(|record| record.terraform.as_ref());
        let may_have_unsaved = engine.environment.has_keyring() && has_journal(&self.name, engine);
        if may_have_unsaved || record.is_some_and(TerraformRecord::needs_keyring) {
            return Ok(KeyringUse::Decrypts);
        }
        let keeps_state = own_backend(&configuration::of_stack(job.stack)?).is_none();
        if keeps_state || !job.values.is_empty() {
            return Ok(KeyringUse::Encrypts);
        }
        Ok(KeyringUse::None)
    }

    fn max_value_bytes(&self) -> usize {
        MAX_SECRET_BYTES
    }

    fn inspect(&mut self, _: &Job<'_>, _: &Run<'_>) -> Result<Baseline> {
        Ok(Baseline::PlanOnly)
    }

    fn plan(&self, job: &Job<'_>, _: &[Change], run: &Run<'_>) -> Result<Vec<Change>> {
        let tool = self.prepare_job(job, run)?;
        tool.with_state(|| {
            tool.aim_at(&destination_of(job.stack, run.engine)?)?;
            Ok(changes(&tool.runner.plan()?))
        })
    }

    fn data_at_risk(&self, comparison: &Comparison) -> Vec<String> {
        let losses = comparison.changes.iter().filter(|change| may_lose_data(change));
        losses.map(|change| change.name.clone()).collect()
    }

    fn deploy(
        &self,
        job: &Job<'_>,
        _: &[Change],
        approve: Approve<'_>,
        run: &Run<'_>,
    ) -> Result<StackOutcome> {
        let tool = self.prepare_job(job, run)?;
        let old_backend = own_backend(&tool.record.configuration);
        if old_backend.is_some() && old_backend != own_backend(&tool.configuration) {
            run.engine.confirm(&Risk::BackendChanged { stack: self.name.clone() })?;
        }
        let (outcome, outputs) =
            tool.with_state(|| Ok((tool.apply(job, approve)?, tool.outputs()?)))?;
        run.state.update(&self.name, "deploy", |record| {
            record.finish(job.stack, outputs);
            record.secrets = run.engine.environment.secret_versions(job.stack);
        })?;
        Ok(outcome)
    }

    fn inspect_recorded(&mut self, _: &Deployed, _: &Run<'_>) -> Result<()> {
        Ok(())
    }

    fn destroy(&self, record: &Deployed, run: &Run<'_>) -> Result<()> {
        let account = record.account.as_deref().or(run.engine.environment.own("account"));
        let destination = Destination { account: account.map(str::to_owned), region: None };
        let record = record.terraform.as_ref();
        let record = record.ok_or_else(|| Error::NotDeployed(self.name.clone()))?;
        let mut secrets = Values::new();
        for (variable, key) in &record.secrets {
            secrets.insert(variable.clone(), run.engine.open_secret(key, run.keyring()?)?);
        }
        let tool = self.prepare(record.configuration.clone(), &Values::new(), &secrets, run)?;
        tool.with_state(|| {
            tool.aim_at(&destination)?;
            Ok(tool.runner.destroy()?)
        })
    }
}

impl TerraformDriver {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned() }
    }

    fn prepare_job<'a>(&'a self, job: &Job<'_>, run: &'a Run<'a>) -> Result<Prepared<'a>> {
        self.prepare(configuration::of_stack(job.stack)?, &job.values, &job.secrets, run)
    }

    fn prepare<'a>(
        &'a self,
        configuration: Configuration,
        given: &Values,
        secrets: &Values,
        run: &'a Run<'a>,
    ) -> Result<Prepared<'a>> {
        let (stack, engine) = (self.name.as_str(), run.engine);
        let workspace = Workspace::open(stack, run)?;
        let record = run.state.stack(stack).and_then(|record| record.terraform).unwrap_or_default();
        let variables = Variables::choose(stack, &configuration, given, &record, run)?;

        let (listener, name) = (engine.listener.clone(), self.name.clone());
        let mut runner = engine.terraform.runner(&workspace.folder, engine.stop());
        let printed_state = PrintedState::default();
        let printed = printed_state.clone();
        runner = runner.on_event(move |event| match event {
            tf::Event::UnsavedState { state, .. } => {
                *printed.lock().unwrap_or_else(PoisonError::into_inner) = Some(state.clone());
            }
            _ => listener(Event::Terraform { stack: name.clone(), event: event.clone() }),
        });
        for (name, value) in variables.chosen.iter().chain(secrets) {
            runner = runner.variable(name, value.as_str());
        }
        if own_backend(&configuration).is_none() {
            runner = runner.state_path(workspace.folder.join(STATE));
        }
        configuration::write(&configuration, &workspace.folder)?;
        Ok(Prepared {
            stack,
            configuration,
            record,
            variables,
            workspace,
            runner,
            printed_state,
            run,
        })
    }
}

impl Prepared<'_> {
    fn with_state<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let Self { stack, configuration, record, workspace, runner, printed_state, run, .. } = self;
        StateKeeper { stack, configuration, record, workspace, runner, printed_state, run }
            .with_state(work)
    }

    /// Points the AWS providers, if there are any, at `wanted`. Gives what the record should say.
    fn aim_at(&self, wanted: &Destination) -> Result<Destination> {
        let (folder, engine) = (&self.workspace.folder, self.run.engine);
        if !aws::is_used(folder)? {
            return Ok(Destination::default());
        }
        // It prints nothing if there is no state yet.
        let state = self.runner.run(&["state", "pull"])?;
        let state =
            if state.trim().is_empty() { Value::Null } else { serde_json::from_str(&state)? };
        let recorded_region = self.run.state.stack(self.stack).and_then(|record| record.region);
        let pins = Pins { stack: self.stack, wanted, recorded_region, state: &state, engine };
        let mut pinned = self.configuration.clone();
        let destination = pins.apply(&mut pinned)?;
        configuration::write(&pinned, folder)?;
        let Destination { account, region } = destination.clone();
        engine.emit(Event::Destination { stack: Some(self.stack.to_owned()), account, region });
        Ok(destination)
    }

    fn apply(&self, job: &Job<'_>, approve: Approve<'_>) -> Result<StackOutcome> {
        let destination = self.aim_at(&destination_of(job.stack, self.run.engine)?)?;
        let plan = self.runner.plan()?;
        if plan.has_changes() {
            approve(changes(&plan))?;
        }
        let will_change_state = plan.has_changes() && own_backend(&self.configuration).is_none();
        let variables = self.variables.seal(self.run)?;
        let secrets = job.stack.secrets().map(|(name, key)| (name.to_owned(), key.to_owned()));
        // Recorded first, so that `destroy` has all that it needs whatever happens next.
        self.run.state.update(self.stack, "begin", |record| {
            record.will_need(job.stack);
            record.account = destination.account;
            record.region = destination.region;
            let record = record.terraform.get_or_insert_default();
            record.configuration = self.configuration.clone();
            record.variables = variables;
            record.secrets = secrets.collect();
            if will_change_state {
                record.is_unsaved = true;
            }
        })?;
        if !plan.has_changes() {
            return Ok(StackOutcome::Unchanged);
        }
        self.runner.apply(&plan)?;
        Ok(StackOutcome::Deployed)
    }

    fn outputs(&self) -> Result<Map<String, Value>> {
        let mut outputs = Map::new();
        for (name, output) in self.runner.outputs()? {
            outputs.insert(name, if output.is_sensitive { REDACTED.into() } else { output.value });
        }
        let can_reach = |name: &str| secret_can_reach(&self.configuration, name);
        hide_secrets(&mut outputs, &self.run.engine.redactor, can_reach);
        Ok(outputs)
    }
}

/// Where the app, or else the environment, says that the stack belongs.
fn destination_of(stack: &StackArtifact, engine: &Engine<'_>) -> Result<Destination> {
    let own = |key| engine.environment.own(key);
    if let (Some(pinned), Some(allowed)) = (stack.account(), own("account"))
        && pinned != allowed
    {
        let (pinned, allowed) = (pinned.to_owned(), allowed.to_owned());
        return Err(Refusal::PinnedElsewhere { pinned, allowed }.into());
    }
    Ok(Destination {
        account: stack.account().or(own("account")).map(str::to_owned),
        region: stack.region().or(own("region")).map(str::to_owned),
    })
}
