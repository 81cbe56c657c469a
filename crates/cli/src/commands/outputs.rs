use anyhow::{Result, bail};
use formwork_state::State;
use serde_json::{Map, json};

use super::Answer;
use crate::app::Choice;
use crate::terminal::{self, plain, shown};

/// Prints the outputs of the last deploy, from the environment's state.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth outputs --env prod --format json")]
pub struct Arguments {
    /// Only these [default: all]
    #[arg(value_name = "STACK")]
    stacks: Vec<String>,
    /// How to print them
    #[arg(long, value_parser = ["text", "json"], default_value = "text")]
    format: String,
}

pub fn run(Arguments { stacks, format }: &Arguments, choice: &Choice) -> Result<Answer> {
    let environment = choice.environment()?;
    let (stacks, mut state) = (environment.stack_names(stacks), environment.store()?.current()?);
    if let Some(name) = stacks.iter().find(|name| !state.stacks.contains_key(*name)) {
        let known = Vec::from_iter(state.stacks.keys().map(String::as_str)).join(", ");
        bail!("no stack {name} is deployed to {}; these are: {known}", state.environment);
    }
    if state.stacks.is_empty() {
        terminal::say(&format!("Nothing is deployed to {}.", state.environment));
    } else if state.stacks.values().all(|stack| stack.outputs.is_empty()) {
        terminal::say(&format!("The stacks in {} have no outputs.", state.environment));
    }
    state.stacks.retain(|name, _| stacks.is_empty() || stacks.contains(name));
    if format == "json" {
        let outputs = state.stacks.into_iter().map(|(name, stack)| (name, stack.outputs.into()));
        terminal::print(&format!(
            "{:#}\n",
            json!({"version": 1, "outputs": Map::from_iter(outputs)})
        ))?;
    } else {
        terminal::print(&text(&state))?;
    }
    Ok(Answer::Yes)
}

pub fn text(state: &State) -> String {
    let mut text = String::new();
    for (stack, record) in &state.stacks {
        for (name, value) in &record.outputs {
            text += &format!("{stack}.{name} = {}\n", plain(&shown(value)));
        }
    }
    text
}
