//! The step that installs the CodeDeploy agent.

use formwork::{Expr, pseudo, sub};

use super::document::Document;
use super::step::{AgentVersion, Purpose, Step, StepKind};
use crate::iam::Statement;
use crate::shell::{self, quote};

/// A step that installs the CodeDeploy agent, and fails unless the agent then runs. Make it last.
///
/// Each host takes the version that supports its system:
///
/// | Host | Version | From |
/// | --- | --- | --- |
/// | Debian, Ubuntu after 22.04, Ubuntu on Arm | 2 | AWS's installer, in the region's bucket |
/// | Any other | 1 | The Distributor package `AWSCodeDeployAgent` |
///
/// ```
/// use formwork_constructs::CodeDeployAgent;
///
/// CodeDeployAgent::new();
/// CodeDeployAgent::new().version_2();
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct CodeDeployAgent {
    version: AgentVersion,
}

impl CodeDeployAgent {
    /// The latest release of the version that each host needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Version 1 on every host. It needs Ruby, and AWS does not support it on newer systems.
    pub fn version_1(self) -> Self {
        Self { version: AgentVersion::One }
    }

    /// Version 2 on every host. Not every region has it.
    pub fn version_2(self) -> Self {
        Self { version: AgentVersion::Two }
    }
}

impl StepKind for CodeDeployAgent {
    fn into_step(self) -> Step {
        let (agent, document) = (include_str!("agent.sh"), super::document::LIBRARY);
        let version_1 = Document::package("AWSCodeDeployAgent").command();
        let script = match self.version {
            AgentVersion::One => shell::library(&[agent, document]).line("set -e").line(version_1),
            AgentVersion::Two => shell::library(&[agent]).line("set -e").line(install_version_2()),
            AgentVersion::ForTheHost => shell::library(&[agent, document])
                .line("set -e\nif [ \"$(formwork_agent_version)\" = 1 ]; then")
                .line(version_1)
                .line("else")
                .line(install_version_2())
                .line("fi"),
        };
        let releases =
            sub!("arn:{}:s3:::aws-codedeploy-{}/*", pseudo::partition(), pseudo::region());
        // Distributor's installer waits for no package lock, and is beyond the reach of our guards.
        Step::new(script.line("formwork_agent_runs"))
            .for_purpose(Purpose::CodeDeployAgent(self.version))
            .retries(2)
            .needs(Statement::allow(["s3:GetObject"]).on(releases))
    }
}

fn install_version_2() -> Expr<String> {
    let installer = sub!(
        "https://aws-codedeploy-{region}.s3.{region}.{suffix}/latestv2/install",
        region = pseudo::region(),
        suffix = pseudo::url_suffix(),
    );
    sub!("formwork_install_agent_2 {} {}", quote(pseudo::region()), quote(installer))
}
