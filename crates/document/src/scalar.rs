//! Unquoted scalars, by the rules of YAML 1.1, which CloudFormation follows. Dates stay text.

use serde_json::{Number, Value};

/// The null, boolean or number that the text stands for.
pub fn typed(text: &str) -> Option<Value> {
    Some(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Value::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Value::Bool(false)
        }
        _ => Value::Number(number(text)?),
    })
}

/// `None` also for a number that JSON cannot hold exactly enough, which then keeps its digits.
fn number(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let digits = unsigned.replace('_', "");
    let Some((whole, rest)) = digits.split_once('.') else {
        return Number::from_i128(sign * integer(&digits)?);
    };
    let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "+0"));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let has_start = !whole.is_empty()
        || (unsigned == text && text[1..].starts_with(|c: char| c.is_ascii_digit()));
    if !has_start || !is_digits(fraction) || !exponent.starts_with(['-', '+']) {
        return None;
    }
    let whole = if is_digits(whole) { whole.to_owned() } else { base_60(whole)?.to_string() };
    Number::from_f64(format!("0{whole}.{fraction}0e{exponent}").parse::<f64>().ok()? * sign as f64)
}

fn integer(digits: &str) -> Option<i128> {
    let in_base = |digits: &str, base| {
        let is_plain = digits.chars().all(|c| c.is_digit(base));
        i128::from_str_radix(digits, base).ok().filter(|_| is_plain)
    };
    match digits.as_bytes() {
        [b'0', b'x', ..] => in_base(&digits[2..], 16),
        [b'0', b'b', ..] => in_base(&digits[2..], 2),
        [b'0', ..] => in_base(digits, 8),
        _ => base_60(digits),
    }
}

/// A decimal, or such as `1:30`, which is 90.
fn base_60(text: &str) -> Option<i128> {
    text.split(':').enumerate().try_fold(0_i128, |total, (index, part)| {
        let value: i128 =
            part.parse().ok().filter(|_| part.bytes().all(|byte| byte.is_ascii_digit()))?;
        (index == 0 || (part.len() <= 2 && value < 60)).then_some(())?;
        total.checked_mul(60)?.checked_add(value)
    })
}
