//! Every finding on the public templates, so that any change in them is seen and read.

use std::fmt::Write;

use formwork::internal::{Threads, map_in_parallel};
use formwork_check::{Source, check};

/// Each with how many templates it has at least.
const FOLDERS: [(&str, usize); 3] =
    [("templates", 160), ("public/templates", 200), ("public/sam", 150)];

/// A line for each finding: file, line, severity and rule.
fn findings(path: &std::path::Path) -> String {
    let file = path.file_name().unwrap().to_str().unwrap();
    let Ok(source) = Source::read(path) else { return format!("{file} cannot be read\n") };
    let mut lines = String::new();
    for finding in check(&source) {
        assert!(finding.help().is_some(), "{finding}");
        let (line, rule) = (finding.place().unwrap().line(), finding.rule());
        writeln!(lines, "{file}:{line} {} {rule}", finding.severity()).unwrap();
    }
    lines
}

#[test]
fn the_public_templates_have_the_findings_that_were_read_and_accepted() {
    for (folder, least) in FOLDERS {
        let Some(path) = testkit::shared(folder) else { return };
        let mut files = Vec::from_iter(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        files.retain(|file| {
            file.extension().is_some_and(|end| end == "json" || end == "yaml" || end == "yml")
        });
        files.sort();
        assert!(files.len() >= least, "{folder} has {} templates", files.len());
        let listing = map_in_parallel(files, Threads::All, |file| findings(&file)).concat();
        insta::with_settings!({
            snapshot_path => testkit::root().join("snapshots/findings"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(folder.replace('/', "-"), listing);
        });
    }
}
