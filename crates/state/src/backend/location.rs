//! Backend URLs. object_store's own parser knows neither `azblob://`, nor relative folders, nor options.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Service {
    S3,
    Gcs,
    Azure,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Place {
    Folder(PathBuf),
    Bucket { service: Service, bucket: String, prefix: String, options: BTreeMap<String, String> },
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
    pub fn parse(url: &str, base: &Path) -> Result<Self> {
        let url = url.trim();
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        let (service, allowed): (_, &[&str]) = match &*scheme.to_ascii_lowercase() {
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
            _ => bail!("a backend's URL starts with file://, s3://, gs:// or azblob://"),
        };
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (bucket, prefix) = path.split_once('/').unwrap_or((path, ""));
        let options =
            BTreeMap::from_iter(url::form_urlencoded::parse(query.as_bytes()).into_owned());
        // Said without the URL, which would show them.
        ensure!(
            !bucket.contains('@') && !options.get("endpoint").is_some_and(|url| url.contains('@')),
            "a backend's URL must not hold credentials; put them in the cloud's own variables"
        );
        if let Some(unknown) = options.keys().find(|key| !allowed.contains(&key.as_str())) {
            bail!("{scheme}:// has no option `{unknown}`; it has: {}", allowed.join(", "));
        }
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        ensure!(!bucket.is_empty() && bucket.chars().all(is_plain), "{url} names no bucket");
        let prefix = object_store::path::Path::parse(prefix).with_context(|| url.to_owned())?;
        let (bucket, prefix) = (bucket.to_owned(), prefix.to_string());
        let location =
            Self { place: Place::Bucket { service, bucket, prefix, options }, url: url.to_owned() };
        if let Some(endpoint) = location.endpoint() {
            let parsed = url::Url::parse(&endpoint).ok();
            let is_web = parsed.is_some_and(|url| ["http", "https"].contains(&url.scheme()));
            ensure!(
                is_web && endpoint.bytes().all(|byte| byte.is_ascii_graphic()),
                "the endpoint {endpoint:?} is not a web address"
            );
        }
        Ok(location)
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

fn folder(path: &str, base: &Path) -> Result<PathBuf> {
    ensure!(!path.is_empty(), "file:// names no folder; write file://./state or file://~/state");
    match path.strip_prefix("~/").or((path == "~").then_some("")) {
        Some(rest) => {
            Ok(std::env::home_dir().context("there is no home folder for `~`")?.join(rest))
        }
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
