//! Templates that are too large to send go through S3.

use std::sync::PoisonError;

use anyhow::{Context, Result};
use aws_sdk_cloudformation::types::OnFailure;
use formwork_state::{Backend, digest};
use serde_json::json;

use crate::cloud::CloudFormation;
use crate::events::Watch;

/// Holds the bucket where the environment names none. CloudFormation names that bucket, since a
/// name that could be foreseen could be taken first by a stranger.
const STACK: &str = "formwork-templates";

impl CloudFormation {
    /// Gives the template's URL.
    pub(crate) fn upload(&self, template: &str, watch: &Watch<'_>) -> Result<String> {
        let mut name = self.bucket.lock().unwrap_or_else(PoisonError::into_inner);
        let name = match &*name {
            Some(name) => name,
            None => name.insert(self.own_bucket(watch).with_context(|| {
                format!(
                    "this template must go through S3, and the stack {STACK} gives no bucket for \
                     it (`synth config set template_bucket NAME` names one of your own)"
                )
            })?),
        };
        let bucket = Backend::s3_bucket(&self.session, name)?;
        let key = format!("formwork/{}.json", digest(template.as_bytes()));
        bucket.replace(&key, template.as_bytes())?;
        Ok(format!("{}/{key}", bucket.url()))
    }

    fn own_bucket(&self, watch: &Watch<'_>) -> Result<String> {
        let quiet = Watch { on_event: &|_| {}, stop: watch.stop };
        let live = match self.find(STACK)? {
            Some(live) if live.is_busy() => self.pick_up(&live, &quiet)?,
            Some(live) => Some(live),
            None => {
                let expiry = json!({"Rules": [{"Status": "Enabled", "ExpirationInDays": 30}]});
                let template = json!({
                    "Description": "Holds the templates that synth deploy cannot send directly",
                    "Resources": {"Bucket": {"Type": "AWS::S3::Bucket", "Properties": {"LifecycleConfiguration": expiry}}},
                    "Outputs": {"Bucket": {"Value": {"Ref": "Bucket"}}},
                });
                let create =
                    self.client.create_stack().stack_name(STACK).on_failure(OnFailure::Delete);
                let created = self
                    .session
                    .call("create it", create.template_body(template.to_string()).send())?;
                self.follow(created.stack_id().unwrap_or(STACK), None, &quiet)?
            }
        };
        let bucket = live.and_then(|live| Some(live.outputs.get("Bucket")?.as_str()?.to_owned()));
        bucket.context("its events in the CloudFormation console say why")
    }
}
