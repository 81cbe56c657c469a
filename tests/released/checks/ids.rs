//! A release's app keeps its logical IDs, export names, addresses and object names.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use formwork::{StackArtifact, TargetKind};
use serde::Deserialize;
use serde_json::Value;

use crate::{RELEASES, Release};

const IDS_FILE: &str = "ids.txt";
const RENAMED_FILE: &str = "renamed.toml";
const RENAMEABLE: [&str; 2] =
    ["AWS::CloudFormation::WaitCondition", "AWS::CloudFormation::WaitConditionHandle"];
/// The ID of either ends in the step's fingerprint and the hash of its path, of 8 digits each.
const HASH_DIGITS: usize = 16;

/// One line of `ids.txt`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    stack: String,
    /// A resource's type, or else a section.
    kind: String,
    id: String,
}

type Entries = BTreeSet<Entry>;

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.stack, self.kind, self.id)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rename {
    stack: String,
    old: String,
    new: String,
    reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RenamedFile {
    #[serde(default)]
    renamed: Vec<Rename>,
}

fn parse(text: &str) -> Entries {
    let entry = |line: &str| match Vec::from_iter(line.splitn(3, ' '))[..] {
        [stack, kind, id] => Entry { stack: stack.into(), kind: kind.into(), id: id.into() },
        _ => panic!("{line:?} is not a stack, a type and an ID"),
    };
    text.lines().map(entry).collect()
}

fn entries_of(stack: &StackArtifact) -> Entries {
    let mut entries = Entries::new();
    let mut add = |kind: &str, id: &str| {
        entries.insert(Entry { stack: stack.name().into(), kind: kind.into(), id: id.into() });
    };
    let template = stack.template();
    let section = |name: &str| template.section(name).into_iter().flatten();
    for resource in template.resources() {
        add(resource.type_name(), resource.logical_id());
    }
    for name in ["Parameters", "Mappings", "Conditions", "Rules", "Outputs", "locals"] {
        for (id, _) in section(name) {
            add(name, id);
        }
    }
    for (_, output) in section("Outputs") {
        match &output["Export"]["Name"] {
            Value::Null => {}
            Value::String(name) => add("Export", name),
            computed => add("Export", &computed.to_string()),
        }
    }
    if stack.target() == TargetKind::Terraform {
        let document: Value = serde_json::from_str(stack.text()).unwrap();
        for (name, blocks) in document["provider"].as_object().into_iter().flatten() {
            for block in blocks.as_array().into_iter().flatten() {
                match block["alias"].as_str() {
                    Some(alias) => add("provider", &format!("{name}.{alias}")),
                    None => add("provider", name),
                }
            }
        }
        for name in ["moved", "import"] {
            for block in document[name].as_array().into_iter().flatten() {
                add(name, block["to"].as_str().unwrap());
            }
        }
    }
    entries
}

fn synthesize(release: &Release) -> Entries {
    let mut entries = Entries::new();
    for app in (release.apps)(&release.folder()) {
        match app.synth() {
            Ok(assembly) => entries.extend(assembly.stacks().iter().flat_map(entries_of)),
            Err(error) => panic!("the app of {} no longer synthesizes:\n{error}", release.name),
        }
    }
    entries
}

/// What the app of one release made then, and what it makes today.
struct Comparison {
    release: &'static str,
    recorded: Entries,
    today: Entries,
}

impl Comparison {
    /// Whether `new` is a new ID for the same part of the same install step as `old`.
    fn may_succeed(&self, old: &Entry, new: &Entry) -> bool {
        RENAMEABLE.contains(&old.kind.as_str())
            && (&old.stack, &old.kind) == (&new.stack, &new.kind)
            && without_hashes(&old.id) == without_hashes(&new.id)
            && self.today.contains(new)
            && !self.recorded.contains(new)
    }

    fn is_renamed(&self, old: &Entry, rename: &Rename) -> bool {
        let new = Entry { id: rename.new.clone(), ..old.clone() };
        old.stack == rename.stack && old.id == rename.old && self.may_succeed(old, &new)
    }

    fn missing(&self) -> impl Iterator<Item = &Entry> {
        self.recorded.difference(&self.today)
    }
}

fn without_hashes(id: &str) -> &str {
    &id[..id.len().saturating_sub(HASH_DIGITS)]
}

/// Each recorded entry that is gone without a rename, and each rename that explains nothing.
fn problems(comparisons: &[Comparison], renames: &[Rename]) -> Vec<String> {
    let mut problems = Vec::new();
    for comparison in comparisons {
        for old in comparison.missing() {
            if renames.iter().any(|rename| comparison.is_renamed(old, rename)) {
                continue;
            }
            let mut problem = format!("gone since {}: {old}", comparison.release);
            for new in comparison.today.iter().filter(|new| comparison.may_succeed(old, new)) {
                problem += &format!(" (now {})", new.id);
            }
            problems.push(problem);
        }
    }
    for rename in renames {
        let Rename { stack, old, new, reason } = rename;
        if reason.trim().is_empty() {
            problems.push(format!("the entry for {stack} {old} in {RENAMED_FILE} has no reason"));
        }
        let applies = |each: &Comparison| each.missing().any(|old| each.is_renamed(old, rename));
        if !comparisons.iter().any(applies) {
            problems.push(format!(
                "a stale entry in {RENAMED_FILE}: {stack} has no wait condition or handle {old} \
                 that is now {new}"
            ));
        }
    }
    problems
}

#[test]
fn each_app_keeps_its_ids() {
    let mut comparisons = Vec::new();
    for release in RELEASES {
        let today = synthesize(release);
        if release.digest.is_empty() && !release.folder().join(IDS_FILE).exists() {
            let draft = Path::new(env!("CARGO_TARGET_TMPDIR")).join(IDS_FILE);
            let text = String::from_iter(today.iter().map(|entry| format!("{entry}\n")));
            std::fs::write(&draft, text).unwrap();
            panic!("read {}, and move it into {}", draft.display(), release.folder().display());
        }
        let recorded = parse(&release.read(IDS_FILE));
        comparisons.push(Comparison { release: release.name, recorded, today });
    }
    let file: RenamedFile =
        toml::from_str(&crate::read(&crate::root().join(RENAMED_FILE))).unwrap();
    let problems = problems(&comparisons, &file.renamed);
    assert!(
        problems.is_empty(),
        "{}\nhelp: restore the IDs, since a new one replaces users' live resources. Only a \
         corrected install step's wait condition and handle may be listed in \
         tests/released/{RENAMED_FILE}",
        problems.join("\n")
    );
}

#[test]
fn only_a_wait_condition_or_its_handle_may_be_renamed() {
    let (old, new) = ("StepDone0000000000000000", "StepDone1111111111111111");
    let count_problems = |kind: &str, today: &str, listed: &str| {
        let [recorded, today] = [old, today].map(|id| parse(&format!("Web {kind} {id}")));
        let [stack, old, new, reason] = ["Web", old, listed, "Corrected"].map(str::to_owned);
        let renames = [Rename { stack, old, new, reason }];
        problems(&[Comparison { release: "v1", recorded, today }], &renames).len()
    };
    for kind in RENAMEABLE {
        assert_eq!(count_problems(kind, new, new), 0);
        assert_eq!(count_problems(kind, old, new), 1, "the old ID is still there");
        assert_eq!(count_problems(kind, new, "StepDone2222222222222222"), 2, "it is absent");
        let other = "OtherDone1111111111111111";
        assert_eq!(count_problems(kind, other, other), 2, "it is of another step");
    }
    assert_eq!(count_problems("AWS::SSM::Association", new, new), 2);
}
