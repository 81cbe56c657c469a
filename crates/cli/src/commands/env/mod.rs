mod files;
mod state;

use std::path::PathBuf;

use anyhow::Result;

use super::Answer;
use crate::app::Choice;

/// Makes and chooses environments, and looks after their state.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  synth env init prod --account 123456789012 --region eu-west-1")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Init(files::Init),
    /// Makes an environment the one that commands use in this checkout.
    #[command(after_help = "Example:\n  synth env select dev")]
    Select {
        /// The environment
        name: String,
    },
    /// Lists the environments, with * at the selected one.
    #[command(after_help = "Example:\n  synth env ls")]
    Ls {
        /// How to print them
        #[arg(long, value_parser = ["text", "json"], default_value = "text")]
        format: String,
    },
    /// Removes an environment's file, with its secrets. Its history stays in the backend.
    #[command(after_help = "Example:\n  synth env rm preview --yes")]
    Rm {
        /// The environment
        name: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
        /// Even if it still has stacks, which are then left running
        #[arg(long)]
        force: bool,
    },
    /// Lists every version of the state, newest first.
    #[command(after_help = "Example:\n  synth env history --env prod")]
    History {
        /// How to print them
        #[arg(long, value_parser = ["text", "json"], default_value = "text")]
        format: String,
    },
    /// Prints the state, or writes it to a file.
    #[command(after_help = "Example:\n  synth env export --env prod > prod.json")]
    Export {
        /// [default: standard output]
        file: Option<PathBuf>,
        /// An earlier version, from `synth env history`
        #[arg(long, value_name = "N")]
        serial: Option<u64>,
    },
    /// Makes an export the current state. What was there stays in the history.
    #[command(after_help = "Example:\n  synth env import prod.json --env prod")]
    Import {
        /// [default: standard input]
        file: Option<PathBuf>,
        /// Even if the current state is newer, or damaged
        #[arg(long)]
        force: bool,
    },
    /// Copies the state and its history to another backend, verifies it, and uses that from then on.
    #[command(after_help = "Example:\n  synth env migrate s3://acme-state/formwork --env prod")]
    Migrate {
        /// The new backend
        url: String,
    },
    /// Removes the lock of a run that has died.
    #[command(after_help = "Example:\n  synth env unlock --env prod")]
    Unlock {
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
    /// Encrypts the secrets anew, under FORMWORK_NEW_PASSPHRASE or one that is typed.
    #[command(after_help = "Example:\n  synth env change-passphrase --env prod")]
    ChangePassphrase,
}

pub fn run(Arguments { command }: &Arguments, choice: &Choice) -> Result<Answer> {
    match command {
        Command::Init(init) => files::init(init),
        Command::Select { name } => files::select(name),
        Command::Ls { format } => files::list(format == "json", choice),
        Command::Rm { name, yes, force } => files::remove(name, *yes, *force),
        Command::ChangePassphrase => files::change_passphrase(choice.environment()?),
        Command::History { format } => state::history(&choice.environment()?, format == "json"),
        Command::Export { file, serial } => {
            state::export(&choice.environment()?, file.as_deref(), *serial)
        }
        Command::Import { file, force } => {
            state::import(&choice.environment()?, file.as_deref(), *force)
        }
        Command::Migrate { url } => state::migrate(choice.environment()?, url),
        Command::Unlock { yes } => state::unlock(&choice.environment()?, *yes),
    }?;
    Ok(Answer::Yes)
}
