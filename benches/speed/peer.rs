//! The obvious compiled dice solution, with buffered input and output.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

pub const BRANCH_PER_ROLL: &str = "branch-per-roll";

pub fn branch_per_roll() {
    let mut input = BufReader::with_capacity(1 << 17, io::stdin().lock());
    let mut output = BufWriter::with_capacity(1 << 17, io::stdout().lock());
    let (mut line, mut tops) = (Vec::new(), Vec::new());
    while input.read_until(b'\n', &mut line).unwrap() > 0 {
        let (mut top, mut north, mut west) = (1, 2, 3);
        tops.push(b'1');
        for roll in &line {
            (top, north, west) = match roll {
                b'N' => (7 - north, top, west),
                b'S' => (north, 7 - top, west),
                b'E' => (west, north, 7 - top),
                b'W' => (7 - west, north, top),
                _ => break,
            };
            tops.push(b'0' + top);
        }
        tops.push(b'\n');
        output.write_all(&tops).unwrap();
        line.clear();
        tops.clear();
    }
}
