//! `synth diff` of two large templates, beside reading them.

use std::hint::black_box;
use std::time::Instant;

use formwork_check::{Source, check_changes, diff};
use serde_json::{Value, json};

/// A chain of 500 queues, in which every `step`th has another name.
fn template(step: usize) -> String {
    let queue = |at: usize| {
        let name = if (at + 1).is_multiple_of(step) { "new" } else { "old" };
        let properties = json!({
            "QueueName": {"Fn::Sub": format!("${{AWS::StackName}}-{name}-{at}")},
            "DelaySeconds": at,
            "RedrivePolicy": {"deadLetterTargetArn": {"Fn::GetAtt": [format!("Queue{}", at / 2), "Arn"]}},
            "Tags": [{"Key": "team", "Value": "shop"}, {"Key": "stack", "Value": {"Ref": "AWS::StackName"}}],
        });
        (format!("Queue{}", at + 1), json!({"Type": "AWS::SQS::Queue", "Properties": properties}))
    };
    format!("{:#}", json!({"Resources": Value::from_iter((0..500).map(queue))}))
}

fn main() -> Result<(), formwork::Error> {
    let (old, new) = (template(usize::MAX), template(10));
    let (mut reading, mut diffing) = (Vec::new(), Vec::new());
    for _ in 0..21 {
        let start = Instant::now();
        let (old, new) =
            (Source::parse("old.json", old.clone())?, Source::parse("new.json", new.clone())?);
        reading.push(start.elapsed());
        let changes = diff(old.template(), new.template());
        black_box(check_changes(old.template(), &new, &changes, None));
        diffing.push(start.elapsed());
        assert!(changes.len() >= 50, "the diff missed changes");
    }
    let [reading, diffing] = [reading, diffing].map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    });
    println!(
        "\n## Two templates of 500 resources\n\nRead in {reading:.1} ms; read and diffed in {diffing:.1} ms.\n"
    );
    println!("- times the time of reading: {:.2} (the target is at most 3)", diffing / reading);
    Ok(())
}
