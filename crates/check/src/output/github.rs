//! Findings as workflow commands, which GitHub Actions shows on the line.

use formwork::{Place, Severity};

use super::placed::Placed;

/// One command, ending in a newline.
pub fn github(finding: &Placed) -> String {
    let diagnostic = &finding.diagnostic;
    let command = match diagnostic.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "notice",
    };
    let place = diagnostic.place().map(place_properties).unwrap_or_default();
    let title = escape_property(diagnostic.rule());
    format!("::{command} {place}title={title}::{}\n", escape_data(&finding.full_message()))
}

fn place_properties(place: &Place) -> String {
    let file = escape_property(place.file().trim_start_matches("./"));
    format!("file={file},line={},col={},", place.line(), place.column())
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
