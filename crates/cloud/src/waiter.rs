//! Waits for a server's reply, without going silent and without outlasting a request to stop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::runtime::block_on;
use crate::stop::Stop;

const TICK: Duration = Duration::from_millis(25);
const FIRST_NOTICE: Duration = Duration::from_secs(3);
const BETWEEN_NOTICES: Duration = Duration::from_secs(15);

/// A request that has not succeeded yet. Its client retries it meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delay {
    /// What the request is for, such as `look up Shop`.
    pub purpose: String,
    /// How long it has taken so far.
    pub waited: Duration,
}

/// The run was stopped, and the reply did not come in time. The request may still have arrived.
#[derive(Debug, thiserror::Error)]
#[error("no answer came before the run was stopped")]
pub struct Abandoned;

/// Who is told of slow requests, and what ends the wait for them. By default, nobody and nothing.
#[derive(Clone, Default)]
pub struct Waiter {
    stop: Stop,
    on_delay: Option<Arc<dyn Fn(Delay) + Send + Sync>>,
}

impl Waiter {
    /// `on_delay` is called after three seconds, and then every fifteen.
    pub fn new(stop: Stop, on_delay: impl Fn(Delay) + Send + Sync + 'static) -> Self {
        Self { stop, on_delay: Some(Arc::new(on_delay)) }
    }

    /// What ends its waits.
    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Waits for `reply`. Once the run is asked to stop, it waits no longer than `grace`.
    pub fn wait<T>(
        &self,
        purpose: &str,
        grace: Duration,
        reply: impl Future<Output = T>,
    ) -> Result<T, Abandoned> {
        let (began, mut next_notice) = (Instant::now(), FIRST_NOTICE);
        let mut reply = Box::pin(reply);
        loop {
            if let Ok(reply) = block_on(async { tokio::time::timeout(TICK, &mut reply).await }) {
                return Ok(reply);
            }
            if self.stop.requested_at().is_some_and(|at| at.max(began).elapsed() > grace) {
                return Err(Abandoned);
            }
            let waited = began.elapsed();
            if let Some(on_delay) = &self.on_delay
                && waited > next_notice
            {
                on_delay(Delay { purpose: purpose.to_owned(), waited });
                next_notice = waited + BETWEEN_NOTICES;
            }
        }
    }
}
