//! minijinja, set up to give what Jinja2's default environment gives.

use minijinja::value::{ValueKind, from_args};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, State, Value};

use super::pad::{Align, pad};

pub(super) fn environment() -> Environment<'static> {
    let mut engine = Environment::new();
    engine.set_auto_escape_callback(|_| AutoEscape::None);
    minijinja_contrib::add_to_environment(&mut engine);
    engine.set_unknown_method_callback(method);
    engine.add_filter("_mutable", super::mutable::mutable);
    super::filters::add_to(&mut engine);
    engine.set_formatter(|out, state, value| match scientific(value) {
        Some(text) => Ok(out.write_str(&text)?),
        None => minijinja::escape_formatter(out, state, value),
    });
    engine
}

/// A float that Python prints with an exponent, such as `1e-05`.
fn scientific(value: &Value) -> Option<String> {
    let number =
        (value.is_number() && !value.is_integer()).then(|| f64::try_from(value.clone()).ok())??;
    let text = format!("{number:e}");
    let (digits, exponent) = text.split_once('e')?;
    let exponent = exponent.parse::<i32>().ok().filter(|exponent| !(-4..16).contains(exponent))?;
    Some(format!("{digits}e{exponent:+03}"))
}

/// The methods of Python's that minijinja-contrib lacks, and then those that it has.
fn method(
    state: &mut State<'_, '_>,
    value: &Value,
    name: &str,
    arguments: &[Value],
) -> Result<Value, Error> {
    let word = || from_args::<(&str,)>(arguments).map(|(word,)| word);
    Ok(match (value.as_str(), name) {
        (Some(text), "removeprefix") => text.strip_prefix(word()?).unwrap_or(text).into(),
        (Some(text), "removesuffix") => text.strip_suffix(word()?).unwrap_or(text).into(),
        (Some(text), "ljust" | "rjust" | "center") => {
            let (width, fill): (usize, Option<&str>) = from_args(arguments)?;
            let align = match name {
                "ljust" => Align::Left,
                "center" => Align::Center,
                _ => Align::Right,
            };
            pad(text, align, width, fill.unwrap_or(" ")).into()
        }
        (Some(text), "zfill") => {
            let (width,): (usize,) = from_args(arguments)?;
            let (sign, digits) = text.split_at(usize::from(text.starts_with(['-', '+'])));
            format!("{sign}{}", pad(digits, Align::Right, width.saturating_sub(sign.len()), "0"))
                .into()
        }
        (Some(text), "partition" | "rpartition") => {
            let mark = word()?;
            let (halves, neither) = if name == "partition" {
                (text.split_once(mark), [text, "", ""])
            } else {
                (text.rsplit_once(mark), ["", "", text])
            };
            halves.map_or(neither, |(before, after)| [before, mark, after]).into_iter().collect()
        }
        (Some(text), "casefold") => text.to_lowercase().into(),
        (Some(_), "rsplit") if arguments.is_empty() => {
            return method(state, value, "split", arguments);
        }
        (Some(_), "index") => match method(state, value, "find", arguments)? {
            found if found.as_i64() == Some(-1) => {
                return Err(Error::new(ErrorKind::InvalidOperation, "that is not in the text"));
            }
            found => found,
        },
        (Some(text), "rsplit") => {
            let (mark, most): (&str, Option<usize>) = from_args(arguments)?;
            Vec::from_iter(
                text.rsplitn(most.map_or(usize::MAX, |most| most.saturating_add(1)), mark),
            )
            .into_iter()
            .rev()
            .collect()
        }
        (None, "index") if value.kind() == ValueKind::Seq => {
            let found = value.try_iter()?.position(|item| Some(&item) == arguments.first());
            found
                .ok_or_else(|| Error::new(ErrorKind::InvalidOperation, "that is not in the list"))?
                .into()
        }
        (None, "copy") => value.clone(),
        _ => {
            return minijinja_contrib::pycompat::unknown_method_callback(
                state, value, name, arguments,
            );
        }
    })
}
