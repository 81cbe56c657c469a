//! Connects the deploy engine to this terminal and this process's variables.

use std::sync::Arc;

use formwork_cloud::Access;
use formwork_deploy::{Engine, TerraformTool};
use formwork_project::Environment;

use crate::outcome::Result;
use crate::progress::Progress;
use crate::question::Prompter;
use crate::{interrupt, terminal};

pub fn engine<'a>(
    environment: &Environment,
    progress: &Progress,
    prompter: &'a Prompter,
) -> Result<Engine<'a>> {
    let (project, progress) = (&environment.project, progress.clone());
    Ok(Engine {
        environment: environment.file.clone(),
        store: environment.store()?,
        private_folder: project.private_folder(),
        check_settings: project.check_settings(),
        aws: Access::Ambient,
        terraform: TerraformTool::from_variables(),
        listener: Arc::new(move |event| progress.show(event)),
        questions: prompter,
        redactor: terminal::REDACTOR.clone(),
        stop: interrupt::STOP.clone(),
    })
}
