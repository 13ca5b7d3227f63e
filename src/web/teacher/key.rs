//! The teacher's key, and the projector's, which is derived from it and can only look.

use std::io;

use axum::http::{HeaderMap, header};
use parking_lot::RwLock;
use subtle::ConstantTimeEq;

use crate::class::Dealer;
use crate::digest::hmac_sha256;
use crate::store::{Folder, SideFile};

const KEY_BYTES: usize = 32;

/// What a caller may do, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Nothing,
    Projector,
    Teacher,
}

/// The key of a running server.
pub struct Key(RwLock<[u8; KEY_BYTES]>);

impl Key {
    /// Reads the folder's key, or makes one.
    pub fn load(folder: &Folder, dealer: &Dealer) -> io::Result<Self> {
        let mut bytes = [0; KEY_BYTES];
        if folder.read(SideFile::Key).is_ok_and(|text| hex::decode_to_slice(text, &mut bytes).is_ok()) {
            return Ok(Self(RwLock::new(bytes)));
        }
        let key = Self(RwLock::new(bytes));
        key.replace(folder, dealer).map(|_| key)
    }

    /// Makes a new key, which voids every link that is out, and returns it.
    pub fn replace(&self, folder: &Folder, dealer: &Dealer) -> io::Result<String> {
        let (mut key, bytes) = (self.0.write(), dealer.bytes());
        folder.write(SideFile::Key, &hex::encode(bytes))?;
        *key = bytes;
        Ok(hex::encode(bytes))
    }

    /// The projector's key.
    pub fn for_projector(&self) -> String {
        hex::encode(hmac_sha256(&self.0.read(), b"projector"))
    }

    /// What a request's key opens, found in constant time.
    pub fn access(&self, headers: &HeaderMap) -> Access {
        let shown = headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "))
            .unwrap_or_default();
        let is = |key: String| bool::from(key.as_bytes().ct_eq(shown));
        let teachers = hex::encode(*self.0.read());
        if is(teachers) {
            Access::Teacher
        } else if is(self.for_projector()) {
            Access::Projector
        } else {
            Access::Nothing
        }
    }
}
