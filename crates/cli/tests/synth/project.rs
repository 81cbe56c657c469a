//! A new project, from `init` to the edit loop.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::{command, run, synth};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_new_project_builds_tests_and_is_watched() {
    let parent = tempfile::tempdir().unwrap();
    synth(parent.path(), &["init", "My Shop"]).exits(0);
    synth(parent.path(), &["init", "My Shop"]).exits(2).says("already exists");
    let project = parent.path().join("My Shop");
    // The versions that this checkout has already fetched, so that the test needs no network.
    fs::copy(testkit::root().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let target = testkit::root().join("target/scratch/target");
    let cargo = [("CARGO_TARGET_DIR", target.as_os_str()), ("CARGO_NET_OFFLINE", "true".as_ref())];

    run(command(&project.join("src")).envs(cargo)).exits(0);
    let template = || fs::read_to_string(project.join("synth.out/Demo.template.json")).unwrap();
    assert!(template().contains(r#""DelaySeconds": 5"#));
    let tested =
        testkit::stdout(Command::new(env!("CARGO")).arg("test").current_dir(&project).envs(cargo));
    assert!(tested.contains("1 passed"));

    let mut watch = command(&project);
    let mut watch = Running(
        watch
            .arg("--watch")
            .envs(cargo)
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let (send, rounds) = mpsc::channel();
    let lines = BufReader::new(watch.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    std::thread::spawn(move || {
        lines.filter(|line| line.contains("Watching")).try_for_each(|line| send.send(line))
    });
    let next_round = || rounds.recv_timeout(Duration::from_mins(5)).unwrap();
    next_round();
    let main = project.join("src/main.rs");
    let source = fs::read_to_string(&main).unwrap();
    for (argument, delay) in [("(oops)", 5), ("(77)", 77)] {
        formwork::internal::write_file(&main, source.replace("(5)", argument).as_bytes()).unwrap();
        next_round();
        assert!(template().contains(&format!(r#""DelaySeconds": {delay}"#)));
    }
}

#[test]
fn init_takes_the_library_from_where_it_is_told() {
    let parent = tempfile::tempdir().unwrap();
    synth(parent.path(), &["init", "9", "--library", "git@example.com:a/formwork.git"]).exits(0);
    let manifest = fs::read_to_string(parent.path().join("9/Cargo.toml")).unwrap();
    assert!(manifest.contains(r#"name = "infra-9""#));
    assert!(manifest.contains(r#"formwork = { git = "ssh://git@example.com/a/formwork.git" }"#));
    synth(parent.path(), &["init", "b", "--library", "."]).exits(2).says("not a checkout");
}

#[test]
fn the_cli_compiles_no_builder_and_the_library_none_of_the_cli() {
    let tree = |package| {
        let arguments = [
            "tree",
            "--offline",
            "-e",
            "normal",
            "--prefix",
            "none",
            "-f",
            "{p} [{f}]",
            "-p",
            package,
        ];
        testkit::stdout(Command::new(env!("CARGO")).current_dir(testkit::root()).args(arguments))
    };
    let cli = tree("formwork-cli");
    assert!(cli.contains("clap ") && !cli.contains("formwork-constructs"));
    let builders = Vec::from_iter(cli.lines().filter(|line| line.starts_with("formwork-aws")));
    assert!(!builders.is_empty() && builders.iter().all(|line| line.contains("[]")), "{cli}");
    assert!(!tree("formwork-constructs").contains("clap "));
}

#[test]
fn an_imported_project_emits_its_template() {
    let parent = tempfile::tempdir().unwrap();
    let template =
        "Resources:\n  Jobs: {Type: AWS::SQS::Queue}\nOutputs:\n  Arn: {Value: !GetAtt Jobs.Arn}\n";
    fs::write(parent.path().join("1 queue.yaml"), template).unwrap();
    let import = || synth(parent.path(), &["import", "1 queue.yaml", "--out", "queue"]);
    import().exits(0).says("1 of 1 resource typed");
    import().exits(2).says("already exists");
    let project = parent.path().join("queue");
    let program = fs::read_to_string(project.join("src/main.rs")).unwrap();
    assert!(program.contains(r#"let jobs = stack.add("Jobs", sqs::Queue::new());"#), "{program}");
    fs::copy(testkit::root().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let target = testkit::root().join("target/scratch/target");
    run(command(&project).env("CARGO_TARGET_DIR", target).env("CARGO_NET_OFFLINE", "true"))
        .exits(0);
    synth(&project, &["diff", "../1 queue.yaml", "synth.out/queue.template.json", "--exit-code"])
        .exits(0);
}
