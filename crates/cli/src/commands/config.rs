use anyhow::{Result, ensure};
use formwork::internal::read_text_from;
use formwork_state::{EnvironmentFile, Setting};
use serde_json::{Map, Value, json};

use super::Answer;
use crate::app::Choice;
use crate::question;
use crate::terminal::{self, plain, shown};

const MAX_VALUE_BYTES: u64 = 1 << 20;

/// Reads and changes an environment's settings and secrets, in Formwork.NAME.toml.
///
/// The keys account, region, backend, stack_prefix, template_bucket and project are Formwork's own.
/// All others are for the app.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth config set hosts 6 --env prod")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Sets a value.
    #[command(after_help = "Example:\n  synth config set db.password --secret < password.txt")]
    Set {
        /// With dots for a key within a table
        key: String,
        /// [default: what is typed at a prompt, or piped in]
        #[arg(allow_negative_numbers = true)]
        value: Option<String>,
        /// Encrypt it
        #[arg(long)]
        secret: bool,
    },
    /// Prints a value. It is the only command that prints a secret.
    #[command(after_help = "Example:\n  synth config get db.password")]
    Get {
        /// With dots for a key within a table
        key: String,
    },
    /// Lists the values, with secrets hidden.
    #[command(after_help = "Example:\n  synth config ls --env prod")]
    Ls {
        /// How to print them
        #[arg(long, value_parser = ["text", "json"], default_value = "text")]
        format: String,
    },
    /// Removes a value.
    #[command(after_help = "Example:\n  synth config rm hosts")]
    Rm {
        /// With dots for a key within a table
        key: String,
    },
}

pub fn run(Arguments { command }: &Arguments, choice: &Choice) -> Result<Answer> {
    let mut environment = choice.environment()?;
    match command {
        Command::Set { key, value, secret } => {
            ensure!(!key.contains('='), "put a space between the key and the value, not `=`");
            let value = value.clone().map_or_else(|| read_value(key), Ok)?;
            if *secret {
                let keyring = environment.keyring_or_new()?;
                environment.file.set_secret(key, &value, &keyring)?;
            } else {
                environment.file.set(key, &value)?;
            }
            environment.file.save()?;
            terminal::say(&format!("Set {key} in {}.", environment.name()));
        }
        Command::Get { key } => {
            let text = match environment.file.get(key)? {
                Setting::Plain(value) => shown(&value),
                Setting::Secret => environment.file.secret(key, &environment.keyring()?)?,
            };
            terminal::print(&format!("{text}\n"))?;
        }
        Command::Ls { format } => terminal::print(&list(&environment.file, format == "json")?)?,
        Command::Rm { key } => {
            environment.file.remove(key)?;
            environment.file.save()?;
        }
    }
    Ok(Answer::Yes)
}

fn list(file: &EnvironmentFile, as_json: bool) -> Result<String> {
    let mut values = Map::new();
    for key in file.keys() {
        let value = match file.get(&key)? {
            Setting::Plain(value) => value,
            Setting::Secret => "[secret]".into(),
        };
        values.insert(key, value);
    }
    let line = |(key, value): (&String, &Value)| format!("{key} = {}\n", plain(&shown(value)));
    Ok(match as_json {
        true => {
            format!("{:#}\n", json!({"version": 1, "environment": file.name(), "settings": values}))
        }
        false => values.iter().map(line).collect(),
    })
}

/// Without the newline that ends a file, or what `echo` prints.
fn read_value(key: &str) -> Result<String> {
    if question::has_terminal() {
        return question::hidden(&format!("Value of {key}"));
    }
    let text = read_text_from(std::io::stdin(), "<stdin>".as_ref(), MAX_VALUE_BYTES)?;
    ensure!(!text.is_empty(), "give the value of {key} after it, or on standard input");
    Ok(text.strip_suffix('\n').unwrap_or(&text).to_owned())
}
