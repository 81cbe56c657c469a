//! Plans, applies and destroys one Terraform stack.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use formwork::internal::{write_file, write_file_synced};
use formwork::{Error, ErrorKind};
use formwork_check::{Action, Change, Detail};
use formwork_state::{Keyring, TerraformRecord};
use formwork_terraform::{self as tf, PlannedChange, Runner};
use serde_json::{Map, Value};

use super::Shared;
use super::inputs::Job;
use super::progress;
use super::workspace::{self, ERRORED, STATE, TO_PROJECT, Workspace, opened};
use crate::environment::variable;
use crate::terminal::{No, shown};
use crate::{question, secrets, tofu};

/// One stack, ready to run.
struct Task<'a> {
    shared: Shared<'a>,
    name: &'a str,
    workspace: Workspace,
    runner: Runner,
    /// As the state has it.
    old: TerraformRecord,
    /// The `terraform` block, if it names a backend.
    own_backend: Option<Value>,
    /// What `--param` gave, now or in an earlier run.
    chosen: BTreeMap<String, String>,
}

pub fn configuration(job: &Job<'_>) -> Result<Map<String, Value>> {
    Ok(serde_json::from_str(job.stack.text())?)
}

pub fn own_backend(configuration: &Map<String, Value>) -> Option<&Value> {
    let settings = configuration.get("terraform")?;
    settings.get("backend").or(settings.get("cloud"))
}

pub fn plan(job: &Job<'_>, shared: Shared<'_>) -> Result<Vec<Change>> {
    let task =
        Task::new(job.stack.name(), &configuration(job)?, &job.values, &job.secrets, shared)?;
    task.with_state(|| Ok(changes(task.runner.plan()?.changes())))
}

/// `approve` sees the plan before it is applied. Gives whether there were changes.
pub fn deploy(
    job: &Job<'_>,
    shared: Shared<'_>,
    approve: impl FnOnce(Vec<Change>) -> Result<()>,
) -> Result<bool> {
    let (stack, name, configuration) = (job.stack, job.stack.name(), configuration(job)?);
    let task = Task::new(name, &configuration, &job.values, &job.secrets, shared)?;
    if own_backend(&task.old.configuration)
        .is_some_and(|old| Some(old) != own_backend(&configuration))
    {
        let risk =
            format!("{name}'s backend has changed, so what is not in the new one is created again");
        question::confirm(&risk, shared.yes)?;
    }
    let (has_changes, outputs) = task.with_state(|| {
        let plan = task.runner.plan()?;
        if plan.has_changes() {
            approve(changes(plan.changes()))?;
        }
        let variables = task.sealed_variables()?;
        shared.ledger.update(name, "begin", |record| {
            record.will_need(stack);
            let own = record.terraform.get_or_insert_default();
            (own.configuration, own.variables) = (configuration.clone(), variables);
            own.secrets =
                stack.secrets().map(|(name, key)| (name.to_owned(), key.to_owned())).collect();
            own.is_unsaved |= plan.has_changes() && task.own_backend.is_none();
        })?;
        if plan.has_changes() {
            task.runner.apply(&plan)?;
        }
        let shown = |(name, output): (String, tf::OutputValue)| {
            (name, if output.is_sensitive { "[secret]".into() } else { output.value })
        };
        Ok((plan.has_changes(), Map::from_iter(task.runner.outputs()?.into_iter().map(shown))))
    })?;
    shared.ledger.update(name, "deploy", |record| {
        record.finish(stack, outputs);
        record.secrets = shared.environment.file.secret_versions(stack);
    })?;
    Ok(has_changes)
}

pub fn destroy(name: &str, record: &TerraformRecord, shared: Shared<'_>) -> Result<()> {
    let open = |(variable, key): (&String, &String)| {
        let secret = shared.environment.file.secret(key, opened(shared.keyring)?)?;
        secrets::register(&secret);
        Ok((variable.clone(), secret))
    };
    let secrets = record.secrets.iter().map(open).collect::<Result<_>>()?;
    let task = Task::new(name, &record.configuration, &BTreeMap::new(), &secrets, shared)?;
    task.with_state(|| Ok(task.runner.destroy()?))
}

impl<'a> Task<'a> {
    fn new(
        name: &'a str,
        configuration: &Map<String, Value>,
        given: &BTreeMap<String, String>,
        secrets: &BTreeMap<String, String>,
        shared: Shared<'a>,
    ) -> Result<Self> {
        let workspace = Workspace::open(shared.environment, name)?;
        let old = shared.ledger.stack(name).and_then(|record| record.terraform).unwrap_or_default();
        let mut chosen = remembered(name, &old, shared.keyring)?;
        let declared = configuration.get("variable").unwrap_or(&Value::Null);
        chosen.retain(|name, _| {
            declared.get(name).is_some() && variable(&format!("TF_VAR_{name}")).is_none()
        });
        chosen.extend(given.clone());
        for (name, _) in
            declared.as_object().into_iter().flatten().filter(|(_, body)| body["sensitive"] == true)
        {
            chosen
                .get(name)
                .cloned()
                .or(variable(&format!("TF_VAR_{name}")))
                .iter()
                .for_each(|value| secrets::register(value));
        }
        let runner = tofu::runner(&workspace.folder).on_event(progress::terraform_listener(name));
        let mut runner = chosen
            .iter()
            .chain(secrets)
            .fold(runner, |runner, (name, value)| runner.variable(name, value.as_str()));
        let own_backend = own_backend(configuration).and(configuration.get("terraform")).cloned();
        if own_backend.is_none() {
            runner = runner.state_path(workspace.folder.join(STATE));
        }
        write_configuration(&workspace, configuration.clone())?;
        Ok(Self { shared, name, workspace, runner, old, own_backend, chosen })
    }

    /// Runs `work` with the state at hand, and saves the state however that ends.
    fn with_state<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let Shared { keyring, ledger, yes, .. } = self.shared;
        if self.own_backend.is_some() {
            self.runner.init()?;
            self.hand_state_over()?;
            return work();
        }
        if self.old.is_unsaved
            && !workspace::has_journal(self.shared.environment, self.name)
            && ledger.can_save()
        {
            let risk = format!(
                "the last apply of {} did not save its state in full, so this run may create things \
                 twice; if that apply ran in another checkout (see `synth env history`), run this there",
                self.name
            );
            question::confirm(&risk, yes)?;
        }
        self.workspace.unpack(self.old.state.as_deref(), keyring)?;
        let outcome = self.runner.init().map_err(Into::into).and_then(|()| work());
        // The tool empties the file before it writes it, and writes only now and then.
        let may_be_short = outcome.as_ref().is_err_and(|error: &anyhow::Error| {
            !self.workspace.has_clear_state()
                || error.downcast_ref::<Error>().is_some_and(|own| own.kind() == ErrorKind::Killed)
        });
        let newer = self.workspace.pack(keyring)?;
        if ledger.can_save() && (newer.is_some() || ledger.stack(self.name).is_some()) {
            let saved = ledger.update(self.name, "save", |record| {
                let own = record.terraform.get_or_insert_default();
                own.state = newer.clone().or(own.state.take());
                own.is_unsaved &= may_be_short;
            });
            saved.context("the new state is kept, encrypted, in this checkout; once the backend is back, run this again here")?;
        } else if newer.is_some() {
            return outcome;
        }
        self.workspace.close_journal().and(outcome)
    }

    /// Gives the stack's own backend a state that it lacks: one that the tool could not write
    /// there, or the one that the environment kept before the stack had a backend.
    fn hand_state_over(&self) -> Result<()> {
        let (Shared { keyring, ledger, .. }, errored) =
            (self.shared, self.workspace.folder.join(ERRORED));
        ensure!(
            !workspace::has_journal(self.shared.environment, self.name),
            No("an earlier state is unsaved; deploy once without the new backend".to_owned())
        );
        if !errored.exists() && self.old.state.is_none() {
            return Ok(());
        }
        if !ledger.can_save() {
            bail!(No(
                "its backend does not have its newest state yet; `synth deploy` puts it there"
                    .to_owned()
            ));
        }
        if !errored.exists() {
            write_file_synced(
                &errored,
                &self.workspace.decrypt(self.old.state.as_deref(), keyring)?,
            )?;
        }
        self.runner.run(&["state", "push", "-no-color", ERRORED])?;
        if self.old.state.is_some() {
            ledger.update(self.name, "move", |record| {
                let own = record.terraform.get_or_insert_default();
                own.state = None;
                own.configuration.insert("terraform".to_owned(), self.own_backend.clone().into());
            })?;
        }
        workspace::remove(&errored)
    }

    /// The chosen values, encrypted. The same values keep the same text, so that no version is saved for it.
    fn sealed_variables(&self) -> Result<Option<String>> {
        if self.chosen == remembered(self.name, &self.old, self.shared.keyring)? {
            return Ok(self.old.variables.clone());
        }
        opened(self.shared.keyring)?
            .encrypt(&serde_json::to_vec(&self.chosen)?, &purpose(self.name))
            .map(Some)
    }
}

fn purpose(stack: &str) -> String {
    format!("terraform variables {stack}")
}

fn remembered(
    stack: &str,
    record: &TerraformRecord,
    keyring: Option<&Keyring>,
) -> Result<BTreeMap<String, String>> {
    let Some(sealed) = &record.variables else { return Ok(BTreeMap::new()) };
    let clear = opened(keyring)?
        .decrypt(sealed, &purpose(stack))
        .context("cannot open the stack's variables")?;
    Ok(serde_json::from_slice(&clear)?)
}

fn write_configuration(workspace: &Workspace, configuration: Map<String, Value>) -> Result<()> {
    let (mut new, path) = (Value::Object(configuration), workspace.folder.join("main.tf.json"));
    for module in
        new.get_mut("module").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut)
    {
        if let Some(source) = module["source"]
            .as_str()
            .filter(|path| path.starts_with("./") || path.starts_with("../"))
        {
            module["source"] = format!("{TO_PROJECT}/{source}").into();
        }
    }
    // The tool keeps to the versions that it first chose, even against new constraints.
    let old: Value = std::fs::read(&path)
        .ok()
        .and_then(|old| serde_json::from_slice(&old).ok())
        .unwrap_or_default();
    if old["terraform"]["required_providers"] != new["terraform"]["required_providers"] {
        workspace::remove(&workspace.folder.join(".terraform.lock.hcl"))?;
    }
    Ok(write_file(&path, format!("{new:#}\n").as_bytes())?)
}

fn changes(planned: &[PlannedChange]) -> Vec<Change> {
    let change = |each: &PlannedChange| {
        let action = match each.action {
            tf::Action::Read => return None,
            tf::Action::Create => Action::Add,
            tf::Action::Delete => Action::Remove,
            tf::Action::Replace => Action::Replace,
            _ => Action::Update,
        };
        let mut change = Change::new(&each.address, &each.kind, action);
        let detail = |attribute: &tf::AttributeChange| {
            let unknown = attribute.replaces.then(|| "(known after the apply)".into());
            let after = attribute.after.as_ref().or(unknown.as_ref())?;
            let mut detail = Detail::default();
            detail.keys = vec![attribute.name.clone()];
            (detail.old, detail.new) = (Some(shown(&attribute.before)), Some(shown(after)));
            detail.effect = if attribute.replaces { Action::Replace } else { Action::Update };
            Some(detail)
        };
        if matches!(action, Action::Update | Action::Replace) {
            change.details = each.attributes.iter().filter_map(detail).collect();
        }
        Some(change)
    };
    planned.iter().filter_map(change).collect()
}
