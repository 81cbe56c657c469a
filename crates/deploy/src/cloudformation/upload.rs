//! Templates that are too large to send go through S3.

use std::sync::PoisonError;

use aws_sdk_cloudformation::types::OnFailure;
use formwork_cloud::Stop;
use formwork_state::{Backend, digest};

use super::client::Client;
use super::follow::Watch;
use crate::error::{Error, Result};

/// Holds the bucket where the environment names none. CloudFormation names that bucket, since a
/// name that could be foreseen could be taken first by a stranger.
const STACK: &str = "formwork-templates";
const TEMPLATE: &str = include_str!("bucket.json");

impl Client {
    /// Gives the template's URL.
    pub fn upload(&self, template: &str, stop: &Stop) -> Result<String> {
        let bucket = Backend::s3_bucket(&self.session, &self.bucket_name(stop)?)?;
        let key = format!("formwork/{}.json", digest(template.as_bytes()));
        bucket.replace(&key, template.as_bytes())?;
        Ok(format!("{}/{key}", bucket.url()))
    }

    fn bucket_name(&self, stop: &Stop) -> Result<String> {
        // Held throughout, so that stacks that run at once create only one bucket.
        let mut known = self.template_bucket.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(name) = &*known {
            return Ok(name.clone());
        }
        match self.find_or_create_bucket(stop) {
            Ok(name) => Ok(known.insert(name).clone()),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            Err(cause) => Err(Error::NoTemplateBucket { stack: STACK, source: cause.into() }),
        }
    }

    fn find_or_create_bucket(&self, stop: &Stop) -> Result<String> {
        let quiet = Watch { on_event: &|_| {}, stop };
        let stack = match self.find(STACK)? {
            Some(stack) if stack.is_in_progress() => self.pick_up(&stack, &quiet)?,
            Some(stack) => Some(stack),
            None => {
                let create = self.sdk.create_stack().stack_name(STACK).template_body(TEMPLATE);
                let create = create.on_failure(OnFailure::Delete);
                let created = self.session.call("create it", create.send())?;
                self.follow(created.stack_id().unwrap_or(STACK), None, &quiet)?
            }
        };
        let name = stack.as_ref().and_then(|stack| stack.outputs.get("Bucket")?.as_str());
        name.map(str::to_owned).ok_or(Error::NoOutput)
    }
}
