//! From byte offsets to lines and columns.

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
}

/// An index of one text, which gives the position of any offset by bisection.
#[derive(Debug)]
pub struct Lines {
    /// The offset of each line but the first.
    starts: Vec<u32>,
    /// The offset of each byte that takes no column of its own.
    uncounted: Vec<u32>,
    length: usize,
}

impl Lines {
    /// Indexes a text whose lines end in `\n`, `\r\n` or `\r`.
    pub fn new(text: &str) -> Self {
        let mut lines = Self { starts: Vec::new(), uncounted: Vec::new(), length: text.len() };
        if text.starts_with('\u{feff}') {
            lines.uncounted.push(0);
        }
        let bytes = text.as_bytes();
        for (offset, &byte) in bytes.iter().enumerate() {
            match byte {
                b'\r' if bytes.get(offset + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => lines.starts.push(offset as u32 + 1),
                0x80..=0xBF => lines.uncounted.push(offset as u32),
                _ => {}
            }
        }
        lines
    }

    /// An offset beyond the end of the text is at the start of one more line.
    pub fn position(&self, offset: usize) -> Position {
        if offset > self.length {
            return Position { line: self.starts.len() as u32 + 2, column: 1 };
        }
        let earlier_lines = self.lines_before(offset);
        let start = self.starts[..earlier_lines].last().map_or(0, |&start| start as usize);
        let column = self.characters_before(offset) - self.characters_before(start);
        Position { line: earlier_lines as u32 + 1, column: column as u32 + 1 }
    }

    /// The offset after the line that holds `offset`, and after its line ending.
    pub(crate) fn next_line(&self, offset: usize) -> usize {
        self.starts.get(self.lines_before(offset)).map_or(self.length, |&start| start as usize)
    }

    fn lines_before(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= offset)
    }

    fn characters_before(&self, offset: usize) -> usize {
        offset - self.uncounted.partition_point(|&byte| (byte as usize) < offset)
    }
}
