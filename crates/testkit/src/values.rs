//! Arbitrary values, and templates that hold them.

use proptest::prelude::*;
use serde_json::Value;

/// Any JSON value, with keys and text that YAML could mistake for something else.
pub fn any_value() -> impl Strategy<Value = Value> {
    let text = || {
        prop_oneof![
            "[a-z :#\n\t'\"\\\\!&*|>{}\\[\\],%@`-]{0,12}",
            "yes|No|null|~|on|0644|1:30|1e3|1_000|0x1F|2010-09-09|<<|=|Ref|Fn::Sub|Fn::GetAtt|Fn::Join|a\\.b",
            "(?s).{0,6}",
        ]
    };
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        proptest::num::f32::NORMAL.prop_map(|number| Value::from(f64::from(number))),
        text().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            proptest::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            proptest::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// A template whose one resource has these properties.
pub fn with_properties(properties: Value) -> formwork::Template {
    let all = serde_json::json!({"Resources": {"One": {"Type": "Custom::Thing", "Properties": properties}}});
    formwork::Template::new(serde_json::from_value(all).unwrap())
}
