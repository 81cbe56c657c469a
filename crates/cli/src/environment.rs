//! Which environment a command works on, where its state is, and how its secrets are opened.

use std::path::Path;

use anyhow::{Context, Result, bail};
use formwork_state::{EnvironmentFile, Keyring, Location, Pointer, Store};

use crate::passphrase;
use crate::project::Project;

/// The environment of a project that has made none.
pub const DEFAULT: &str = "default";
pub const BACKEND_VARIABLE: &str = "FORMWORK_BACKEND_URL";

pub struct Environment {
    pub project: Project,
    pub file: EnvironmentFile,
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// From --env, else FORMWORK_ENV, else `synth env select`.
pub fn chosen_name(project: &Project, flag: Option<&str>) -> Result<Option<String>> {
    match flag.map(str::to_owned).or(variable("FORMWORK_ENV")) {
        Some(name) => Ok(Some(name)),
        None => Pointer::selection(project.private_folder()).get(),
    }
}

/// The file of the environment that was chosen, or else of `default`, if it has one.
pub fn chosen(project: &Project, flag: Option<&str>) -> Result<Option<EnvironmentFile>> {
    let name = chosen_name(project, flag)?.unwrap_or(DEFAULT.to_owned());
    if name == DEFAULT && !EnvironmentFile::names(&project.folder).contains(&name) {
        return Ok(None);
    }
    EnvironmentFile::read(&project.folder, &name).map(Some)
}

impl Environment {
    pub fn find(flag: Option<&str>) -> Result<Self> {
        let project = Project::find()?;
        let names = EnvironmentFile::names(&project.folder);
        let has_others = names.iter().any(|name| name != DEFAULT);
        if has_others && chosen_name(&project, flag)?.is_none() {
            bail!("choose an environment with --env or `synth env select`: {}", names.join(", "));
        }
        let file = match chosen(&project, flag)? {
            Some(file) => file,
            None => EnvironmentFile::new(&project.folder, DEFAULT, &project.name())?,
        };
        Ok(Self { project, file })
    }

    pub fn name(&self) -> &str {
        self.file.name()
    }

    /// Stacks' full names. The user may leave the environment's prefix out, as the program does.
    pub fn stack_names(&self, names: &[String]) -> Vec<String> {
        let prefix = self.file.own("stack_prefix").unwrap_or_default();
        names
            .iter()
            .map(|name| format!("{prefix}{}", name.strip_prefix(prefix).unwrap_or(name)))
            .collect()
    }

    pub fn project_name(&self) -> String {
        self.file.own("project").map_or_else(|| self.project.name(), str::to_owned)
    }

    /// The backend that is set, if one is.
    fn backend(&self) -> Result<Option<Location>> {
        if let Some(url) = variable(BACKEND_VARIABLE) {
            return Location::parse(&url, &std::env::current_dir()?)
                .map(Some)
                .context(BACKEND_VARIABLE);
        }
        if let Some(url) = self.file.own("backend").or(self.project.settings.backend.as_deref()) {
            return Location::parse(url, &self.project.folder)
                .map(Some)
                .context("cannot use `backend`");
        }
        let login = Pointer::login().map(|login| login.get()).transpose()?.flatten();
        login.map(|url| Location::parse(&url, Path::new("."))).transpose()
    }

    pub fn location(&self) -> Result<Location> {
        Ok(self
            .backend()?
            .unwrap_or_else(|| Location::folder(&self.project.private_folder().join("state"))))
    }

    pub fn store(&self) -> Result<Store> {
        if self.backend()?.is_none() {
            self.project.make_private_folder()?;
        }
        self.store_at(&self.location()?)
    }

    pub fn store_at(&self, location: &Location) -> Result<Store> {
        Store::open(location, &self.project_name(), self.name())
    }

    pub fn keyring(&self) -> Result<Keyring> {
        self.file.unlock(&passphrase::get(passphrase::CURRENT, self.name(), false)?)
    }

    /// Sets the first passphrase if there is none. The caller saves the file.
    pub fn keyring_or_new(&mut self) -> Result<Keyring> {
        if self.file.has_keyring() {
            return self.keyring();
        }
        self.file.set_passphrase(None, &passphrase::get(passphrase::CURRENT, self.name(), true)?)
    }
}
