//! One account and region, and the stacks that are there.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use aws_sdk_cloudformation::Client;
use aws_sdk_cloudformation::types::{Stack, TemplateStage};
use formwork_cloud::{Access, Session, SessionKey};
use serde_json::{Map, Value};

use crate::events::{Event, Watch};

/// On each stack that `synth` creates: `PROJECT/ENVIRONMENT`.
pub(crate) const OWNER_TAG: &str = "formwork:environment";

/// CloudFormation in one region.
pub struct CloudFormation {
    pub(crate) client: Client,
    pub(crate) session: Session,
    /// For templates that are too large to send.
    pub(crate) bucket: Mutex<Option<String>>,
    account: String,
    region: String,
}

/// A stack as CloudFormation has it now.
#[derive(Clone, Debug, Default)]
pub struct Live {
    /// Its ARN, which names it even once it is deleted.
    pub id: String,
    /// Such as `UPDATE_COMPLETE`.
    pub status: String,
    /// The project and environment that created it, if `synth` did.
    pub owner: Option<String>,
    /// Whether CloudFormation refuses to delete it.
    pub is_protected: bool,
    /// A `NoEcho` one is all asterisks.
    pub parameters: BTreeMap<String, String>,
    /// By name.
    pub outputs: Map<String, Value>,
    /// What the operation that was just followed could not delete in its clean-up.
    pub not_deleted: Vec<Event>,
    pub(crate) reason: Option<String>,
}

impl Live {
    /// Whether CloudFormation is working on it.
    pub fn is_busy(&self) -> bool {
        self.status.ends_with("_IN_PROGRESS") && !self.is_only_a_name()
    }

    /// Whether its first change set was never run.
    pub fn is_only_a_name(&self) -> bool {
        self.status == "REVIEW_IN_PROGRESS"
    }

    /// Whether its creation was rolled back, after which it can only be deleted.
    pub fn is_stillborn(&self) -> bool {
        ["ROLLBACK_COMPLETE", "ROLLBACK_FAILED"].contains(&&*self.status)
    }

    /// What to do by hand, if no change set can run on it.
    pub fn obstacle(&self) -> Option<&'static str> {
        match &*self.status {
            "IMPORT_ROLLBACK_FAILED" => {
                Some("an import could not be undone; mend it in the console")
            }
            "UPDATE_ROLLBACK_FAILED" => Some(
                "mend the resource that could not roll back, then run `aws cloudformation \
                 continue-update-rollback`",
            ),
            "CREATE_FAILED" | "UPDATE_FAILED" => {
                Some("run `aws cloudformation rollback-stack` first")
            }
            "DELETE_FAILED" => Some("finish deleting it with `synth destroy`"),
            _ => None,
        }
    }

    fn of(stack: &Stack) -> Self {
        let pair =
            |key: Option<&str>, value: Option<&str>| Some((key?.to_owned(), value?.to_owned()));
        let owner = stack.tags().iter().find(|tag| tag.key() == Some(OWNER_TAG));
        let parameters = stack.parameters().iter();
        let outputs = stack.outputs().iter().flat_map(|o| pair(o.output_key(), o.output_value()));
        Self {
            id: stack.stack_id().unwrap_or_default().to_owned(),
            status: stack.stack_status().map(ToString::to_string).unwrap_or_default(),
            owner: owner.and_then(|tag| tag.value()).map(str::to_owned),
            is_protected: stack.enable_termination_protection() == Some(true),
            parameters: parameters
                .flat_map(|p| pair(p.parameter_key(), p.parameter_value()))
                .collect(),
            outputs: outputs.map(|(key, value)| (key, value.into())).collect(),
            not_deleted: Vec::new(),
            reason: stack.stack_status_reason().map(str::to_owned),
        }
    }
}

impl CloudFormation {
    /// Finds credentials, and asks whose they are.
    pub fn connect(region: Option<&str>, template_bucket: Option<&str>) -> Result<Self> {
        let key = SessionKey { region: region.map(str::to_owned), ..SessionKey::default() };
        let session = Session::open(&Access::Ambient, &key);
        let region = session.region().map(str::to_owned);
        let region = region
            .context("no region is set; use `synth config set region NAME`, or AWS_REGION")?;
        let account = session.account()?;
        Ok(Self {
            client: Client::new(session.config()),
            session,
            bucket: Mutex::new(template_bucket.map(str::to_owned)),
            account,
            region,
        })
    }

    /// The account of the credentials.
    pub fn account(&self) -> &str {
        &self.account
    }

    /// The region.
    pub fn region(&self) -> &str {
        &self.region
    }

    /// The stack with this name or ID, unless there is none or it is deleted.
    pub fn find(&self, stack: &str) -> Result<Option<Live>> {
        let request = self.client.describe_stacks().stack_name(stack);
        let found = match self.session.call(&format!("look up {stack}"), request.send()) {
            // CloudFormation has no code of its own for this.
            Err(error) if error.says("does not exist") => {
                return Ok(None);
            }
            found => found?,
        };
        Ok(found.stacks().first().map(Live::of).filter(|live| live.status != "DELETE_COMPLETE"))
    }

    /// The template as it was submitted, in JSON or YAML.
    pub fn template(&self, live: &Live) -> Result<String> {
        let request = self.client.get_template().stack_name(&live.id);
        let reply = self.session.call(
            "get the deployed template",
            request.template_stage(TemplateStage::Original).send(),
        )?;
        Ok(reply.template_body.unwrap_or_default())
    }

    /// Turns termination protection on or off.
    pub fn protect(&self, live: &Live, enabled: bool) -> Result<()> {
        if live.is_protected != enabled {
            let request = self.client.update_termination_protection().stack_name(&live.id);
            self.session.call(
                "set termination protection",
                request.enable_termination_protection(enabled).send(),
            )?;
        }
        Ok(())
    }

    /// Deletes a stack, and waits until it is gone.
    pub fn delete(&self, live: &Live, watch: &Watch<'_>) -> Result<()> {
        let left = if live.status == "DELETE_IN_PROGRESS" {
            self.pick_up(live, watch)?
        } else {
            let seen = self.newest_event(&live.id)?;
            self.session
                .call("delete the stack", self.client.delete_stack().stack_name(&live.id).send())?;
            self.follow(&live.id, seen, watch)?
        };
        // As when an export is in use: the stack goes back to the status that it had.
        let Some(left) = left else { return Ok(()) };
        bail!(
            "CloudFormation cancelled the deletion: {}",
            left.reason.as_deref().unwrap_or("its events say why")
        )
    }
}

/// `GetTemplate` gives `?` for every character that is not ASCII, though the stack has the real one.
/// This puts back each text that is the same as in `known` but for that.
pub fn restore_characters(fetched: &mut Value, known: &Value) {
    match (fetched, known) {
        (Value::String(text), Value::String(known))
            if *text == known.replace(|c: char| !c.is_ascii(), "?") =>
        {
            known.clone_into(text)
        }
        (Value::Array(items), Value::Array(known)) => {
            items.iter_mut().zip(known).for_each(|(item, known)| restore_characters(item, known));
        }
        (Value::Object(entries), _) => {
            entries.iter_mut().for_each(|(key, item)| restore_characters(item, &known[key]));
        }
        _ => {}
    }
}
