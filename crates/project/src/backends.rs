//! Which backend an environment is set to use, and which others may have its state.

use std::path::Path;

use formwork_cloud::variable;
use formwork_state::{Location, Pointer};

use crate::environment::Environment;
use crate::error::{Error, Result};

/// Names a backend, and wins over every other setting.
pub const BACKEND_VARIABLE: &str = "FORMWORK_BACKEND_URL";

impl Environment {
    /// Where its state should be.
    pub fn location(&self) -> Result<Location> {
        if let Some(url) = variable(BACKEND_VARIABLE) {
            let current = std::env::current_dir().map_err(Error::NoCurrentFolder)?;
            return parse(BACKEND_VARIABLE, &url, &current);
        }
        if let Some(url) = self.file.own("backend").or(self.project.settings.backend.as_deref()) {
            return parse("`backend`", url, &self.project.folder);
        }
        if let Some(login) = Pointer::login()
            && let Some(url) = login.get()?
        {
            return parse("the backend of `synth login`", &url, Path::new("."));
        }
        Ok(self.local_backend())
    }

    pub(crate) fn local_backend(&self) -> Location {
        Location::folder(&self.project.private_folder().path().join("state"))
    }

    /// Every backend that it would use if some setting were undone.
    pub(crate) fn possible_backends(&self) -> Vec<Location> {
        let mut urls = vec![
            self.file.own("backend").map(str::to_owned),
            self.project.settings.backend.clone(),
        ];
        if let Some(login) = Pointer::login() {
            urls.extend([login.get(), login.previous()].map(Result::unwrap_or_default));
        }
        // A setting that cannot be read has never held state.
        let parsed =
            urls.iter().flatten().flat_map(|url| Location::parse(url, &self.project.folder));
        [self.local_backend()].into_iter().chain(parsed).collect()
    }
}

fn parse(setting: &'static str, url: &str, base: &Path) -> Result<Location> {
    Location::parse(url, base).map_err(|source| Error::Backend { setting, source })
}
