//! `synth manifests`, beside Jinja2 and kustomize.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use serde_json::{Value, json};

use super::{Project, synth};

const HEAD: &str = "generatorconfigversion: 1\ntemplateset: set\n";
const OBJECT: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ name | default('a') }}\n";
const TEMPLATE: &str = "environments/dev/templates/set/a.yaml";
const CONFIG: &str = "environments/dev/generatorconfigs/a.yaml";

fn sample(name: &str) -> PathBuf {
    testkit::root().join("crates/cli/tests").join(name)
}

fn copy_of(tree: &Path) -> Project {
    let project = Project::new("unused");
    for entry in ignore::WalkBuilder::new(tree)
        .standard_filters(false)
        .build()
        .flatten()
        .filter(|each| each.path().is_file())
    {
        project.write(
            entry.path().strip_prefix(tree).unwrap().to_str().unwrap(),
            &fs::read_to_string(entry.path()).unwrap(),
        );
    }
    project
}

/// One config, and one template that starts as a ConfigMap.
fn small(config: &str, template: &str) -> Project {
    let project = Project::new("unused");
    project.write(CONFIG, &format!("{HEAD}{config}"));
    project.write(TEMPLATE, &format!("{OBJECT}{template}"));
    project
}

fn kustomize(folder: &Path) -> Option<Vec<Value>> {
    testkit::pyyaml(&testkit::stdout(testkit::tool("kustomize")?.arg("build").arg(folder)))
}

#[test]
fn the_shared_tree_gives_the_objects_that_nmanifest_printed() {
    let Some(shared) = testkit::shared("manifests") else { return };
    // As its .flux.yaml runs it.
    let ours = synth(&shared.join("tree/releases"), &["manifests", "..", "--stdout", "--strict"])
        .exits(0)
        .out;
    let theirs = fs::read_to_string(shared.join("expected.yaml")).unwrap();
    let [Some(ours), Some(theirs)] = [ours, theirs].map(|stream| testkit::pyyaml(&stream)) else {
        return;
    };
    assert!(!theirs.is_empty());
    assert!(
        ours.len() == theirs.len() && theirs.iter().all(|object| ours.contains(object)),
        "{ours:#?}"
    );
}

#[test]
fn jinja2_gives_the_same_objects() {
    for tree in ["jinja", "manifests"].map(sample) {
        let Some(mut python) = testkit::tool("python") else { return };
        let theirs = testkit::stdout(
            python.arg(testkit::root().join("xtask/peers/manifests.py")).arg(&tree),
        );
        let ours =
            synth(&tree, &["manifests", "environments", "--stdout", "--strict"]).exits(0).out;
        let [ours, theirs] = [ours, theirs]
            .map(|stream| format!("{:#}", Value::from(testkit::pyyaml(&stream).unwrap())));
        assert!(theirs.contains("\"kind\""), "{theirs}");
        assert!(
            ours == theirs,
            "{}",
            similar::TextDiff::from_lines(&theirs, &ours).unified_diff().context_radius(1)
        );
    }
}

#[test]
fn three_environments_render_to_their_snapshots_and_kustomize_builds_them() {
    let project = copy_of(&sample("manifests"));
    let flux = project.read("releases/.flux.yaml");
    project.synth("manifests --check").exits(1).prints("releases/qa/kustomization.yaml");
    project.synth("manifests --strict").exits(0).says("Rendered 13 objects in 3 environments");
    project.synth("manifests --check").exits(0);
    assert_eq!(project.read("releases/.flux.yaml"), flux);
    for name in ["dev", "qa", "prod"] {
        let folder = project.path(&format!("releases/{name}"));
        let files = project.files().into_iter().filter(|(path, _)| path.starts_with(&folder));
        insta::with_settings!({snapshot_path => testkit::root().join("snapshots/manifests"), prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, String::from_iter(files.map(|(_, text)| text)));
        });
        let Some(built) = kustomize(&folder) else { continue };
        let printed =
            testkit::pyyaml(&project.synth(&format!("manifests --stdout --env {name}")).out)
                .unwrap();
        assert!(
            built[0]["kind"] == "Namespace"
                && built.len() == printed.len()
                && built.iter().all(|each| printed.contains(each))
        );
    }
}

#[test]
fn only_our_stale_files_go_and_a_failed_run_changes_nothing() {
    let project = copy_of(&sample("manifests"));
    project.synth("manifests").exits(0);
    let west = "releases/qa/shops-qa_configmap_shop-west.yaml";
    project.write("releases/qa/copy.yaml", &project.read(west));
    project.write("releases/dev/notes.yaml", "mine");
    project.write(west, &project.read(west).replace('\n', "\r\n"));
    project.synth("manifests --check").exits(0);

    fs::remove_file(project.path("environments/qa/generatorconfigs/west.yaml")).unwrap();
    fs::remove_dir_all(project.path("environments/dev")).unwrap();
    project.write("environments/prod/generatorconfigs/bad.yaml", "a: [");
    let before = project.files();
    project.synth("manifests").exits(1).says("bad.yaml:2");
    assert_eq!(project.files(), before);
    project.synth("manifests --env qa --check").exits(1).prints(west);
    project.synth("manifests --env qa").exits(0).says("2 removed");
    assert!(
        !project.path(west).exists() && project.path("releases/dev/kustomization.yaml").exists()
    );
    project.write("environments/prod/generatorconfigs/bad.yaml", "");
    project.synth("manifests --allow-empty").exits(0);
    assert!(
        project.path("releases/qa/copy.yaml").exists()
            && project.path("releases/dev").read_dir().unwrap().count() == 1
    );

    project.write("releases/qa/kustomization.yaml", "mine");
    project.synth("manifests").exits(2).says("did not write this file");
    project
        .write("releases/qa/kustomization.yaml", "# Written by `synth manifests`, format 2, as x");
    project.synth("manifests").exits(2).says("upgrade synth");
}

#[test]
fn removing_every_object_of_an_environment_needs_a_flag() {
    for (from, to) in [
        ("environments/prod/generatorconfigs", "environments/prod/generatorconfig"),
        ("environments/prod", "environments/production"),
        ("environments", "enviroments"),
    ] {
        let project = copy_of(&sample("manifests"));
        project.synth("manifests").exits(0);
        fs::rename(project.path(from), project.path(to)).unwrap();
        let before = project.files();
        project.synth("manifests").exits(2).says("releases/prod").says("add --allow-empty");
        project.synth("manifests --check").exits(1);
        assert_eq!(project.files(), before);
        project.synth("manifests --allow-empty").exits(0);
        assert!(project.path("releases/prod").read_dir().into_iter().flatten().count() <= 1);
        project.synth("manifests").exits(0);
    }
}

#[test]
fn a_stream_that_lacks_a_whole_environment_needs_the_flag_too() {
    let project = copy_of(&sample("manifests"));
    project.synth("manifests new-env uat").exits(0);
    project.synth("manifests --strict").exits(0);
    project.synth("manifests --stdout").exits(2).says("add --allow-empty");
    project.synth("manifests --stdout --env prod --strict").exits(0);

    let configs = project.path("environments/prod/generatorconfigs");
    fs::rename(&configs, configs.with_file_name("generator-configs")).unwrap();
    project.synth("manifests --strict").exits(1).says("rename generator-configs/ to");
    project.synth("manifests --env prod").exits(2).says("every object would be removed");
    let refused =
        project.synth("manifests --stdout").exits(2).says("prod: this renders no objects");
    assert_eq!(refused.out, "");
    project.synth("manifests --stdout --allow-empty").exits(0).prints("shops-qa");
}

#[test]
fn a_manifest_that_the_kustomization_leaves_out_is_reported() {
    let project = small("", "");
    project.write("releases/dev/README.md", "Ours");
    project.write("releases/dev/.sops.yaml", "{}");
    project.synth("manifests --strict").exits(0);
    project.write("releases/dev/secret.yml", "kind: Secret");
    project.write("releases/dev/extra/a.yaml", "kind: Secret");
    project.write(CONFIG, &format!("{HEAD}substitution_parameters: {{name: b}}"));
    let before = project.files();
    project.synth("manifests --strict").exits(1).says("2 mistakes");
    assert_eq!(project.files(), before);
    (project.synth("manifests").exits(0))
        .says("releases/dev/secret.yml, so kustomization.yaml leaves it out")
        .says("releases/dev/extra, so");
    project.synth("manifests --check --strict").exits(1);
    assert_eq!(project.read("releases/dev/secret.yml"), "kind: Secret");
}

#[test]
fn a_link_that_is_not_followed_is_reported() {
    let project = small("", "");
    let link = |target, name| std::os::unix::fs::symlink(target, project.path(name)).unwrap();
    link("gone", "environments/dev/generatorconfigs/.#a.yaml");
    project.synth("manifests --strict").exits(0);
    link("gone", "environments/dev/generatorconfigs/b.yaml");
    link("../templates", "environments/dev/generatorconfigs/more");
    project.synth("manifests").exits(0).says("b.yaml is passed over").says("more is passed over");
    link("gone", "environments/dev/templates/set/b.yaml");
    project.synth("manifests").exits(1).says("b.yaml: this link leads nowhere");
}

#[test]
fn a_config_or_an_object_that_is_lost_is_reported() {
    let project = small(HEAD, OBJECT);
    project.write("environments/dev/generatorconfigs/blank.yaml", "\n");
    project.write("environments/dev/generatorconfigs/later.yaml", "# Nothing yet\n");
    for name in ["notepad.yaml.txt", "bare", "off.yaml.bak"] {
        project.write(&format!("environments/dev/generatorconfigs/{name}"), HEAD);
    }
    for name in ["claim.yaml", ".gitkeep"] {
        project.write(&format!("environments/dev/templates/set/{name}"), "");
    }
    (project.synth("manifests --strict").exits(1))
        .says("generatorconfigs/notepad.yaml.txt")
        .says("generatorconfigs/bare")
        .says("claim.yaml is empty")
        .says(&format!("two configs are read as one\n --> {CONFIG}:3:"))
        .says(&format!("two objects are read as one\n --> {TEMPLATE}:6:"))
        .says("blank.yaml is empty")
        .says("6 mistakes");
}

#[test]
fn a_key_that_was_meant_as_a_path_is_reported() {
    let template = "  labels: {app: web}\nspec: {a.b: 1, values: {image: {tag: 1}, hosts: []}}";
    for (values, help) in [
        ("spec.replicas: 7", Some("`spec: {replicas: …}`")),
        ("status.a.b: 7", Some("`status: {a: {b: …}}`")),
        ("metadata: {annotations.owner: me}", Some("`annotations: {owner: …}`")),
        ("spec: {strategy.type: Recreate}", Some("`strategy: {type: …}`")),
        ("spec: {values: {image.tag: 2}}", Some("`image: {tag: …}`")),
        ("spec: {values: {'hosts[0]': a}}", Some("give a list whole")),
        ("metadata: {labels: {app.kubernetes.io/name: a}, annotations: {a.io/b: c}}", None),
        ("data: {app: a, app.yaml: b}", None),
        ("spec: {a.b: 2, values: {grafana.ini: {auth.proxy: {}}}}", None),
    ] {
        let project = small(&format!("overrides:\n- values:\n    {values}"), template);
        let ran = project.synth("manifests --stdout --strict").exits(i32::from(help.is_some()));
        if let Some(help) = help {
            ran.says(&format!("is not read as a path\n --> {CONFIG}:5:")).says(help);
        }
    }
    let project = small("substitution_parameters: {db.port: 1}", "");
    project.synth("manifests").exits(0).says("warning[dotted-key]: `db.port`");
}

#[test]
fn thousands_of_mistakes_are_counted_and_only_the_first_get_a_suggestion() {
    let config = |at: usize| {
        format!(
            "---\n{HEAD}id: customer-{at}\nsubstitution_parameters: {{name: c{at}}}\n\
             import_substitution_parameters: [costumer-{at}]\n"
        )
    };
    let project = small("", "");
    project.write(CONFIG, &String::from_iter((0..2_000).map(config)));
    (project.synth("manifests --stdout").exits(0))
        .says("did you mean `customer-0`?")
        .says("no similar name was looked for")
        .says("1900 more of this kind in this file are not shown")
        .prints("name: c1999");
}

#[test]
fn many_configs_share_large_imports_and_each_keeps_its_own_changes() {
    let keys = |name: &str| Value::from_iter((0..1_000).map(|at| (format!("{name}{at}"), at)));
    let config = |at: usize| {
        format!(
            "---\n{HEAD}import_substitution_parameters: [a, b]\n\
             substitution_parameters: {{name: c{at}, map: {{a{at}: own}}}}\n"
        )
    };
    let shared = |id: &str| {
        format!("id: {id}\nsubstitution_parameters: {}\n", json!({"name": id, "map": keys(id)}))
    };
    let configs = format!("{}---\n{HEAD}{}", shared("a"), shared("b"));
    let project = small(
        &(configs + &String::from_iter((0..2_000).map(config))),
        "data: {{ map.a7 | d }} {{ map.b9 | d }} {{ map | length }}",
    );
    (project.synth("manifests --stdout --strict").exits(0))
        .prints("name: c7\ndata: own 9 2000\n")
        .prints("name: c8\ndata: \"7 9 2000\"\n")
        .prints("name: c1999\ndata: \"7 9 2001\"\n");
}

#[test]
fn a_search_that_stops_at_its_limit_says_so() {
    let undefined = String::from_iter((0..60).map(|at| format!("k{at}: x{{{{ p{at} }}}}\n")));
    small("", &undefined).synth("manifests").exits(0).says("more is undefined from here on");
    let printed = String::from_iter((0..30).map(|at| format!("k{at}: '{{{{ p }}}}'\n")));
    let project = small("substitution_parameters: {p: 'shop #1'}", &(printed + "last: {{ p }}"));
    project.synth("manifests").exits(0).says("printed here or later changes the structure");
}

#[test]
fn a_config_with_a_stray_character_is_refused_at_that_character() {
    for (config, message, place) in [
        ("id: a\u{1b}b", "U+001B is not allowed", "3:6"),
        ("overrides:\n-\tvalues: {a: 1}", "there is a tab here", "4:2"),
    ] {
        small(config, "")
            .synth("manifests")
            .exits(1)
            .says(message)
            .says(&format!("{CONFIG}:{place}"));
    }
    let ran =
        small("", "data: a\u{1b}b").synth("manifests").exits(1).says(&format!("{TEMPLATE}:5:"));
    assert!(!ran.err.contains('\u{1b}'), "{}", ran.err);
}

#[test]
fn a_new_environment_starts_as_the_base_and_drift_shows() {
    let project = copy_of(&sample("manifests"));
    project.synth("manifests new-env uat").exits(0);
    project.synth("manifests new-env uat").exits(2).says("this environment exists");
    project.synth("manifests new-env ../x").exits(2);
    project.synth("manifests drift --env uat --exit-code").exits(0);
    project
        .synth("manifests drift --exit-code")
        .exits(1)
        .prints("-  interval: 10m\n+  interval: 1m\n");
    project.write("basetemplates/shop/extra.yaml", "new\n");
    project.synth("manifests drift --env uat").exits(0).prints("+++ /dev/null").says("uat: 1 file");
    project.synth("manifests --env nope").exits(2).says("there is: dev, prod, qa, uat");
}

#[test]
fn every_mistake_comes_in_one_run_with_its_file_and_line() {
    let next = format!("---\n{HEAD}");
    let config = format!(
        "id: a\nimport_substitution_parameters: [b]\n{next}id: b\nimport_substitution_parameters: [a]\n\
         {next}overrides:\n- manifest: {{kind: Secret, name: a}}\n  values: {{x: 1}}\n- values: {{}}\n\
         ---\ngeneratorconfigversion: 1\ntemplateset: sett\n---\ngeneratorconfigversion: 1\ntemplateset: broken\n"
    );
    let project = small(&config, "");
    for (name, text) in [
        ("a", "\n{% if %}"),
        ("b", "\n\n{{ a.b }}"),
        ("c", "{% for n in [1, 2] %}\n\n{% endfor %}\na: 1\n  b: 2"),
        ("d", "\na: 1"),
    ] {
        project.write(&format!("environments/dev/templates/broken/{name}.yaml"), text);
    }
    (project.synth("manifests --stdout").exits(1))
        .says(&format!("import each other: a → b → a\n --> {CONFIG}:4:"))
        .says(&format!("the config renders no Secret a\n  --> {CONFIG}:14:"))
        .says(&format!("a map that is not empty\n  --> {CONFIG}:16:"))
        .says(&format!("has no set \"sett\"\n  --> {CONFIG}:19:"))
        .says("broken/a.yaml:2:")
        .says("broken/b.yaml:3:")
        .says("the line renders as `b: 2`\n --> environments/dev/templates/broken/c.yaml:5:")
        .says("no `metadata`\n --> environments/dev/templates/broken/d.yaml:2:")
        .says("8 mistakes");
}

#[test]
fn what_nmanifest_passes_over_gives_the_same_objects_and_a_warning() {
    let config = format!(
        "import_substitution_parameters:\n- absent\nsubstitution_parameters: {{color: red, db: {{}}}}\n---\n{}",
        HEAD.replace('1', "2")
    );
    let data = "data:\n  a: x{{ colour | upper }}{{ fine | default('') }}\n  b: x{% for n in range(1) %}{% for m in list %}{% endfor %}{% endfor %}\n  \
                c: x{% if db %}{% endif %}{% if db is defined %}{{ db.port }}{% endif %}";
    let project = small(&config, &format!("---\n{OBJECT}{data}"));
    let ran = (project.synth("manifests --stdout").exits(0))
        .says(&format!("has the ID \"absent\", so nothing is imported\n --> {CONFIG}:4:"))
        .says(&format!("warning[unknown-version]: the version \"2\" is unknown, so this is read as version 1\n --> {CONFIG}:7:"))
        .says(&format!("`colour` is undefined, and counts as empty\n  --> {TEMPLATE}:11:1"))
.says(&format!("^ in {CONFIG}:1 and 1 more"))
        .says("did you mean `color`?")
        .says(&format!("`list` is undefined, and counts as empty\n  --> {TEMPLATE}:12:"))
        .says("`db.port` is undefined")
        .says(&format!("replaces the one from a.yaml\n --> {TEMPLATE}:6:"))
        .says(&format!("ConfigMap a is also rendered by {CONFIG}:1"));
    assert_eq!(ran.out, "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  a: x\n  b: x\n  c: x\n".repeat(2));
    assert_eq!(project.synth("manifests --stdout --strict").exits(1).says("7 mistakes").out, "");
}

#[test]
fn a_parameter_that_changes_the_structure_is_reported() {
    for (text, printed, code) in [
        ("a\\nextra: 1", "{{ p }}", Some(0)),
        ("Note: b", "\n  - {{ p | lower }}", Some(0)),
        ("shop #1", "{{ p }}", Some(0)),
        ("a, b", "[{{ p }}]", Some(0)),
        ("one\\ntwo: 2", "|\n  {{ p }}", Some(0)),
        ("a: b", "{{ p }}", Some(1)),
        ("say \\\"hi\\\"", "\"{{ p }}\"", Some(1)),
        ("a: b", "\"{{ p }}\"", None),
        ("it's, a [b]", "{{ p }}", None),
        ("a\\nb: \\\"", "{{ p | tojson }}", None),
        ("one\\ntwo: 2", "|\n  {{ p | indent(2) }}", None),
        ("{a: 1}", "{{ p | safe }}", None),
    ] {
        let project = small(
            &format!("substitution_parameters: {{p: \"{text}\", other: 'x: y'}}"),
            &format!("o: '{{{{ other }}}}'\ndata: {printed}"),
        );
        let said = project.synth("manifests --stdout").exits(code.unwrap_or(0)).err;
        assert_eq!(
            said.contains("[parameter-breaks-yaml]: the parameter `p` is"),
            code.is_some(),
            "{text}: {said}"
        );
        assert!(!said.contains("`other`"), "{said}");
    }
}

#[test]
fn nothing_reaches_outside_the_tree_and_a_runaway_stops() {
    let outside = tempfile::tempdir().unwrap();
    let private = outside.path().join("private.yaml");
    fs::write(&private, "leak: planted").unwrap();
    let doubling = "{% set n = namespace(s='ab') %}{% for i in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}";
    for (template, message) in [
        (&*format!("{{% include {private:?} %}}"), "only the files of the same set"),
        ("{% include '../../generatorconfigs/a.yaml' %}", "only the files of the same set"),
        ("{% include 'a.yaml' %}", "go too deep"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "go too deep"),
        (
            "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
            "takes over 2000000 steps",
        ),
        (doubling, "takes over 2000000 steps"),
        (
            "{% set l = [1] %}{% for i in range(99) %}{{ l.extend(l) }}{% endfor %}",
            "takes over 2000000 steps",
        ),
        ("a: !!python/object/apply:os.system [id]", "is not supported"),
    ] {
        small("", template).synth("manifests").exits(1).says(message);
    }
    let project = small("substitution_parameters: {name: ../../../x}", "");
    project.synth("manifests").exits(0);
    assert_eq!(project.path("releases/dev").read_dir().unwrap().count(), 2);
    fs::remove_dir_all(project.path("releases/dev")).unwrap();
    for (link, target) in [
        ("environments/dev/templates/set/b.yaml", &*private),
        ("environments/dev/generatorconfigs/b.yaml", &private),
        ("releases/dev", outside.path()),
    ] {
        std::os::unix::fs::symlink(target, project.path(link)).unwrap();
        assert!(!project.synth("manifests").says("leads out of the tree").err.contains("planted"));
        fs::remove_file(project.path(link)).unwrap();
    }
    project.write(CONFIG, &HEAD.replace(": set", ": ../templates/set"));
    project.synth("manifests").exits(1).says("has no set");
}

#[test]
fn any_text_in_an_override_or_an_object_is_still_that_text_for_kustomize() {
    let known = "no on Y n ~ null Null 012 0o17 0x1F 1e3 1_000 12:30 .inf .5 -1 +1 2020-01-01 = - ? a:b True";
    let generated = prop_oneof![testkit::hostile_text(), "[-+.0-9eE_:xob]{1,6}", "[ \ta\n#:]{0,8}"];
    let mut seeded = proptest::test_runner::TestRunner::new(testkit::seeded(1));
    let texts = known
        .split(' ')
        .map(str::to_owned)
        .chain((0..600).map(|_| generated.new_tree(&mut seeded).unwrap().current()));
    let entry = |(at, text): (usize, String)| {
        (format!("k{at}"), json!({"value": text, "list": [text], "keys": {text: 1}}))
    };
    let spec = Value::Object(texts.enumerate().map(entry).collect());

    let project = small(&format!("overrides:\n- values: {}", json!({"spec": spec})), "");
    project.synth("manifests --strict").exits(0);
    project.define(|app| {
        let object =
            formwork_kubernetes::Object::named("v1", "Sample", "a").set("spec", spec.clone());
        app.stack_for("Rust", formwork_kubernetes::Kubernetes::new()).add("Sample", object);
    });
    for folder in ["releases/dev", "app/Rust"] {
        let Some(built) = kustomize(&project.path(folder)) else { return };
        for (key, wanted) in spec.as_object().unwrap() {
            assert_eq!(&built[0]["spec"][key], wanted, "{folder}");
        }
    }
}
