//! What the generated files need, beside the macro in `formwork` that they all call.
#![allow(unused_macros, dead_code, unused_imports, reason = "unused unless a service is on")]

pub(crate) mod dialect {
    use formwork::TargetKind;
    use formwork::internal::Catalog;

    pub(crate) use crate::Tag;

    pub(crate) const TARGET: TargetKind = TargetKind::CloudFormation;
    pub(crate) const CATALOG: Option<&dyn Catalog> = Some(&crate::schema::Table);
}

macro_rules! linked {
    ($name:literal, $page:literal) => {
        concat!(
            "[`",
            $name,
            "`](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/",
            $page,
            ".html)"
        )
    };
}
