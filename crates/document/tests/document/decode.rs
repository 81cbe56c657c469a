//! From bytes to text.

use formwork::ErrorKind;
use formwork_document::{Source, decode, read_text_from};
use proptest::prelude::*;

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let mut cut_short = utf_16("\u{feff}a\nb\nc", u16::to_be_bytes);
    cut_short.pop();
    let nul = "line 1 is not UTF-8 text: it has a NUL character";
    let fix = "save the file as UTF-8 (a spreadsheet as \"CSV UTF-8\")";
    for (bytes, problem) in [
        (b"\xEF\xBF\xBD\r\ncaf\xE9\n".to_vec(), "line 2 is not UTF-8 text"),
        // GBK, and the starts of an xlsx and an xls file.
        (b"name\n\xD6\xF7\xBB\xFA\n".to_vec(), "line 2 is not UTF-8 text"),
        (b"PK\x03\x04\x14\0\x06\0\x08\0\xA4\x9B".to_vec(), nul),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0".to_vec(), "line 1 is not UTF-8 text"),
        (cut_short, "line 3 is damaged UTF-16"),
        (utf_16("café", u16::to_le_bytes), nul),
        (utf_16("a", u16::to_be_bytes), nul),
    ] {
        assert_eq!(decode(bytes), Err(format!("{problem}; {fix}")));
    }
}

#[test]
fn a_file_that_is_not_text_is_a_template_only_if_it_starts_like_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.yaml");
    assert_eq!(Source::read(&path).unwrap_err().kind(), ErrorKind::Io);
    let unmarked_utf_16 = utf_16("AWSTemplateFormatVersion: a", u16::to_le_bytes);
    for (bytes, kind) in [
        (&b"greeting: caf\xE9"[..], ErrorKind::NotATemplate),
        (b"Description: caf\xE9\nResources:\n  B: {Type: AWS::S3::Bucket}", ErrorKind::Format),
        (&unmarked_utf_16, ErrorKind::Format),
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(Source::read(&path).unwrap_err().kind(), kind);
    }
}

#[test]
fn reading_stops_at_the_limit() {
    let error = read_text_from(std::io::repeat(b'a'), "t".as_ref(), 1 << 20).unwrap_err();
    assert_eq!(error.to_string(), "t: it is over 1 MiB, the most that Formwork reads");
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn text_reads_the_same_however_it_was_saved(rest in "[^\0\r]{0,20}") {
        let text = format!("a\n{rest}");
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [
            text.clone().into_bytes(),
            windows.clone().into_bytes(),
            utf_16(&windows, u16::to_le_bytes),
            utf_16(&windows, u16::to_be_bytes),
        ] {
            prop_assert_eq!(decode(saved), Ok(text.clone()));
        }
    }
}
