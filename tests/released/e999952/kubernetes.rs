//! Kubernetes objects, Helm releases and template sets.

use std::path::Path;
use std::time::Duration;

use formwork::{App, json};
use formwork_kubernetes::*;

pub fn define(app: &mut App, folder: &Path) {
    let target = Kubernetes::new().namespace("shop").label("team", "retail");
    let mut stack = app.stack_for("Shop", target);
    stack.add("Space", Object::named("v1", "Namespace", "shop"));
    let account = stack.add("Account", Object::named("v1", "ServiceAccount", "web"));
    let spec =
        json!({"serviceAccountName": account, "containers": [{"name": "web", "image": "nginx"}]});
    stack.group("Web").add("Pod", Object::named("v1", "Pod", "web").set("spec", spec));
    stack.add("Reader", Object::named("rbac.authorization.k8s.io/v1", "ClusterRole", "reader"));
    let metadata = serde_json::json!({"name": "settings", "namespace": "default"});
    let settings =
        serde_json::json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata});
    let settings = stack.add("Settings", Object::new(settings));
    stack.edit(settings).merge(json!({"data": {"country": "NO"}}));

    let charts = HelmRepository::new("charts", "https://charts.example.com")
        .namespace("flux-system")
        .interval(Duration::from_secs(3600));
    let charts = stack.add("Charts", charts);
    let registry =
        stack.add("Registry", HelmRepository::new("registry", "oci://example.com/charts"));
    let release = HelmRelease::new("shop", charts, "shop")
        .version("1.10")
        .interval(Duration::from_secs(300))
        .values(serde_json::json!({"replicas": 2}));
    stack.add("Release", release);
    stack.add("Cache", HelmRelease::new("cache", registry, "redis").namespace("default"));

    let mut stack = app.stack_for("Tenants", Kubernetes::default());
    let set = TemplateSet::read(folder.join("templates")).unwrap();
    let north = stack.add("North", set.clone().parameters(serde_json::json!({"name": "north"})));
    stack.edit(north["Namespace north"]).set("metadata.labels.tier", "gold");
    stack.edit(north["ConfigMap north/north-settings"]).set("data.tier", "gold");
    stack.add("South", set.parameters(serde_json::json!({"name": "south", "tier": "silver"})));
    let text = "{apiVersion: v1, kind: Namespace, metadata: {name: {{ name }} } }";
    let inline = TemplateSet::new([("space.yaml", text)]);
    stack.add("West", inline.parameters(serde_json::json!({"name": "west"})));
}
