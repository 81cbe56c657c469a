//! Connects to the account and region where a stack belongs, and to no other.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, bail};
use formwork_deploy::{CloudFormation, Live};
use formwork_state::Deployed;

use crate::environment::Environment;
use crate::terminal::No;

pub struct Accounts<'a> {
    environment: &'a Environment,
    /// By the region that was asked for.
    connected: HashMap<Option<String>, Arc<CloudFormation>>,
}

impl<'a> Accounts<'a> {
    pub fn new(environment: &'a Environment) -> Self {
        Self { environment, connected: HashMap::new() }
    }

    /// `account` and `region` are those that the stack is pinned to.
    pub fn connect(
        &mut self,
        stack: &str,
        (account, region): (Option<&str>, Option<&str>),
        record: Option<&Deployed>,
    ) -> Result<Arc<CloudFormation>> {
        let (file, name) = (&self.environment.file, self.environment.name());
        let was_in = record.and_then(|record| record.region.as_deref());
        let region = region.or(file.own("region")).or(was_in);
        if let Some(old) = was_in.filter(|&old| Some(old) != region) {
            bail!(No(format!(
                "{stack} is deployed in {old}; `synth destroy {stack}` first, to move it"
            )));
        }
        let key = region.map(str::to_owned);
        let cloud = match self.connected.get(&key) {
            Some(cloud) => cloud.clone(),
            None => {
                // S3 redirects a request for a bucket in another region, which object_store does not follow.
                let is_home = file.own("region").is_none_or(|own| Some(own) == region);
                Arc::new(CloudFormation::connect(
                    region,
                    file.own("template_bucket").filter(|_| is_home),
                )?)
            }
        };
        self.connected.insert(key, cloud.clone());
        for (wanted, why) in [
            (file.own("account"), format!("the environment {name} is for")),
            (account, format!("{stack} is pinned to")),
            (
                record.and_then(|record| record.account.as_deref()),
                format!("{stack} is deployed in"),
            ),
        ] {
            if let Some(wanted) = wanted.filter(|&wanted| wanted != cloud.account()) {
                bail!(No(format!(
                    "these credentials are for the account {}, and {why} {wanted}; use another AWS_PROFILE",
                    cloud.account()
                )));
            }
        }
        Ok(cloud)
    }

    /// What the stacks that this environment creates are tagged with.
    pub fn owner(&self) -> String {
        format!("{}/{}", self.environment.project_name(), self.environment.name())
    }

    /// The stack as it is now, unless it is another environment's.
    pub fn find(
        &self,
        cloud: &CloudFormation,
        stack: &str,
        record: Option<&Deployed>,
    ) -> Result<Option<Live>> {
        let live = cloud.find(stack)?;
        let is_recorded = live
            .as_ref()
            .is_some_and(|live| record.is_some_and(|record| record.id.as_ref() == Some(&live.id)));
        let owner = live.as_ref().and_then(|live| live.owner.as_ref());
        if let Some(owner) = owner.filter(|&owner| *owner != self.owner() && !is_recorded) {
            bail!(No(format!(
                "the stack {stack} in {} belongs to {owner}; give this environment another region, or \
                 its own names with `synth config set stack_prefix {}-`",
                cloud.region(),
                self.environment.name().replace('_', "-")
            )));
        }
        Ok(live)
    }
}
