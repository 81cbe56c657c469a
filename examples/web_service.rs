//! A load-balanced PHP service in private subnets, deployed by CodeDeploy.

use formwork::{App, Parameter};
use formwork_constructs::*;

fn main() -> std::process::ExitCode {
    App::run(|app| {
        let mut stack = app.stack("WebService");
        stack.tag("Service", "shop");
        let certificate = stack.add("CertificateArn", Parameter::string());
        // An Ubuntu 24.04 image. Pinned, so that hosts are replaced only when you change it.
        let image = stack.add("ImageId", Parameter::of_type("AWS::EC2::Image::Id"));

        let vpc = stack.add("Vpc", Vpc::new().nat_gateways(1));
        // What a host needs to serve goes in user data, since an update waits for that.
        let fleet = Fleet::new(&vpc, Image::ubuntu_24_04().pinned(image))
            .user_data("apt-get update\napt-get install -y nginx php-fpm");
        let fleet = stack.add("Web", fleet.size(2..=6).scale_on_cpu(60));
        let installs = InstallSequence::on(&fleet).step("agent", CodeDeployAgent::new());
        let installs = stack.add("Installs", installs);

        let front = LoadBalancer::new(&fleet, 80).certificate(certificate).health_check("/");
        let front = stack.add("Front", front);
        let releases = stack.add("Releases", Bucket::new().versioned());
        let deploy =
            CodeDeploy::new(&fleet).behind(&front).revisions(&releases).depends_on(installs);
        stack.add("Deploy", deploy);

        stack.output("Address", front.resource().dns_name());
        stack.output("ReleaseBucket", releases.resource());
        Ok(())
    })
}
