//! A template that is written as YAML means the same.

use formwork_diff::diff;
use formwork_document::{Source, to_yaml};
use proptest::prelude::*;
use serde_json::json;
use testkit::{any_value, with_properties};

fn parsed(text: &str) -> Source {
    Source::parse("test", text.to_owned()).unwrap()
}

#[test]
fn every_public_template_survives_yaml_and_means_the_same() {
    let Some(folder) = testkit::shared("templates") else { return };
    for twin in folder.join("expected").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let original = Source::read(folder.join(twin.file_stem().unwrap())).unwrap();
        let json = original.template().to_string();
        let again = parsed(&to_yaml(parsed(&json).template()));
        assert!(again.template().to_string() == json, "{twin:?}");
        assert!(diff(original.template(), again.template()).is_empty(), "{twin:?}");
    }
}

#[test]
fn scripts_are_blocks_and_functions_are_tags() {
    let properties =
        json!({"Run": {"Fn::Sub": "a\nb\n"}, "Arn": {"Fn::GetAtt": ["Q", "Arn"]}, "Mode": "0644"});
    let yaml = to_yaml(&with_properties(properties));
    let expected = r#"
      Run: !Sub |
        a
        b
      Arn: !GetAtt Q.Arn
      Mode: "0644"
"#;
    assert!(yaml.ends_with(expected), "{yaml}");
}

proptest! {
    #![proptest_config(testkit::seeded(1000))]

    #[test]
    fn any_value_reads_back(value in any_value()) {
        let template = with_properties(json!({"Value": value}));
        let yaml = to_yaml(&template);
        prop_assert_eq!(parsed(&yaml).template().to_string(), template.to_string(), "{}", yaml);
    }
}
