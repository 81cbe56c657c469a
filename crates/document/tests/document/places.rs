//! The places of values and of syntax warnings.

use formwork::Place;
use formwork_document::{Path, Source, Step, SyntaxWarning};
use serde_json::json;

const YAML: &str = "\
Resources:
  Café: {Type: é, Size: 5}  # note
  Host:
    Arn: !GetAtt Café.Arn
    Empty:
    List:
      - A: 1
        B: 2
      - [x, y]
    Script: |
      one
      two

    Copy: &copy {On: off}
    Again: *copy
    Arn: 012345678901
";

fn path(dotted: &str) -> Path {
    let step = |step: &str| step.parse().map_or(Step::Key(step.to_owned()), Step::Index);
    dotted.split('.').map(step).collect()
}

fn covered<'a>(source: &'a Source, place: &Place) -> &'a str {
    &source.text()[place.bytes().unwrap()]
}

#[test]
fn a_place_covers_the_key_and_a_value_on_its_line() {
    for text in [YAML.to_owned(), format!("\u{feff}{}", YAML.replace('\n', "\r\n"))] {
        let source = Source::parse("t", text).unwrap();
        for (dotted, start, expected) in [
            ("Resources", "t:1:1", "Resources"),
            ("Resources.Café", "t:2:3", "Café: {Type: é, Size: 5}"),
            ("Resources.Café.Size", "t:2:19", "Size: 5"),
            ("Resources.Café.Size.Absent.0", "t:2:19", "Size: 5"),
            ("Resources.Host.Empty", "t:5:5", "Empty:"),
            ("Resources.Host.List.0", "t:7:9", "A: 1"),
            ("Resources.Host.List.1", "t:9:9", "[x, y]"),
            ("Resources.Host.Script", "t:10:5", "Script"),
            ("Resources.Host.Again", "t:15:5", "Again: *copy"),
        ] {
            assert_eq!(path(dotted).to_string(), dotted);
            let place = source.place(&path(dotted)).unwrap();
            assert_eq!((&*place.to_string(), covered(&source, &place)), (start, expected));
            let end = place.column() + expected.chars().count() as u32;
            assert_eq!(place.end(), Some((place.line(), end)));
        }
    }
}

#[test]
fn warnings_come_in_the_order_of_the_text() {
    let source = Source::parse("t", YAML.replace("{On: off}", "{a: off}")).unwrap();
    let found = source.syntax_warnings();
    let found = found.iter().map(|(path, place, _)| format!("{path} {}", covered(&source, place)));
    assert_eq!(
        Vec::from_iter(found),
        [
            "Resources.Host.Copy.a off",
            "Resources.Host.Again.a off",
            "Resources.Host.Again *copy",
            "Resources.Host.Arn Arn",
            "Resources.Host.Arn 012345678901",
        ]
    );
    assert_eq!(source.repeated_key(), Some(("Arn", Place::new("t", 16, 5))));

    let source = Source::parse("t", "{\"Resources\": {} /* a\nb */}".into()).unwrap();
    let [(path, place, warning)] = &source.syntax_warnings()[..] else { panic!() };
    assert_eq!((path, *warning), (&Path::root(), &SyntaxWarning::NotJson("a comment")));
    assert_eq!(covered(&source, place), "/* a");
}

#[test]
fn both_halves_of_get_att_have_a_place() {
    let text = "Resources: {}\nA: &a !GetAtt # !x\n  \"Caf\\xe9.Endpoint.Port\"\nB: *a";
    let source = Source::parse("t", text.into()).unwrap();
    for (dotted, range, expected) in [
        ("A.Fn::GetAtt.0", 0..5, "Caf\\xe9"),
        ("A.Fn::GetAtt.1", 0..13, "Endpoint.Port"),
        ("B.Fn::GetAtt.1", 9..13, "Port"),
        ("B", 0..1, "B: *a"),
        ("A.Fn::GetAtt.0", 0..4, "&a !GetAtt # !x"),
        ("A.Fn::GetAtt.0", 0..usize::MAX, "&a !GetAtt # !x"),
    ] {
        let place = source.place_in_string(&path(dotted), range).unwrap();
        assert_eq!(covered(&source, &place), expected);
    }
}

#[test]
fn a_template_that_is_in_no_file_has_no_places() {
    let template = Source::parse("t", YAML.into()).unwrap().template().clone();
    let source = Source::of_template("t", template);
    assert_eq!(source.place(&Path::root()), None);
    assert_eq!(source.place_in_string(&path("Resources.Café.Type"), 0..2), None);
    assert_eq!(source.syntax_warnings(), []);
}

#[test]
fn an_extent_is_stored_only_if_there_is_one_and_never_compared() {
    let plain = Place::new("t", 1, 2);
    assert_eq!(json!(plain).to_string(), r#"{"file":"t","line":1,"column":2}"#);
    let extended = plain.clone().with_end(1, 5).with_bytes(1..4);
    let read: Place = serde_json::from_value(json!(extended)).unwrap();
    assert_eq!((read.end(), read.bytes()), (Some((1, 5)), Some(1..4)));
    assert!(read == plain && read.cmp(&plain).is_eq());
    assert!(std::collections::HashSet::from([plain]).contains(&read));
}

/// It would take many minutes if each place were found by a scan of the line, map or string.
#[test]
fn every_place_in_a_long_line_is_found() {
    const COUNT: usize = 50_000;
    let entries = serde_json::Map::from_iter((0..COUNT).map(|n| (format!("é{n}"), json!(n))));
    let template = json!({"Resources": {}, "Map": entries, "Script": "é\n".repeat(COUNT)});
    let source = Source::parse("t", template.to_string()).unwrap();
    for n in 0..COUNT {
        let place = source.place(&path("Map").key(&format!("é{n}"))).unwrap();
        assert_eq!(covered(&source, &place), format!("\"é{n}\":{n}"));
        let place = source.place_in_string(&path("Script"), 3 * n..3 * n + 3).unwrap();
        assert_eq!(covered(&source, &place), "é\\n");
    }
}
