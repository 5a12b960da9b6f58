//! Lines from a stream, in bounded memory, as soon as they arrive.

use std::io::{self, ErrorKind, Read};

const CHUNK: usize = 128 * 1024;
/// Large buffers all start near a page boundary, and Zen 3 copies several times slower between such places.
const SKEW: usize = 2048;

/// Ends at LF, CRLF or CR. Decodes UTF-8, or what a byte-order mark says.
pub struct Lines<R> {
    source: R,
    decoder: encoding_rs::Decoder,
    raw: Vec<u8>,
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
            source,
            decoder: encoding_rs::UTF_8.new_decoder(),
            raw: vec![0; SKEW + CHUNK],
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
        let (end, has_more) = self.decode_more()?;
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

    /// The decoder itself, unlike a decoding reader, does not wait for three bytes to look for a mark.
    fn decode_more(&mut self) -> io::Result<(usize, bool)> {
        let raw = &mut self.raw[SKEW..];
        let len = loop {
            match self.source.read(raw) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let needed =
            self.pending + self.decoder.max_utf8_buffer_length(len).expect("a chunk is small");
        self.text.resize(needed.max(self.text.len()), 0);
        let (_, _, written, _) =
            self.decoder.decode_to_utf8(&raw[..len], &mut self.text[self.pending..], len == 0);
        Ok((self.pending + written, len > 0))
    }
}
