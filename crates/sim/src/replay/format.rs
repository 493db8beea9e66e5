//! The replay file: a fixed header, then a deflated body, whose layout is in [`wire`].

use std::io::Read;

use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};

use super::Replay;
use super::wire::{self, VERSION};
use crate::{Error, Result};

const MAGIC: &[u8; 8] = b"TAMAYOKE";
/// The magic, then the version and the body's length and CRC-32, each little-endian.
const HEADER_BYTES: usize = 20;

impl Replay {
    /// The most that a replay may unpack to, and so also the largest file.
    pub const MAX_BYTES: usize = 128 << 20;

    /// What its file starts with.
    pub const MAGIC: &[u8] = MAGIC;

    /// The content of its file.
    pub fn encode(&self) -> Result<Vec<u8>> {
        self.validate()?;
        let unpacked = wire::write(self)?;
        let mut body = Vec::new();
        let mut packer = DeflateEncoder::new(within_limit(&unpacked)?, Compression::default());
        packer.read_to_end(&mut body).map_err(|error| Error::new(error.to_string()))?;
        let header = [VERSION, body.len() as u32, checksum(&body)].map(u32::to_le_bytes);
        let file = [MAGIC, header.as_flattened(), &body].concat();
        within_limit(&file)?;
        Ok(file)
    }

    /// Reads the content of a file. Only its ship's script is run yet.
    pub fn decode(file: &[u8]) -> Result<Self> {
        let ((version, body), mut unpacked) = (body(file)?, Vec::new());
        let mut unpacker = DeflateDecoder::new(body).take(Self::MAX_BYTES as u64 + 1);
        unpacker.read_to_end(&mut unpacked).map_err(|_| damaged("it does not unpack"))?;
        let replay = wire::read(version, within_limit(&unpacked)?)?;
        replay.validate()?;
        Ok(replay)
    }

    fn validate(&self) -> Result<()> {
        if self.frames() > Self::MAX_FRAMES {
            return Err(Error::new(format!("a replay lasts at most {} frames", Self::MAX_FRAMES)));
        }
        if !self.tape.is_whole() {
            return Err(damaged("its state hashes do not cover its frames"));
        }
        let shares = [Some(self.options.rank), self.options.rand];
        if !shares.iter().flatten().all(|share| (0.0..=1.0).contains(share)) {
            return Err(damaged("an option is out of range"));
        }
        Ok(())
    }
}

/// The version, and what follows the header, once that vouches for it.
fn body(file: &[u8]) -> Result<(u32, &[u8])> {
    if !file.starts_with(MAGIC) && !MAGIC.starts_with(file) {
        return Err(Error::new("this is not a Tamayoke replay"));
    }
    let truncated = || Error::new(format!("the replay is truncated: it ends after {} bytes", file.len()));
    let (header, body) = file.split_first_chunk::<HEADER_BYTES>().ok_or_else(truncated)?;
    let [version, length, sum] = [2, 3, 4].map(|word| u32::from_le_bytes(header.as_chunks().0[word]));
    if version > VERSION {
        return Err(Error::new(format!(
            "the replay is from a newer Tamayoke: its format is version {version}, and this one reads up to {VERSION}"
        )));
    }
    if body.len() < length as usize {
        return Err(truncated());
    }
    if (length as usize, sum) != (body.len(), checksum(body)) {
        return Err(damaged("its checksum does not match"));
    }
    Ok((version, body))
}

fn within_limit(bytes: &[u8]) -> Result<&[u8]> {
    if bytes.len() > Replay::MAX_BYTES {
        return Err(Error::new(format!("a replay holds at most {} MiB, unpacked", Replay::MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}

pub(super) fn damaged(how: &str) -> Error {
    Error::new(format!("the replay is damaged: {how}"))
}
