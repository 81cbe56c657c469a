//! The names of CloudFormation's intrinsic functions.

use std::fmt;

macro_rules! functions {
    ($($variant:ident $name:literal,)+) => {
        /// An intrinsic function.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Function {
            $(#[doc = concat!("`", $name, "`")] $variant,)+
            /// `Fn::ForEach::NAME`, a loop of the transform `AWS::LanguageExtensions`.
            ForEach,
            /// `Fn::Rain::NAME`, a directive that the tool Rain expands before a deploy.
            Rain,
            /// Any other name that starts with `Fn::`.
            Other,
        }

        impl Function {
            /// The function that a key names, if it names one.
            pub fn named(key: &str) -> Option<Self> {
                if key != "Ref" && !key.starts_with("Fn::") {
                    return None;
                }
                Some(match key {
                    $($name => Self::$variant,)+
                    _ if key.starts_with("Fn::ForEach") => Self::ForEach,
                    _ if key.starts_with("Fn::Rain::") => Self::Rain,
                    _ => Self::Other,
                })
            }

            /// Its key in a template; for the last three, how that key starts.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                    Self::ForEach => "Fn::ForEach",
                    Self::Rain => "Fn::Rain",
                    Self::Other => "Fn::",
                }
            }
        }
    };
}

functions! {
    Ref "Ref",
    And "Fn::And",
    Base64 "Fn::Base64",
    Cidr "Fn::Cidr",
    Equals "Fn::Equals",
    FindInMap "Fn::FindInMap",
    GetAtt "Fn::GetAtt",
    GetAzs "Fn::GetAZs",
    If "Fn::If",
    ImportValue "Fn::ImportValue",
    Join "Fn::Join",
    Not "Fn::Not",
    Or "Fn::Or",
    Select "Fn::Select",
    Split "Fn::Split",
    Sub "Fn::Sub",
    Transform "Fn::Transform",
}

impl Function {
    /// Whether a key calls a function that supplies entries of the object that holds it, as
    /// `Fn::ForEach` and `Fn::Transform` do. Such a key is not a name.
    pub fn supplies_entries(key: &str) -> bool {
        Self::named(key).is_some_and(|function| function != Self::Ref)
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
