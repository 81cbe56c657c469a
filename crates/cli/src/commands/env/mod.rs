mod files;
mod state;

use std::path::PathBuf;

use formwork_state::Overwrite;

use crate::options::{AppOptions, Format};
use crate::outcome::{Outcome, Result};
use crate::question::YesOption;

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
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
    },
    Rm(files::Remove),
    /// Lists the versions of the state, newest first.
    #[command(after_help = "Example:\n  synth env history --env prod")]
    History {
        /// Only the newest N [default: 20 as text, and all as JSON]
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        /// How to print them
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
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
    /// Copies the state and its history to another backend, verifies it, and uses that from then
    /// on.
    #[command(after_help = "Example:\n  synth env migrate s3://acme-state/formwork --env prod")]
    Migrate {
        /// The new backend
        url: String,
        /// Use that backend as it is, and leave the state where it was
        #[arg(long)]
        no_copy: bool,
    },
    /// Removes the lock of a run that has died.
    #[command(after_help = "Example:\n  synth env unlock --env prod")]
    Unlock {
        #[command(flatten)]
        yes: YesOption,
    },
    /// Encrypts the secrets and the state anew, under FORMWORK_NEW_PASSPHRASE or one that is typed.
    #[command(after_help = "Example:\n  synth env change-passphrase --env prod")]
    ChangePassphrase,
}

pub fn run(Arguments { command }: &Arguments, options: &AppOptions) -> Result {
    match command {
        Command::Init(init) => files::init(init),
        Command::Select { name } => files::select(name),
        Command::Ls { format } => files::list(*format, options),
        Command::Rm(remove) => files::remove(remove),
        Command::ChangePassphrase => files::change_passphrase(options.environment()?),
        Command::History { limit, format } => {
            state::history(&options.environment()?, *limit, *format)
        }
        Command::Export { file, serial } => {
            state::export(&options.environment()?, file.as_deref(), *serial)
        }
        Command::Import { file, force } => {
            let overwrite = if *force { Overwrite::Any } else { Overwrite::Older };
            state::import(&options.environment()?, file.as_deref(), overwrite)
        }
        Command::Migrate { url, no_copy: false } => state::migrate(&options.environment()?, url),
        Command::Migrate { url, no_copy: true } => state::switch(&options.environment()?, url),
        Command::Unlock { yes } => state::unlock(&options.environment()?, yes.prompter()),
    }?;
    Ok(Outcome::Success)
}
