//! An S3 bucket in memory, whose writes can be made to fail.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::servers::{Request, serve};

/// How a write goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is refused, and so are its retries. Other writes succeed.
    Refused,
    /// It is carried out, and the reply says that it failed.
    ReplyLost,
    /// It is refused, and so is every request after it.
    Outage,
    /// It is carried out, and no reply comes, to it or to any request after it.
    ReplyLostInOutage,
    /// Neither it nor any request after it is ever answered.
    Silence,
}

#[derive(Default)]
struct Inner {
    objects: BTreeMap<String, String>,
    reads: Vec<String>,
    /// Since the last call of `fail_write`.
    writes: usize,
    planned: Option<(usize, Fault)>,
    /// The request that the fault struck.
    struck: Option<String>,
}

/// Serves any number of buckets. Keys are in lower case.
pub struct Bucket {
    inner: Arc<Mutex<Inner>>,
    endpoint: String,
}

impl Bucket {
    /// An empty one.
    pub fn start() -> Self {
        let inner = Arc::new(Mutex::new(Inner::default()));
        let shared = inner.clone();
        let endpoint = serve(move |request| {
            loop {
                if let Some(reply) = shared.lock().unwrap().answer(&request) {
                    return reply;
                }
                std::thread::sleep(Duration::from_millis(20));
                if shared.lock().unwrap().planned.is_none() {
                    return refusal();
                }
            }
        });
        Self { inner, endpoint }
    }

    /// A backend's URL.
    pub fn url(&self, bucket: &str) -> String {
        format!("s3://{bucket}?endpoint={}", self.endpoint)
    }

    /// Makes one write or delete go wrong, counted from 0 and from now.
    pub fn fail_write(&self, number: usize, fault: Fault) {
        let mut inner = self.inner();
        (inner.writes, inner.planned, inner.struck) = (0, Some((number, fault)), None);
    }

    /// The request that went wrong, if one has.
    pub fn struck(&self) -> Option<String> {
        self.inner().struck.clone()
    }

    /// Ends the fault. Gives the request that it struck, if it got that far.
    pub fn recover(&self) -> Option<String> {
        let mut inner = self.inner();
        inner.planned = None;
        inner.struck.take()
    }

    /// By `BUCKET/KEY`.
    pub fn objects(&self) -> BTreeMap<String, String> {
        self.inner().objects.clone()
    }

    /// Replaces all that it holds.
    pub fn restore(&self, objects: BTreeMap<String, String>) {
        self.inner().objects = objects;
    }

    /// The keys that were read since the last call.
    pub fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut self.inner().reads)
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap()
    }
}

fn refusal() -> (u16, String) {
    (403, "<Error><Code>AccessDenied</Code></Error>".to_owned())
}

impl Inner {
    /// `None` is no answer.
    fn answer(&mut self, request: &Request) -> Option<(u16, String)> {
        let line = request.head.split(" http/").next().unwrap_or_default();
        let Some((number, fault)) = self.planned else { return Some(self.carry_out(request)) };
        if let Some(struck) = &self.struck {
            return match fault {
                Fault::Silence => None,
                Fault::Outage | Fault::ReplyLostInOutage => Some(refusal()),
                Fault::Refused if struck == line => Some(refusal()),
                Fault::Refused | Fault::ReplyLost => Some(self.carry_out(request)),
            };
        }
        if line.starts_with("get ") {
            return Some(self.carry_out(request));
        }
        self.writes += 1;
        if self.writes <= number {
            return Some(self.carry_out(request));
        }
        self.struck = Some(line.to_owned());
        if matches!(fault, Fault::ReplyLost | Fault::ReplyLostInOutage) {
            self.carry_out(request);
        }
        (fault != Fault::Silence).then(refusal)
    }

    fn carry_out(&mut self, request: &Request) -> (u16, String) {
        let mut words = request.head.split(' ');
        let (method, target) = (words.next().unwrap(), words.next().unwrap());
        let (key, query) = target[1..].split_once('?').unwrap_or((&target[1..], ""));
        let is_conditional = request.head.contains("if-none-match");
        match method {
            "put" if is_conditional && self.objects.contains_key(key) => (412, String::new()),
            "put" => {
                self.objects.insert(key.to_owned(), request.body.clone());
                (200, String::new())
            }
            "delete" => {
                self.objects.remove(key);
                (200, String::new())
            }
            _ if query.contains("list-type") => (200, self.list(key, query)),
            _ => {
                self.reads.push(key.to_owned());
                self.objects.get(key).map_or((404, String::new()), |body| (200, body.clone()))
            }
        }
    }

    fn list(&self, bucket: &str, query: &str) -> String {
        let mut options = form_urlencoded::parse(query.as_bytes());
        let prefix = options.find(|(name, _)| name == "prefix").unwrap_or_default().1;
        let mut listed = String::new();
        for (key, body) in &self.objects {
            let Some(key) = key.strip_prefix(&format!("{bucket}/")) else { continue };
            if key.starts_with(&*prefix) {
                listed += &format!(
                    "<Contents><Key>{key}</Key><Size>{}</Size>\
                     <LastModified>2026-01-01T00:00:00Z</LastModified></Contents>",
                    body.len()
                );
            }
        }
        format!("<ListBucketResult>{listed}</ListBucketResult>")
    }
}
