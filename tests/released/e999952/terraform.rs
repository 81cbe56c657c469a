//! Every Terraform block, the host lists, and bindings as `synth bindings` writes them.

use std::path::Path;

use formwork::{App, Handle, RawResource, Scope, json, sub};
use formwork_terraform::hosts::*;
use formwork_terraform::*;

use super::{Settings, acme};

pub fn define(app: &mut App, settings: &Settings, folder: &Path) {
    blocks(app, settings);
    host_lists(app, settings, folder);
    bindings(app);
}

fn blocks(app: &mut App, settings: &Settings) {
    let mut stack = app.stack_for("Blocks", Terraform::new().required_version(">= 1.7"));
    stack.add("State", Backend::new("local").set("path", "blocks.tfstate"));
    stack.add("Random", Provider::new("hashicorp/random").version("~> 3.6"));
    stack.add("Null", Provider::new("hashicorp/null"));
    let second = stack.add("Second", Provider::new("hashicorp/null").alias("second"));

    let size = stack.add("size", Variable::number().default(2).description("How many"));
    let name = stack.add("name", Variable::string().default("pet").set("nullable", false));
    let zones = stack.add("zones", Variable::list().default(["a", "b"]));
    let labels = stack.add("labels", Variable::map().default([("team", "web")]));
    stack.add("enabled", Variable::bool().default(true));
    stack.group("Options").add("extra", Variable::of_type("any").sensitive().default(json!(null)));
    let prefix = stack.add("prefix", Local::new(sub!("{}-{}", &name, &size)));
    stack.group("Secrets").add("key", Local::new(&settings.api_key));

    let data = || RawResource::new("terraform_data");
    let counted = stack.add("counted", data().set("input", fns::count_index()));
    TerraformEdit::count(&mut stack.edit(counted), &size);
    let listed = stack.add("listed", data().set("input", fns::each_key()));
    stack.edit(listed).for_each(&zones);
    let mapped = stack.group("Outer").group("Inner").add("mapped", data());
    stack.edit(mapped).for_each(&labels).set("input", fns::each_value());
    stack.add("with-dash_and_underscore", data());
    stack.add("1 is no identifier", data());
    stack.group("Wrapped").add("Default", data());
    stack.group("Hidden").add("Resource", data());
    stack.group("Café").add("a.b", data());
    let kept = stack.group("Renamed").add("thing", data());
    stack.edit(kept).logical_id("kept_from_before");

    let mark = stack.add("mark", RawResource::new("null_resource"));
    let lifecycle = Lifecycle::new()
        .create_before_destroy()
        .prevent_destroy()
        .ignore_changes(["triggers"])
        .replace_triggered_by([kept.attribute("id")]);
    stack.edit(mark).provider(second).depends_on(mapped).lifecycle(lifecycle);
    stack.add("MoveOne", Moved::new("terraform_data.old", kept));
    stack.add("MoveInstance", Moved::new("terraform_data.single", fns::instance(counted, 0)));
    let number = RawResource::new("random_integer").set("min", 1).set("max", 9);
    let number = stack.group("Dice").add("number", number);
    stack.add("Take", Import::new(number, "7,1,9"));

    let shout = stack.add("shout", Module::new("./shout").set("text", &prefix));
    stack.edit(shout).providers([("null", second)]);
    stack.group("Network").add("label", Module::new("cloudposse/label/null").version("~> 0.25"));
    let source = || DataSource::new("null_data_source").set("inputs", &labels);
    let inputs = stack.add("inputs", source());
    stack.group("Lookups").add("inputs", source());

    stack.output("loud", shout.attribute("loud"));
    stack.add("all", Output::new(fns::every(counted.attribute("output"))).description("Each"));
    let upper = fns::call("upper", [inputs.attribute("id")]);
    let chosen = fns::code("{} > 1 ? {} : \"few\"", json!([size, upper]));
    stack.group("Reports").add("chosen", Output::new(chosen).sensitive());
}

fn host_lists(app: &mut App, settings: &Settings, folder: &Path) {
    let list = || HostList::read(folder.join("hosts.csv")).unwrap();
    let mut stack = app.stack_for("AlicloudHosts", Terraform::default());
    let hosts: Hosts<Alicloud> = list().on(Alicloud::new("cn-hangzhou"));
    let hosts = stack.add("Hosts", hosts);
    stack.output("web", hosts["web-1"].attribute("private_ip"));
    stack.add("Spare", list().on(Alicloud::new("cn-beijing").alias("spare")));
    let keys = &settings.cloud;
    let keyed =
        Alicloud::new("cn-shanghai").alias("keyed").keys(&keys.access_key, &keys.secret_key);
    stack.add("Keyed", list().on(keyed));

    let text = "- {instance_name: web-1, image_id: ami-0a1b, instance_type: t3.small}";
    let list = || HostList::parse("hosts.yaml", text).unwrap();
    let mut stack = app.stack_for("AwsHosts", Terraform::new());
    stack.add("Hosts", list().on(Aws::new("eu-west-1")));
    stack.group("Far").add("Hosts", list().on(Aws::new("us-east-1").alias("far")));

    let text = r#"[{"instance_name": "own-1", "cores": 2, "zones": "a b", "type": "small"}]"#;
    let list = HostList::parse("hosts.json", text).unwrap();
    app.stack_for("OwnHosts", Terraform::new()).add("Hosts", list.on(Acme));
}

/// A cloud of the user's own.
struct Acme;

impl Cloud for Acme {
    fn columns(&self) -> &[&str] {
        &["cores", "zones", "type", "note"]
    }

    fn provider(&self, scope: &mut Scope<'_>) -> Handle<Block> {
        scope.add("Provider", Provider::new("example/acme").set("region", "north"))
    }

    fn instance(&self, host: &mut Host) -> RawResource {
        if host.text("note").is_some() {
            host.reject("note", "is not wanted");
        }
        RawResource::new("acme_server")
            .set("name", host.required("instance_name"))
            .set("cores", host.number("cores", 1..=64).unwrap_or(1))
            .set("zones", host.list("zones"))
            .set("type", host.choice("type", &["small", "large"]).unwrap_or("small"))
    }
}

fn bindings(app: &mut App) {
    use acme::server::{Boot, Floppy, Network, NetworkRule, Timeouts, Volumes};

    let mut stack = app.stack_for("Bindings", Terraform::new());
    stack.add("Acme", Provider::new("example/acme"));
    let filter = acme::data::image::Filter::new().values(["stable"]);
    let image = stack.add("image", acme::data::Image::new().name("linux").filter([filter]));
    let old = stack.group("Old").add("server", acme::data::Server::new().name("old"));
    let server = acme::Server::new()
        .name("web")
        .cores(2)
        .public(true)
        .r#type("small")
        .new_(false)
        .reference(old.id())
        .zones(["a", "b"])
        .ports([80, 443])
        .labels([("team", "web")])
        .routes([("default", ["10.0.0.1"])])
        .extra(json!({"any": ["thing"]}))
        .memory_v2(1.5)
        .boot(Boot::new().image(image.id()))
        .network([Network::new().subnet("inner").rule([NetworkRule::new().port(22)])])
        .timeouts(Timeouts::new().create("10m"))
        .volumes([("data", Volumes::new().size(100))]);
    let server: Handle<acme::Server> = stack.add("server", server);
    stack.update(server, |server| server.cores(4));
    let deprecated = acme::Server::new()
        .name("old")
        .flavor("plain")
        .memory("2G")
        .boot(Boot::new().kernel("4.19"))
        .floppy(Floppy::new().path("a.img"));
    let deprecated = stack.group("Retired").add("deprecated", deprecated);
    let tape = stack.add("tape", acme::Tape::new().label(deprecated.flavor()));
    stack.add("marker", acme::Marker::new());

    let attributes: acme::server::Attributes = *server;
    let scalars = json!([attributes.id(), server.cores(), server.public(), server.reference_()]);
    let others = json!([server.addresses(), server.labels(), server.routes(), server.boot()]);
    stack.add("all", Output::new(json!([scalars, others, server.r#type(), tape.id()])));
}
