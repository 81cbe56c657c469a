//! Machine images, and what differs between them.

use formwork::{Expr, IntoExpr, Parameter, Scope};

use super::family::Family;

/// What a fleet's hosts boot from.
///
/// A stock image is looked up at each deploy, so a deploy after its vendor publishes a new one
/// replaces the hosts. [`pinned`](Self::pinned) prevents that.
#[derive(Clone, Debug)]
pub struct Image {
    source: Source,
    root_device: String,
    pub(crate) family: Family,
}

#[derive(Clone, Debug)]
enum Source {
    /// The public SSM parameter's name, around the architecture, and the vendor's word for x86.
    Published(&'static str, &'static str, &'static str),
    Fixed(Expr<String>),
}

impl Image {
    fn ubuntu(family: Family, before: &'static str, after: &'static str) -> Self {
        let source = Source::Published(before, after, "amd64");
        Self { source, root_device: "/dev/sda1".to_owned(), family }
    }

    /// Ubuntu 22.04 LTS.
    pub fn ubuntu_22_04() -> Self {
        Self::ubuntu(
            Family::Ubuntu2204,
            "canonical/ubuntu/server/22.04/stable/current/",
            "/hvm/ebs-gp2/ami-id",
        )
    }

    /// Ubuntu 24.04 LTS.
    pub fn ubuntu_24_04() -> Self {
        Self::ubuntu(
            Family::Ubuntu2404,
            "canonical/ubuntu/server/24.04/stable/current/",
            "/hvm/ebs-gp3/ami-id",
        )
    }

    /// Debian 12. It ships no SSM agent, so user data installs one.
    pub fn debian_12() -> Self {
        let source = Source::Published("debian/release/12/latest/", "", "amd64");
        Self { source, root_device: "/dev/xvda".to_owned(), family: Family::Debian12 }
    }

    /// Amazon Linux 2023.
    pub fn amazon_linux_2023() -> Self {
        let source =
            Source::Published("ami-amazon-linux-latest/al2023-ami-kernel-default-", "", "x86_64");
        Self { source, root_device: "/dev/xvda".to_owned(), family: Family::AmazonLinux2023 }
    }

    /// One image of this family, by ID: a stock one, or your own built from it.
    ///
    /// It needs cloud-init, and curl 7.75 or later.
    #[must_use]
    pub fn pinned(self, id: impl IntoExpr<String>) -> Self {
        Self { source: Source::Fixed(id.into_expr()), ..self }
    }

    /// The root disk's device name, if your image differs from its family in that.
    #[must_use]
    pub fn root_device(self, name: &str) -> Self {
        Self { root_device: name.to_owned(), ..self }
    }

    /// Whether it is the vendor's own, and so sure to be of its family.
    pub(crate) fn is_stock(&self) -> bool {
        matches!(self.source, Source::Published(..))
    }

    pub(super) fn root_device_name(&self) -> &str {
        &self.root_device
    }

    pub(super) fn id(&self, scope: &mut Scope<'_>, instance_type: &str) -> Expr<String> {
        let name = match self.source {
            Source::Fixed(ref id) => return id.clone(),
            Source::Published(before, after, x86) => {
                format!(
                    "/aws/service/{before}{}{after}",
                    if is_arm(instance_type) { "arm64" } else { x86 }
                )
            }
        };
        // A deploy keeps a parameter's previous value, so another image needs another parameter.
        let id = format!("Image{}", scope.fingerprint(&name));
        let parameter = Parameter::of_type("AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>");
        Expr::new(scope.add(&id, parameter.default(name)))
    }
}

/// Graviton families have a `g` straight after their generation, as in `t4g` and `c7gn`.
pub(super) fn is_arm(instance_type: &str) -> bool {
    let family = instance_type.split('.').next().unwrap_or_default();
    let generation = family.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    family == "a1" || generation.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('g')
}

#[cfg(test)]
mod tests {
    #[test]
    fn tells_graviton_from_gpu_families() {
        let types = [
            "t4g.nano",
            "im4gn.large",
            "g5g.xlarge",
            "a1.large",
            "g5.xlarge",
            "t3.micro",
            "m7i-flex.large",
        ];
        assert_eq!(types.map(super::is_arm), [true, true, true, true, false, false, false]);
    }
}
