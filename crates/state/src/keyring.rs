//! Encryption. A passphrase locks a ring of random keys, and the newest of those locks the data.
//!
//! A change of passphrase adds a key, so the old passphrase opens nothing that is written later,
//! and keeps the others, so that history and unmerged branches still open.

use argon2::{Algorithm, Argon2, Params, Version};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};

use crate::bytes::{digest, random};
use crate::error::{Result, SecretError};
use crate::version::check_version;

type Key = [u8; 32];

const VERSION: &str = "v1";
/// Memory in KiB, passes and lanes: RFC 9106's choice for machines with little memory.
const COST: [u32; 3] = [64 << 10, 3, 4];
/// What a file may ask for.
const MAX_COST: [u32; 3] = [2 << 20, 16, 64];
const NONCE_BYTES: usize = 24;

/// An environment's keys, oldest first.
#[derive(Clone)]
pub struct Keyring {
    older: Vec<Key>,
    newest: Key,
}

impl Keyring {
    /// A ring with one new key.
    pub fn new() -> Result<Self> {
        Ok(Self { older: Vec::new(), newest: random()? })
    }

    /// The same ring with one more key, which all later data gets.
    pub fn rotated(&self) -> Result<Self> {
        Ok(Self { older: self.keys().copied().collect(), newest: random()? })
    }

    /// The ring as text that only the passphrase opens.
    pub fn lock(&self, passphrase: &str) -> Result<String> {
        if passphrase.is_empty() {
            return Err(SecretError::EmptyPassphrase.into());
        }
        let (salt, [memory, passes, lanes]) = (random::<16>()?, COST);
        let keys = Vec::from_iter(self.keys().flatten().copied());
        let sealed = seal(&derive(passphrase, &salt, COST)?, &keys, "keyring")?;
        let salt = BASE64.encode(salt);
        let text = format!("{VERSION}:argon2id:{memory}:{passes}:{lanes}:{salt}:{sealed}");
        Ok(format!("{text}:{}", short_digest(text.as_bytes())))
    }

    /// Opens what [`lock`](Self::lock) made. Its checksum tells damage from a wrong passphrase.
    pub fn unlock(locked: &str, passphrase: &str) -> Result<Self> {
        let fields = fields(locked)?;
        let ["argon2id", memory, passes, lanes, salt, sealed, check] = fields[..] else {
            return Err(SecretError::DamagedKeyring.into());
        };
        let cost = [memory, passes, lanes].map(|number| number.parse().unwrap_or(u32::MAX));
        let checked = &locked[..locked.len() - check.len() - 1];
        if short_digest(checked.as_bytes()) != check
            || cost.iter().zip(MAX_COST).any(|(&asked, most)| asked > most)
        {
            return Err(SecretError::DamagedKeyring.into());
        }
        let salt = BASE64.decode(salt).map_err(|_| SecretError::DamagedKeyring)?;
        let key = derive(passphrase, &salt, cost)?;
        let keys = open(&key, sealed, "keyring").ok_or(SecretError::WrongPassphrase)?;
        let (newest, older) = keys.as_chunks().0.split_last().ok_or(SecretError::DamagedKeyring)?;
        Ok(Self { older: older.to_vec(), newest: *newest })
    }

    /// Encrypts data. It opens only for the same `purpose`, so it cannot be swapped for other data.
    pub fn encrypt(&self, data: &[u8], purpose: &str) -> Result<String> {
        let sealed = seal(&self.newest, data, purpose)?;
        Ok(format!("{VERSION}:{}:{sealed}", self.newest_id()))
    }

    /// Opens what [`encrypt`](Self::encrypt) made.
    pub fn decrypt(&self, encrypted: &str, purpose: &str) -> Result<Vec<u8>> {
        let [id, sealed] = fields(encrypted)?[..] else {
            return Err(SecretError::Malformed.into());
        };
        let key =
            self.keys().find(|key| short_digest(*key) == id).ok_or(SecretError::UnknownKey)?;
        Ok(open(key, sealed, purpose).ok_or(SecretError::NotAuthentic)?)
    }

    pub(crate) fn newest_id(&self) -> String {
        short_digest(&self.newest)
    }

    fn keys(&self) -> impl Iterator<Item = &Key> {
        self.older.iter().chain([&self.newest])
    }
}

/// Which key some encrypted text needs.
pub(crate) fn key_id(encrypted: &str) -> &str {
    encrypted.split(':').nth(1).unwrap_or_default()
}

/// What follows the version.
fn fields(text: &str) -> Result<Vec<&str>> {
    let mut fields = text.split(':');
    let version = fields.next().and_then(|field| field.strip_prefix('v')?.parse().ok());
    check_version(version, 1)?;
    Ok(fields.collect())
}

fn short_digest(bytes: &[u8]) -> String {
    digest(bytes)[..8].to_owned()
}

fn derive(passphrase: &str, salt: &[u8], [memory, passes, lanes]: [u32; 3]) -> Result<Key> {
    let mut key = Key::default();
    Params::new(memory, passes, lanes, Some(key.len()))
        .map(|params| Argon2::new(Algorithm::Argon2id, Version::V0x13, params))
        .and_then(|argon| argon.hash_password_into(passphrase.as_bytes(), salt, &mut key))
        .map_err(SecretError::Derive)?;
    Ok(key)
}

fn seal(key: &Key, data: &[u8], purpose: &str) -> Result<String> {
    let nonce = random::<NONCE_BYTES>()?;
    let payload = Payload { msg: data, aad: purpose.as_bytes() };
    let sealed = XChaCha20Poly1305::new(key.into()).encrypt(&nonce.into(), payload);
    Ok(BASE64.encode([&nonce[..], &sealed.map_err(|_| SecretError::Encrypt)?].concat()))
}

fn open(key: &Key, sealed: &str, purpose: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(sealed).ok()?;
    let (nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
    let payload = Payload { msg, aad: purpose.as_bytes() };
    XChaCha20Poly1305::new(key.into()).decrypt(nonce.into(), payload).ok()
}
