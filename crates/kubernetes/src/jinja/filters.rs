//! The filters that minijinja lacks, or that take other arguments or give other results than
//! Jinja2's.

use minijinja::value::{Kwargs, Rest, ValueKind, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, ErrorKind, State, Value, filters};
use minijinja_contrib::filters as contrib;

use super::pad::{Align, pad};

/// Python takes any argument by place or by name, and minijinja most in only one way. So each of
/// these filters is called through its Python signature. minijinja wants the first `by_place`
/// arguments by place, and the rest by name.
macro_rules! signatures {
    ($engine:ident; $($name:ident($($parameter:ident)*) $by_place:literal = $filter:expr;)+) => { $(
        $engine.add_filter(concat!("_", stringify!($name)), $filter);
        let filter = |state: &mut State<'_, '_>, arguments: Rest<ValueOrKwargs>| {
            let names: &[&str] = &[$(stringify!($parameter)),*];
            let arguments = arrange(arguments.into_values(), names, $by_place)?;
            state.apply_filter(concat!("_", stringify!($name)), &arguments)
        };
        $engine.add_filter(stringify!($name), filter);
    )+ };
}

pub(super) fn add_to(engine: &mut Environment<'_>) {
    signatures! { engine;
        center(width) 1 = center;
        d(default_value boolean) 2 = filters::default;
        default(default_value boolean) 2 = filters::default;
        dictsort(case_sensitive by reverse) 0 = filters::dictsort;
        float(default) 1 = float;
        indent(width first blank) 3 = indent;
        int(default base) 2 = int;
        join(d attribute) 2 = filters::join;
        max(case_sensitive attribute) 0 = filters::max;
        min(case_sensitive attribute) 0 = filters::min;
        replace(old new count) 3 = replace;
        sort(reverse case_sensitive attribute) 0 = filters::sort;
        trim(chars) 1 = filters::trim;
        truncate(length killwords end leeway) 0 = contrib::truncate;
        unique(case_sensitive attribute) 0 = filters::unique;
        wordwrap(width break_long_words wrapstring break_on_hyphens) 0 = contrib::wordwrap;
    }
    engine.add_filter("tojson", tojson);
    engine.add_filter("forceescape", |state: &mut State<'_, '_>, text: String| {
        state.apply_filter("escape", &[text.into()])
    });
}

fn arrange(
    mut arguments: Vec<Value>,
    names: &[&'static str],
    by_place: usize,
) -> Result<Vec<Value>, Error> {
    if arguments.len() <= by_place + 1 && !arguments.last().is_some_and(Value::is_kwargs) {
        return Ok(arguments);
    }
    let (placed, named): (&[Value], Kwargs) = from_args(&arguments[1..])?;
    if placed.len() > names.len() {
        return Err(ErrorKind::TooManyArguments.into());
    }
    let value = |(at, name): (usize, &&str)| match placed.get(at) {
        Some(value) => Some(value.clone()),
        None if named.has(name) => named.get::<Value>(name).ok(),
        None => None,
    };
    let values = Vec::from_iter(names.iter().enumerate().map(value));
    named.assert_all_used()?;
    let given = values[..by_place].iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    arguments.truncate(1);
    arguments.extend(values[..given].iter().map(|value| value.clone().unwrap_or(Value::from(()))));
    let rest = Vec::from_iter(
        names.iter().zip(values).skip(by_place).filter_map(|(name, value)| Some((*name, value?))),
    );
    if !rest.is_empty() {
        arguments.push(Kwargs::from_iter(rest).into());
    }
    Ok(arguments)
}

fn center(text: String, width: Option<usize>) -> String {
    pad(&text, Align::Center, width.unwrap_or(80), " ")
}

/// What is no number gives the default, which is 0.
fn int(
    state: &State<'_, '_>,
    value: &Value,
    default: Option<Value>,
    base: Option<u32>,
) -> Result<Value, Error> {
    filters::int(
        state,
        value,
        default.or(Some(0.into())),
        base,
        Kwargs::from_iter::<[(&str, Value); 0]>([]),
    )
}

fn float(state: &State<'_, '_>, value: &Value, default: Option<Value>) -> Result<Value, Error> {
    filters::float(
        state,
        value,
        default.or(Some(0.0.into())),
        Kwargs::from_iter::<[(&str, Value); 0]>([]),
    )
}

fn replace(
    state: &State<'_, '_>,
    text: &Value,
    old: &Value,
    new: &Value,
    count: Option<usize>,
) -> Result<String, Error> {
    let [text, old, new] =
        [text, old, new].map(|each| filters::string(state, each).map(|own| own.to_string()));
    let (text, old, new, count) = (text?, old?, new?, count.unwrap_or(usize::MAX));
    state.consume_fuel((text.matches(&old).take(count).count() * new.len() / 64) as u64)?;
    Ok(text.replacen(&old, &new, count))
}

/// It keeps a last newline, which decides how a block scalar ends.
fn indent(
    state: &State<'_, '_>,
    text: &Value,
    width: Option<Value>,
    first: Option<bool>,
    blank: Option<bool>,
) -> Result<String, Error> {
    let text = filters::string(state, text)?.to_string();
    let margin = match width.as_ref().and_then(Value::as_str) {
        Some(own) => own.to_owned(),
        None => pad("", Align::Left, width.and_then(|width| width.as_usize()).unwrap_or(4), " "),
    };
    state.consume_fuel((margin.len() * text.split('\n').count() / 64) as u64)?;
    let line = |(at, line): (usize, &str)| {
        let is_indented =
            if at == 0 { first == Some(true) } else { blank == Some(true) || !line.is_empty() };
        format!("{}{line}", if is_indented { &margin } else { "" })
    };
    Ok(Vec::from_iter(text.split('\n').enumerate().map(line)).join("\n"))
}

/// It sorts keys, and escapes what is not ASCII. YAML would refuse the pair of escapes that Python
/// gives a character beyond U+FFFF, so that one stays.
fn tojson(
    state: &State<'_, '_>,
    value: &Value,
    indent: Option<Value>,
    rest: Kwargs,
) -> Result<String, Error> {
    let json = filters::tojson(&sorted(state, value, 0)?, indent, rest)?.to_string();
    let escape = |c: char| {
        if ('\u{7f}'..='\u{ffff}').contains(&c) {
            format!("\\u{:04x}", c as u32)
        } else {
            c.to_string()
        }
    };
    Ok(if json.is_ascii() { json } else { json.chars().map(escape).collect() })
}

fn sorted(state: &State<'_, '_>, value: &Value, depth: usize) -> Result<Value, Error> {
    state.consume_fuel(1 + value.as_str().map_or(0, |text| text.len() as u64 / 64))?;
    match value.kind() {
        _ if depth > 256 => {
            Err(Error::new(ErrorKind::InvalidOperation, "recursion limit exceeded"))
        }
        ValueKind::Undefined => Err(ErrorKind::UndefinedError.into()),
        ValueKind::Map => {
            let mut keys = Vec::from_iter(value.try_iter()?);
            keys.sort();
            let entries = keys
                .into_iter()
                .map(|key| Ok((key.clone(), sorted(state, &value.get_item(&key)?, depth + 1)?)));
            Ok(Value::from_pairs(entries.collect::<Result<Vec<_>, Error>>()?))
        }
        ValueKind::Seq | ValueKind::Iterable => {
            value.try_iter()?.map(|item| sorted(state, &item, depth + 1)).collect()
        }
        _ => Ok(value.clone()),
    }
}
