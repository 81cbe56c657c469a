//! What looks like a fault, and must draw no finding.

use formwork::Severity;
use formwork_check::{Source, check};

use crate::templates::*;

#[track_caller]
fn quiet(template: &str) {
    assert_eq!(found(template), [""; 0], "\n{template}");
}

#[test]
fn what_cannot_be_known_raises_nothing() {
    for script in [
        "curl -fsS https://example.com/boot | bash",
        "aws s3 cp s3://a/boot /tmp/boot && /tmp/boot",
        "python3 /opt/app/boot.py",
        "echo 'ExecStart=/opt/aws/bin/cfn-signal @STACK --resource Host' >/etc/systemd/system/a.service",
        "cfn-signal $(cat /etc/signal-options)",
    ] {
        quiet(&instance(AMAZON, &format!("#!/bin/bash\n{script}"), POLICY));
    }
    quiet(&instance(CUSTOM, "<powershell>cfn-signal.exe \"unbalanced</powershell>", POLICY));
    quiet(&instance(AMAZON, "#!/bin/sh\necho '${Handle}' >/etc/app/done-url", WAIT));
    quiet(&instance(
        AMAZON,
        "#!/bin/sh\ndate",
        &format!("{WAIT}Outputs: {{Url: {{Value: !Ref Handle}}}}"),
    ));
    quiet(&instance(AMAZON, "ROLE=web", ""));
}

#[test]
fn a_custom_image_gets_a_warning_at_most() {
    let source = Source::parse("t", instance(CUSTOM, "#!/bin/sh\ndate", POLICY)).unwrap();
    assert_eq!(
        Vec::from_iter(check(&source).iter().map(|finding| finding.severity())),
        [Severity::Warning]
    );
}

#[test]
fn the_shell_is_parsed_and_not_matched() {
    for script in [
        "echo \"it's fine\" # don't\ncat <<-'END'\n\tapt-get install \"\n\tEND",
        "echo 'apt-get install a'; echo reboot",
        "retry() { for i in 1 2 3; do \"$@\" && return; sleep 5; done; return 1; }\nretry apt-get update\nretry apt-get -qq install a",
        "while fuser /var/lib/dpkg/lock-frontend; do sleep 1; done\nyes | apt-get install a",
        "case $(uname -m) in\n  x86_64) a=(1 2);;\n  *) [[ $a =~ ^(b|c)$ ]];;\nesac\nexec > >(tee /var/log/a) 2>&1",
    ] {
        quiet(&instance(UBUNTU, &format!("#!/bin/bash\n{script}"), ""));
    }
    let error_exit = "fail() { cfn-signal -e 1 '${Handle}'; exit 1; }\ndnf install -y a || fail\ncfn-signal -e 0 '${Handle}'";
    quiet(&instance(AMAZON, &format!("#!/bin/bash -e\n{error_exit}"), WAIT));
}

#[test]
fn a_script_that_is_written_and_then_run_is_followed() {
    let script = "#!/bin/sh\ncat >/root/a <<'END'\n#!/bin/sh\napt-get -o DPkg::Lock::Timeout=9 install a\nEND\nsh /root/a";
    let source = Source::parse("t", instance(UBUNTU, script, "")).unwrap();
    let [finding] = &check(&source)[..] else { panic!("one finding") };
    let line = source.text().lines().nth(finding.place().unwrap().line() as usize - 1).unwrap();
    assert_eq!(
        (finding.rule(), &line[finding.place().unwrap().column() as usize - 1..][..7]),
        ("apt-missing-yes", "apt-get")
    );
}

#[test]
fn transforms_raise_no_false_alarm() {
    quiet(
        "Transform: AWS::Serverless-2016-10-31
Globals: {Function: {Timeout: 5}}
Resources:
  Api: {Type: AWS::Serverless::Function, Properties: {Handler: a}}
Outputs:
  Role: {Value: !GetAtt ApiRole.Arn}
  Url: {Value: !Sub 'https://${ServerlessRestApi}.example.com'}",
    );
    quiet(
        "Transform: AWS::LanguageExtensions
Resources:
  Fn::ForEach::Queues:
    - Name
    - [A, B]
    - Queue${Name}: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref Name}}
Outputs:
  First: {Value: !Ref QueueA}",
    );
    quiet(
        "Transform: [Count]
Metadata: {Formwork: {Allow: {check-incomplete: it has a macro}}}
Resources:
  Queue: {Type: AWS::SQS::Queue, Count: 3, Properties: {QueueName: !Ref Made}}",
    );
    quiet(
        "Resources:\n  A: {Type: My::Own::Thing, Properties: {Any: 1}}\n  B: {Type: Custom::B}\nOutputs: {O: {Value: !GetAtt B.Any}}",
    );
}

#[test]
fn yes_is_fine_where_a_boolean_is_meant() {
    quiet(
        "Parameters: {P: {Type: String, NoEcho: yes}}\nResources:\n  Q: {Type: AWS::SQS::Queue, Properties: {FifoQueue: yes}}",
    );
}

#[test]
fn a_rule_is_silenced_for_one_resource_or_a_whole_template() {
    let allow = "Metadata: {Formwork: {Allow: {unknown-property: it is new}}}";
    let queue = |id, beside| {
        format!("  {id}:\n    Type: AWS::SQS::Queue\n    Properties: {{New: 1}}\n    {beside}\n")
    };
    quiet(&format!("Resources:\n{}", queue("A", allow)));
    quiet(&format!("{allow}\nResources:\n{}", queue("A", "")));
    assert_eq!(
        found(&format!("Resources:\n{}{}", queue("A", allow), queue("B", ""))),
        ["unknown-property"]
    );
}

#[test]
fn what_a_subshell_a_trap_a_branch_and_xargs_change() {
    let with = |script: &str| {
        found(&instance(
            AMAZON,
            &format!("#!/bin/bash\n{}", script.replace("SIGNAL", "cfn-signal '${Handle}'")),
            WAIT,
        ))
    };
    assert_eq!(with("( set -e; dnf install -y a; dnf install -y b )\nSIGNAL -e $?"), [""; 0]);
    assert_eq!(
        with("finish() { echo done; SIGNAL -e $?; }\ntrap finish EXIT"),
        ["signal-masks-failure"]
    );
    assert_eq!(
        with("finish() { local code=$?; echo done; SIGNAL -e $code; }\ntrap finish EXIT"),
        [""; 0]
    );
    assert_eq!(
        with("if dnf install -y a; then SIGNAL -e 0; else SIGNAL -e 0; fi"),
        ["signal-masks-failure"]
    );
    assert_eq!(with("xargs -a list dnf install\nSIGNAL -e $?"), ["apt-missing-yes"]);
}

#[test]
fn a_document_with_no_association_and_an_image_by_id_are_still_read() {
    let steps = "[{action: 'aws:runShellScript', inputs: {runCommand: ['cat <<END', 'END ']}}]";
    let document = format!(
        "Resources:\n  D: {{Type: AWS::SSM::Document, Properties: {{Content: {{schemaVersion: '2.2', mainSteps: {steps}}}}}}}"
    );
    assert_eq!(found(&document), ["shell-heredoc-unterminated"]);
    let script = "#!/bin/sh\nuntil apt-get update; do sleep 1; done\ncfn-signal '${Handle}'";
    assert_eq!(found(&instance(CUSTOM, script, WAIT)), ["signal-tool-not-installed"]);
}
