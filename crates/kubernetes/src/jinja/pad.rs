//! Python's `ljust`, `center` and `rjust`.

/// No padding is wider, since it is made before it is paid for.
const MAX_WIDTH: usize = 1 << 20;

pub(super) enum Align {
    Left,
    Center,
    Right,
}

pub(super) fn pad(text: &str, align: Align, width: usize, fill: &str) -> String {
    let missing = width.min(MAX_WIDTH).saturating_sub(text.chars().count());
    let before = match align {
        Align::Left => 0,
        Align::Center => missing / 2 + (missing & width & 1),
        Align::Right => missing,
    };
    let fill = String::from_iter(fill.chars().take(1));
    format!("{}{text}{}", fill.repeat(before), fill.repeat(missing - before))
}
