//! Which environment a command works on.

use formwork_cloud::variable;
use formwork_state::{EnvironmentFile, LastSeen, Pointer};

use crate::error::{Error, Result};
use crate::project::Project;

/// The environment of a project that has made none.
pub(crate) const DEFAULT: &str = "default";

/// One environment of one project.
pub struct Environment {
    /// The project that it belongs to.
    pub project: Project,
    /// Its settings. `default` need not have a file on disk.
    pub file: EnvironmentFile,
}

impl Environment {
    /// The name that is `given`, else `FORMWORK_ENV`'s, else the selected one.
    pub fn chosen_name(project: &Project, given: Option<&str>) -> Result<Option<String>> {
        match given.map(str::to_owned).or(variable("FORMWORK_ENV")) {
            Some(name) => Ok(Some(name)),
            None => Ok(Pointer::selection(&project.private_folder()).get()?),
        }
    }

    /// The environment that was chosen. `default` stands in only if the project has no other.
    pub fn chosen(project: Project, given: Option<&str>) -> Result<Self> {
        if let Some(name) = Self::chosen_name(&project, given)? {
            return Self::named(project, &name);
        }
        let names = EnvironmentFile::names(&project.folder);
        if names.iter().any(|name| name != DEFAULT) {
            return Err(Error::NoEnvironmentChosen(names));
        }
        Self::named(project, DEFAULT)
    }

    /// The environment that was chosen, or else `default`.
    pub fn chosen_or_default(project: Project, given: Option<&str>) -> Result<Self> {
        let name = Self::chosen_name(&project, given)?;
        Self::named(project, name.as_deref().unwrap_or(DEFAULT))
    }

    /// The environment with this name.
    pub fn named(project: Project, name: &str) -> Result<Self> {
        let has_file = EnvironmentFile::names(&project.folder).iter().any(|known| known == name);
        let file = if name == DEFAULT && !has_file {
            EnvironmentFile::new(&project.folder, DEFAULT, &project.name())?
        } else {
            EnvironmentFile::read(&project.folder, name)?
        };
        Ok(Self { project, file })
    }

    /// A further environment. It has no file until that is saved.
    pub fn new(project: Project, name: &str) -> Result<Self> {
        let file = EnvironmentFile::new(&project.folder, name, &project.name())?;
        // Names that differ only in case would share a file on macOS and Windows.
        let mut names = EnvironmentFile::names(&project.folder).into_iter();
        match names.find(|taken| taken.eq_ignore_ascii_case(name)) {
            Some(taken) => Err(Error::EnvironmentExists(taken)),
            None => Ok(Self { project, file }),
        }
    }

    /// Such as `prod`.
    pub fn name(&self) -> &str {
        self.file.name()
    }

    /// Makes it the one that commands use in this checkout.
    pub fn select(&self) -> Result<()> {
        let folder = self.project.private_folder();
        folder.create()?;
        Ok(Pointer::selection(&folder).set(Some(self.name()))?)
    }

    /// Removes its file, and forgets that it was selected. Its state stays in the backend.
    pub fn remove(self) -> Result<()> {
        let path = self.file.path();
        std::fs::remove_file(path).map_err(Error::file("remove", path))?;
        LastSeen::forget(&self.project.private_folder(), self.name());
        let selection = Pointer::selection(&self.project.private_folder());
        if selection.get()?.as_deref() == Some(self.name()) {
            selection.set(None)?;
        }
        Ok(())
    }

    /// Whether it is the project's only environment, so that no command can mean another.
    pub fn is_the_only_one(&self) -> bool {
        let names = EnvironmentFile::names(&self.project.folder);
        let folder = self.project.private_folder();
        let local_state = folder.path().join("state").join(self.project.name()).join(DEFAULT);
        let uses_default = local_state.exists() || LastSeen::read(&folder, DEFAULT).is_some();
        names.iter().all(|name| name == self.name()) && (self.name() == DEFAULT || !uses_default)
    }

    /// Makes commands in this checkout need an environment to be named, if there are several.
    pub fn clear_selection(&self) -> Result<()> {
        let selection = Pointer::selection(&self.project.private_folder());
        if selection.get()?.is_some() {
            selection.set(None)?;
        }
        Ok(())
    }
}
