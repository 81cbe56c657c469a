//! A list of hosts becomes instances. `HOSTS` names the list, and `CLOUD=aws` chooses Amazon.

use formwork::{App, Expr, Json};
use formwork_terraform::hosts::{Alicloud, Aws, HostList};
use formwork_terraform::{Output, Terraform};

fn main() -> std::process::ExitCode {
    App::run(|app| {
        let list = match std::env::var_os("HOSTS") {
            Some(path) => HostList::read(path)?,
            None => HostList::parse("hosts.csv", include_str!("hosts.csv"))?,
        };
        let region = app.environment().region().map(str::to_owned);
        let region = |default: &'static str| region.as_deref().unwrap_or(default);

        let mut stack = app.stack_for("Hosts", Terraform::new());
        let hosts = match std::env::var("CLOUD").as_deref() {
            Ok("aws") => stack.add("Host", list.on(Aws::new(region("eu-west-1")))),
            Ok("alicloud") | Err(_) => {
                stack.add("Host", list.on(Alicloud::new(region("cn-hangzhou"))))
            }
            Ok(other) => Err(format!("CLOUD is {other:?}; it may be alicloud or aws"))?,
        };
        let addresses = hosts.iter().map(|(name, host)| (name, host.attribute("private_ip")));
        stack.add("addresses", Output::new(Expr::from_iter(addresses).cast::<Json>()));
        Ok(())
    })
}
