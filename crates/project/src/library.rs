//! Where a new project gets Formwork's libraries.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// A source of Formwork's crates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Library {
    /// The published crates, at this version.
    Registry,
    /// A repository.
    Git {
        /// In a form that Cargo takes.
        url: String,
        /// By default, the newest.
        commit: Option<String>,
    },
    /// A folder on this machine.
    Checkout(PathBuf),
}

impl Library {
    /// What this program was built from, as the build script fixed it.
    pub fn built_from() -> Result<Self> {
        match env!("FORMWORK_BUILT_FROM") {
            "registry" => Ok(Self::Registry),
            source => Self::parse(source),
        }
    }

    /// Reads a checkout's path, or a git URL with an optional `#COMMIT`.
    pub fn parse(source: &str) -> Result<Self> {
        if source.contains("://") {
            return Ok(Self::git(source));
        }
        // Cargo does not take git's short form of an SSH address.
        if source.starts_with("git@") {
            return Ok(Self::git(&format!("ssh://{}", source.replacen(':', "/", 1))));
        }
        let folder = Path::new(source);
        if !folder.join("crates/aws/Cargo.toml").is_file() {
            return Err(Error::NotCheckout(folder.to_owned()));
        }
        Ok(Self::Checkout(folder.canonicalize().map_err(Error::file("read", folder))?))
    }

    fn git(source: &str) -> Self {
        match source.split_once('#') {
            Some((url, commit)) => Self::Git { url: url.into(), commit: Some(commit.into()) },
            None => Self::Git { url: source.into(), commit: None },
        }
    }

    /// The keys of a Cargo dependency on the crate in this folder of the repository.
    pub(crate) fn dependency_keys(&self, subfolder: &str) -> String {
        let key = |name: &str, value: &str| format!("{name} = {}", toml::Value::from(value));
        match self {
            Self::Registry => key("version", env!("CARGO_PKG_VERSION")),
            Self::Git { url, commit: None } => key("git", url),
            Self::Git { url, commit: Some(commit) } => {
                format!("{}, {}", key("git", url), key("rev", commit))
            }
            Self::Checkout(root) => {
                let folder = PathBuf::from_iter(root.join(subfolder).components());
                key("path", &folder.to_string_lossy())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Library;

    #[test]
    fn each_source_becomes_a_cargo_dependency() {
        let pinned = Library::parse("https://example.com/a.git#1f2e").unwrap();
        assert_eq!(
            pinned.dependency_keys(""),
            r#"git = "https://example.com/a.git", rev = "1f2e""#
        );
        assert!(Library::Registry.dependency_keys("").starts_with("version = \""));
        let checkout = Library::Checkout(testkit::root().canonicalize().unwrap());
        assert_eq!(Library::built_from().unwrap(), checkout);
        assert!(checkout.dependency_keys("crates/aws").ends_with("aws\""));
    }
}
