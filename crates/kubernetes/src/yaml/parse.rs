//! Reads a stream of documents by PyYAML's rules, within the limits that all our readers keep to.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use formwork_document::{Event, Events, Lines, Position, Problem, ScalarStyle, Size, scalar};
use serde_json::Value;

use super::{Kind, Yaml, insert_all};

struct Reader<'a> {
    events: Events<'a>,
    lines: &'a Lines,
    anchors: HashMap<String, (Yaml, Size)>,
    size: Size,
    repeated_keys: Vec<Yaml>,
}

/// What a text holds.
pub(crate) struct Stream {
    /// Those that are not empty.
    pub(crate) documents: Vec<Yaml>,
    /// The keys that a document sets again at its top level, as where a `---` was forgotten.
    repeated_keys: Vec<Yaml>,
}

impl Stream {
    /// The lines at which a document sets this key again.
    pub(crate) fn repeats_of(&self, key: &str) -> Vec<u32> {
        let repeats = self.repeated_keys.iter().filter(|own| own.as_str() == Some(key));
        repeats.map(|own| own.line).collect()
    }
}

pub(crate) fn parse(text: &str) -> Result<Stream, Problem> {
    let lines = &Lines::new(text);
    Events::read(text, lines, |events| {
        let mut reader = Reader {
            events,
            lines,
            anchors: HashMap::new(),
            size: Size::default(),
            repeated_keys: Vec::new(),
        };
        let mut documents = Vec::new();
        loop {
            match reader.next_event()? {
                (Event::StreamEnd, _) => {
                    return Ok(Stream { documents, repeated_keys: reader.repeated_keys });
                }
                (Event::StreamStart { .. } | Event::DocumentStart { .. }, _) => {}
                (Event::DocumentEnd { .. }, _) => reader.anchors.clear(),
                (event, at) => documents
                    .extend(Some(reader.node(event, at, 0)?).filter(|each| !each.is_null())),
            }
        }
    })
}

impl Reader<'_> {
    fn next_event(&mut self) -> Result<(Event, Position), Problem> {
        let (event, bytes) = self.events.next_event()?;
        Ok((event, self.lines.position(bytes.start)))
    }

    fn grow(&mut self, more: Size, depth: usize, at: Position) -> Result<(), Problem> {
        self.size.grow(more, depth).map_err(|limit| Problem::new(at, limit))
    }

    fn node(&mut self, event: Event, at: Position, depth: usize) -> Result<Yaml, Problem> {
        let (kind, anchor) = match event {
            Event::SequenceStart { anchor, tag, .. } => {
                (Kind::List(self.members(tag, at, depth)?.into()), anchor)
            }
            Event::MappingStart { anchor, tag, .. } => {
                let members = self.members(tag, at, depth)?;
                if depth == 0 {
                    self.note_repeated_keys(&members);
                }
                (mapping(members)?, anchor)
            }
            Event::Scalar { value, style, anchor, tag, .. } => {
                self.grow(Size::one(value.len()), depth, at)?;
                (resolve(&value, style, standard(tag, at)?.as_deref()), anchor)
            }
            Event::Alias { anchor } => {
                let (node, size) =
                    self.anchors.get(&anchor).ok_or_else(|| Problem::unknown_alias(&anchor, at))?;
                let (kind, size) = (node.kind.clone(), *size);
                self.grow(size, depth, at)?;
                (kind, None)
            }
            _ => return Err(Problem::new(at, "not valid YAML: expected a value")),
        };
        let node = Yaml { kind, line: at.line };
        if let Some(anchor) = anchor {
            let size = Size::of(&node.to_json());
            self.grow(size, depth, at)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        Ok(node)
    }

    fn note_repeated_keys(&mut self, keys_and_values: &[Yaml]) {
        let mut seen = HashSet::new();
        let keys = keys_and_values.iter().step_by(2);
        self.repeated_keys.extend(keys.filter(|key| !seen.insert(*key)).cloned());
    }

    fn members(
        &mut self,
        tag: Option<String>,
        at: Position,
        depth: usize,
    ) -> Result<Vec<Yaml>, Problem> {
        standard(tag, at)?;
        self.grow(Size::one(0), depth, at)?;
        let mut members = Vec::new();
        loop {
            match self.next_event()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(members),
                (event, at) => members.push(self.node(event, at, depth + 1)?),
            }
        }
    }
}

/// The name of one of YAML's own tags. PyYAML would run the code that some others name.
fn standard(tag: Option<String>, at: Position) -> Result<Option<String>, Problem> {
    let Some(tag) = tag.filter(|tag| tag != "!") else { return Ok(None) };
    match tag.strip_prefix("tag:yaml.org,2002:") {
        Some(name @ ("str" | "int" | "float" | "bool" | "null" | "timestamp" | "map" | "seq")) => {
            Ok(Some(name.to_owned()))
        }
        _ => Err(Problem::new(
            at,
            format!("the tag {tag} is not supported; if it is text, put it in quotes"),
        )),
    }
}

fn resolve(text: &str, style: ScalarStyle, tag: Option<&str>) -> Kind {
    if tag.map_or(style != ScalarStyle::Plain, |tag| tag == "str") {
        return Kind::Text(text.into());
    }
    match scalar::typed(text) {
        Some(Value::Bool(flag)) => Kind::Bool(flag),
        Some(Value::Number(number)) => Kind::Number(number),
        Some(_) => Kind::Null,
        None if text == "<<" || is_beyond_json(text) => Kind::Verbatim(text.into()),
        None => Kind::Text(text.into()),
    }
}

/// A date, a time, an infinity, or an integer too long for 64 bits.
fn is_beyond_json(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['-', '+']);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return false;
    }
    let shape = text.replace(|c: char| c.is_ascii_digit(), "0");
    let is_time = |rest: &str| {
        let zone =
            rest.strip_prefix(['T', 't', ' ']).and_then(|time| time.strip_prefix("00:00:00"));
        let zone = zone.map(|rest| {
            rest.strip_prefix('.').map_or(rest, |rest| rest.trim_start_matches('0')).trim_start()
        });
        zone.is_some_and(|zone| {
            ["", "Z", "+0", "+00", "+00:00"].contains(&&*zone.replace('-', "+"))
        })
    };
    shape.strip_prefix("0000-00-00").is_some_and(|rest| rest.is_empty() || is_time(rest))
        || [".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN"].contains(&unsigned)
        || (!unsigned.starts_with('0') && unsigned.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Of two entries with one key the later wins, and either wins over what `<<` brings.
fn mapping(members: Vec<Yaml>) -> Result<Kind, Problem> {
    let (mut own, mut merged, mut members) =
        (Vec::with_capacity(members.len() / 2), Vec::new(), members.into_iter());
    while let (Some(key), Some(value)) = (members.next(), members.next()) {
        let problem = |message| Problem::new(Position { line: key.line, column: 1 }, message);
        match &key.kind {
            Kind::Verbatim(text) if &**text == "<<" => {
                for source in value.items().unwrap_or(std::slice::from_ref(&value)).iter().rev() {
                    merged.extend_from_slice(
                        source
                            .entries()
                            .ok_or_else(|| problem("`<<` takes a map, or a list of maps"))?,
                    );
                }
            }
            Kind::List(_) | Kind::Map(_) => {
                return Err(problem("a key must be text; if this is `{{…}}`, put it in quotes"));
            }
            _ => own.push((key, value)),
        }
    }
    let mut entries = Vec::new();
    for part in [merged, own] {
        insert_all(&mut entries, part.into_iter(), |old, new| *old = new);
    }
    Ok(Kind::Map(Arc::new(entries)))
}
