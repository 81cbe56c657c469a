//! `AWS::CloudFormation::Init`.

use formwork::{Expr, IntoExpr, Json, fns, json, pseudo, sub};

use super::Image;
use crate::iam::{RoleHandle, Statement};
use crate::shell::{Script, quote};

const HELPERS: &str =
    "https://s3.amazonaws.com/cloudformation-examples/aws-cfn-bootstrap-py3-latest.tar.gz";

/// Saves `$0` as a program and runs it, so that its own `#!` line holds.
const RUN_SCRIPT: &str = concat!(
    r#"f=$(mktemp -p /var/lib) && printf %s "$0" >"$f" && chmod +x "$f" && "$f"; "#,
    r#"s=$?; rm -f "$f"; exit $s"#,
);

/// Work for cfn-init, done in the order in which it is written here.
///
/// Give it to [`Fleet::init`](crate::Fleet::init), which installs and runs cfn-init.
///
/// ```
/// use formwork_constructs::Init;
///
/// Init::new()
///     .packages(["nginx"])
///     .file("/etc/nginx/conf.d/app.conf", "server { listen 8080; }", 0o644)
///     .command("nginx -t")
///     .service("nginx");
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Init(Vec<Item>);

#[derive(Clone, Debug)]
enum Item {
    Packages(Vec<String>),
    Config(Expr<Json>),
    Command(Script),
    PrivateArchive { folder: String, bucket: Expr<String>, key: Expr<String> },
}

impl Init {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Installs packages, with the image's package manager.
    pub fn packages(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.0.push(Item::Packages(names.into_iter().map(Into::into).collect()));
        self
    }

    /// Writes a file that root owns, with permissions such as `0o644`.
    ///
    /// cfn-init refuses content that turns out to be empty at deploy time.
    pub fn file(self, path: &str, content: impl IntoExpr<String>, mode: u32) -> Self {
        let mode = match mode {
            0..=0o777 => Expr::<String>::new(format!("{mode:06o}")),
            _ => Expr::invalid(format!("{mode} is not a file mode; write it in octal, as 0o644")),
        };
        let content = content.into_expr();
        if content.as_str() == Some("") {
            let line = sub!("install -D -m {} -- /dev/null {}", mode, quote(path));
            return self.config(json!({"commands": {"run": {"command": line}}}));
        }
        self.config(json!({"files": {path: {"content": content, "mode": mode}}}))
    }

    /// Unpacks a tar or zip archive that anyone may download into a folder.
    pub fn archive(self, folder: &str, url: impl IntoExpr<String>) -> Self {
        self.config(json!({"sources": {folder: url.into_expr()}}))
    }

    /// Unpacks an archive from a private bucket in the stack's region into a folder.
    ///
    /// `bucket` is a name, or a bucket's `resource()`. The fleet lets its hosts read that object,
    /// and has cfn-init sign the download.
    pub fn private_archive(
        mut self,
        folder: &str,
        bucket: impl IntoExpr<String>,
        key: impl IntoExpr<String>,
    ) -> Self {
        let (folder, bucket, key) = (folder.to_owned(), bucket.into_expr(), key.into_expr());
        self.0.push(Item::PrivateArchive { folder, bucket, key });
        self
    }

    /// Runs a script.
    pub fn command(mut self, script: impl Into<Script>) -> Self {
        self.0.push(Item::Command(script.into()));
        self
    }

    /// Enables and starts a systemd service.
    pub fn service(self, name: &str) -> Self {
        self.config(
            json!({"services": {"systemd": {name: {"enabled": true, "ensureRunning": true}}}}),
        )
    }

    /// Adds a config of your own, with keys such as `users` and `groups`.
    pub fn config(mut self, config: impl IntoExpr<Json>) -> Self {
        self.0.push(Item::Config(config.into_expr()));
        self
    }

    /// The value for the metadata key `AWS::CloudFormation::Init`, for hosts with this image.
    ///
    /// cfn-init orders the parts of one config in its own way, so each part is a config. Outside a
    /// fleet, a [`private_archive`](Self::private_archive) also needs the right to read it, and the
    /// metadata key `AWS::CloudFormation::Authentication`.
    pub fn metadata(&self, image: &Image) -> Expr<Json> {
        let manager = if image.family.uses_apt() { "apt" } else { "yum" };
        let config = |item: &Item| match item {
            Item::Config(config) => config.clone(),
            Item::Command(script) => {
                let line = sub!("sh -c {} {}", quote(RUN_SCRIPT), quote(script.clone()));
                json!({"commands": {"run": {"command": line}}})
            }
            Item::PrivateArchive { folder, bucket, key } => {
                json!({"sources": {folder: object_url(bucket, key)}})
            }
            Item::Packages(names) => {
                json!({"packages": {manager: Vec::from_iter(names.iter().map(|name| (name, json!([]))))}})
            }
        };
        let names: Vec<String> = (1..=self.0.len()).map(|number| format!("step{number}")).collect();
        let sets = ("configSets".to_owned(), json!({"default": &names}));
        let configs = names.into_iter().zip(self.0.iter().map(config));
        json!(Vec::from_iter([sets].into_iter().chain(configs)))
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = &Script> {
        self.0.iter().filter_map(|item| match item {
            Item::Command(script) => Some(script),
            _ => None,
        })
    }

    /// The bucket and key of each private archive.
    fn private_objects(&self) -> impl Iterator<Item = (&Expr<String>, &Expr<String>)> {
        self.0.iter().filter_map(|item| match item {
            Item::PrivateArchive { bucket, key, .. } => Some((bucket, key)),
            _ => None,
        })
    }

    /// The rights that the hosts need.
    pub(super) fn rights(&self) -> Vec<Statement> {
        let read = |(bucket, key)| {
            let object = sub!("arn:{}:s3:::{}/{}", pseudo::partition(), bucket, key);
            Statement::allow(["s3:GetObject"]).on(object)
        };
        self.private_objects().map(read).collect()
    }

    /// The value for `AWS::CloudFormation::Authentication`, without which cfn-init signs nothing.
    pub(super) fn authentication(&self, role: &RoleHandle) -> Option<Expr<Json>> {
        let buckets = Vec::from_iter(self.private_objects().map(|(bucket, _)| bucket));
        if buckets.is_empty() {
            return None;
        }
        Some(json!({"Hosts": {"type": "S3", "roleName": role.resource(), "buckets": buckets}}))
    }
}

/// With the region in it: cfn-init signs any other URL in a way that S3 no longer takes.
fn object_url(bucket: &Expr<String>, key: &Expr<String>) -> Expr<String> {
    let encode = |byte: u8| match byte {
        b'/' | b'-' | b'_' | b'.' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let key = key.clone().into_pieces().into_iter().map(|piece| match piece.as_str() {
        Some(text) => Expr::<String>::new(String::from_iter(text.bytes().map(encode))),
        None => piece,
    });
    sub!("https://s3.{}.{}/{}/{}", pseudo::region(), pseudo::url_suffix(), bucket, fns::concat(key))
}

/// Installs cfn-init where the image lacks it, and runs it on the metadata of `resource`.
pub(super) fn script(image: &Image, resource: Expr<String>, fingerprint: &str) -> Script {
    let script = Script::posix().line("set -e").line("if [ ! -x /opt/aws/bin/cfn-init ]; then");
    let script = if image.family.uses_apt() {
        // A virtual environment, since the system's pip refuses to install anything.
        script
            .line("apt-get update\napt-get install -y python3-venv\npython3 -m venv /opt/aws")
            .command(["/opt/aws/bin/pip", "install", "setuptools<81", HELPERS])
    } else {
        script.line("dnf install -y aws-cfn-bootstrap")
    };
    let (stack, region) = (pseudo::stack_name(), pseudo::region());
    // Hosts are replaced when user data changes, but not when metadata alone does.
    script.line("fi").line(format!("# metadata {fingerprint}")).line(sub!(
        "/opt/aws/bin/cfn-init -v --stack {} --resource {} --region {}",
        stack,
        resource,
        region
    ))
}
