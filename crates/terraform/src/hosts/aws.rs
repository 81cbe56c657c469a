//! Hosts as `aws_instance`.

use formwork::{Handle, RawResource, Scope, json};

use super::{Cloud, Host, Setup};
use crate::{Block, Provider};

/// Each of Alibaba Cloud's disks has its nearest volume type, so that one list serves both.
const DISKS: [(&str, &str); 9] = [
    ("gp3", "gp3"),
    ("gp2", "gp2"),
    ("standard", "standard"),
    ("cloud_essd", "gp3"),
    ("cloud_essd_entry", "gp3"),
    ("cloud_auto", "gp3"),
    ("cloud_ssd", "gp3"),
    ("cloud_efficiency", "gp2"),
    ("cloud", "standard"),
];

/// Amazon EC2, from the same columns as [`Alicloud`](super::Alicloud).
///
/// `subnet_id` may stand for `vswitch_id`. `instance_charge_type` is `PostPaid` or `Spot`, and
/// `host_name` is set through cloud-init. It adds the variable `region`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Aws(Setup);

impl Aws {
    /// In a region such as `eu-west-1`.
    pub fn new(region: &str) -> Self {
        Self(Setup { region: region.to_owned(), alias: None })
    }

    /// For a further list in one stack: the provider's alias, which also starts the variable's
    /// name.
    pub fn alias(self, name: &str) -> Self {
        Self(Setup { alias: Some(name.to_owned()), ..self.0 })
    }
}

impl Cloud for Aws {
    fn columns(&self) -> &[&str] {
        &[
            "image_id",
            "vswitch_id",
            "subnet_id",
            "security_groups",
            "availability_zone",
            "instance_type",
            "system_disk_size",
            "system_disk_category",
            "host_name",
            "instance_charge_type",
        ]
    }

    fn provider(&self, scope: &mut Scope<'_>) -> Handle<Block> {
        self.0.add(Provider::new("hashicorp/aws").version("~> 6.0"), scope)
    }

    fn instance(&self, host: &mut Host) -> RawResource {
        let [image, kind] = ["image_id", "instance_type"].map(|column| host.required(column));
        let subnet_column = if host.has("subnet_id") { "subnet_id" } else { "vswitch_id" };
        let [subnet, zone] = [subnet_column, "availability_zone"].map(|column| host.text(column));
        let groups = host.list("security_groups");
        host.check_ids("image_id", [&image], "ami-");
        host.check_ids("instance_type", [&kind], "");
        host.check_ids(subnet_column, &subnet, "subnet-");
        host.check_ids("availability_zone", &zone, "");
        host.check_ids("security_groups", &groups, "sg-");
        let category = host.choice("system_disk_category", &DISKS.map(|(name, _)| name));
        let disk = [
            DISKS
                .iter()
                .find(|(name, _)| Some(*name) == category)
                .map(|(_, own)| ("volume_type", json!(*own))),
            host.number("system_disk_size", 1..=16_384).map(|size| ("volume_size", json!(size))),
        ];
        let disk = Vec::from_iter(disk.into_iter().flatten());
        let is_spot = host.choice("instance_charge_type", &["PostPaid", "Spot"]) == Some("Spot");
        // The name has been checked to need no escaping.
        let user_data =
            host.host_name().map(|name| format!("#cloud-config\nhostname: \"{name}\"\n"));
        let arguments = [
            ("ami", Some(json!(image))),
            ("instance_type", Some(json!(kind))),
            ("availability_zone", zone.map(|zone| json!(zone))),
            ("subnet_id", subnet.map(|id| json!(id))),
            ("vpc_security_group_ids", (!groups.is_empty()).then(|| json!(groups))),
            ("root_block_device", (!disk.is_empty()).then(|| json!(disk))),
            ("instance_market_options", is_spot.then(|| json!({"market_type": "spot"}))),
            ("user_data", user_data.map(|text| json!(text))),
            ("tags", Some(json!({"Name": host.name()}))),
        ];
        super::resource("aws_instance", arguments)
    }
}
