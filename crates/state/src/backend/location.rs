//! Backend URLs. object_store's own parser knows no `azblob://`, relative folders or options.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use object_store::path::Path as Prefix;

use crate::error::LocationError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Service {
    S3,
    Gcs,
    Azure,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    Folder(PathBuf),
    Bucket { service: Service, bucket: String, prefix: Prefix, options: BTreeMap<String, String> },
}

/// Where a backend is.
#[derive(Clone, Debug)]
pub struct Location {
    pub(super) place: Place,
    url: String,
}

impl Location {
    /// A folder.
    pub fn folder(path: &Path) -> Self {
        let path = PathBuf::from_iter(path.components());
        Self { url: format!("file://{}", path.display()), place: Place::Folder(path) }
    }

    /// Reads a URL. A relative folder starts at `base`.
    pub fn parse(url: &str, base: &Path) -> Result<Self, LocationError> {
        let url = url.trim();
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        let (service, known): (_, &'static [&str]) = match &*scheme.to_ascii_lowercase() {
            "file" => return Ok(Self::folder(&folder(rest, base)?)),
            "s3" => (
                Service::S3,
                // The last four are in URLs that were written for Pulumi.
                &[
                    "region",
                    "profile",
                    "endpoint",
                    "disableSSL",
                    "s3ForcePathStyle",
                    "use_path_style",
                    "awssdk",
                ],
            ),
            "gs" => (Service::Gcs, &["endpoint"]),
            "azblob" => (Service::Azure, &["storage_account", "endpoint"]),
            _ => return Err(LocationError::UnknownScheme),
        };
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (bucket, prefix) = path.split_once('/').unwrap_or((path, ""));
        let options =
            BTreeMap::from_iter(url::form_urlencoded::parse(query.as_bytes()).into_owned());
        if bucket.contains('@') || options.get("endpoint").is_some_and(|url| url.contains('@')) {
            return Err(LocationError::HoldsCredentials);
        }
        if let Some(option) = options.keys().find(|key| !known.contains(&key.as_str())) {
            let (scheme, option) = (scheme.to_owned(), option.clone());
            return Err(LocationError::UnknownOption { scheme, option, known });
        }
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        if bucket.is_empty() || !bucket.chars().all(is_plain) {
            return Err(LocationError::NoBucket(url.to_owned()));
        }
        let prefix = Prefix::parse(prefix).map_err(|cause| LocationError::BadPrefix {
            url: url.to_owned(),
            source: cause.into(),
        })?;
        let bucket = bucket.to_owned();
        let location =
            Self { place: Place::Bucket { service, bucket, prefix, options }, url: url.to_owned() };
        if let Some(endpoint) = location.endpoint() {
            let parsed = url::Url::parse(&endpoint).ok();
            let is_web = parsed.is_some_and(|url| ["http", "https"].contains(&url.scheme()));
            if !is_web || !endpoint.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(LocationError::BadEndpoint(endpoint));
            }
        }
        Ok(location)
    }

    /// Whether it is a folder that does not exist, which opening it would create.
    pub fn is_missing_folder(&self) -> bool {
        matches!(&self.place, Place::Folder(path) if !path.exists())
    }

    pub(super) fn option(&self, key: &str) -> Option<&str> {
        match &self.place {
            Place::Bucket { options, .. } => options.get(key).map(String::as_str),
            Place::Folder(_) => None,
        }
    }

    pub(super) fn endpoint(&self) -> Option<String> {
        let endpoint = self.option("endpoint")?;
        let scheme = if self.option("disableSSL") == Some("true") { "http" } else { "https" };
        Some(if endpoint.contains("://") {
            endpoint.to_owned()
        } else {
            format!("{scheme}://{endpoint}")
        })
    }
}

fn folder(path: &str, base: &Path) -> Result<PathBuf, LocationError> {
    if path.is_empty() {
        return Err(LocationError::NoFolder);
    }
    let below_home = if path == "~" { Some("") } else { path.strip_prefix("~/") };
    match below_home {
        Some(rest) => Ok(std::env::home_dir().ok_or(LocationError::NoHome)?.join(rest)),
        None => Ok(base.join(path)),
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.url)
    }
}
