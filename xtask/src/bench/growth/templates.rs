//! Templates that would cost `synth check` or `synth diff` more than their size if any work were
//! done for each pair of their parts.
//!
//! `size` is about the number of resources, so 50 is a usual size and 500 is CloudFormation's limit.

use serde_json::{Map, Value, json};

const UBUNTU: &str = "{{resolve:ssm:/aws/service/canonical/ubuntu/server/24.04/stable/current/amd64/hvm/ebs-gp3/ami-id}}";
const AMAZON_LINUX: &str =
    "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}";

/// Entries named `PREFIX0`, `PREFIX1` and so on.
fn numbered(prefix: &str, count: usize, entry: impl Fn(usize) -> Value) -> Map<String, Value> {
    (0..count).map(|number| (format!("{prefix}{number}"), entry(number))).collect()
}

fn template<const N: usize>(resources: [Map<String, Value>; N]) -> Value {
    json!({"Resources": Map::from_iter(resources.into_iter().flatten())})
}

fn resource(type_name: &str, properties: Value) -> Value {
    json!({"Type": format!("AWS::{type_name}"), "Properties": properties})
}

fn user_data(script: &str) -> Value {
    json!({"Fn::Base64": {"Fn::Sub": format!("#!/bin/bash\n{script}\n")}})
}

/// An instance that is tagged `Team=web`.
fn host(image: &str, script: &str) -> Value {
    let tags = json!([{"Key": "Team", "Value": "web"}]);
    let properties = json!({"ImageId": image, "IamInstanceProfile": "ssm", "Tags": tags, "UserData": user_data(script)});
    resource("EC2::Instance", properties)
}

fn waiting_host(script: &str) -> Value {
    let mut host = host(AMAZON_LINUX, script);
    host["CreationPolicy"] = json!({"ResourceSignal": {"Count": 1}});
    host
}

fn signalling_host(id: &str) -> Value {
    let options = "--stack ${AWS::StackName} --region ${AWS::Region}";
    waiting_host(&format!("dnf install -y nginx\ncfn-signal -e $? {options} --resource {id}"))
}

/// An association on the hosts that are tagged `Team=web`.
fn association(script: &str) -> Value {
    let properties = json!({
        "Name": "AWS-RunShellScript",
        "Targets": [{"Key": "tag:Team", "Values": ["web"]}],
        "Parameters": {"commands": [{"Fn::Sub": script}]},
    });
    resource("SSM::Association", properties)
}

fn handles(count: usize) -> Map<String, Value> {
    numbered("Handle", count, |_| resource("CloudFormation::WaitConditionHandle", json!({})))
}

fn wait_condition(number: usize, count: usize) -> Value {
    let handle = json!({"Ref": format!("Handle{number}")});
    resource(
        "CloudFormation::WaitCondition",
        json!({"Handle": handle, "Timeout": "900", "Count": count}),
    )
}

fn installs(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("dnf install -y p{number}")).collect()
}

/// Every association runs on every host, after the wait condition of the one before.
pub fn ordered_associations(size: usize) -> Value {
    let (hosts, steps) = (size * 2 / 5, size / 5);
    let step = |number: usize| {
        let mut step = association(&format!(
            "dnf install -y p{number}\ncfn-signal -e $? '${{Handle{number}}}'"
        ));
        step["DependsOn"] = match number.checked_sub(1) {
            Some(earlier) => json!([format!("Done{earlier}")]),
            None => (0..hosts).map(|host| format!("Host{host}")).collect(),
        };
        step
    };
    template([
        numbered("Host", hosts, |number| signalling_host(&format!("Host{number}"))),
        numbered("Step", steps, step),
        handles(steps),
        numbered("Done", steps, |number| wait_condition(number, hosts)),
    ])
}

/// Every association races every other, and the user data of every host.
pub fn racing_associations(size: usize) -> Value {
    template([
        numbered("Host", size / 2, |_| host(AMAZON_LINUX, "dnf install -y nginx")),
        numbered("Step", size / 2, |number| association(&format!("dnf install -y p{number}"))),
    ])
}

/// No host has an instance profile, and every association targets them all.
pub fn unmanaged_hosts(size: usize) -> Value {
    let properties = json!({"ImageId": AMAZON_LINUX, "Tags": [{"Key": "Team", "Value": "web"}]});
    template([
        numbered("Host", size / 2, |_| resource("EC2::Instance", properties.clone())),
        numbered("Step", size / 2, |_| association("date")),
    ])
}

/// Ubuntu hosts that share nothing.
pub fn own_roles(size: usize) -> Value {
    let named = |prefix: &str, number: usize| json!({"Ref": format!("{prefix}{number}")});
    let policy = "arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore";
    let role = json!({"AssumeRolePolicyDocument": {}, "ManagedPolicyArns": [policy]});
    let own_host = |number| {
        let mut own = host(UBUNTU, "pip install aws-cfn-bootstrap");
        own["Properties"]["IamInstanceProfile"] = named("Profile", number);
        own
    };
    let step = |number| {
        let mut step = association("apt-get install -y nginx\ncfn-signal https://example.com");
        step["Properties"]["Targets"] =
            json!([{"Key": "InstanceIds", "Values": [named("Host", number)]}]);
        step
    };
    let profile =
        |number| resource("IAM::InstanceProfile", json!({"Roles": [named("Role", number)]}));
    template([
        numbered("Role", size / 4, |_| resource("IAM::Role", role.clone())),
        numbered("Profile", size / 4, profile),
        numbered("Host", size / 4, own_host),
        numbered("Step", size / 4, step),
    ])
}

/// The hosts and their one script both grow.
pub fn shared_launch_template(size: usize) -> Value {
    let data = json!({"ImageId": AMAZON_LINUX, "UserData": user_data(&installs(size).join("\n"))});
    let launch =
        json!({"LaunchTemplate": {"LaunchTemplateId": {"Ref": "Launch0"}, "Version": "1"}});
    template([
        numbered("Launch", 1, |_| {
            resource("EC2::LaunchTemplate", json!({"LaunchTemplateData": data}))
        }),
        numbered("Host", size - 1, |_| resource("EC2::Instance", launch.clone())),
    ])
}

/// The associations and their one document both grow.
pub fn shared_document(size: usize) -> Value {
    let step = json!({"action": "aws:runShellScript", "name": "a", "inputs": {"runCommand": installs(size)}});
    let content = json!({"schemaVersion": "2.2", "mainSteps": [step]});
    let user = |number: usize| {
        let targets = json!([{"Key": "tag:Team", "Values": [format!("team{number}")]}]);
        resource("SSM::Association", json!({"Name": {"Ref": "Document0"}, "Targets": targets}))
    };
    template([
        numbered("Document", 1, |_| resource("SSM::Document", json!({"Content": content}))),
        numbered("Step", size - 1, user),
    ])
}

/// For each wait, everything else has to be ruled out as its signaller.
pub fn unsignalled_waits(size: usize) -> Value {
    template([
        numbered("Silent", size / 5, |_| waiting_host("dnf install -y nginx")),
        numbered("Host", size / 5, |number| signalling_host(&format!("Host{number}"))),
        handles(size / 5),
        numbered("Done", size / 5, |number| wait_condition(number, 1)),
        numbered("Queue", size / 5, |_| resource("SQS::Queue", json!({"DelaySeconds": 5}))),
    ])
}

/// For each host's metadata, every script has to be ruled out.
pub fn unrun_init(size: usize) -> Value {
    let mut own = host(AMAZON_LINUX, "date");
    own["Metadata"] =
        json!({"AWS::CloudFormation::Init": {"config": {"packages": {"yum": {"git": []}}}}});
    template([numbered("Host", size, |_| own.clone())])
}

/// One script, with a finding on every line.
pub fn long_script(size: usize) -> Value {
    let script = installs(size * 2).join("\n").replace(" -y", "");
    template([numbered("Step", 1, |_| association(&script))])
}

/// One cloud-config with many commands.
pub fn long_cloud_config(size: usize) -> Value {
    let config = format!("#cloud-config\nruncmd:\n- {}\n", installs(size).join("\n- "));
    let properties = json!({"ImageId": AMAZON_LINUX, "UserData": {"Fn::Base64": config}});
    template([numbered("Host", 1, |_| resource("EC2::Instance", properties.clone()))])
}

/// Each route has to find the attachment of its gateway.
pub fn routes(size: usize) -> Value {
    let attachment = |number: usize| {
        resource(
            "EC2::VPCGatewayAttachment",
            json!({"VpcId": "vpc-1", "InternetGatewayId": format!("igw-{number}")}),
        )
    };
    let route = |number: usize| {
        resource(
            "EC2::Route",
            json!({"RouteTableId": "rtb-1", "GatewayId": format!("igw-{number}")}),
        )
    };
    template([numbered("Attached", size / 2, attachment), numbered("Route", size / 2, route)])
}

/// Each host's script depends on a parameter of its own.
pub fn conditions(size: usize) -> Value {
    let count = size * 2 / 5;
    let own_host = |number: usize| {
        let mut own = host(AMAZON_LINUX, "");
        let choice =
            json!([format!("Has{number}"), user_data("dnf install git"), user_data("date")]);
        own["Properties"]["UserData"] = json!({"Fn::If": choice});
        own
    };
    let test = |number: usize| json!({"Fn::Equals": [{"Ref": format!("Wants{number}")}, "yes"]});
    let mut all = template([numbered("Host", count, own_host)]);
    all["Parameters"] = numbered("Wants", count, |_| json!({"Type": "String"})).into();
    all["Conditions"] = numbered("Has", count, test).into();
    all
}

/// Each wrong name is near every right one.
pub fn dangling_names(size: usize) -> Value {
    let queue = |number: usize| {
        resource("SQS::Queue", json!({"QueueName": {"Ref": format!("Queu{number}")}}))
    };
    template([numbered("Queue", size, queue)])
}

/// The first queue is replaced, and each other is named after the one before.
pub fn replaced_chain(size: usize) -> [Value; 2] {
    ["old", "new"].map(|first| {
        let name = |number: usize| match number.checked_sub(1) {
            Some(earlier) => json!({"Fn::Sub": format!("${{Queue{earlier}.QueueName}}-next")}),
            None => first.into(),
        };
        template([numbered("Queue", size, |number| {
            resource("SQS::Queue", json!({"QueueName": name(number)}))
        })])
    })
}

/// Every topic is replaced, and one policy names them all.
pub fn replaced_fan_in(size: usize) -> [Value; 2] {
    ["old", "new"].map(|name| {
        let topic =
            |number: usize| resource("SNS::Topic", json!({"TopicName": format!("{name}{number}")}));
        let topics =
            Vec::from_iter((0..size - 1).map(|number| json!({"Ref": format!("Topic{number}")})));
        let policy = resource("SNS::TopicPolicy", json!({"PolicyDocument": {}, "Topics": topics}));
        template([numbered("Topic", size - 1, topic), numbered("Policy", 1, |_| policy.clone())])
    })
}

/// Every host has a new logical ID, and still signals its old one.
pub fn renamed_hosts(size: usize) -> [Value; 2] {
    ["Host", "Web"].map(|prefix| {
        template([numbered(prefix, size, |number| signalling_host(&format!("Host{number}")))])
    })
}

/// Every export has another value.
pub fn changed_exports(size: usize) -> [Value; 2] {
    ["old", "new"].map(|value| {
        let output = |number: usize| {
            json!({"Value": value, "Export": {"Name": {"Fn::Sub": format!("${{AWS::StackName}}-{number}")}}})
        };
        let mut all = template([numbered("Topic", 1, |_| resource("SNS::Topic", json!({})))]);
        all["Outputs"] = numbered("Export", size * 2 / 5, output).into();
        all
    })
}

/// Every tenth line of one script is changed.
pub fn edited_script(size: usize) -> [Value; 2] {
    let script = installs(size * 2).join("\n");
    [script.clone(), script.replace("0\n", "0 --quiet\n")]
        .map(|script| template([numbered("Step", 1, |_| association(&script))]))
}
