//! The listing of the hand-written public API, taken from rustdoc's pages.
//!
//! Whatever is listed is promised. A line that changes or goes is a break.

use std::path::Path;
use std::process::Command;

const PROMISED: [&str; 6] = [
    "formwork",
    "formwork-check",
    "formwork-constructs",
    "formwork-kubernetes",
    "formwork-rehearse",
    "formwork-terraform",
];
/// Rust itself keeps these true for as long as the rest is.
const UNLISTED: [&str; 6] =
    ["Freeze", "Unpin", "UnsafeUnpin", "UnwindSafe", "RefUnwindSafe", "StructuralPartialEq"];

#[test]
fn the_public_api_is_as_listed() {
    let mut doc = Command::new(env!("CARGO"));
    doc.current_dir(crate::root()).args(["doc", "--no-deps", "--workspace", "--locked"]);
    testkit::stdout(doc.env("RUSTDOCFLAGS", "-D warnings"));
    let target =
        std::env::var_os("CARGO_TARGET_DIR").map_or(crate::root().join("target"), Into::into);
    for name in PROMISED {
        insta::with_settings!({
            snapshot_path => crate::root().join("snapshots/api"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(name, listing(&target.join("doc").join(name.replace('-', "_"))));
        });
    }
}

fn listing(folder: &Path) -> String {
    let read = |page: &str| std::fs::read_to_string(folder.join(page)).unwrap();
    let index = read("all.html");
    let pages = index.split("<li><a href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let pages = std::collections::BTreeSet::from_iter(pages.filter(|page| page.ends_with(".html")));
    assert!(!pages.is_empty(), "rustdoc's index has changed");
    pages
        .into_iter()
        .map(|page| format!("# {}\n{}\n", page.trim_end_matches(".html"), item(&read(page))))
        .collect()
}

/// The declaration, then each implementation, with the methods of the inherent ones.
fn item(page: &str) -> String {
    let page = page.split("id=\"blanket-implementations\"").next().unwrap();
    let (_, rest) = page.split_once("<pre class=\"rust item-decl\">").expect("a declaration");
    let (declaration, rest) = rest.split_once("</pre>").unwrap();
    let (mut lines, mut shows_members) = (vec![text(declaration)], false);
    // A trait's page repeats its implementations for our own types.
    let rest = rest.split("id=\"implementors\"").next().unwrap();
    for header in rest.split("<h").filter(|part| {
        part.get(1..).is_some_and(|rest| rest.starts_with(" class=\"code-header\">"))
    }) {
        let line = text(header.split_once('>').unwrap().1.split("</h").next().unwrap());
        if line.starts_with("impl") {
            shows_members = !line.contains(" for ");
            if !UNLISTED.iter().any(|name| line.contains(&format!("{name} for "))) {
                lines.push(line);
            }
        } else if (shows_members && line.starts_with("pub ")) || line.starts_with("type ") {
            lines.push(format!("    {line}"));
        }
    }
    lines.join("\n") + "\n"
}

/// Markup as one line of text.
fn text(html: &str) -> String {
    let html = html.replace("<div", " <div").replace("</div>", " ");
    let parts = html
        .split('<')
        .enumerate()
        .map(|(at, part)| if at == 0 { part } else { part.split_once('>').unwrap().1 });
    let text = String::from_iter(parts)
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
        .replace("&#39;", "'");
    Vec::from_iter(text.split_whitespace())
        .join(" ")
        .replace("( ", "(")
        .replace(", )", ")")
        .replace(" ⓘ", "")
}
