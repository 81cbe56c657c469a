//! Spells two of Python's habits in ways that minijinja knows. No line moves.
//!
//! - `"%s-%s" % (a, b)` becomes `"%s-%s" | format(a, b)`.
//! - `{% set found = [] %}` gets `| _mutable`, if the template later calls `found.append(…)`.

use minijinja::machinery::{Span, Token, tokenize};

use super::mutable::METHODS;

type Tokens<'a> = [(Token<'a>, Span)];

pub(super) fn rewrite(source: &str) -> String {
    // A syntax error is reported when the template is compiled.
    let Ok(tokens) = tokenize(source, false, Default::default()).collect::<Result<Vec<_>, _>>()
    else {
        return source.to_owned();
    };
    let changed =
        std::collections::HashSet::<&str>::from_iter(tokens.windows(3).filter_map(|three| {
            match three {
                [(Token::Ident(name), _), (Token::Dot, _), (Token::Ident(method), _)]
                    if METHODS.contains(method) =>
                {
                    Some(*name)
                }
                _ => None,
            }
        }));
    let mut edits: Vec<(u32, u32, &str)> = Vec::new();
    for at in 0..tokens.len() {
        match &tokens[at..] {
            [(Token::Str(_) | Token::String(_), _), (Token::Mod, sign), operand @ ..] => {
                let Some(last) = end_of_operand(operand).map(|last| operand[last].1) else {
                    continue;
                };
                let is_tuple = matches!(operand[0].0, Token::ParenOpen)
                    && closing(operand).map(|own| operand[own].1) == Some(last);
                edits.push((
                    sign.start_offset,
                    sign.end_offset,
                    if is_tuple { "| format" } else { "| format(" },
                ));
                edits.extend((!is_tuple).then_some((last.end_offset, last.end_offset, ")")));
            }
            [
                (Token::Ident("set"), _),
                (Token::Ident(name), _),
                (Token::Assign, sign),
                value @ ..,
            ] if changed.contains(name) => {
                let Some((_, end)) =
                    value.iter().find(|(token, _)| matches!(token, Token::BlockEnd))
                else {
                    continue;
                };
                edits.extend([
                    (sign.end_offset, sign.end_offset, " ("),
                    (end.start_offset, end.start_offset, ") | _mutable "),
                ]);
            }
            _ => {}
        }
    }
    edits.sort_by_key(|&(start, ..)| start);
    let (mut text, mut done) = (String::new(), 0);
    for (start, end, new) in edits {
        text.extend([source.get(done..start as usize).unwrap_or_default(), new]);
        done = end as usize;
    }
    text + source.get(done..).unwrap_or_default()
}

/// The position of the bracket that closes the first token.
fn closing(tokens: &Tokens<'_>) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|(token, _)| {
        depth += match token {
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => 1,
            Token::ParenClose | Token::BracketClose | Token::BraceClose => -1,
            _ => 0,
        };
        depth <= 0
    })
}

/// The position of the last token of a value, with its attributes, calls and filters.
fn end_of_operand(tokens: &Tokens<'_>) -> Option<usize> {
    let mut last = closing(tokens)?;
    loop {
        last += match tokens.get(last + 1)?.0 {
            Token::Dot | Token::Pipe => 2,
            Token::ParenOpen | Token::BracketOpen => 1 + closing(&tokens[last + 1..])?,
            _ => return Some(last),
        };
    }
}
