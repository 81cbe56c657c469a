//! Places within strings, in every style.

use std::ops::Range;

use formwork_document::{Path, Source};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

/// Text that is not in the value, then text that stands for one character, then that character.
type Piece = (&'static str, &'static str, char);

const VERBATIM: &[Piece] = &[("", "a", 'a'), ("", "é", 'é'), ("", "😀", '😀'), ("", "$", '$')];
const JSON_ESCAPES: &[Piece] = &[
    ("", r"\n", '\n'),
    ("", r"\t", '\t'),
    ("", r"\r", '\r'),
    ("", r"\b", '\x08'),
    ("", r"\f", '\x0c'),
    ("", r"\/", '/'),
    ("", r"\\", '\\'),
    ("", "\\\"", '"'),
    ("", r"\u0041", 'A'),
    ("", r"\u20ac", '€'),
    ("", "'", '\''),
];
const YAML_ESCAPES: &[Piece] = &[
    ("", r"\0", '\0'),
    ("", r"\a", '\x07'),
    ("", r"\v", '\x0b'),
    ("", r"\e", '\x1b'),
    ("", r"\ ", ' '),
    ("", "\\\t", '\t'),
    ("", r"\N", '\u{85}'),
    ("", r"\_", '\u{a0}'),
    ("", r"\L", '\u{2028}'),
    ("", r"\P", '\u{2029}'),
    ("", r"\xe9", 'é'),
    ("", r"\U0001F600", '😀'),
    ("\\\n    ", "b", 'b'),
];
/// What may come between two characters of a plain or quoted scalar.
const FLOW_GAPS: &[&[Piece]] = &[
    &[("", " ", ' '), ("", "\t", '\t'), ("", "b", 'b')],
    &[("  ", "\n", ' '), ("    ", "b", 'b')],
    &[("", "\r\n", ' '), ("   \t", "b", 'b')],
    &[("\n  ", "\n", '\n'), ("", "\n", '\n'), ("   ", "b", 'b')],
    &[(" ", "\u{2028}", '\u{2028}'), ("", "\n", '\n'), ("   ", "b", 'b')],
];
/// In a block, `>` stands for the indentation.
const LITERAL_GAPS: &[&[Piece]] = &[
    &[("", "\n", '\n'), (">", "#", '#')],
    &[("", " ", ' '), ("", "\r\n", '\n'), (">", " ", ' '), ("", "\\", '\\')],
    &[("", "\n", '\n'), (" ", "\n", '\n'), (">", "\t", '\t'), ("", "'", '\'')],
];
const FOLDED_GAPS: &[&[Piece]] = &[
    &[("", " ", ' '), ("", "\n", ' '), (">", "#", '#')],
    &[("\n>", "\n", '\n'), ("", "\n", '\n'), (">", "b", 'b')],
    &[("", "\n", '\n'), ("", "\n", '\n'), (">", " ", ' '), ("", "\n", '\n'), (">", "b", 'b')],
];

/// A document whose `A.B` is a string, with the bytes of the text for each of its characters.
#[derive(Clone, Debug, Default)]
struct Written {
    text: String,
    value: String,
    characters: Vec<(Range<usize>, Range<usize>)>,
}

impl Written {
    fn new(opening: &str, pieces: &[Piece], closing: &str, indent: usize) -> Self {
        let mut written = Self { text: opening.to_owned(), ..Self::default() };
        for &(skipped, text, character) in pieces {
            written.text += &skipped.replace('>', &" ".repeat(indent));
            let (in_value, in_text) = (written.value.len(), written.text.len());
            written.text += text;
            written.value.push(character);
            written.characters.push((in_value..written.value.len(), in_text..written.text.len()));
        }
        written.text += closing;
        written
    }
}

fn pieces(singles: &[&[Piece]], gaps: &[&[Piece]]) -> impl Strategy<Value = Vec<Piece>> + use<> {
    let singles = singles.concat().into_iter().chain(VERBATIM.iter().copied());
    let choices = singles.map(|piece| vec![piece]).chain(gaps.iter().map(|gap| gap.to_vec()));
    prop::collection::vec(select(Vec::from_iter(choices)), 0..12)
        .prop_map(|chosen| [vec![VERBATIM[0]], chosen.concat()].concat())
}

fn opening() -> impl Strategy<Value = String> {
    let properties = ["", "!!str ", "&a-1 ", "&a !!str # it's | \"\n    ", "! &a\n    "];
    select(properties.to_vec()).prop_map(|before| format!("Resources: {{}}\nA:\n  B: {before}"))
}

fn flow(quote: &'static str, escapes: &[&[Piece]]) -> impl Strategy<Value = Written> + use<> {
    (opening(), pieces(escapes, FLOW_GAPS))
        .prop_map(move |(opening, pieces)| Written::new(&(opening + quote), &pieces, quote, 0))
}

fn block(indicator: char, gaps: &[&[Piece]]) -> impl Strategy<Value = Written> + use<> {
    let header = (opening(), select(vec!["", "-", "+"]), 1..6_usize, any::<bool>());
    (header, pieces(&[], gaps)).prop_map(move |((opening, chomping, indent, is_stated), body)| {
        let stated = if is_stated { indent.to_string() } else { String::new() };
        let opening = format!("{opening}{indicator}{chomping}{stated} # note\n");
        let mut pieces = vec![("", "\n", '\n')];
        if is_stated {
            pieces.extend([(">", " ", ' '), ("", "b", 'b'), ("", "\n", '\n')]);
        }
        pieces.push((">", "b", 'b'));
        pieces.extend(body);
        let kept = match chomping {
            "-" => 0,
            "+" => 2,
            _ => 1,
        };
        pieces.extend(vec![("", "\n", '\n'); kept]);
        Written::new(&opening, &pieces, &("\n".repeat(2 - kept) + "  C: 1"), 2 + indent)
    })
}

fn json() -> impl Strategy<Value = Written> {
    pieces(&[JSON_ESCAPES, &[("", r"\ud83d\ude00", '😀'), ("", " ", ' ')]], &[])
        .prop_map(|pieces| Written::new(r#"{"Resources": {}, "A": {"B": ""#, &pieces, "\"}}", 0))
}

fn any_style() -> impl Strategy<Value = Written> {
    prop_oneof![
        json(),
        flow("", &[&[("", "\\", '\\'), ("", "'", '\'')]]),
        flow("'", &[&[("", "''", '\''), ("", "\\", '\\')]]),
        flow("\"", &[JSON_ESCAPES, YAML_ESCAPES]),
        block('|', LITERAL_GAPS),
        block('>', FOLDED_GAPS),
    ]
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn a_range_of_a_string_is_where_it_was_written(written in any_style(), a: Index, b: Index) {
        let source = Source::parse("t", written.text.clone()).unwrap();
        prop_assert_eq!(&source.template().as_map()["A"]["B"], &written.value);
        let (a, b) = (a.index(written.characters.len()), b.index(written.characters.len()));
        let (first, last) = (&written.characters[a.min(b)], &written.characters[a.max(b)]);
        let path = Path::root().key("A").key("B");
        let place = source.place_in_string(&path, first.0.start..last.0.end).unwrap();
        prop_assert_eq!(place.bytes(), Some(first.1.start..last.1.end));

        let position = |offset| {
            let lines = Vec::from_iter(written.text[..offset].split('\n'));
            (lines.len() as u32, lines[lines.len() - 1].chars().count() as u32 + 1)
        };
        prop_assert_eq!((place.line(), place.column()), position(first.1.start));
        prop_assert_eq!(place.end(), Some(position(last.1.end)));
    }
}

#[test]
fn every_string_of_the_shared_templates_is_located() {
    let folders = ["templates", "public"].map(testkit::shared);
    let mut pending = Vec::from_iter(folders.into_iter().flatten());
    while let Some(file) = pending.pop() {
        if let Ok(entries) = file.read_dir() {
            pending.extend(entries.map(|entry| entry.unwrap().path()));
        } else if let Ok(source) = Source::read(&file) {
            for (key, value) in source.template().as_map() {
                check_strings(&source, &Path::root().key(key), value);
            }
        }
    }
}

fn check_strings(source: &Source, path: &Path, value: &Value) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                check_strings(source, &path.index(index), item);
            }
        }
        Value::Object(entries) => {
            for (key, entry) in entries {
                check_strings(source, &path.key(key), entry);
            }
        }
        Value::String(text) => {
            // Each word, and each character between words.
            let mut start = 0;
            for chunk in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
                let word = chunk.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
                for part in [word, &chunk[word.len()..]] {
                    check_part(source, path, start, part);
                    start += part.len();
                }
            }
        }
        _ => {}
    }
}

fn check_part(source: &Source, path: &Path, start: usize, part: &str) {
    let place = source.place_in_string(path, start..start + part.len()).unwrap();
    let written = &source.text()[place.bytes().unwrap()];
    let is_same = match (written, part) {
        ("\n", " ") | ("''", "'") => true,
        _ if written == part => true,
        _ => {
            formwork_document::parse(&format!("\"{written}\"")).is_ok_and(|n| n.value == part)
                || serde_json::from_str::<String>(&format!("\"{written}\""))
                    .is_ok_and(|s| s == part)
        }
    };
    assert!(is_same, "{place}: {written:?} is not {part:?}");
}
