//! Steps that do not fit the image of their hosts.

use formwork::{Diagnostic, Severity};

use super::hosts::Hosts;
use super::step::{AgentVersion, Purpose, Step};
use crate::fleet::Family;

/// What is wrong with running `step` on these hosts, as far as their image is known.
pub(super) fn misfit(step: &Step, hosts: &Hosts) -> Option<Diagnostic> {
    let fleet = hosts.fleet.as_ref()?;
    let family = fleet.image.family;
    match (step.purpose, family) {
        (Purpose::Script, _) => family.check_package_manager(&step.script),
        (Purpose::AptRepository | Purpose::Ppa, Family::AmazonLinux2023) => {
            // A pinned image may be of any kind, and a fleet of none runs nothing during the deploy.
            let is_sure = fleet.image.is_stock() && hosts.count > 0;
            let severity = if is_sure { Severity::Error } else { Severity::Warning };
            let problem = format!("this step needs apt, which {family} does not have");
            let problem = Diagnostic::new(severity, "wrong-package-manager", problem);
            Some(problem.with_help("use `Repository::dnf`, or an Ubuntu or Debian image"))
        }
        (Purpose::Ppa, Family::Debian12) => {
            let problem = format!("a PPA has packages for Ubuntu, and these hosts run {family}");
            let problem = Diagnostic::warning("wrong-package-manager", problem);
            Some(problem.with_help("use `Repository::apt` with a repository for Debian"))
        }
        (Purpose::DnfRepository, _) if family.uses_apt() => {
            let problem = format!("this step adds a dnf repository, which {family} never reads");
            let problem = Diagnostic::warning("wrong-package-manager", problem);
            Some(problem.with_help("use `Repository::apt` or `Repository::ppa`"))
        }
        (Purpose::CodeDeployAgent(AgentVersion::One), _) => {
            let system = match family {
                Family::Ubuntu2404 | Family::Debian12 => family.to_string(),
                Family::Ubuntu2204 if fleet.is_arm => format!("{family} on Arm"),
                Family::Ubuntu2204 | Family::AmazonLinux2023 => return None,
            };
            let problem = format!("AWS has no package of the agent's version 1 for {system}");
            let problem = Diagnostic::warning("unsupported-agent", problem);
            Some(problem.with_help("use `CodeDeployAgent::new()`, which chooses for each host"))
        }
        _ => None,
    }
}
