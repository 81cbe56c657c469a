// Written by `synth bindings`, format 1. Do not edit; run it again to update.
//! Builders for the Terraform provider `hashicorp/null`.
#![allow(dead_code, deprecated, missing_docs, unused_imports, unused_macros, clippy::all)]

macro_rules! linked {
    ($name:literal, $page:literal) => {
        concat!("[`", $name, "`](https://registry.terraform.io/providers/hashicorp/null/latest/docs/", $page, ")")
    };
}

mod dialect {
    pub const TARGET: formwork::TargetKind = formwork::TargetKind::Terraform;
    pub const CATALOG: Option<&dyn formwork::internal::Catalog> = None;
}

pub use resources::*;

#[rustfmt::skip]
mod resources {
formwork::__resource! {
    mod resource;
    type Resource("null_resource", "resources/resource") {
        triggers("triggers", Map<String>);
    }
    attributes {
        id("id", String);
        triggers("triggers", Map<String>);
    }
}
}

/// The data sources.
#[rustfmt::skip]
pub mod data {
formwork::__resource! {
    mod data_source;
    type DataSource("data.null_data_source", "data-sources/data_source") {
        has_computed_default("has_computed_default", String);
        inputs("inputs", Map<String>);
    }
    attributes {
        has_computed_default("has_computed_default", String);
        id("id", String);
        inputs("inputs", Map<String>);
        outputs("outputs", Map<String>);
        random("random", String);
    }
}
}
