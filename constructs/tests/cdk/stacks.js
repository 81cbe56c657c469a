// The stacks of main.rs, in AWS CDK: `node stacks.js APP`.
"use strict";

const cdk = require("aws-cdk-lib");
const {
  aws_autoscaling: autoscaling,
  aws_certificatemanager: acm,
  aws_codedeploy: codedeploy,
  aws_ec2: ec2,
  aws_elasticloadbalancingv2: elb,
  aws_iam: iam,
  aws_route53: route53,
  aws_s3: s3,
} = cdk;

function fleet(stack, id, vpc) {
  return new autoscaling.AutoScalingGroup(stack, id, {
    vpc,
    instanceType: new ec2.InstanceType("t3.micro"),
    machineImage: ec2.MachineImage.latestAmazonLinux2023(),
    maxCapacity: 4,
  });
}

function balancer(stack, id, vpc) {
  return new elb.ApplicationLoadBalancer(stack, id, { vpc, internetFacing: true });
}

const apps = {
  // Every construct that both have.
  shop(app) {
    const stack = new cdk.Stack(app, "Shop");
    const vpc = new ec2.Vpc(stack, "Vpc", { maxAzs: 2 });
    const web = fleet(stack, "Web", vpc);
    web.scaleOnCpuUtilization("ScaleOnCpu", { targetUtilizationPercent: 60 });

    const zone = route53.HostedZone.fromHostedZoneId(stack, "Zone", "Z0123456789");
    const certificate = new acm.Certificate(stack, "Tls", {
      domainName: "shop.example.com",
      validation: acm.CertificateValidation.fromDns(zone),
    });
    const front = balancer(stack, "Front", vpc);
    const redirect = elb.ListenerAction.redirect({ protocol: "HTTPS", port: "443", permanent: true });
    front.addListener("Http", { port: 80, defaultAction: redirect });
    const targets = front
      .addListener("Https", { port: 443, certificates: [certificate] })
      .addTargets("Targets", { port: 8080, targets: [web] });
    web.scaleOnRequestCount("ScaleOnRequests", { targetRequestsPerMinute: 500 });

    const releases = new s3.Bucket(stack, "Releases", { enforceSSL: true });
    releases.grantRead(web);
    new codedeploy.ServerDeploymentGroup(stack, "Deploy", {
      autoScalingGroups: [web],
      loadBalancers: [codedeploy.LoadBalancer.application(targets)],
      installAgent: false,
    });
    const auditor = new iam.Role(stack, "Auditor", { assumedBy: new iam.AccountRootPrincipal() });
    releases.grantRead(auditor);
  },

  // Every kind of port and of subnet, and a rule across stacks.
  network(app) {
    const stack = new cdk.Stack(app, "Network");
    const vpc = new ec2.Vpc(stack, "Vpc", {
      maxAzs: 2,
      natGateways: 1,
      subnetConfiguration: [
        { name: "Public", subnetType: ec2.SubnetType.PUBLIC },
        { name: "Private", subnetType: ec2.SubnetType.PRIVATE_WITH_EGRESS },
        { name: "Isolated", subnetType: ec2.SubnetType.PRIVATE_ISOLATED },
      ],
    });
    const [db, admin] = ["Db", "Admin"].map((id) => new ec2.SecurityGroup(stack, id, { vpc }));
    const { Port } = ec2;
    const tcp = [Port.tcp(5432), Port.tcpRange(1, 9), Port.allTcp()];
    const udp = [Port.udp(53), Port.udpRange(5, 9), Port.allUdp()];
    for (const port of [...tcp, ...udp, Port.allIcmp(), Port.allTraffic()]) {
      db.connections.allowFrom(admin, port);
    }
    db.addIngressRule(ec2.Peer.ipv4("10.0.0.0/8"), Port.tcp(22));
    db.addIngressRule(ec2.Peer.securityGroupId("sg-0123456789abcdef0"), Port.tcp(22));

    const client = new ec2.SecurityGroup(new cdk.Stack(app, "Clients"), "Client", { vpc });
    client.connections.allowTo(db, Port.tcp(5432));
  },

  // Names of the author's own, where Formwork has fixed ones.
  named(app) {
    const stack = new cdk.Stack(app, "Shop");
    const vpc = new ec2.Vpc(stack, "Vpc", { maxAzs: 2 });
    const web = fleet(stack, "Web", vpc);
    balancer(stack, "Front", vpc)
      .addListener("Public", { port: 80 })
      .addTargets("App", { port: 80, targets: [web] });
  },
};

// What `cdk init` turns on, of the flags that change these constructs' resources.
const context = { "@aws-cdk/aws-autoscaling:generateLaunchTemplateInsteadOfLaunchConfig": true };
const app = new cdk.App({ analyticsReporting: false, context });
apps[process.argv[2]](app);
app.synth();
