use formwork::{App, Parameter, RawResource, json, sub};
use formwork_terraform::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{addresses, apply, runner, stack, try_stack};

#[test]
fn every_kind_of_block_applies() {
    let Some(runner) = runner() else { return };
    let module = "variable \"text\" {}\nterraform {\n required_providers {\n null = {}\n }\n}\n\
                  resource \"null_resource\" \"inner\" {}\n\
                  output \"loud\" { value = upper(var.text) }";
    formwork::internal::write_file(&runner.folder().join("shout/main.tf"), module.as_bytes())
        .unwrap();
    apply(&runner, &stack(|stack| _ = stack.add("old", RawResource::new("terraform_data"))));
    let everything = stack(|stack| {
        stack.description("Every block");
        stack.add("Null", Provider::new("hashicorp/null").version(">= 3"));
        stack.add("Random", Provider::new("hashicorp/random"));
        let second =
            stack.add("Second", Provider::new("hashicorp/null").alias("two").version("< 4"));
        let size = stack.add("size", Variable::number().default(2).description("${literal}"));
        let prefix = stack.add("prefix", Local::new(sub!("n{}", &size)));
        let counted = stack.add(
            "counted",
            RawResource::new("terraform_data")
                .set("input", sub!("{}-{}", &prefix, fns::count_index())),
        );
        stack.edit(counted).count(&size);
        let keyed = stack
            .group("In a group")
            .add("1", RawResource::new("terraform_data").set("input", fns::each_value()));
        stack.edit(keyed).for_each([("a", 1), ("b", 2)]);
        let new = stack.add("new", RawResource::new("terraform_data"));
        stack.add("Move", Moved::new("terraform_data.old", new));
        let number =
            stack.add("number", RawResource::new("random_integer").set("min", 1).set("max", 9));
        stack.add("Take", Import::new(number, "7,1,9"));
        let mark = stack.add("mark", RawResource::new("null_resource"));
        let lifecycle = Lifecycle::new().create_before_destroy().ignore_changes(["triggers"]);
        stack.edit(mark).provider(second).depends_on(keyed).set("triggers.a", "${b}");
        stack.edit(mark).lifecycle(lifecycle.replace_triggered_by([new.attribute("id")]));
        let shout = stack.add("shout", Module::new("./shout").set("text", &prefix));
        stack.edit(shout).providers([("null", second)]);
        let data =
            stack.add("file", DataSource::new("local_file").set("filename", "shout/main.tf"));
        stack.add(
            "all",
            Output::new(json!([
                fns::every(counted.attribute("output")),
                fns::every(keyed.attribute("output")),
                fns::instance(keyed.attribute("output"), "b"),
                number.attribute("result"),
                shout.attribute("loud"),
                fns::call("substr", json!([data.attribute("content"), 0, 8])),
                fns::code("{} > 1 ? {} : \"few\"", json!([size, "many"])),
                formwork::fns::select(
                    1,
                    formwork::fns::split("-", fns::instance(counted.attribute("output"), 1))
                ),
                formwork::fns::base64(formwork::fns::join("+", ["a", "b"])),
            ])),
        );
    });
    runner.write(&everything).unwrap();
    runner.init().unwrap();
    let plan = runner.plan().unwrap();
    let recorded = plan.changes().iter().filter(|change| change.action == Action::Record);
    assert_eq!(
        Vec::from_iter(recorded.map(|change| &change.address)),
        ["random_integer.number", "terraform_data.new"]
    );
    runner.apply(plan).unwrap();
    let expected =
        serde_json::json!([["n2-0", "n2-1"], [1, 2], 2, 7, "N2", "variable", "many", "1", "YSti"]);
    assert_eq!(runner.outputs().unwrap()["all"].value, expected);
    for address in
        ["module.shout.null_resource.inner", "terraform_data.In_a_group_1_43A174A0[\"a\"]"]
    {
        assert!(addresses(&runner).contains(&address.to_owned()), "{:?}", addresses(&runner));
    }
    everything.assert_has_resource(
        "null_resource",
        json!({"provider": "null.two", "triggers": {"a": "$${b}"}}),
    );
}

#[test]
fn any_text_arrives_unchanged_through_a_real_apply() {
    let Some(runner) = runner() else { return };
    let special = proptest::sample::select(vec![
        "$", "%", "${", "%{", "$${", "%%{", "~}", "{", "\r", "\n", "\u{1}", "//",
    ]);
    let piece = prop_oneof![3 => special.prop_map(str::to_owned), 1 => testkit::hostile_text()];
    let (text, mut seeded) =
        (proptest::collection::vec(piece, 0..6), TestRunner::new(testkit::seeded(1)));
    let texts =
        Vec::from_iter((0..400).map(|_| text.new_tree(&mut seeded).unwrap().current().concat()));
    let all = stack(|stack| {
        let (x, given) = (stack.add("x", Local::new("x")), stack.add("given", Variable::list()));
        let defaults = stack.add("defaults", Variable::list().default(&texts));
        let ways = |text: &String| {
            let joined = sub!("{}{}{}", text, &x, text);
            let in_list = fns::call("one", json!([[text]]));
            let in_map = fns::call("one", json!([[{(text): &joined}]]));
            json!([text, joined, {(text): 1}, in_list, in_map])
        };
        let held = stack.add(
            "held",
            RawResource::new("terraform_data").set("input", Vec::from_iter(texts.iter().map(ways))),
        );
        stack.add("all", Output::new(json!([held.attribute("output"), defaults, given])));
    });
    apply(&runner.clone().variable("given", texts.clone()), &all);
    let arrived = &runner.outputs().unwrap()["all"].value;
    for (at, text) in texts.iter().enumerate() {
        let joined = format!("{text}x{text}");
        assert_eq!(
            arrived[0][at],
            serde_json::json!([text, joined, {text: 1}, text, {text: joined}])
        );
        assert_eq!([&arrived[1][at], &arrived[2][at]], [text, text]);
    }
}

#[test]
fn mistakes_are_reported_together() {
    let error = try_stack(|stack| {
        let first = stack.add("first", RawResource::new("random_pet"));
        let second = stack.add("second", RawResource::new("random_pet").set("prefix", first));
        stack.edit(first).depends_on(second);
        let many = stack
            .add("many", RawResource::new("random_pet").set("prefix", formwork::pseudo::region()));
        stack.edit(many).count(2).logical_id("first");
        stack.output("one", many);
        stack.add("Size", Parameter::number());
        stack.add("Queue", RawResource::new("AWS::SQS::Queue"));
        stack.add("v", Variable::string().default(first));
    });
    let text = error.unwrap_err().to_string();
    for part in [
        "circular-dependency",
        "Ref is CloudFormation's",
        "random_pet.first is also made by Test/first",
        "has `count`; choose with `fns::instance`",
        "`Parameter` is for CloudFormation, and this is a Terraform stack",
        "cannot have the name \"AWS::SQS::Queue\"",
        "`default` must be a literal",
        file!(),
    ] {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }

    let mut app = App::new();
    let pet = app.stack_for("Pets", Terraform::new()).add("pet", RawResource::new("random_pet"));
    let mut other = app.stack("Other");
    other.add("Thing", RawResource::new("Custom::Thing").set("A", pet).set("B", fns::each_key()));
    other.add("v", Variable::string());
    assert_eq!(
        Vec::from_iter(app.synth().unwrap_err().diagnostics().iter().map(|each| each.rule())),
        ["cross-stack-reference", "wrong-target", "wrong-target"]
    );
}
