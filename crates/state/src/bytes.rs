//! Random bytes and digests.

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

pub(crate) fn random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::Random)?;
    Ok(bytes)
}

/// Sixteen hexadecimal digits that no other process will have.
pub fn unique_id() -> Result<String> {
    Ok(hex::encode(random::<8>()?))
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
