//! A list of hosts, kept as a spreadsheet or as JSON or YAML, that becomes instances in some cloud.
//!
//! ```
//! use formwork_terraform::Terraform;
//! use formwork_terraform::hosts::{Aws, HostList};
//!
//! let csv = "instance_name,image_id,instance_type\nweb-1,ami-0a1b,t3.small";
//! let list = HostList::parse("hosts.csv", csv)?;
//! let mut app = formwork::App::new();
//! app.stack_for("Hosts", Terraform::new()).add("Hosts", list.on(Aws::new("eu-west-1")));
//! app.synth()?.stacks()[0].assert_resource_count("aws_instance", 1);
//! # Ok::<(), formwork::Error>(())
//! ```

mod alicloud;
mod aws;
mod header;
mod host;
mod read;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use formwork::internal::nearest;
use formwork::{Construct, Diagnostic, Error, Handle, RawResource, Scope};
use formwork_document::read_text;

use crate::{Block, Provider, TerraformEdit, Variable};
pub use alicloud::Alicloud;
pub use aws::Aws;
pub use host::Host;
use host::NAME;

/// How one cloud makes an instance of a row.
pub trait Cloud {
    /// The columns that it reads, beside `instance_name`.
    fn columns(&self) -> &[&str];

    /// Adds the provider, and any variables that it needs.
    fn provider(&self, scope: &mut Scope<'_>) -> Handle<Block>;

    /// The resource for one host. A bad value is reported through [`Host::reject`].
    fn instance(&self, host: &mut Host) -> RawResource;
}

/// Hosts, as they were read.
#[derive(Clone, Debug)]
pub struct HostList {
    hosts: Vec<Host>,
    /// What reading found. They are reported at synthesis.
    warnings: Vec<Diagnostic>,
}

impl HostList {
    /// Reads CSV, JSON or YAML of at most 16 MiB and 10,000 hosts.
    ///
    /// The file is UTF-8, or UTF-16 with a byte order mark.
    ///
    /// # Errors
    ///
    /// If it cannot be read as a list. Bad values are reported later, at synthesis.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&path.as_ref().to_string_lossy(), &read_text(path.as_ref())?)
    }

    /// Reads the text of such a file. `name` is what messages call it.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let mut warnings = Vec::new();
        let hosts = read::hosts(name, text, &mut warnings)?;
        Ok(Self { hosts, warnings })
    }

    /// The construct that makes these hosts in a cloud.
    pub fn on<C: Cloud>(self, cloud: C) -> Hosts<C> {
        Hosts { list: self, cloud }
    }
}

/// A [`HostList`] on a [`Cloud`]. Adding it gives each instance's handle, by name.
#[must_use]
pub struct Hosts<C> {
    list: HostList,
    cloud: C,
}

impl<C: Cloud> Construct for Hosts<C> {
    type Output = BTreeMap<String, Handle<RawResource>>;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> Self::Output {
        let (HostList { mut hosts, warnings }, cloud) = (self.list, self.cloud);
        // No host can have this ID, since a name has no space.
        let provider = cloud.provider(&mut scope.group("The provider"));
        for problem in warnings.into_iter().chain(unknown_columns(&hosts, cloud.columns())) {
            scope.report(problem);
        }
        let mut instances = Vec::new();
        let mut taken = HashMap::new();
        for host in &mut hosts {
            let name = host.required(NAME);
            let mut is_usable = !name.is_empty();
            for column in [NAME, "host_name"] {
                let Some(value) = host.text(column) else { continue };
                let first =
                    taken.entry((column, value.to_lowercase())).or_insert(host.row().to_owned());
                if first != host.row() {
                    host.reject(column, &format!("is also that of {first}"));
                    is_usable &= column != NAME;
                }
            }
            let instance = cloud.instance(host);
            for problem in host.problems.drain(..) {
                scope.report(problem);
            }
            if is_usable {
                instances.push((name, instance));
            }
        }
        // By name, so that the order of the rows does not show even in the text.
        instances.sort_by(|a, b| a.0.cmp(&b.0));
        let add = |(name, instance): (String, RawResource)| {
            let handle = scope.add(&name, instance);
            scope.edit(handle).provider(provider);
            (name, handle)
        };
        instances.into_iter().map(add).collect()
    }
}

/// A slip in a column's name would silently drop its values, so that is an error.
fn unknown_columns(hosts: &[Host], known: &[&str]) -> Vec<Diagnostic> {
    let (known, mut seen) = ([&[NAME], known].concat(), HashSet::new());
    let cells = hosts.iter().flat_map(|host| host.cells.iter().map(move |cell| (host, cell)));
    let unknown = cells.filter(|(_, cell)| {
        !known.iter().any(|name| host::key(name) == cell.key) && seen.insert(&cell.key)
    });
    let problem = |(host, cell): (&Host, &host::Cell)| {
        let message = format!("the column `{}` is not used", cell.column);
        match nearest(&cell.column, known.iter().copied().filter(|name| !host.has(name))) {
            Some(near) => Diagnostic::error("unknown-column", message)
                .with_help(format!("did you mean `{near}`?")),
            None => Diagnostic::warning("unknown-column", message)
                .with_help(format!("the columns are: {}", known.join(", "))),
        }
        .with_place(cell.place.clone())
    };
    unknown.map(problem).collect()
}

/// What the two clouds' set-ups share: a region that a deploy can change, and perhaps an alias.
#[derive(Clone, Debug)]
struct Setup {
    region: String,
    alias: Option<String>,
}

impl Setup {
    fn variable(
        &self,
        name: &str,
        variable: Variable<String>,
        scope: &mut Scope<'_>,
    ) -> formwork::Expr<String> {
        let prefix = self.alias.as_ref().map(|alias| format!("{alias}_")).unwrap_or_default();
        scope.stack_scope().add(&format!("{prefix}{name}"), variable)
    }

    fn add(&self, provider: Provider, scope: &mut Scope<'_>) -> Handle<Block> {
        let region = self.variable("region", Variable::string().default(&self.region), scope);
        scope.add(
            "Provider",
            self.alias.iter().fold(provider.set("region", region), |all, alias| all.alias(alias)),
        )
    }
}

fn resource<const N: usize>(
    kind: &str,
    arguments: [(&str, Option<formwork::Expr<formwork::Json>>); N],
) -> RawResource {
    let given = arguments.into_iter().filter_map(|(name, value)| Some((name, value?)));
    given.fold(RawResource::new(kind), |resource, (name, value)| resource.set(name, value))
}
