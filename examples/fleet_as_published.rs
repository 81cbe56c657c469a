//! The fleet as a 2020 article on CodeDeploy with CDK built it, from plain resources. Do not deploy
//! it: its faults are kept on purpose, and marked. `fleet` is the fixed stack.

use std::time::Duration;

use formwork::policy::CreationPolicy;
use formwork::{App, Expr, Handle, Parameter, Scope, fns, json, list, pseudo, sub};
use formwork_aws::autoscaling::{AutoScalingGroup, LaunchConfiguration, auto_scaling_group};
use formwork_aws::cloudformation::{WaitCondition, WaitConditionHandle};
use formwork_aws::{Tag, codedeploy, ec2, iam, ssm};

fn main() -> std::process::ExitCode {
    App::run(|app| {
        let mut stack = app.stack("Fleet");
        let subnets = network(&mut stack.group("Vpc"));
        let policies =
            ["AmazonSSMManagedInstanceCore", "service-role/AmazonEC2RoleforAWSCodeDeploy"];
        let host_role = role(&mut stack.group("InstanceRole"), "ec2", &policies);
        let profile = stack.add("InstanceProfile", iam::InstanceProfile::new().roles([host_role]));
        let policies = ["service-role/AWSCodeDeployRole"];
        let deploy_role = role(&mut stack.group("CodeDeployRole"), "codedeploy", &policies);

        let group = hosts(&mut stack, profile, subnets);
        installs(&mut stack);

        let application = codedeploy::Application::new().compute_platform("Server");
        let deployments = codedeploy::DeploymentGroup::new()
            .application_name(stack.add("Application", application))
            .auto_scaling_groups([group])
            .service_role_arn(deploy_role.arn());
        stack.add("DeploymentGroup", deployments);
        Ok(())
    })
}

fn network(scope: &mut Scope) -> Vec<Handle<ec2::Subnet>> {
    let name = |scope: &Scope| Tag::new("Name", scope.path());
    let vpc = ec2::Vpc::new()
        .cidr_block("10.0.0.0/16")
        .enable_dns_hostnames(true)
        .enable_dns_support(true)
        .instance_tenancy("default")
        .tags([name(scope)]);
    let vpc = scope.add("Resource", vpc);
    let gateway = scope.add("IGW", ec2::InternetGateway::new().tags([name(scope)]));
    let attachment = ec2::VpcGatewayAttachment::new().internet_gateway_id(gateway).vpc_id(vpc);
    let attachment = scope.add("VPCGW", attachment);

    let mut subnets = Vec::new();
    for (zone, block) in ["10.0.0.0/17", "10.0.128.0/17"].into_iter().enumerate() {
        let mut scope = scope.group(&format!("PublicSubnet{}", zone + 1));
        let subnet = ec2::Subnet::new()
            .availability_zone(fns::select(zone, fns::get_azs()))
            .cidr_block(block)
            .map_public_ip_on_launch(true)
            .tags([
                Tag::new("aws-cdk:subnet-name", "Public"),
                Tag::new("aws-cdk:subnet-type", "Public"),
                name(&scope),
            ]);
        let subnet = scope.add("Subnet", subnet.vpc_id(vpc));
        let table =
            scope.add("RouteTable", ec2::RouteTable::new().tags([name(&scope)]).vpc_id(vpc));
        let association = ec2::SubnetRouteTableAssociation::new().route_table_id(table);
        scope.add("RouteTableAssociation", association.subnet_id(subnet));
        let route = ec2::Route::new().destination_cidr_block("0.0.0.0/0").gateway_id(gateway);
        let route = scope.add("DefaultRoute", route.route_table_id(table));
        scope.edit(route).depends_on(attachment);
        subnets.push(subnet);
    }
    subnets
}

fn role(scope: &mut Scope, service: &str, policies: &[&str]) -> Handle<iam::Role> {
    let trust = json!({
        "Statement": [{
            "Action": "sts:AssumeRole",
            "Effect": "Allow",
            "Principal": {"Service": format!("{service}.amazonaws.com")},
        }],
        "Version": "2012-10-17",
    });
    let arn = |name| {
        fns::join("", list!["arn:", pseudo::partition(), format!(":iam::aws:policy/{name}")])
    };
    let arns: Expr<Vec<String>> = policies.iter().map(arn).collect();
    scope.add(
        "Resource",
        iam::Role::new().assume_role_policy_document(trust).managed_policy_arns(arns),
    )
}

fn hosts(
    scope: &mut Scope,
    profile: Handle<iam::InstanceProfile>,
    subnets: Vec<Handle<ec2::Subnet>>,
) -> Handle<AutoScalingGroup> {
    let group = scope.reserve::<AutoScalingGroup>("ASG");
    // Fault: under `-e` a failure exits before the signal, so the deploy waits out its timeout.
    let helpers = "#!/bin/bash -xe
apt-get update -y
apt-get install -y python-setuptools
mkdir -p /opt/aws/bin
wget https://s3.amazonaws.com/cloudformation-examples/aws-cfn-bootstrap-latest.tar.gz
python -m easy_install --script-dir /opt/aws/bin aws-cfn-bootstrap-latest.tar.gz";
    let signal = sub!(
        "/opt/aws/bin/cfn-signal -e $? --stack {} --resource {} --region {}",
        pseudo::stack_name(),
        group.logical_id(),
        pseudo::region(),
    );
    let launch = LaunchConfiguration::new()
        .iam_instance_profile(profile)
        .image_id(scope.add("ImageId", Parameter::of_type("AWS::EC2::Image::Id")))
        .instance_type("t3.micro")
        .user_data(fns::base64(fns::join("\n", list![helpers, signal])));
    let name = auto_scaling_group::TagProperty::new().key("Name").propagate_at_launch(true);
    let definition = AutoScalingGroup::new()
        .auto_scaling_group_name("ASG-with-codedeploy")
        .availability_zones(fns::get_azs_in(pseudo::region()))
        .launch_configuration_name(scope.add("LaunchConfiguration", launch))
        .max_size(8)
        .min_size(6)
        .tags([name.value("CodeDeployDemo")])
        .vpc_zone_identifier(subnets);
    scope.define(group, definition);
    scope.edit(group).creation_policy(CreationPolicy::signals(6, Duration::from_mins(5)));
    group
}

fn installs(scope: &mut Scope) {
    let on_hosts = |document: &str| {
        let hosts = ssm::association::Target::new().key("tag:Name").values(["CodeDeployDemo"]);
        ssm::Association::new().name(document).targets([hosts])
    };
    let handle = scope.add("waitConditionHandler", WaitConditionHandle::new());
    // Faults: `$?` is only the last command's, and the final quote is never closed.
    let signal = r#"/opt/aws/bin/cfn-signal -e $? -d "Install php7.4 completed" -r "Install php7.4 completed" "#;
    let commands = list![
        "apt -y install dialog apt-utils",
        "apt -y install software-properties-common",
        "add-apt-repository -y ppa:ondrej/php",
        "apt-get update",
        "apt -y install php7.4",
        fns::join("", list![signal, handle, "\""]),
    ];
    let php =
        scope.add("ASGSSMPHP", on_hosts("AWS-RunShellScript").parameters([("commands", commands)]));

    // Fault: with no Count, the first of six hosts releases the next install on all of them.
    let wait = WaitCondition::new().handle(handle).timeout(Duration::from_mins(20));
    let wait = scope.add("waitCondition", wait);
    scope.edit(wait).depends_on(php);

    let package = [("action", ["Install"]), ("name", ["AWSCodeDeployAgent"])];
    let agent =
        scope.add("ASGSSMCodeDeployAgent", on_hosts("AWS-ConfigureAWSPackage").parameters(package));
    scope.edit(agent).depends_on(wait);
}
