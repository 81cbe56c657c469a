//! Text within SVG or HTML.

/// Text for an element or a quoted attribute. XML allows no control character but white space.
pub fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
