use anyhow::{Result, bail};
use formwork_state::State;
use serde_json::{Map, Value, json};

use super::Answer;
use crate::app::Choice;
use crate::terminal::{self, plain};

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
    let mut state = choice.environment()?.store()?.current()?;
    if let Some(name) = stacks.iter().find(|name| !state.stacks.contains_key(*name)) {
        bail!("{name} is not deployed to {}; `synth deploy {name}` deploys it", state.environment);
    }
    if state.stacks.is_empty() {
        terminal::say(&format!("Nothing is deployed to {}.", state.environment));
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

/// Text as it is, and any other value as JSON.
pub fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
