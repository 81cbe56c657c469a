//! Makes one report of what all the configs found.

use std::collections::{BTreeMap, HashMap};

use formwork::{Diagnostic, Place};

use crate::jinja::Finding;
use crate::suggestions::Suggestions;

/// Showing a finding's line costs a pass over its file.
const MAX_OF_A_RULE_IN_A_FILE: usize = 100;

pub(super) fn summarize(found: Vec<Finding>, suggestions: &mut Suggestions) -> Vec<Diagnostic> {
    let distinct = without_repeats(found).into_iter();
    shortened(distinct.map(|finding| finding.with_suggestion(suggestions)))
}

/// What a template has for many configs is there once.
fn without_repeats(found: Vec<Finding>) -> Vec<Finding> {
    let (mut kept, mut positions) = (Vec::<(Finding, Vec<String>)>::new(), HashMap::new());
    for each in found {
        let diagnostic = &each.diagnostic;
        let at = *positions
            .entry((diagnostic.place().cloned(), diagnostic.message().to_owned()))
            .or_insert(kept.len());
        let subject = diagnostic.subject().unwrap_or_default().to_owned();
        match kept.get_mut(at) {
            Some((_, subjects)) => {
                subjects.extend((subjects.last() != Some(&subject)).then_some(subject))
            }
            None => kept.push((each, vec![subject])),
        }
    }
    let count = |(mut each, subjects): (Finding, Vec<String>)| {
        if let [first, others @ ..] = &subjects[..]
            && !others.is_empty()
        {
            each.diagnostic =
                each.diagnostic.with_subject(format!("{first} and {} more", others.len()));
        }
        each
    };
    kept.into_iter().map(count).collect()
}

/// The last that is shown of a rule in a file counts the rest.
fn shortened(all: impl Iterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let (mut shown, mut counts) = (Vec::new(), HashMap::new());
    // By the position of the diagnostic that stands for them.
    let mut left_out = BTreeMap::<usize, usize>::new();
    for each in all {
        let file = each.place().map(Place::file).unwrap_or_default();
        let kind = (file.to_owned(), each.rule().to_owned(), each.severity());
        let (count, last) = counts.entry(kind).or_insert((0, 0));
        *count += 1;
        if *count <= MAX_OF_A_RULE_IN_A_FILE {
            *last = shown.len();
            shown.push(each);
        } else {
            *left_out.entry(*last).or_default() += 1;
        }
    }
    for (at, count) in left_out {
        let last = &mut shown[at];
        *last =
            last.clone().with_help(format!("{count} more of this kind in this file are not shown"));
    }
    shown
}
