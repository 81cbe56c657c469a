//! Kubernetes stacks in the construct tree.

use formwork::{App, Error, Stack, StackArtifact, json, sub};
use formwork_kubernetes::{HelmRelease, HelmRepository, Kubernetes, Object, TemplateSet, outline};
use k8s_openapi::api::apps::v1::{Deployment, DeploymentSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use proptest::prelude::*;

fn stack(define: impl FnOnce(&mut Stack<'_>)) -> Result<StackArtifact, Error> {
    let mut app = App::new();
    define(&mut app.stack_for("Test", Kubernetes::new().namespace("shop").label("team", "retail")));
    Ok(app.synth()?.stacks()[0].clone())
}

#[test]
fn objects_get_the_common_settings_and_their_overrides_and_come_in_apply_order() {
    let stack = stack(|stack| {
        stack.add(
            "Hook",
            Object::named(
                "admissionregistration.k8s.io/v1",
                "ValidatingWebhookConfiguration",
                "hook",
            ),
        );
        let charts = stack.add(
            "Charts",
            HelmRepository::new("charts", "oci://example.com/charts").namespace("flux"),
        );
        let values = [
            serde_json::json!({"a": {"b": 1}, "list": [1, 2]}),
            serde_json::json!({"a": {"c": null}, "list": [3]}),
        ];
        let release = stack.add(
            "Shop",
            values.into_iter().fold(HelmRelease::new("shop", charts, "shop"), HelmRelease::values),
        );
        let metadata = ObjectMeta {
            name: Some("web".into()),
            labels: Some([("team".into(), "web".into())].into()),
            ..Default::default()
        };
        let spec = DeploymentSpec { replicas: Some(2), ..Default::default() };
        let web = stack.add("Web", Object::new(Deployment { metadata, spec, status: None }));
        stack.edit(web).merge(json!({
            "spec": {"paused": true},
            "metadata": {"annotations": {"for": sub!("the {}", release)}},
        }));
        let job = stack.add("Job", Object::named("batch/v1", "Job", "last"));
        stack.edit(job).depends_on(release);
        let issuer = stack.add("Wide", Object::named("example.com/v1", "Wide", "wide"));
        stack.edit(issuer).set("metadata.namespace", json!(null));
        stack.add("Space", Object::named("v1", "Namespace", "shop"));
    })
    .unwrap();
    assert_eq!(
        Vec::from_iter(stack.template().resources().map(|each| each.logical_id())),
        [
            "Namespace/shop",
            "Deployment.apps/shop/web",
            "HelmRepository.source.toolkit.fluxcd.io/flux/charts",
            "HelmRelease.helm.toolkit.fluxcd.io/shop/shop",
            "Job.batch/shop/last",
            "Wide.example.com/wide",
            "ValidatingWebhookConfiguration.admissionregistration.k8s.io/hook",
        ]
    );
    let source = json!({"sourceRef": {"name": "charts", "namespace": "flux"}});
    let deployment = json!({
        "metadata": {"labels": {"team": "web"}, "annotations": {"for": "the shop"}},
        "spec": {"replicas": 2, "paused": true},
    });
    let repository = json!({"metadata": {"labels": {"team": "retail"}}, "spec": {"type": "oci"}});
    let values = json!({"a": {"b": 1, "c": null}, "list": [3]});
    let release = json!({"spec": {"chart": {"spec": source}, "values": values}});
    stack
        .assert_has_resource("Deployment", deployment)
        .assert_has_resource("HelmRepository", repository)
        .assert_has_resource("HelmRelease", release);
}

#[test]
fn mistakes_are_reported_together() {
    let error = stack(|stack| {
        stack.add(
            "A",
            Object::named("v1", "ConfigMap", "a")
                .set("data", json!({"a": formwork::pseudo::region()})),
        );
        stack.add("B", Object::named("v1", "ConfigMap", "a"));
        stack.add("C", Object::new("text"));
        let labelled = stack.add("D", Object::named("v1", "ConfigMap", "d"));
        stack.edit(labelled).set("metadata.labels.size", 2).merge([1]);
        stack.add("E", TemplateSet::new([("e.yaml", "\n{{ a.b }}")]));
    });
    let text = error.unwrap_err().to_string();
    for part in [
        "only at deploy time",
        "is also made by Test/A",
        "needs `apiVersion`",
        "`size` is 2, and must be text",
        "takes a literal object",
        "templates/e.yaml:2",
    ] {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

fn any_json() -> impl Strategy<Value = serde_json::Value> {
    let text = || prop_oneof![testkit::hostile_text(), "[-<0-9.:e]{0,5}", "k{1001}"];
    let leaf = prop_oneof![
        text().prop_map_into(),
        any::<i64>().prop_map_into(),
        any::<f64>().prop_map_into(),
        any::<Option<bool>>().prop_map_into()
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map_into(),
            prop::collection::vec((text(), inner), 0..4).prop_map(serde_json::Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(testkit::seeded(512))]

    #[test]
    fn what_is_written_is_read_back_the_same(spec in any_json()) {
        let object = Object::named("v1", "Sample", "a").set("spec", spec);
        let stack = stack(|stack| _ = stack.add("A", object)).unwrap();
        prop_assert_eq!(&outline(stack.text()).unwrap(), stack.template());
    }

    #[test]
    fn no_template_makes_the_renderer_panic(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "{{", "}}", "{%", "%}", "'%s'", "%", "(", ")", "[", "]", "set", "a", "=", ".", "append",
            "|", " ", "é", "\n", ": ", "p", "{{ p }}", "\"", "- ",
        ]), 0..14),
        text in testkit::hostile_text(),
    ) {
        let head = "kind: A\napiVersion: v1\nmetadata: {name: a}";
        let set = TemplateSet::new([("t", &*format!("{head}\nb: {}", pieces.concat()))]);
        match stack(|stack| _ = stack.add("Set", set.parameters(serde_json::json!({"p": text})))) {
            Ok(stack) => prop_assert_eq!(stack.template().resources().count(), 1),
            Err(error) => {
                prop_assert!(!error.diagnostics().is_empty());
                prop_assert!(error.diagnostics().iter().all(|each| each.place().is_some()));
            }
        }
    }
}

#[test]
fn a_merged_key_that_was_meant_as_a_path_is_a_warning() {
    let mut app = App::new();
    let mut stack = app.stack_for("Test", Kubernetes::new());
    let web = stack.add("Web", Object::named("apps/v1", "Deployment", "web"));
    stack.edit(web).set("spec.paused", true).merge(json!({"spec.replicas": 7}));
    let assembly = app.synth().unwrap();
    let said = Vec::from_iter(assembly.warnings().iter().map(|each| each.message()));
    assert_eq!(said, ["`spec.replicas` is added as one key, and is not read as a path"]);
}
