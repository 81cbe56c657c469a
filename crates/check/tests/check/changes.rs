//! The faults of a change.

use formwork_check::{check_changes, diff, rules};

use crate::templates::parsed;

fn faults(old: &str, new: &str) -> Vec<String> {
    let (old, new) = (parsed(old), parsed(new));
    let found = check_changes(old.template(), &new, &diff(old.template(), new.template()), None);
    found.iter().map(|each| format!("{:?} {}", each.severity(), each.rule())).collect()
}

#[test]
fn each_change_rule_finds_its_example_and_nothing_without_a_change() {
    let own = Vec::from_iter(rules().into_iter().filter(|rule| rule.is_about_a_change()));
    assert_eq!(own.len(), 3);
    for rule in own {
        let [old, new] = rule.examples();
        assert!(
            matches!(&faults(&old, &new)[..], [only] if only.ends_with(rule.name())),
            "{}",
            rule.name()
        );
        assert_eq!(faults(&new, &new), [""; 0]);
    }
}

#[test]
fn data_is_lost_unless_a_policy_keeps_it() {
    let (old, none) = ("Resources:\n  Files: {Type: AWS::S3::Bucket}", "Resources: {}");
    let kept = old.replace('}', ", DeletionPolicy: Retain}");
    assert_eq!(faults(old, &old.replace("Files", "Data")), ["Error replaces-stateful"]);
    assert_eq!(faults(&kept, &kept.replace("Files", "Data")), ["Warning replaces-stateful"]);
    assert_eq!(faults(old, none), ["Error replaces-stateful"]);
    assert_eq!(faults(&kept, none), [""; 0]);
}

#[test]
fn a_rename_that_leaves_the_signal_behind_is_found() {
    let script = "#!/bin/bash\n/opt/aws/bin/cfn-signal -e 0 --stack ${AWS::StackName} --resource Host --region ${AWS::Region}";
    let old =
        crate::templates::instance(crate::templates::AMAZON, script, crate::templates::POLICY);
    assert!(
        faults(&old, &old.replace("Host:", "Web:"))
            .contains(&"Error signal-wrong-resource".to_owned())
    );
}
