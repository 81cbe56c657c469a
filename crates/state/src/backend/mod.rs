//! A folder or a bucket, reduced to the few calls that state needs.

mod connect;
mod location;

use formwork_cloud::{Session, block_on};
use object_store::path::Path;
use object_store::{Error as StoreError, ObjectStore, ObjectStoreExt, PutMode};

use crate::bytes::unique_id;
use crate::error::{BackendError, Error, Result};
pub use location::Location;

/// An open backend. Keys are paths with `/`.
pub struct Backend {
    store: Box<dyn ObjectStore>,
    url: String,
    /// Only on S3.
    session: Option<Session>,
}

impl Backend {
    /// Makes a folder if it is missing. A bucket must exist, and is not reached yet.
    pub fn open(location: &Location) -> Result<Self> {
        let url = location.to_string();
        match connect::connect(location) {
            Ok((store, session)) => Ok(Self { store, url, session }),
            Err(source) => Err(BackendError::Open { url, source }.into()),
        }
    }

    /// A bucket that is reached with these credentials. Its [`url`](Self::url) is the one by which
    /// AWS's own services reach it.
    pub fn s3_bucket(session: &Session, bucket: &str) -> Result<Self> {
        let url = format!("{}/{bucket}", connect::amazon_endpoint(session));
        match connect::s3(session, bucket, None) {
            Ok(store) => Ok(Self { store, url, session: Some(session.clone()) }),
            Err(source) => Err(BackendError::Open { url, source }.into()),
        }
    }

    /// Where it is.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Writes an object, whole or not at all, unless there is one. Says whether `bytes` are there.
    ///
    /// The same bytes count as ours, since a retried request can lose to its own first try.
    pub fn create(&self, key: &str, bytes: &[u8]) -> Result<bool> {
        let mut failures = 0;
        // S3 also refuses a write that overlaps another, which may then fail too.
        for _ in 0..10 {
            let failure = match self.put(key, bytes, PutMode::Create) {
                Ok(()) => return Ok(true),
                Err(StoreError::AlreadyExists { .. } | StoreError::Precondition { .. }) => None,
                Err(cause) => Some(self.failure("write", key, cause)),
            };
            // object_store does not retry a write whose reply is lost, though it may have arrived.
            match (self.get(key), failure) {
                (Ok(Some(there)), _) => return Ok(there == bytes),
                (Ok(None), None) => {}
                (Ok(None), Some(_)) if failures < 2 => failures += 1,
                (_, Some(failure)) | (Err(failure), None) => return Err(failure),
            }
            std::thread::sleep(std::time::Duration::from_millis(200 * failures));
        }
        Ok(false)
    }

    /// Writes an object, in place of any that is there.
    pub fn replace(&self, key: &str, bytes: &[u8]) -> Result<()> {
        self.put(key, bytes, PutMode::Overwrite).map_err(|cause| self.failure("write", key, cause))
    }

    pub(crate) fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        match block_on(async { self.store.get(&key.into()).await?.bytes().await }) {
            Ok(bytes) => Ok(Some(bytes.into())),
            Err(StoreError::NotFound { .. }) => Ok(None),
            Err(cause) => Err(self.failure("read", key, cause)),
        }
    }

    /// The names of the objects directly below `folder`.
    pub(crate) fn list(&self, folder: &str) -> Result<Vec<String>> {
        let listed = block_on(self.store.list_with_delimiter(Some(&folder.into())));
        let objects = listed.map_err(|cause| self.failure("list", folder, cause))?.objects;
        Ok(objects.iter().filter_map(|each| Some(each.location.filename()?.to_owned())).collect())
    }

    pub(crate) fn delete(&self, key: &str) -> Result<()> {
        match block_on(self.store.delete(&key.into())) {
            Ok(()) | Err(StoreError::NotFound { .. }) => Ok(()),
            Err(cause) => Err(self.failure("delete", key, cause)),
        }
    }

    /// Proves that a lock can be trusted here, by creating one object twice below `folder`.
    pub fn check_conditional_writes(&self, folder: &str) -> Result<()> {
        let key = format!("{folder}/probe-{}", unique_id()?);
        let outcome = match self.create(&key, b"first") {
            Ok(_) => match self.put(&key, b"second", PutMode::Create) {
                Ok(()) => Err("ignores"),
                Err(StoreError::AlreadyExists { .. } | StoreError::Precondition { .. }) => Ok(()),
                Err(cause) => return Err(self.failure("write", &key, cause)),
            },
            Err(cause) => match self.put(&key, b"plain", PutMode::Overwrite) {
                Ok(()) => Err("rejects"),
                Err(_) => return Err(cause),
            },
        };
        self.delete(&key)?;
        let Err(verb) = outcome else { return Ok(()) };
        Err(BackendError::NoConditionalWrites { url: self.url.clone(), verb }.into())
    }

    fn put(&self, key: &str, bytes: &[u8], mode: PutMode) -> Result<(), StoreError> {
        block_on(self.store.put_opts(&Path::from(key), bytes.to_vec().into(), mode.into()))
            .map(drop)
    }

    fn failure(&self, verb: &'static str, key: &str, cause: StoreError) -> Error {
        Error::Backend(BackendError::Request {
            verb,
            key: key.to_owned(),
            url: self.url.clone(),
            advice: self.session.as_ref().and_then(|session| session.advice(&cause)),
            source: Box::new(cause),
        })
    }
}
