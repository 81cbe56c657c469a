//! Connects to the account and region where a stack belongs, and to no other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use formwork_cloud::{Session, SessionKey};
use formwork_state::{Deployed, State};

use super::client::Client;
use super::stack::DeployedStack;
use crate::engine::Engine;
use crate::error::{Error, Refusal, Result};
use crate::event::Event;

/// The connections of one run.
#[derive(Default)]
pub(crate) struct Accounts {
    clients: Mutex<HashMap<SessionKey, Arc<Client>>>,
}

/// All that says where one stack belongs.
pub(super) struct Placement<'a> {
    pub stack: &'a str,
    /// The account that the app pins it to.
    pub account: Option<&'a str>,
    /// The region that the app pins it to.
    pub region: Option<&'a str>,
    pub record: Option<&'a Deployed>,
}

impl Accounts {
    pub(super) fn connect(
        &self,
        place: &Placement<'_>,
        engine: &Engine<'_>,
    ) -> Result<Arc<Client>> {
        let (stack, environment) = (place.stack, &engine.environment);
        let recorded_region = place.record.and_then(|record| record.region.as_deref());
        let region = place.region.or(environment.own("region")).or(recorded_region);
        if let Some(recorded) = recorded_region
            && region != Some(recorded)
        {
            let (stack, region) = (stack.to_owned(), recorded.to_owned());
            return Err(Refusal::OtherRegion { stack, region }.into());
        }
        let client = self.client(region, engine)?;
        let recorded_account = place.record.and_then(|record| record.account.as_deref());
        for (wanted, because) in [
            (environment.own("account"), format!("the environment {} is for", environment.name())),
            (place.account, format!("{stack} is pinned to")),
            (recorded_account, format!("{stack} is deployed in")),
        ] {
            if let Some(wanted) = wanted
                && wanted != client.account
            {
                let (actual, wanted) = (client.account.clone(), wanted.to_owned());
                return Err(Refusal::OtherAccount { actual, because, wanted }.into());
            }
        }
        Ok(client)
    }

    fn client(&self, region: Option<&str>, engine: &Engine<'_>) -> Result<Arc<Client>> {
        let key = SessionKey { region: region.map(str::to_owned), ..SessionKey::default() };
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(client) = clients.get(&key) {
            return Ok(client.clone());
        }
        // S3 redirects a request for a bucket in another region, and object_store does not follow.
        let bucket = match engine.environment.own("region") {
            Some(home) if region != Some(home) => None,
            _ => engine.environment.own("template_bucket"),
        };
        let session = Session::open(&engine.aws, &key, &engine.waiter);
        let client = Arc::new(Client::connect(session, bucket)?);
        let (account, region) = (Some(client.account.clone()), Some(client.region.clone()));
        engine.emit(Event::Destination { stack: None, account, region });
        clients.insert(key, client.clone());
        Ok(client)
    }
}

/// What the stacks that this environment creates are tagged with.
pub(super) fn owner(engine: &Engine<'_>) -> String {
    format!("{}/{}", engine.store.project(), engine.environment.name())
}

/// The stack with this name or ID. One that another environment created or took over is refused.
pub(super) fn find_own(
    client: &Client,
    stack: &str,
    record: Option<&Deployed>,
    engine: &Engine<'_>,
) -> Result<Option<DeployedStack>> {
    let Some(found) = client.find(stack)? else { return Ok(None) };
    if record.is_some_and(|record| record.id.as_ref() == Some(&found.id)) {
        return Ok(Some(found));
    }
    match found.owner.clone().or_else(|| taken_over_by(stack, &found.id, engine)) {
        Some(theirs) if theirs != owner(engine) => Err(Error::Refused(Refusal::OtherOwner {
            stack: stack.to_owned(),
            region: client.region.clone(),
            owner: theirs,
            prefix: format!("{}-", engine.environment.name().replace('_', "-")),
        })),
        _ => Ok(Some(found)),
    }
}

/// A stack that was taken over has no tag, so only a state tells whose it is.
fn taken_over_by(stack: &str, id: &str, engine: &Engine<'_>) -> Option<String> {
    let others = match engine.store.other_environments() {
        Ok(others) => others,
        // The credentials may well reach only this environment's part of the backend.
        Err(error) => {
            engine.emit(Event::OwnerUnknown { stack: stack.to_owned(), reason: error.to_string() });
            return None;
        }
    };
    let has_it = |other: &State| other.stacks.values().any(|its| its.id.as_deref() == Some(id));
    others.into_iter().find(has_it).map(|other| format!("{}/{}", other.project, other.environment))
}
