use anyhow::{anyhow, ensure};
use formwork_deploy::{MAX_PARAMETER_BYTES, REDACTED, open_keyring, open_or_create_keyring};
use formwork_document::read_exact_text_from;
use formwork_state::{EnvironmentFile, Setting};
use serde_json::{Map, json};

use crate::options::{AppOptions, Format};
use crate::outcome::{Outcome, Result};
use crate::question::{self, Prompter};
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
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
    },
    /// Removes a value.
    #[command(after_help = "Example:\n  synth config rm hosts")]
    Rm {
        /// With dots for a key within a table
        key: String,
    },
}

pub fn run(Arguments { command }: &Arguments, options: &AppOptions) -> Result {
    let mut file = options.environment()?.file;
    match command {
        Command::Set { key, value, secret } => {
            if key.contains('=') {
                return Err(anyhow!("put a space between the key and the value, not `=`").into());
            }
            let value = value.clone().map_or_else(|| read_value(key), Ok)?;
            if *secret {
                let keyring = open_or_create_keyring(&mut file, &Prompter::Ask)?;
                file.set_secret(key, &value, &keyring)?;
                if value.len() > MAX_PARAMETER_BYTES {
                    terminal::warn(&format!(
                        "no CloudFormation stack can use {key}: it is over {MAX_PARAMETER_BYTES} bytes"
                    ));
                }
            } else {
                file.set(key, &value)?;
            }
            file.save()?;
            terminal::say(&format!("Set {key} in {}.", file.name()));
        }
        Command::Get { key } => {
            let text = match file.get(key)? {
                Setting::Plain(value) => shown(&value),
                Setting::Secret => file.secret(key, &open_keyring(&file, &Prompter::Ask)?)?,
            };
            terminal::print(&format!("{text}\n"))?;
        }
        Command::Ls { format } => list(&file, *format)?,
        Command::Rm { key } => {
            file.remove(key)?;
            file.save()?;
        }
    }
    Ok(Outcome::Success)
}

fn list(file: &EnvironmentFile, format: Format) -> anyhow::Result<()> {
    file.misplaced_keys().iter().for_each(|problem| terminal::warn(&problem.to_string()));
    let (mut text, mut values) = (String::new(), Map::new());
    for key in file.keys() {
        let value = match file.get(&key)? {
            Setting::Plain(value) => value,
            Setting::Secret => REDACTED.into(),
        };
        text += &format!("{key} = {}\n", plain(&shown(&value)));
        values.insert(key, value);
    }
    format.print(&text, &json!({"version": 1, "environment": file.name(), "settings": values}))
}

/// Without the newline that ends a file, or what `echo` prints.
fn read_value(key: &str) -> anyhow::Result<String> {
    if question::has_terminal() {
        return question::hidden(&format!("Value of {key}"));
    }
    let text = read_exact_text_from(std::io::stdin(), "<stdin>".as_ref(), MAX_VALUE_BYTES)?;
    ensure!(!text.is_empty(), "give the value of {key} after it, or on standard input");
    Ok(text.strip_suffix("\r\n").or(text.strip_suffix('\n')).unwrap_or(&text).to_owned())
}
