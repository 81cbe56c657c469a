//! Reads the generated table. A type is parsed when it is first asked for.
//!
//! Each type is a line at the margin, in sorted order, followed by indented lines. Columns are
//! separated by tabs:
//!
//! ```text
//! TYPE  [data]  [tags-list=P | tags-propagated=P | tags-map=P]
//!  =  BUILDER  MODULE  FEATURE  ATTRIBUTE=GETTER…
//!  @  ATTRIBUTE…
//!  !  PATH…            a change replaces the resource
//!  ?  PATH…            a change may replace it
//!  #  OBJECT  BUILDER  [open]   starts an object; the first has no name
//!  -  PROPERTY  SHAPE  [as=SETTER] [required] [any-case] [values=A|B]
//!                      [range=1..9] [length=..9] [items=1..]
//! ```

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use super::types::{Bounds, Field, Object, Schema, TagShape};

static TABLE: &str = include_str!("../generated/schema.txt");

/// The schema of a type, if AWS publishes one.
pub fn find(type_name: &str) -> Option<&'static Schema> {
    static PARSED: RwLock<BTreeMap<&str, &Schema>> = RwLock::new(BTreeMap::new());
    if let Some(schema) = PARSED.read().unwrap_or_else(PoisonError::into_inner).get(type_name) {
        return Some(schema);
    }
    let text = &TABLE[locate(type_name)?..];
    let mut parsed = PARSED.write().unwrap_or_else(PoisonError::into_inner);
    Some(parsed.entry(name_at(text)).or_insert_with(|| Box::leak(Box::new(parse(text)))))
}

/// Every type in the table, sorted.
pub fn type_names() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.starts_with(' ')).map(name_at)
}

fn name_at(text: &str) -> &str {
    text.split(['\t', '\n']).next().unwrap_or_default()
}

/// Bisects the text, so that a run touches only the pages that it needs.
fn locate(type_name: &str) -> Option<usize> {
    let bytes = TABLE.as_bytes();
    let is_start = |&at: &usize| (at == 0 || bytes[at - 1] == b'\n') && bytes[at] != b' ';
    let (mut low, mut high) = (0, bytes.len());
    while low < high {
        let middle = low + (high - low) / 2;
        let mut start = middle;
        while start < high && !is_start(&start) {
            start += 1;
        }
        match (start < high).then(|| name_at(&TABLE[start..]).cmp(type_name)) {
            Some(std::cmp::Ordering::Equal) => return Some(start),
            Some(std::cmp::Ordering::Less) => low = start + 1,
            _ => high = middle,
        }
    }
    None
}

fn parse(text: &'static str) -> Schema {
    let mut lines = text.lines();
    let mut schema = Schema { type_name: name_at(text), ..Schema::default() };
    for column in lines.next().unwrap_or_default().split('\t') {
        match column.split_once('=') {
            Some(("tags-list", name)) => schema.tags = Some((name, TagShape::List)),
            Some(("tags-propagated", name)) => schema.tags = Some((name, TagShape::Propagated)),
            Some(("tags-map", name)) => schema.tags = Some((name, TagShape::Map)),
            _ => schema.holds_data |= column == "data",
        }
    }
    for line in lines.take_while(|line| line.starts_with(' ')) {
        let mut columns = line.split('\t');
        match (columns.next(), schema.objects.last_mut()) {
            (Some(" -"), Some(object)) => object.fields.push(field(columns)),
            (Some(" ="), _) => {
                [schema.rust_type, schema.rust_module, schema.feature] =
                    std::array::from_fn(|_| columns.next().unwrap_or_default());
                schema.getters.extend(columns);
            }
            (Some(" @"), _) => schema.attributes.extend(columns),
            (Some(" !"), _) => schema.replaced_by.extend(columns),
            (Some(" ?"), _) => schema.maybe_replaced_by.extend(columns),
            _ => schema.objects.push(Object {
                name: columns.next().unwrap_or_default(),
                rust_name: columns.next().unwrap_or_default(),
                is_open: columns.next().is_some(),
                fields: Vec::new(),
            }),
        }
    }
    schema
}

fn field(mut columns: std::str::Split<'static, char>) -> Field {
    let (name, shape) = (columns.next().unwrap_or_default(), columns.next().unwrap_or_default());
    let mut field = Field { name, shape, ..Field::default() };
    for column in columns {
        match column.split_once('=').unwrap_or((column, "")) {
            ("as", setter) => field.setter = Some(setter),
            ("required", _) => field.is_required = true,
            ("any-case", _) => field.any_case = true,
            ("values", values) => field.values = Some(values),
            ("range", text) => field.range = bounds(text),
            ("length", text) => field.length = bounds(text),
            (_, text) => field.items = bounds(text),
        }
    }
    field
}

fn bounds(text: &str) -> Option<Bounds> {
    let (least, most) = text.split_once("..")?;
    Some((least.parse().unwrap_or(f64::NEG_INFINITY), most.parse().unwrap_or(f64::INFINITY)))
}
