use super::compare::{self, Comparison, WIDENED_FILE, Widening};
use super::{Api, Listing, PROMISED, rustdoc};

#[test]
fn the_api_of_every_release_is_kept() {
    let root = crate::workspace::root();
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), Into::into);
    let api = Api::read(root, &target.join("api"), &PROMISED).unwrap();
    let comparisons = compare::with_releases(root, &api).unwrap();
    let problems = compare::problems(&comparisons, &compare::read_widenings(root).unwrap());
    assert!(
        problems.is_empty(),
        "{}\nhelp: restore the released API. If a change breaks no program, as with a looser \
         bound, add it to {WIDENED_FILE}",
        problems.join("\n")
    );

    // The API only grows, so the longest listing is the latest.
    let latest = comparisons.iter().max_by_key(|each| each.released.len()).expect("a release");
    let additions = format!("Added since {}:\n{}", latest.release, latest.additions().join("\n"));
    insta::with_settings!({
        snapshot_path => root.join("snapshots/api"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!("added", additions);
    });
}

/// The API of a crate `front`, which depends on a crate `back` that is not promised.
fn api_of(front: &str, back: &str) -> Api {
    let folder = tempfile::tempdir().unwrap();
    let package = |name: &str| format!("[package]\nname = {name:?}\nedition = \"2024\"\n");
    let manifest = package("front") + "[workspace]\n[dependencies]\nback.path = \"back\"\n";
    let lock = "version = 4\n[[package]]\nname = \"back\"\nversion = \"0.0.0\"\n\
                [[package]]\nname = \"front\"\nversion = \"0.0.0\"\ndependencies = [\"back\"]\n";
    for (file, text) in [
        ("Cargo.toml", &*manifest),
        ("Cargo.lock", lock),
        ("src/lib.rs", front),
        ("back/Cargo.toml", &package("back")),
        ("back/src/lib.rs", back),
    ] {
        formwork::internal::write_file(&folder.path().join(file), text.as_bytes()).unwrap();
    }
    Api::read(folder.path(), &folder.path().join("target"), &["front"]).unwrap()
}

fn compare(released: &str, front: &str, back: &str) -> Comparison {
    let released = api_of(released, "").listing(&Listing::new()).unwrap();
    let today = api_of(front, back).listing(&released).unwrap();
    Comparison { release: "v1".to_owned(), released, today }
}

fn gone(comparison: &Comparison) -> Vec<&String> {
    comparison.released.difference(&comparison.today).collect()
}

const CHANGE: &str = "
    #[derive(Clone)]
    pub struct Change(u8);
    impl Change {
        pub fn paths(&self, depth: u8) -> Vec<String> { todo!() }
    }
    pub fn diff() -> Change { todo!() }
";
const REPORT: &str = "pub fn report(change: &Change) {}";

#[test]
fn a_move_to_another_crate_is_no_break() {
    let back = format!("mod inner {{ {CHANGE} }} pub use inner::*;");
    for import in ["pub use back::{Change, diff};", "pub use back::*;"] {
        let moved = compare(&format!("{CHANGE} {REPORT}"), &format!("{import} {REPORT}"), &back);
        assert_eq!(moved.today, moved.released);
    }
}

#[test]
fn a_method_that_a_moved_type_loses_is_a_break() {
    let back = CHANGE.replace("pub fn paths", "fn paths");
    assert_eq!(
        gone(&compare(CHANGE, "pub use back::{Change, diff};", &back)),
        ["pub fn front::Change::paths(&self, u8) -> std::vec::Vec<std::string::String>"]
    );
}

#[test]
fn a_shorter_path_a_parameter_name_and_private_fields_are_no_break() {
    let released = format!("pub mod changes {{ {CHANGE} }}");
    let changed = CHANGE.replace("depth", "levels").replace("Change(u8);", "Change { size: u64 }");
    let today = format!("{changed} pub mod changes {{ pub use super::{{Change, diff}}; }}");
    let comparison = compare(&released, &today, "");
    assert_eq!(gone(&comparison), [""; 0]);
    assert_eq!(
        comparison.additions(),
        [
            "pub use front::Change = front::changes::Change",
            "pub use front::diff = front::changes::diff"
        ]
    );
}

#[test]
fn an_addition_is_a_break_only_where_a_program_may_have_listed_everything() {
    let released = "
        pub enum Closed { A, /* B */ }
        #[non_exhaustive] pub enum Open { A, /* B */ }
        pub struct Plain { pub a: u8, /* b: u8 */ }
        #[non_exhaustive] pub struct Growing { pub a: u8, /* pub b: u8 */ }
        pub trait Required { fn a(); /* fn b(); */ }
        pub trait Provided { fn a(); /* fn b() {} */ }
        pub trait Object { fn a(&self); /* fn b<T>(&self) {} */ }
        mod private { pub trait Seal {} }
        pub trait Sealed: private::Seal { fn a(); /* fn b(); */ }
        pub struct Shared(u8, /* std::cell::Cell<u8> */);
    ";
    let today = released.replace("/*", "").replace("*/", "");
    assert_eq!(
        gone(&compare(released, &today, "")),
        [
            "impl std::marker::Sync for front::Shared",
            "pub enum front::Closed has only {A}",
            "pub struct front::Plain has only {a}",
            "pub trait front::Object is dyn compatible",
            "pub trait front::Required requires only {a}",
        ]
    );
}

#[test]
fn a_widening_needs_an_entry_that_is_true() {
    let comparisons = [compare(
        "pub fn grant(to: impl Copy) {} pub fn other() {}",
        "pub fn grant(to: impl Clone) {} pub fn other() {}",
        "",
    )];
    let problems = |today: &str, reason: &str| {
        let released = "pub fn front::grant(impl std::marker::Copy)".to_owned();
        let entry = Widening { released, today: today.to_owned(), reason: reason.to_owned() };
        compare::problems(&comparisons, &[entry]).join("\n")
    };
    let widened = "pub fn front::grant(impl std::clone::Clone)";
    assert!(compare::problems(&comparisons, &[])[0].ends_with(&format!("+ {widened}")));
    assert_eq!(problems(widened, "Copy implies Clone"), "");
    assert!(problems(widened, "").contains("no reason"));
    assert!(problems("pub fn front::grant(u8)", "It is absent").contains("stale"));
    assert!(problems("pub fn front::other()", "It is not new").contains("stale"));
}

#[test]
fn an_unreadable_format_says_what_to_do() {
    let error = rustdoc::parse(r#"{"format_version": 999}"#).unwrap_err().to_string();
    assert!(error.contains("format 999") && error.contains("update public-api"), "{error}");
}
