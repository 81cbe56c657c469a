//! The part of a file that is shown under a finding.

use std::ops::Range;

use formwork::Place;

/// A minified template is one line, and only so many bytes of it are shown on each side.
const MARGIN: usize = 300;
/// Of a longer range, the start is shown.
const MAX_UNDERLINED: usize = 4000;

/// Some lines of a file, and what is underlined in them.
#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    pub(super) text: String,
    pub(super) underlined: Range<usize>,
    /// If not, the start of its first line is cut off.
    pub(super) starts_line: bool,
}

impl Excerpt {
    /// Around a place in `file`. A place with no range stands for the word that starts there.
    pub(super) fn around(place: &Place, file: &str) -> Option<Self> {
        let range = place.bytes().or_else(|| word_at(place, file))?;
        let start = range.start;
        let end = file.floor_char_boundary(range.end.min(start + MAX_UNDERLINED));
        let end = start + file.get(start..end)?.trim_end().len();

        let before = &file[file.ceil_char_boundary(start.saturating_sub(MARGIN))..start];
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = &file[end..file.floor_char_boundary(end + MARGIN)];
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let from = start - before.len();
        Some(Self {
            starts_line: from == 0 || file[..from].ends_with(['\n', '\r']),
            text: file[from..end + after.len()].to_owned(),
            underlined: before.len()..before.len() + end - start,
        })
    }
}

fn word_at(place: &Place, file: &str) -> Option<Range<usize>> {
    let earlier_lines = place.line().checked_sub(1)? as usize;
    let line_start: usize = file.split_inclusive('\n').take(earlier_lines).map(str::len).sum();
    let line = file[line_start..].lines().next()?;
    let (offset, _) = line.char_indices().nth(place.column().saturating_sub(1) as usize)?;
    let rest = &line[offset..];
    let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    Some(line_start + offset..line_start + offset + length)
}
