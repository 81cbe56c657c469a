//! Templates that an app includes.

use std::path::PathBuf;

use formwork_check::{Source, diff};

#[test]
fn a_public_template_is_the_same_once_included() {
    let Some(folder) = testkit::shared("templates/expected") else { return };
    let problem = |path: PathBuf| {
        let mut app = formwork::App::new();
        app.stack("Included").add("Old", formwork_check::include(&path).unwrap());
        let original = Source::read(&path).unwrap();
        match app.synth() {
            Ok(assembly) => diff(original.template(), assembly.stacks()[0].template())
                .first()
                .map(|change| format!("{path:?}: {change:?}")),
            // One of them refers to a parameter that it lacks, and is rightly refused.
            Err(_)
                if formwork_check::check(&original)
                    .iter()
                    .any(|found| found.rule() == "dangling-reference") =>
            {
                None
            }
            Err(error) => Some(format!("{path:?}: {}", error.to_string().lines().next().unwrap())),
        }
    };
    let wrong = Vec::from_iter(
        folder.read_dir().unwrap().filter_map(|entry| problem(entry.unwrap().path())),
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
