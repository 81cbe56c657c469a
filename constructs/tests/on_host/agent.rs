//! The CodeDeploy agent's step: which version a host takes, and the proof that it runs.

use formwork_constructs::{CodeDeployAgent, StepKind};

use super::host::Host;
use super::sequence::agent as ssm_agent;
use super::{scripts, sequence};

const INSTALLER_URL: &str =
    "https://aws-codedeploy-eu-west-1.s3.eu-west-1.amazonaws.com/latestv2/install";
const AGENT: &str = "opt/codedeploy-agent/bin/codedeploy-agent";

/// `system` is the ID, the version and the machine. The agent's `status` runs `status`.
fn host(system: &str, step: CodeDeployAgent, status: &str) -> Option<Host> {
    let host = Host::new(&["codedeploy-agent"])?;
    let [id, version, machine] = Vec::from_iter(system.split(' '))[..] else { panic!("{system}") };
    host.write("etc/os-release", &format!("ID={id}\nVERSION_ID=\"{version}\"\n"));
    host.write("t/bin/uname", &format!("#!/bin/sh\necho {machine}\n"));
    host.write("t/bin/sleep", "#!/bin/sh\nexec /usr/bin/sleep 0.05\n");
    // To systemd a dead agent may be active, and then `start` does nothing.
    host.write(
        "t/bin/systemctl",
        "#!/bin/sh\necho \"$1\" >>/t/log; [ $1 = start ] || touch /t/started\n",
    );
    host.write(
        "t/served",
        "echo \"installer:$1:$AWS_REGION\" >>/t/log\napt-get update && apt-get install -y codedeploy-agent\n",
    );
    host.write(AGENT, &format!("#!/bin/sh\n{status}\n"));
    host.associate(&scripts(sequence().step("agent", step.retries(0))), "dash");
    Some(host)
}

fn installed_version(system: &str, step: CodeDeployAgent) -> Option<u8> {
    let host = host(system, step, "true")?;
    host.run(&format!("{} a1", ssm_agent("Success")));
    assert_eq!(host.statuses(), ["SUCCESS"], "{system}");
    if host.log() == "agent" {
        let submitted = host.run("cat /var/lib/amazon/ssm/localcommands/submitted/*");
        assert!(submitted.contains(r#""name":"AWSCodeDeployAgent""#), "{submitted}");
        return Some(1);
    }
    assert_eq!(host.log(), "installer:auto:eu-west-1 codedeploy-agent( )codedeploy-agent");
    assert_eq!(host.read("t/downloaded"), INSTALLER_URL);
    Some(2)
}

#[test]
fn each_host_takes_the_version_that_supports_it_unless_one_is_chosen() {
    let any = CodeDeployAgent::new;
    for (system, step, version) in [
        ("ubuntu 24.04 x86_64", any(), 2),
        ("ubuntu 26.04 x86_64", any(), 2),
        ("ubuntu 22.04 aarch64", any(), 2),
        ("debian 12 x86_64", any(), 2),
        ("ubuntu 22.04 x86_64", any(), 1),
        ("amzn 2023 aarch64", any(), 1),
        ("ubuntu 24.04 x86_64", any().version_1(), 1),
        ("amzn 2023 x86_64", any().version_2(), 2),
    ] {
        let Some(installed) = installed_version(system, step) else { return };
        assert_eq!(installed, version, "{system}");
    }
}

#[test]
fn an_install_that_leaves_no_running_agent_fails() {
    let dies_after_each_start = "rm /t/started 2>/dev/null";
    for (system, status) in [
        ("ubuntu 22.04 x86_64", "exit 1"),
        ("ubuntu 24.04 x86_64", "exit 3"),
        ("ubuntu 24.04 x86_64", dies_after_each_start),
    ] {
        let Some(host) = host(system, CodeDeployAgent::new(), status) else { return };
        host.run(&format!("{} ! a1", ssm_agent("Success")));
        assert_eq!(host.statuses(), ["FAILURE"]);
        let reason = host.signals()[0]["Reason"].to_string();
        assert!(reason.contains("agent is not running after its install"), "{reason}");
    }
}

#[test]
fn an_agent_that_is_installed_and_stopped_is_started() {
    let step = CodeDeployAgent::new();
    let Some(host) = host("debian 12 x86_64", step, "[ -e /t/started ]") else { return };
    host.run("a1");
    assert_eq!(host.statuses(), ["SUCCESS"]);
    assert!(host.log().ends_with(")codedeploy-agent restart"), "{}", host.log());
}

#[test]
fn a_region_without_version_2_is_named() {
    let Some(host) = host("debian 12 x86_64", CodeDeployAgent::new(), "true") else { return };
    host.run("touch no-downloads; ! a1");
    let reason = host.signals()[0]["Reason"].to_string();
    assert!(reason.contains("may not have reached eu-west-1; version_1()"), "{reason}");
}
