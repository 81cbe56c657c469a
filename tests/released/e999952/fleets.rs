//! Every construct of `formwork-constructs`.

use std::time::Duration;

use formwork::{App, Construct, Handle, HasNode, Node, Parameter, Scope, json, pseudo, sub};
use formwork_aws::*;
use formwork_constructs::*;

pub fn define(app: &mut App) {
    let shared = shared(app);
    let web = web(app, &shared);
    images(app, &shared);
    loose_hosts(app, &shared);
    data(app, &shared, &web);
}

struct Shared {
    vpc: VpcHandle,
    admin: SecurityGroupHandle,
    releases: BucketHandle,
    host_role: RoleHandle,
    deploy_role: RoleHandle,
}

fn shared(app: &mut App) -> Shared {
    let mut stack = app.stack("Shared");
    let vpc = stack.add("Vpc", Vpc::new());
    let kinds = [Subnets::Public, Subnets::Private, Subnets::Isolated];
    let wide = Vpc::new().cidr("10.1.0.0/16").max_azs(3).subnets(kinds).nat_gateways(1);
    stack.add("Wide", wide.subnet_prefix(24));
    stack.add("Open", Vpc::default().cidr("10.2.0.0/16").max_azs(1).subnets([Subnets::Public]));
    stack.add("Closed", Vpc::new().cidr("10.3.0.0/16").subnets([Subnets::Isolated]));

    let admin = SecurityGroup::new(&vpc)
        .description("Administrators")
        .allow_from(Peer::ipv4("192.0.2.0/24"), 22)
        .allow_from(Peer::ipv6("2001:db8::/32"), Port::tcp(8000..=8010))
        .allow_from(Peer::anywhere(), Port::icmp());
    let admin = stack.add("Admin", admin);
    let monitor = stack.add("Monitor", SecurityGroup::new(&vpc).allow_from(&admin, Port::all()));
    admin.allow_from(&mut stack, &monitor, Port::udp(161..=162));
    admin.allow_from(&mut stack, &admin, Port::icmp());
    admin.allow_from(&mut stack, Peer::security_group_id("sg-0123456789abcdef0"), 9100);

    let releases = stack.add("Releases", Bucket::new().versioned().expire_after_days(90));
    let scratch = Bucket::default().name(sub!("scratch-{}", pseudo::account_id()));
    let scratch = stack.add("Scratch", scratch.delete_with_stack());
    let partner = Statement::allow(["s3:GetObject"]).principal(Principal::account("444455556666"));
    scratch.add_to_policy(&mut stack, partner.on(scratch.objects("public/*")));
    let no_deletes = Statement::deny(["s3:DeleteBucket"]).principal(Principal::anyone());
    releases.add_to_policy(&mut stack, no_deletes.on(releases.arn()));

    let host_role = Role::new(Principal::service("ec2"))
        .managed_policy("CloudWatchAgentServerPolicy")
        .statement(Statement::allow(["ec2:DescribeTags"]).on("*"));
    let host_role = stack.add("HostRole", host_role);
    let deploy_role = stack.add("DeployRole", Role::new(Principal::service("codedeploy")));
    let issuer = "token.example.com";
    let provider = sub!("arn:aws:iam::{}:oidc-provider/{}", pseudo::account_id(), issuer);
    let trust = Statement::allow(["sts:AssumeRoleWithWebIdentity"])
        .principal(Principal::federated(provider))
        .when("StringEquals", "token.example.com:aud", "sts.amazonaws.com");
    let operator = Principal::arn("arn:aws:iam::444455556666:root");
    let pipeline = stack.add("Pipeline", Role::trusting(trust).also_assumed_by(operator));
    pipeline.attach_managed_policy(&mut stack, "ReadOnlyAccess");
    let statement = Statement::allow(["tag:GetResources"]).on("*");
    let document = json!({"Version": "2012-10-17", "Statement": [statement]});
    let policy = stack.add("Tags", iam::ManagedPolicy::new().policy_document(document));
    pipeline.attach_policy(&mut stack, policy);
    releases.grant_write(&mut stack, &pipeline);
    scratch.grant_delete(&mut stack, &pipeline);
    host_role.grant_pass(&mut stack, &pipeline);
    deploy_role.grant_assume(&mut stack, &pipeline);

    let worker = stack.add("Worker", Worker);
    scratch.grant_read(&mut stack, &worker);
    stack.edit(scratch.resource()).depends_on(worker.jobs);
    stack.edit(policy).depends_on(&worker);
    Shared { vpc, admin, releases, host_role, deploy_role }
}

fn web(app: &mut App, shared: &Shared) -> FleetHandle {
    let mut stack = app.stack("Web");
    let version = stack.add("Version", Parameter::string().default("1.2.3"));
    let init = Init::new()
        .packages(["nginx"])
        .file("/etc/app/region", pseudo::region(), 0o644)
        .archive("/srv/app", "https://example.com/app.tar.gz")
        .command("nginx -t")
        .config(json!({"groups": {"app": {}}}))
        .service("nginx");
    let fleet = Fleet::new(&shared.vpc, Image::ubuntu_24_04())
        .size(6..=8)
        .name(sub!("{}-web", pseudo::stack_name()))
        .instance_type("m7i.large")
        .disk_gib(40)
        .subnets(Subnets::Private)
        .add_security_group(&shared.admin)
        .init(init)
        .user_data("touch /srv/booted")
        .user_data(sub!("echo {} >/srv/version", quote(version)))
        .boot_timeout(Duration::from_secs(1200))
        .scale_on_cpu(60);
    let fleet = stack.add("Fleet", fleet);
    let metric = autoscaling::scaling_policy::PredefinedMetricSpecification::new()
        .predefined_metric_type("ASGAverageNetworkIn");
    let target = autoscaling::scaling_policy::TargetTrackingConfiguration::new()
        .predefined_metric_specification(metric)
        .target_value(1_000_000);
    fleet.track(&mut stack, "ScaleOnNetwork", target);
    fleet.role().add_to_policy(&mut stack, Statement::allow(["ec2:DescribeInstances"]).on("*"));
    fleet.security_group().allow_from(&mut stack, &shared.admin, 22);

    let script = Script::new()
        .env("VERSION", version)
        .line(r#"echo "installing ${VERSION}""#)
        .command(["touch", "/srv/a file"])
        .file("/etc/app/bucket", shared.releases.resource());
    let reads = Statement::allow(["s3:GetObject"]).on(shared.releases.objects("*"));
    let nginx = Repository::apt(
        "nginx",
        "https://nginx.org/packages/ubuntu noble nginx",
        "https://nginx.org/keys/nginx_signing.key",
    );
    let commands = Document::new("AWS-RunShellScript")
        .list_parameter("commands", ["date", "uptime"])
        .parameter("workingDirectory", "/srv");
    let installs = InstallSequence::on(&fleet)
        .step("ppa", Repository::ppa("ondrej/php"))
        .step("apt", nginx)
        .step("php", Packages::new(["php8.4-cli", "unzip"]).retries(1))
        .step("script", script.timeout(Duration::from_secs(300)).needs(reads))
        .step("text", "php --version")
        .step("expression", sub!("echo {}", pseudo::region()))
        .step("own kind", Marker("/srv/marker").retries(2))
        .step("package", Document::package("AmazonCloudWatchAgent"))
        .step("document", commands)
        .step("reboot", Reboot::new());
    stack.add("Installs", installs);
    let rolling = InstallSequence::on(&fleet)
        .hosts_at_once(2)
        .lock_wait(Duration::from_secs(120))
        .step("check", Script::from("php --version"))
        .step("reboot", Reboot::default());
    stack.add("Rolling", rolling);
    let agent = InstallSequence::on(&fleet).step("agent", CodeDeployAgent::new());
    let agent: Node = stack.add("Agent", agent);

    let certificate = stack.add("Tls", Certificate::new("shop.example.com", "Z0123456789"));
    let front = LoadBalancer::new(&fleet, 8080)
        .certificate(certificate)
        .health_check("/up")
        .scale_on_requests(1000);
    let front: LoadBalancerHandle = stack.add("Front", front);
    let inner = LoadBalancer::new(&fleet, 9090)
        .internal(Subnets::Private)
        .allow_from(Peer::ipv4("10.0.0.0/16"))
        .allow_from(&shared.admin)
        .allow_from(&fleet);
    let inner = stack.add("Inner", inner);
    inner.security_group().allow_from(&mut stack, &front, 80);
    stack.output("Url", front.url());

    let deploy = CodeDeploy::new(&fleet)
        .behind(&front)
        .revisions(&shared.releases)
        .config("CodeDeployDefault.HalfAtATime")
        .depends_on(agent);
    let deploy: CodeDeployHandle = stack.add("Deploy", deploy);

    // Each of these makes an export, whose name comes from the resource and the attribute.
    let mut reader = app.stack("Reader");
    let values = [
        ("Application", deploy.application_name()),
        ("DeploymentGroup", deploy.deployment_group().reference()),
        ("Balancer", front.resource().reference()),
        ("Targets", front.target_group().reference()),
        ("InnerUrl", inner.url()),
        ("Certificate", certificate.reference()),
        ("Group", fleet.resource().reference()),
        ("Role", fleet.role().arn()),
        ("RoleName", fleet.role().resource().reference()),
        ("SecurityGroup", fleet.security_group().id()),
        ("SecurityGroupRef", fleet.security_group().resource().reference()),
        ("Bucket", shared.releases.arn()),
        ("Vpc", shared.vpc.id()),
        ("Subnet", shared.vpc.subnet_ids(Subnets::Public)[0].clone()),
    ];
    for (id, value) in values {
        reader.add(id, ssm::Parameter::new().r#type("String").value(value));
    }
    fleet
}

/// Each image on each architecture, and the other ways to launch and deploy.
fn images(app: &mut App, shared: &Shared) {
    let mut stack = app.stack("Images");
    let images = [
        ("Jammy", Image::ubuntu_22_04()),
        ("Noble", Image::ubuntu_24_04()),
        ("Debian", Image::debian_12()),
        ("Amazon", Image::amazon_linux_2023()),
    ];
    for (name, image) in images {
        let mut group = stack.group(name);
        group.add("Intel", Fleet::new(&shared.vpc, image.clone()));
        group.add("Arm", Fleet::new(&shared.vpc, image).instance_type("t4g.small"));
    }

    let mut stack = app.stack("Legacy");
    let vpc = stack
        .add("Vpc", Vpc::existing("vpc-0123456789abcdef0"))
        .with_subnets(Subnets::Public, ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]);
    let fleet = Fleet::new(&vpc, Image::amazon_linux_2023())
        .size(FleetSize::from(2))
        .launch_configuration()
        .role(&shared.host_role)
        .init(Init::default().packages(["nginx"]));
    let fleet = stack.add("Fleet", fleet);
    let nginx = Repository::dnf(
        "nginx",
        "https://nginx.org/packages/amzn/2023/x86_64/",
        "https://nginx.org/keys/nginx_signing.key",
    );
    let installs = InstallSequence::on(&fleet)
        .step("dnf", nginx)
        .step("tools", Packages::new(["jq"]))
        .step("agent", CodeDeployAgent::default());
    let installs = stack.add("Installs", installs);
    stack.add("Front", LoadBalancer::new(&fleet, 80));
    let deploy = stack.add("Deploy", CodeDeploy::new(&fleet).depends_on(installs));

    let image = Image::ubuntu_22_04().pinned("ami-0123456789abcdef0").root_device("/dev/xvda");
    let idle = stack.add("Idle", Fleet::new(&vpc, image).size(0..=2));
    let installs = InstallSequence::on(&idle)
        .step("ruby", Packages::new(["ruby"]))
        .step("agent", CodeDeployAgent::new());
    stack.add("IdleInstalls", installs);
    let joined = CodeDeploy::new(&idle).application(deploy.application_name());
    stack.add("IdleDeploy", joined.role(&shared.deploy_role));
}

/// Sequences on hosts that are in no fleet.
fn loose_hosts(app: &mut App, shared: &Shared) {
    let mut stack = app.stack("Loose");
    let role = Role::new(Principal::service("ec2")).managed_policy("AmazonSSMManagedInstanceCore");
    let role = stack.add("Role", role);
    let profile = stack.add("Profile", iam::InstanceProfile::new().roles([role.resource()]));
    let host = |team: &str| {
        ec2::Instance::new()
            .image_id("ami-0123456789abcdef0")
            .instance_type("t3.micro")
            .iam_instance_profile(profile)
            .subnet_id(shared.vpc.subnet_ids(Subnets::Private)[0].clone())
            .tags([Tag::new("Team", team)])
    };
    let single: Handle<ec2::Instance> = stack.add("Single", host("ops"));
    let init = Init::new().packages(["jq"]).metadata(&Image::debian_12());
    stack.edit(single).metadata("AWS::CloudFormation::Init", init);
    stack.add("OnHandle", InstallSequence::on(single).step("date", "date"));

    let mut batch = stack.group("Batch");
    batch.add("First", host("batch"));
    batch.add("Second", host("batch"));
    let batch = batch.node();
    let tagged = Hosts::tagged("Team", "batch", 2).role(&role).depends_on(batch);
    let describes = Statement::allow(["ec2:DescribeTags"]).on("*");
    let installs = InstallSequence::on(tagged)
        .hosts_at_once(1)
        .step("tools", Packages::new(["jq"]).needs(describes));
    stack.group("Nested").add("OnTag", installs);

    let by_id = InstallSequence::on(Hosts::instance("i-0123456789abcdef0"));
    stack.add("OnId", by_id.step("date", Script::default().line("date").into_step()));
}

/// Security group rules whose two ends are in different stacks.
fn data(app: &mut App, shared: &Shared, web: &FleetHandle) {
    let mut stack = app.stack("Data");
    let database = stack.add("Database", SecurityGroup::new(&shared.vpc).allow_from(web, 5432));
    shared.admin.allow_from(&mut stack, &database, 514);
    web.security_group().allow_from(&mut stack.group("Callbacks"), &database, 8443);
}

/// A construct of the user's own.
struct Worker;

struct WorkerHandle {
    node: Node,
    runs_as: RoleHandle,
    jobs: Handle<sqs::Queue>,
}

impl Construct for Worker {
    type Output = WorkerHandle;

    fn build(self, scope: &mut Scope<'_>) -> WorkerHandle {
        let jobs = scope.add("Jobs", sqs::Queue::new());
        let runs_as = scope.add("Role", Role::new(Principal::service("lambda")));
        runs_as.add_to_policy(scope, Statement::allow(["sqs:ReceiveMessage"]).on(jobs.arn()));
        WorkerHandle { node: scope.node(), runs_as, jobs }
    }
}

impl HasNode for WorkerHandle {
    fn node(&self) -> Node {
        self.node
    }
}

impl Grantee for WorkerHandle {
    fn role(&self) -> RoleHandle {
        self.runs_as
    }
}

/// A kind of step of the user's own.
struct Marker(&'static str);

impl StepKind for Marker {
    fn into_step(self) -> Step {
        Script::new().command(["touch", self.0]).into_step()
    }
}
