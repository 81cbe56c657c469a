use std::process::ExitCode;

use formwork::{App, sub};
use formwork_aws::sqs;

fn main() -> ExitCode {
    App::run(|app| {
        define(app);
        Ok(())
    })
}

fn define(app: &mut App) {
    let mut stack = app.stack("Demo");
    let queue = stack.add("Jobs", sqs::Queue::new().delay_seconds(5));
    stack.output("Hint", sub!("send to {}", queue.arn()));
}

#[test]
fn jobs_are_delayed() {
    let mut app = App::new();
    define(&mut app);
    let assembly = app.synth().unwrap();
    let stack = assembly.stack("Demo").unwrap();
    stack.assert_has_resource("AWS::SQS::Queue", formwork::json!({"DelaySeconds": 5}));
}
