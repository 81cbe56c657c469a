//! Environments, their secrets, and the record of what was deployed to them.
//!
//! This crate is a part of `synth`, and its API may change in any release. The formats that it
//! stores do not: `docs/formats.md` describes them.

mod backend;
mod keyring;
mod lock;
mod pointer;
mod settings;
mod state;
mod store;

pub use backend::{Backend, Location};
pub use keyring::{Keyring, WrongPassphrase};
pub use lock::{Lock, Locked};
pub use pointer::Pointer;
pub use settings::{EnvironmentFile, Setting, check_name};
pub use state::{Deployed, State, TerraformRecord};
pub use store::Store;

/// Refuses a format version other than `known`, before anything else of the file is believed.
fn check_version(version: Option<i64>, known: i64) -> anyhow::Result<()> {
    match version {
        Some(version) if version == known => Ok(()),
        Some(version) if version > known => anyhow::bail!(
            "it has format version {version}, and this synth reads {known}; upgrade synth"
        ),
        _ => anyhow::bail!("it is damaged, or not Formwork's: its `version` should be {known}"),
    }
}

fn random<const N: usize>() -> anyhow::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|cause| anyhow::anyhow!("no random numbers: {cause}"))?;
    Ok(bytes)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Sixteen hexadecimal digits that no other process will have.
pub fn unique_id() -> anyhow::Result<String> {
    Ok(hex(&random::<8>()?))
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    hex(&<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
