//! The mistakes that several constructs report.

use formwork::{Diagnostic, Expr, Scope};

/// A setting that cannot work, with what to do about it.
pub(crate) fn invalid(problem: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    Diagnostic::error("invalid-value", problem).with_help(help)
}

/// `NoEcho` hides a parameter, and not what a script is made of.
pub(crate) fn warn_of_secrets(scope: &mut Scope<'_>, script: &Expr<String>) {
    if script.has_secret() {
        let problem =
            "this script holds a secret, which whoever can describe its resource can read";
        let help = "put the secret into Secrets Manager, and fetch it on the host";
        scope.report(Diagnostic::warning("secret-in-script", problem).with_help(help));
    }
}
