//! Text and lines from a stream, in bounded memory, as soon as they arrive.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use anyhow::{Context, Result};

const CHUNK: usize = 128 * 1024;

/// Gives UTF-8, from UTF-8 or from what a byte-order mark says. It needs a buffer of some size.
pub struct Decoded<R> {
    source: R,
    /// There is none after the end.
    decoder: Option<encoding_rs::Decoder>,
    raw: Vec<u8>,
}

impl<R> Decoded<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: Some(encoding_rs::UTF_8.new_decoder()), raw: vec![0; CHUNK] }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            // A byte becomes at most three, which leaves room for those that the decoder holds back.
            let len = match self.source.read(&mut self.raw[..CHUNK.min(text.len() / 4)]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            let (_, _, written, _) = decoder.decode_to_utf8(&self.raw[..len], text, len == 0);
            self.decoder.take_if(|_| len == 0);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

/// Ends at LF, CRLF or CR.
pub struct Lines<R> {
    source: Decoded<R>,
    /// Its first `pending` bytes are a line that has not ended yet.
    text: Vec<u8>,
    pending: usize,
    max_len: usize,
    number: usize,
    after_cr: bool,
    /// Whether the pending line was refused, so that the rest of it is dropped.
    is_skipping: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, max_len: usize) -> Self {
        Self {
            source: Decoded::new(source),
            text: Vec::new(),
            pending: 0,
            max_len,
            number: 1,
            after_cr: false,
            is_skipping: false,
        }
    }

    /// Reads once, and visits each line that this ends, with its number. A line that
    /// outgrows the limit is visited at once, as `None`. Gives whether more may come.
    #[inline]
    pub fn read(&mut self, mut visit: impl FnMut(usize, Option<&[u8]>)) -> io::Result<bool> {
        // Without full optimisation, `resize` writes a byte at a time, which slows the tests.
        let missing = (self.pending + 4 * CHUNK).saturating_sub(self.text.len());
        self.text.append(&mut vec![0; missing]);
        let len = self.source.read(&mut self.text[self.pending..])?;
        let (end, has_more) = (self.pending + len, len > 0);
        let mut start = 0;
        for offset in memchr::memchr2_iter(b'\n', b'\r', &self.text[self.pending..end]) {
            let stop = self.pending + offset;
            let is_cr = self.text[stop] == b'\r';
            let ends_crlf = std::mem::replace(&mut self.after_cr, is_cr) && !is_cr && stop == start;
            if !std::mem::take(&mut self.is_skipping) && !ends_crlf {
                visit(self.number, Some(&self.text[start..stop]));
            }
            self.number += usize::from(!ends_crlf);
            start = stop + 1;
        }
        self.after_cr &= start == end;
        if end - start > self.max_len && !std::mem::replace(&mut self.is_skipping, true) {
            visit(self.number, None);
        }
        self.pending = if self.is_skipping { 0 } else { end - start };
        if start > 0 {
            self.text.copy_within(start..start + self.pending, 0);
        }
        if !has_more && self.pending > 0 {
            visit(self.number, Some(&self.text[..self.pending]));
        }
        Ok(has_more)
    }
}

/// The file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| cannot_read(path))?))
}

pub fn cannot_read(path: &Path) -> String {
    format!("could not read {}", path.display())
}

#[cfg(test)]
mod tests {
    use std::io::{self, ErrorKind, Read};

    use super::Lines;

    /// Gives a few bytes at a time, and is interrupted before each read.
    struct Trickle {
        pieces: std::slice::Chunks<'static, u8>,
        is_interrupted: bool,
    }

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.is_interrupted = !self.is_interrupted;
            if self.is_interrupted {
                return Err(ErrorKind::Interrupted.into());
            }
            self.pieces.next().unwrap_or_default().read(buffer)
        }
    }

    fn visited(text: &'static str, piece: usize) -> String {
        let source = Trickle { pieces: text.as_bytes().chunks(piece), is_interrupted: false };
        let (mut lines, mut seen) = (Lines::new(source, 4), Vec::new());
        let mut visit = |number, line: Option<&[u8]>| {
            seen.push(format!("{number}:{}", String::from_utf8_lossy(line.unwrap_or(b"?"))));
        };
        while lines.read(&mut visit).unwrap() {}
        seen.join(" ")
    }

    #[test]
    fn it_does_not_matter_where_reads_end() {
        for piece in 1..30 {
            let seen = visited("\u{feff}a\n\nbcde\r\n\r\rＮ\nf\rg\n", piece);
            assert_eq!(seen, "1:a 2: 3:bcde 4: 5: 6:Ｎ 7:f 8:g", "{piece}");
        }
    }

    #[test]
    fn a_line_past_the_limit_is_refused_once() {
        assert_eq!(visited("abcde\nabcdefghijk\nz", 1), "1:? 2:? 3:z");
    }
}
