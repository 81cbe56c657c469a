//! Hosts as `alicloud_instance`.

use formwork::{Expr, Handle, IntoExpr, RawResource, Scope, json};

use super::{Cloud, Host, Setup};
use crate::{Block, Provider, Variable};

const DISKS: [&str; 7] = [
    "cloud_efficiency",
    "cloud_ssd",
    "cloud_essd",
    "cloud_essd_entry",
    "cloud_auto",
    "cloud",
    "ephemeral_ssd",
];

/// The months that a `PrePaid` instance can be bought for.
const PERIODS: [u32; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 24, 36, 48, 60];

/// Alibaba Cloud. Each column has the name of its argument.
///
/// It adds the variables `region`, `access_key` and `secret_key`. The keys are sensitive, and if
/// they are not given, the provider looks in its own environment variables.
///
/// A `PrePaid` instance can be deleted or replaced only after `force_delete` was applied as `true`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Alicloud {
    setup: Setup,
    keys: Option<[Expr<String>; 2]>,
}

impl Alicloud {
    /// In a region such as `cn-hangzhou`.
    pub fn new(region: &str) -> Self {
        Self { setup: Setup { region: region.to_owned(), alias: None }, keys: None }
    }

    /// Takes the keys from these, such as two [`Secret`](formwork::Secret)s, in place of the
    /// variables.
    pub fn keys(
        self,
        access_key: impl IntoExpr<String>,
        secret_key: impl IntoExpr<String>,
    ) -> Self {
        Self { keys: Some([access_key.into_expr(), secret_key.into_expr()]), ..self }
    }

    /// For a further list in one stack: the provider's alias, which also starts each variable's
    /// name.
    pub fn alias(mut self, name: &str) -> Self {
        self.setup.alias = Some(name.to_owned());
        self
    }
}

impl Cloud for Alicloud {
    fn columns(&self) -> &[&str] {
        &[
            "image_id",
            "vswitch_id",
            "security_groups",
            "availability_zone",
            "instance_type",
            "system_disk_size",
            "system_disk_category",
            "host_name",
            "instance_charge_type",
            "period",
            "force_delete",
        ]
    }

    fn provider(&self, scope: &mut Scope<'_>) -> Handle<Block> {
        let variable = |name| {
            self.setup.variable(name, Variable::string().sensitive().default(json!(null)), scope)
        };
        let [access, secret] =
            self.keys.clone().unwrap_or_else(|| ["access_key", "secret_key"].map(variable));
        let provider = Provider::new("aliyun/alicloud").version("~> 1.243");
        self.setup.add(provider.set("access_key", access).set("secret_key", secret), scope)
    }

    fn instance(&self, host: &mut Host) -> RawResource {
        let [image, kind] = ["image_id", "instance_type"].map(|column| host.required(column));
        let [switch, zone] = ["vswitch_id", "availability_zone"].map(|column| host.text(column));
        let groups = host.list("security_groups");
        if groups.is_empty() {
            host.reject("security_groups", "is missing");
        }
        host.check_ids("image_id", [&image], "");
        host.check_ids("instance_type", [&kind], "");
        host.check_ids("vswitch_id", &switch, "");
        host.check_ids("availability_zone", &zone, "");
        host.check_ids("security_groups", &groups, "");
        // The provider no longer has a default.
        let charge =
            host.choice("instance_charge_type", &["PostPaid", "PrePaid"]).unwrap_or("PostPaid");
        let period = (charge == "PrePaid").then(|| period(host));
        let arguments = [
            ("instance_name", Some(json!(host.name()))),
            ("host_name", host.host_name().map(|name| json!(name))),
            ("image_id", Some(json!(image))),
            ("instance_type", Some(json!(kind))),
            ("availability_zone", zone.map(|zone| json!(zone))),
            ("vswitch_id", switch.map(|id| json!(id))),
            ("security_groups", Some(json!(groups))),
            (
                "system_disk_category",
                host.choice("system_disk_category", &DISKS).map(|disk| json!(disk)),
            ),
            ("system_disk_size", host.number("system_disk_size", 20..=500).map(|size| json!(size))),
            ("instance_charge_type", Some(json!(charge))),
            ("period", period.map(|months| json!(months))),
            ("force_delete", host.flag("force_delete").map(|flag| json!(flag))),
        ];
        super::resource("alicloud_instance", arguments)
    }
}

fn period(host: &mut Host) -> u32 {
    let months = host.number("period", 1..=60).unwrap_or(1);
    if !PERIODS.contains(&months) {
        host.reject("period", "is not one of 1 to 9, 12, 24, 36, 48, 60");
    }
    months
}
