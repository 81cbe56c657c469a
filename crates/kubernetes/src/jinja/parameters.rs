//! What templates are rendered with.
//!
//! Thousands of configs may import one large map and add a key or two. So a copy shares all that
//! it does not change.

use std::ops::Range;
use std::sync::Arc;

use minijinja::Value;
use rpds::HashTrieMapSync;

use crate::yaml::{Kind, Yaml};

/// A map of parameters, in the order in which its keys were first set.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parameters {
    /// Such as `db.pool`. That of the outermost map is empty.
    pub(super) path: Arc<str>,
    entries: HashTrieMapSync<Value, Entry>,
    /// Holds the position of each entry.
    positions: Range<i64>,
}

#[derive(Clone, Debug)]
struct Entry {
    position: i64,
    value: Parameter,
}

#[derive(Clone, Debug)]
pub(super) enum Parameter {
    Scalar(Value),
    Awkward(Arc<Awkward>),
    List(Arc<[Parameter]>),
    Map(Arc<Parameters>),
}

/// A text that means something to YAML.
#[derive(Debug)]
pub(super) struct Awkward {
    pub(super) path: String,
    pub(super) text: Arc<str>,
}

impl Parameters {
    /// What is no map has no parameters.
    pub(crate) fn new(map: &Yaml) -> Self {
        Self::at(map, "")
    }

    fn at(map: &Yaml, own_path: &str) -> Self {
        let mut all = Self { path: own_path.into(), ..Self::default() };
        for (key, value) in map.entries().unwrap_or_default() {
            all.set(scalar(key), Parameter::new(value, &|| path(own_path, &key.text())));
        }
        all
    }

    /// As [`Yaml::merge`]. Its cost follows the smaller of the two.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.len() <= self.len() {
            for (key, new) in other.in_order() {
                let value = self.get(key).map_or_else(|| new.clone(), |old| old.merged(new));
                self.set(key.clone(), value);
            }
            return;
        }
        let earlier = std::mem::replace(self, other.clone());
        for (key, old) in earlier.in_order().into_iter().rev() {
            let value = other.get(key).map_or_else(|| old.clone(), |new| old.merged(new));
            self.positions.start -= 1;
            self.entries.insert_mut(key.clone(), Entry { position: self.positions.start, value });
        }
    }

    /// A key that is there keeps its place, and a new one comes last.
    fn set(&mut self, key: Value, value: Parameter) {
        let position = self.entries.get(&key).map_or(self.positions.end, |old| old.position);
        self.positions.end += 1;
        self.entries.insert_mut(key, Entry { position, value });
    }

    pub(super) fn len(&self) -> usize {
        self.entries.size()
    }

    pub(super) fn get(&self, key: &Value) -> Option<&Parameter> {
        self.entries.get(key).map(|entry| &entry.value)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &Value> {
        // Lazily, since a caller may not read them at all.
        std::iter::once(self).flat_map(Self::in_order).map(|(key, _)| key)
    }

    fn in_order(&self) -> Vec<(&Value, &Parameter)> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_unstable_by_key(|(_, entry)| entry.position);
        entries.into_iter().map(|(key, entry)| (key, &entry.value)).collect()
    }
}

impl Parameter {
    fn new(yaml: &Yaml, path: &dyn Fn() -> String) -> Self {
        match &yaml.kind {
            Kind::Text(text) if is_awkward(text) => {
                Self::Awkward(Arc::new(Awkward { path: path(), text: text.clone() }))
            }
            Kind::List(items) => {
                Self::List(items.iter().map(|item| Self::new(item, path)).collect())
            }
            Kind::Map(_) => Self::Map(Arc::new(Parameters::at(yaml, &path()))),
            _ => Self::Scalar(scalar(yaml)),
        }
    }

    fn merged(&self, new: &Self) -> Self {
        match (self, new) {
            (Self::Map(old), Self::Map(new)) if !Arc::ptr_eq(old, new) => {
                let mut both = Parameters::clone(old);
                both.merge(new);
                Self::Map(Arc::new(both))
            }
            _ => new.clone(),
        }
    }
}

pub(super) fn path(outer: &str, key: &str) -> String {
    if outer.is_empty() { key.to_owned() } else { format!("{outer}.{key}") }
}

fn scalar(yaml: &Yaml) -> Value {
    match &yaml.kind {
        Kind::Bool(flag) => Value::from(*flag),
        Kind::Number(number) => {
            number.as_i128().map_or_else(|| Value::from(number.as_f64()), Value::from)
        }
        Kind::Text(text) | Kind::Verbatim(text) => Value::from(&**text),
        Kind::Null | Kind::List(_) | Kind::Map(_) => Value::from(()),
    }
}

fn is_awkward(text: &str) -> bool {
    text.contains(['\n', '\r', '"', '\'', '\\', ',', '[', ']', '{', '}'])
        || text.contains(": ")
        || text.contains(" #")
        || text.ends_with(':')
        || text.starts_with(['#', '&', '*', '!', '|', '>', '%', '@', '`'])
        || ["- ", "? "].iter().any(|mark| text.starts_with(mark) || text == mark.trim())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn map() -> impl Strategy<Value = Yaml> {
        let map_of = |value| {
            proptest::collection::vec(("[a-f]", value), 0..6).prop_map(serde_json::Value::from_iter)
        };
        let value = (0..9).prop_map(serde_json::Value::from).prop_recursive(2, 20, 4, map_of);
        map_of(value.boxed()).prop_map(|map| Yaml::from(&map))
    }

    fn written(map: &Parameters) -> String {
        let entry = |(key, value): (&Value, &Parameter)| match value {
            Parameter::Map(inner) => format!("\"{key}\":{}", written(inner)),
            Parameter::Scalar(number) => format!("\"{key}\":{number}"),
            other => panic!("{other:?} is not generated"),
        };
        format!("{{{}}}", Vec::from_iter(map.in_order().into_iter().map(entry)).join(","))
    }

    proptest! {
        #![proptest_config(testkit::seeded(300))]

        #[test]
        fn parameters_merge_as_yaml_does_and_leave_their_sources_alone(
            maps in proptest::collection::vec(map(), 1..5),
        ) {
            let layers = Vec::from_iter(maps.iter().map(Parameters::new));
            let (mut expected, mut all) = (maps[0].clone(), layers[0].clone());
            for (map, layer) in maps.iter().zip(&layers).skip(1) {
                expected.merge(map);
                all.merge(layer);
            }
            prop_assert_eq!(written(&all), expected.to_json().to_string());
            for (map, layer) in maps.iter().zip(&layers) {
                prop_assert_eq!(written(layer), map.to_json().to_string());
            }
        }
    }
}
