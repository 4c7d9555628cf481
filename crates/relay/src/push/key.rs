//! The key that signs pushes. A browser's subscription is tied to it.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use web_push_native::jwt_simple::algorithms::{ECDSAP256PublicKeyLike, ES256KeyPair};

pub fn read_or_create(path: &Path) -> Result<ES256KeyPair> {
    let read = || {
        if !path.exists() {
            create(path)?;
        }
        ES256KeyPair::from_pem(&fs::read_to_string(path)?).context("it is no P-256 key in PEM")
    };
    read().with_context(|| format!("cannot use the push key {}", path.display()))
}

/// As a browser takes it.
pub fn public_half(key: &ES256KeyPair) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(key.public_key().public_key().to_bytes_uncompressed())
}

fn create(path: &Path) -> Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(ES256KeyPair::generate().to_pem()?.as_bytes())?;
    Ok(file.sync_all()?)
}
