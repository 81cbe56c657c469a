//! Steps for apt and dnf.

use formwork::{Expr, IntoExpr, sub};

use super::step::{Purpose, Step, StepKind};
use crate::shell::{Script, quote, quoted_words};

const APT_UPDATE: &str = "apt-get update -o Acquire::Retries=3";
/// It asks nothing, keeps edited configuration files, and leaves dpkg in the step's process group.
const APT_INSTALL: &str = "apt-get install -y -o Acquire::Retries=3 -o Dpkg::Use-Pty=0 \
                           -o Dpkg::Options::=--force-confdef -o Dpkg::Options::=--force-confold --";

/// A step that installs packages, with apt or dnf, whichever the host has.
#[derive(Clone, Debug)]
#[must_use]
pub struct Packages(Vec<Expr<String>>);

impl Packages {
    /// Names as the package manager takes them, such as `nginx` or `nginx=1.24.*`.
    pub fn new(names: impl IntoIterator<Item = impl IntoExpr<String>>) -> Self {
        Self(names.into_iter().map(IntoExpr::into_expr).collect())
    }
}

impl StepKind for Packages {
    fn into_step(self) -> Step {
        let names = if self.0.is_empty() || self.0.iter().any(|name| name.as_str() == Some("")) {
            Expr::invalid("a packages step names no package")
        } else {
            quoted_words(self.0)
        };
        Step::new(
            Script::posix()
                .line("set -e\nif command -v apt-get >/dev/null; then")
                .line(APT_UPDATE)
                .line(sub!("{} {}", APT_INSTALL, &names))
                .line(sub!("else\ndnf install -y -- {}\nfi", names)),
        )
    }
}

/// A step that adds a package repository.
#[derive(Clone, Debug)]
#[must_use]
pub struct Repository(Purpose, Script);

impl Repository {
    /// An Ubuntu PPA, such as `ondrej/php`.
    pub fn ppa(name: &str) -> Self {
        let name = sub!("ppa:{}", name.trim_start_matches("ppa:"));
        Self(
            Purpose::Ppa,
            Script::posix()
                .line("set -e\nif ! command -v add-apt-repository >/dev/null; then")
                .line(format!("{APT_UPDATE}\n{APT_INSTALL} software-properties-common\nfi"))
                .line(sub!("add-apt-repository -y -n {}", quote(name)))
                .line(APT_UPDATE),
        )
    }

    /// An apt repository, trusted only through the key at `key_url`.
    ///
    /// `source` is what follows `deb` in a sources list: the URL, the suite and the components.
    ///
    /// ```
    /// formwork_constructs::Repository::apt(
    ///     "nginx",
    ///     "https://nginx.org/packages/ubuntu noble nginx",
    ///     "https://nginx.org/keys/nginx_signing.key",
    /// );
    /// ```
    pub fn apt(name: &str, source: impl IntoExpr<String>, key_url: impl IntoExpr<String>) -> Self {
        Self(
            Purpose::AptRepository,
            Script::posix()
                .line(sub!("set -e\nname={}\nmkdir -p /etc/apt/keyrings", file_name(name)))
                .line(r#"key="/etc/apt/keyrings/$name.gpg""#)
                .line(sub!(r#"curl -fsSL --retry 3 -o "$key" --url {}"#, quote(key_url)))
                // apt tells a text key from a binary one by the file's extension.
                .line(r#"if grep -q 'BEGIN PGP' "$key"; then mv "$key" "${key%gpg}asc"; key=${key%gpg}asc; fi"#)
                .line(sub!(
                    r#"printf 'deb [signed-by=%s] %s\n' "$key" {} >"/etc/apt/sources.list.d/$name.list""#,
                    quote(one_line(source))
                ))
                .line(APT_UPDATE),
        )
    }

    /// A dnf repository whose packages are signed with the key at `key_url`.
    pub fn dnf(
        name: &str,
        base_url: impl IntoExpr<String>,
        key_url: impl IntoExpr<String>,
    ) -> Self {
        let content = sub!(
            "[{name}]\nname={name}\nbaseurl={url}\nenabled=1\ngpgcheck=1\ngpgkey={key}\n",
            name = file_name(name),
            url = one_line(base_url),
            key = one_line(key_url),
        );
        Self(
            Purpose::DnfRepository,
            Script::posix()
                .line("set -e")
                .file(sub!("/etc/yum.repos.d/{}.repo", file_name(name)), content),
        )
    }
}

impl StepKind for Repository {
    fn into_step(self) -> Step {
        Step::new(self.1).for_purpose(self.0)
    }
}

fn file_name(name: &str) -> Expr<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if name.starts_with(|c: char| c.is_ascii_alphanumeric()) && name.chars().all(is_plain) {
        return Expr::new(name);
    }
    Expr::invalid(format!("{name:?} is no repository name; use letters, digits, `-`, `_` and `.`"))
}

/// A second line would be a second entry in the package manager's file.
fn one_line(value: impl IntoExpr<String>) -> Expr<String> {
    let value = value.into_expr();
    let breaks =
        |piece: &Expr<String>| piece.as_str().is_some_and(|text| text.contains(['\n', '\r']));
    if value.clone().into_pieces().iter().any(breaks) {
        return Expr::invalid("a repository's address has a line break in it");
    }
    value
}
