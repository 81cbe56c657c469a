//! A VPC with its subnets, gateways and routes.

use formwork::{Construct, Expr, Handle, IntoExpr, Node, Scope, fns};
use formwork_aws::{Tag, ec2};
use ipnet::Ipv4Net;

use super::block;
use crate::diagnostics::invalid;

/// A kind of subnet. A VPC has one of each chosen kind in each of its zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subnets {
    /// Hosts have public addresses.
    Public,
    /// Hosts reach out through a NAT gateway, and cannot be reached from outside.
    Private,
    /// There is no route to the internet.
    Isolated,
}

/// A VPC. By default: 10.0.0.0/16, public and private subnets in two zones, and a NAT gateway in
/// each zone. AWS charges for those by the hour.
///
/// ```
/// use formwork_constructs::{Subnets, Vpc};
///
/// formwork::testing::synth_stack(|stack| {
///     stack.add("Vpc", Vpc::new().max_azs(3).nat_gateways(1));
///     stack.add("Cheap", Vpc::new().cidr("10.1.0.0/16").subnets([Subnets::Public]));
/// })
/// .assert_resource_count("AWS::EC2::NatGateway", 1);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Vpc {
    cidr: String,
    zones: usize,
    kinds: Vec<Subnets>,
    nat_gateways: Option<usize>,
    subnet_prefix: Option<u32>,
}

impl Default for Vpc {
    fn default() -> Self {
        let (cidr, kinds) = ("10.0.0.0/16".to_owned(), vec![Subnets::Public, Subnets::Private]);
        Self { cidr, zones: 2, kinds, nat_gateways: None, subnet_prefix: None }
    }
}

impl Vpc {
    /// A VPC with the defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// A VPC that exists already. Say which subnets it has with [`VpcHandle::with_subnets`].
    ///
    /// ```
    /// use formwork_constructs::{Subnets, Vpc};
    ///
    /// let mut app = formwork::App::new();
    /// let vpc = app.stack("Web").add("Vpc", Vpc::existing("vpc-0abc"));
    /// let vpc = vpc.with_subnets(Subnets::Private, ["subnet-01", "subnet-02"]);
    /// ```
    pub fn existing(id: impl IntoExpr<String>) -> impl Construct<Output = VpcHandle> {
        Existing(id.into_expr())
    }

    /// The address block, from /16 to /28.
    pub fn cidr(self, block: &str) -> Self {
        Self { cidr: block.to_owned(), ..self }
    }

    /// How many zones to use. The region must have that many.
    pub fn max_azs(self, zones: u32) -> Self {
        Self { zones: zones as usize, ..self }
    }

    /// Which kinds of subnet to have. Addresses are given out in this order.
    pub fn subnets(self, kinds: impl IntoIterator<Item = Subnets>) -> Self {
        Self { kinds: kinds.into_iter().collect(), ..self }
    }

    /// Shares this many NAT gateways among the private subnets.
    pub fn nat_gateways(self, count: u32) -> Self {
        Self { nat_gateways: Some(count as usize), ..self }
    }

    /// Gives each subnet this prefix length. Without it they share the whole block, and adding a
    /// kind of subnet later replaces the others.
    pub fn subnet_prefix(self, length: u32) -> Self {
        Self { subnet_prefix: Some(length), ..self }
    }

    /// One block for each kind and zone.
    fn blocks(&self) -> Result<Vec<Ipv4Net>, String> {
        let whole = block::parse(&self.cidr).map_err(|problem| problem.to_string())?;
        let has = |kind| self.kinds.contains(&kind);
        if !(16..=28).contains(&whole.prefix_len()) {
            return Err(format!("a VPC is from /16 to /28, and this one is {whole}"));
        }
        if !(1..=16).contains(&self.zones) || self.kinds.is_empty() {
            return Err("a VPC needs from 1 to 16 zones, and a kind of subnet".to_owned());
        }
        if (1..self.kinds.len()).any(|at| self.kinds[..at].contains(&self.kinds[at])) {
            return Err("a kind of subnet is listed twice".to_owned());
        }
        if has(Subnets::Private) && (!has(Subnets::Public) || self.nat_gateways == Some(0)) {
            return Err("private subnets need public ones and a NAT gateway; isolated ones do not"
                .to_owned());
        }
        let count = self.zones * self.kinds.len();
        let even_split = u32::from(whole.prefix_len()) + count.next_power_of_two().ilog2();
        let prefix = self.subnet_prefix.unwrap_or(even_split);
        let blocks = match u8::try_from(prefix).map(|prefix| whole.subnets(prefix)) {
            Ok(Ok(subnets)) if prefix <= 28 => subnets.take(count).collect(),
            _ => Vec::new(),
        };
        if blocks.len() < count {
            let problem = format!("{count} subnets of /{prefix} do not fit {whole}");
            return Err(format!("{problem}; the smallest is /28"));
        }
        Ok(blocks)
    }
}

impl Construct for Vpc {
    type Output = VpcHandle;
    const BLAME_CALLER: bool = true;

    fn build(self, scope: &mut Scope<'_>) -> VpcHandle {
        let vpc = ec2::Vpc::new().cidr_block(&self.cidr).instance_tenancy("default");
        let vpc = vpc.enable_dns_hostnames(true).enable_dns_support(true).tags(name_tag(scope));
        let vpc = scope.add("Resource", vpc);
        let mut handle = VpcHandle { node: scope.node(), id: vpc.reference(), subnets: Vec::new() };
        let blocks = self.blocks().unwrap_or_else(|problem| {
            scope.report(invalid(problem, "change the VPC's `cidr`, `max_azs` or `subnets`"));
            Vec::new()
        });
        let places =
            self.kinds.iter().flat_map(|&kind| (0..self.zones).map(move |zone| (kind, zone)));
        let subnets = blocks.into_iter().zip(places);
        let subnets: Vec<_> =
            subnets.map(|(block, (kind, zone))| subnet(scope, vpc, kind, zone, block)).collect();
        let of_kind = |kind| subnets.iter().filter(move |subnet| subnet.kind == kind);

        let mut gateways = Vec::new();
        if self.kinds.contains(&Subnets::Public) {
            let gateway = scope.add("IGW", ec2::InternetGateway::new().tags(name_tag(scope)));
            let attachment =
                ec2::VpcGatewayAttachment::new().vpc_id(vpc).internet_gateway_id(gateway);
            let attachment = scope.add("VPCGW", attachment);
            let wanted =
                self.nat_gateways.unwrap_or(usize::MAX).min(of_kind(Subnets::Private).count());
            for public in of_kind(Subnets::Public) {
                let mut scope = scope.scope_of(public.node);
                let route = scope.add("DefaultRoute", default_route(public).gateway_id(gateway));
                scope.edit(route).depends_on(attachment);
                if gateways.len() < wanted {
                    let address =
                        scope.add("EIP", ec2::Eip::new().domain("vpc").tags(name_tag(&scope)));
                    let nat = ec2::NatGateway::new()
                        .subnet_id(public.subnet)
                        .allocation_id(address.allocation_id());
                    let nat = scope.add("NATGateway", nat.tags(name_tag(&scope)));
                    scope.edit(nat).depends_on(route).depends_on(public.association);
                    gateways.push(nat);
                }
            }
        }
        for (private, nat) in of_kind(Subnets::Private).zip(gateways.iter().cycle()) {
            scope
                .scope_of(private.node)
                .add("DefaultRoute", default_route(private).nat_gateway_id(nat));
        }
        handle.subnets.extend(
            subnets.iter().map(|made| (made.kind, made.subnet.reference(), Some(made.node))),
        );
        handle
    }
}

struct Subnet {
    kind: Subnets,
    node: Node,
    subnet: Handle<ec2::Subnet>,
    table: Handle<ec2::RouteTable>,
    association: Handle<ec2::SubnetRouteTableAssociation>,
}

fn subnet(
    scope: &mut Scope<'_>,
    vpc: Handle<ec2::Vpc>,
    kind: Subnets,
    zone: usize,
    block: Ipv4Net,
) -> Subnet {
    let mut scope = scope.group(&format!("{kind:?}Subnet{}", zone + 1));
    let subnet = ec2::Subnet::new()
        .vpc_id(vpc)
        .availability_zone(fns::select(zone, fns::get_azs()))
        .cidr_block(block.to_string())
        .map_public_ip_on_launch(kind == Subnets::Public)
        .tags(name_tag(&scope));
    let subnet = scope.add("Subnet", subnet);
    let table = scope.add("RouteTable", ec2::RouteTable::new().vpc_id(vpc).tags(name_tag(&scope)));
    let association =
        ec2::SubnetRouteTableAssociation::new().route_table_id(table).subnet_id(subnet);
    let association = scope.add("RouteTableAssociation", association);
    Subnet { kind, node: scope.node(), subnet, table, association }
}

fn default_route(subnet: &Subnet) -> ec2::Route {
    ec2::Route::new().route_table_id(subnet.table).destination_cidr_block("0.0.0.0/0")
}

fn name_tag(scope: &Scope<'_>) -> [Tag; 1] {
    [Tag::new("Name", scope.path())]
}

struct Existing(Expr<String>);

impl Construct for Existing {
    type Output = VpcHandle;

    fn build(self, scope: &mut Scope<'_>) -> VpcHandle {
        VpcHandle { node: scope.node(), id: self.0, subnets: Vec::new() }
    }
}

/// Stands for a [`Vpc`].
#[derive(Clone, Debug)]
pub struct VpcHandle {
    pub(crate) node: Node,
    id: Expr<String>,
    /// With the construct that holds each one's routes, if it is ours.
    subnets: Vec<(Subnets, Expr<String>, Option<Node>)>,
}

impl VpcHandle {
    /// The VPC's ID.
    pub fn id(&self) -> Expr<String> {
        self.id.clone()
    }

    /// The IDs of its subnets of one kind.
    pub fn subnet_ids(&self, kind: Subnets) -> Vec<Expr<String>> {
        self.subnets
            .iter()
            .filter(|subnet| subnet.0 == kind)
            .map(|subnet| subnet.1.clone())
            .collect()
    }

    /// Records subnets that exist already.
    #[must_use]
    pub fn with_subnets(
        mut self,
        kind: Subnets,
        ids: impl IntoIterator<Item = impl IntoExpr<String>>,
    ) -> Self {
        self.subnets.extend(ids.into_iter().map(|id| (kind, id.into_expr(), None)));
        self
    }

    /// Private subnets if there are any, else public ones, else isolated ones.
    pub(crate) fn preferred_subnets(&self) -> Subnets {
        let kinds = [Subnets::Private, Subnets::Public, Subnets::Isolated];
        kinds
            .into_iter()
            .find(|&kind| !self.subnet_ids(kind).is_empty())
            .unwrap_or(Subnets::Private)
    }

    /// The subnets to put `user` in. It is made to wait for their routes, which no `Ref` implies.
    pub(crate) fn place(
        &self,
        scope: &mut Scope<'_>,
        user: Node,
        kind: Subnets,
    ) -> Vec<Expr<String>> {
        for routes in
            self.subnets.iter().filter(|subnet| subnet.0 == kind).filter_map(|subnet| subnet.2)
        {
            scope.edit(user).depends_on(routes);
        }
        let ids = self.subnet_ids(kind);
        if ids.is_empty() {
            let problem = format!("the VPC has no {} subnets", format!("{kind:?}").to_lowercase());
            scope.report(invalid(problem, "add them to the VPC, or choose another kind"));
        }
        ids
    }
}
