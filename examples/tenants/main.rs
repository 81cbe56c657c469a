//! One Helm release for each customer, in dev, qa and prod. Flux syncs each stack's folder.

use formwork::{App, json};
use formwork_kubernetes::{HelmRelease, HelmRepository, Kubernetes, TemplateSet};

#[derive(serde::Serialize)]
struct Tenant {
    name: &'static str,
    country: &'static str,
}

const TENANTS: [Tenant; 2] =
    [Tenant { name: "north", country: "NO" }, Tenant { name: "south", country: "DK" }];

fn main() -> std::process::ExitCode {
    App::run(|app| {
        let settings = TemplateSet::new([("settings.yaml", include_str!("settings.yaml"))]);
        for (stage, version) in [("dev", ">=1.10.0"), ("qa", "1.10.0"), ("prod", "1.9.2")] {
            let namespace = format!("shops-{stage}");
            let target = Kubernetes::new().namespace(&namespace).label("stage", stage);
            let mut stack = app.stack_for(stage, target);
            let charts =
                stack.add("Charts", HelmRepository::new("charts", "https://charts.example.com"));
            for tenant in &TENANTS {
                let mut scope = stack.group(tenant.name);
                let release = HelmRelease::new(&format!("shop-{}", tenant.name), charts, "shop");
                let release = scope.add("Shop", release.version(version).values(tenant));
                scope.add("Settings", settings.clone().parameters(tenant));
                if (stage, tenant.name) == ("prod", "north") {
                    scope.edit(release).merge(json!({"spec": {"values": {"replicas": 5}}}));
                }
            }
            stack.add("Space", formwork_kubernetes::Object::named("v1", "Namespace", &namespace));
        }
        Ok(())
    })
}
