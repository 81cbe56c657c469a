// Written by `synth bindings`, format 1. Do not edit; run it again to update.
//! Builders for the Terraform provider `example/acme`.
#![allow(dead_code, deprecated, missing_docs, unused_imports, unused_macros, clippy::all)]

macro_rules! linked {
    ($name:literal, $page:literal) => {
        concat!("[`", $name, "`](https://registry.terraform.io/providers/example/acme/latest/docs/", $page, ")")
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
    mod marker;
    type Marker("acme_marker", "resources/marker") {
    }
    attributes {
    }
}

formwork::__resource! {
    mod server;
    type Server("acme_server", "resources/server") {
        boot("boot", Boot);
        cores("cores", f64);
        extra("extra", Json);
        flavor("flavor", String) deprecated;
        floppy("floppy", Floppy) deprecated;
        labels("labels", Map<String>);
        memory("memory", String) deprecated;
        memory_v2("memory", f64);
        name("name", String);
        network("network", Vec<Network>);
        new_("new", bool);
        ports("ports", Vec<f64>);
        public("public", bool);
        reference("reference", String);
        routes("routes", Map<Vec<String>>);
        timeouts("timeouts", Timeouts);
        r#type("type", String);
        volumes("volumes", Map<Volumes>);
        zones("zones", Vec<String>);
    }
    attributes {
        addresses("addresses", Vec<String>);
        boot("boot", Json);
        cores("cores", f64);
        extra("extra", Json);
        flavor("flavor", String) deprecated;
        floppy("floppy", Json) deprecated;
        id("id", String);
        labels("labels", Map<String>);
        memory("memory", String) deprecated;
        memory_v2("memory", f64);
        name("name", String);
        network("network", Json);
        new("new", bool);
        ports("ports", Vec<f64>);
        public("public", bool);
        reference_("reference", String);
        routes("routes", Map<Vec<String>>);
        timeouts("timeouts", Json);
        r#type("type", String);
        volumes("volumes", Json);
        zones("zones", Vec<String>);
    }
    struct Boot("boot", "resources/server") {
        image("image", String);
        kernel("kernel", String) deprecated;
    }
    struct Floppy("floppy", "resources/server") deprecated {
        path("path", String);
    }
    struct Network("network", "resources/server") {
        rule("rule", Vec<NetworkRule>);
        subnet("subnet", String);
    }
    struct NetworkRule("network.rule", "resources/server") {
        port("port", f64);
    }
    struct Timeouts("timeouts", "resources/server") {
        create("create", String);
    }
    struct Volumes("volumes", "resources/server") {
        size("size", f64);
    }
}

formwork::__resource! {
    mod tape;
    type Tape("acme_tape", "resources/tape") deprecated {
        label("label", String);
    }
    attributes {
        id("id", String);
        label("label", String);
    }
}
}

/// The data sources.
#[rustfmt::skip]
pub mod data {
formwork::__resource! {
    mod image;
    type Image("data.acme_image", "data-sources/image") {
        filter("filter", Vec<Filter>);
        name("name", String);
    }
    attributes {
        filter("filter", Json);
        id("id", String);
        name("name", String);
    }
    struct Filter("filter", "data-sources/image") {
        values("values", Vec<String>);
    }
}

formwork::__resource! {
    mod server;
    type Server("data.acme_server", "data-sources/server") deprecated {
        name("name", String);
    }
    attributes {
        id("id", String);
        name("name", String);
    }
}
}
