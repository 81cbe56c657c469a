//! One suite, run on a folder, on MinIO and on Azurite. Its workers are this test program again.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use formwork_state::{Deployed, Location, State, Store};
use testkit::Server;

use super::Project;

/// Not a test by itself: what a process that the suite starts does.
#[test]
#[ignore = "run by the backend suite"]
fn worker() {
    let Ok(role) = std::env::var("WORKER") else { return testkit::skip("it has no role") };
    let location = Location::parse(&std::env::var("FORMWORK_BACKEND_URL").unwrap(), ".".as_ref());
    let store = Store::open(&location.unwrap(), "shop", &role, &Default::default()).unwrap();
    let wait = || std::io::stdin().read_line(&mut String::new()).unwrap();
    if role == "race" {
        eprintln!("ready");
        wait();
        let lock = store.lock("race");
        eprintln!(
            "{}",
            lock.as_ref().map_or_else(|error| format!("{error:#}"), |_| "won".to_owned())
        );
        wait();
        return;
    }
    if let Some(left) = store.locked().unwrap() {
        store.break_lock(&left).unwrap();
    }
    let (lock, mut state) = (store.lock("write").unwrap(), store.current().unwrap());
    loop {
        assert!(state.serial == 0 || state.stacks == numbered(state.serial).stacks);
        eprintln!("{}", state.serial);
        state.stacks = numbered(state.serial + 1).stacks;
        lock.save(&mut state, "write").unwrap();
    }
}

/// A state of some size that shows its serial throughout.
fn numbered(serial: u64) -> State {
    let outputs =
        (0..20).map(|n| (n.to_string(), format!("{serial} ").repeat(500).into())).collect();
    State {
        stacks: [("Shop".to_owned(), Deployed { outputs, ..Deployed::default() })].into(),
        ..State::default()
    }
}

fn start(project: &Project, role: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    testkit::isolate(&mut command).envs(project.variables.iter().cloned()).env("WORKER", role);
    command
        .args(["--exact", "backends::worker", "--ignored", "--nocapture"])
        .current_dir(project.path(""));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    (child, lines)
}

fn one_of_twenty_wins(project: &Project) {
    project.synth("env init race --select").exits(0);
    let mut racers = Vec::from_iter((0..20).map(|_| start(project, "race")));
    racers.iter_mut().for_each(|(_, lines)| assert_eq!(lines.next().unwrap(), "ready"));
    for (child, _) in &mut racers {
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"go\n").unwrap();
    }
    let said =
        Vec::from_iter(racers.iter_mut().map(|(child, lines)| (child.id(), lines.next().unwrap())));
    let (won, lost): (Vec<_>, Vec<_>) = said.into_iter().partition(|(_, line)| line == "won");
    assert_eq!(won.len(), 1, "{lost:?}");
    let holder = format!("(process {}, `race`) since 20", won[0].0);
    assert!(lost.iter().all(|(_, line)| line.contains(&holder) && line.contains('@')), "{lost:?}");
    racers.iter_mut().for_each(|(child, _)| drop((child.kill(), child.wait())));
    project.synth("destroy").exits(1).says(&holder);
    project.synth("env unlock").exits(0).says(&holder);
    project.synth("destroy").exits(0);
}

fn kills_leave_the_old_version_or_the_new(project: &Project, kills: u32) {
    let (mut expected, mut one_write) = (0..=0, Duration::ZERO);
    for round in 0..=kills {
        let (mut child, mut lines) = start(project, "kills");
        let opened = lines.next().unwrap();
        let opened: u64 = opened.parse().unwrap_or_else(|_| panic!("{opened} {:?}", lines.next()));
        assert!(expected.contains(&opened), "{opened} is not in {expected:?}");
        let (began, mut last) = (Instant::now(), opened);
        if round == 0 {
            last = lines.next().unwrap().parse().unwrap();
            one_write = began.elapsed();
        }
        // The golden ratio spreads the moments evenly over a write and a half.
        std::thread::sleep(one_write.mul_f64((f64::from(round) * 0.618).fract() * 1.5));
        let _ = (child.kill(), child.wait());
        let last = lines.last().map_or(last, |line| line.parse().unwrap());
        expected = last..=last + 1;
    }
    assert!(*expected.start() > 1, "no write ever finished");
}

fn state_is_exported_imported_and_migrated(project: &Project, url: &str) {
    project.synth("env init moves --select").exits(0);
    let state = State { project: "shop".into(), environment: "moves".into(), ..numbered(7) };
    project.write("first.json", &state.to_text().unwrap());
    project.synth("env import first.json").exits(0).says("as version 1");
    project
        .synth("env import first.json --env race")
        .exits(2)
        .says("state of the environment moves, not of race");
    project.write("empty.json", &State { stacks: [].into(), ..state }.to_text().unwrap());
    project.synth("env import empty.json").exits(2).says("is newer");
    project.synth("env import empty.json --force").exits(0);
    project.synth("env export old.json --serial 1").exits(0);
    project.synth("env import old.json --force").exits(0);
    let [state, history] =
        ["env export", "env history"].map(|command| project.synth(command).exits(0).out);
    assert_eq!(history.lines().count(), 3);

    let unset =
        |arguments: &str| super::run(project.command(arguments).env_remove("FORMWORK_BACKEND_URL"));
    project.synth("env migrate file://./elsewhere").exits(0).says("Copied 3 versions");
    project.synth("outputs").exits(2).says("has moved");
    assert_eq!(unset("env export").exits(0).out, state);
    unset(&format!("env migrate {url}")).exits(0);
    assert_eq!([project.synth("env export").out, unset("env history").out], [state, history]);
}

fn suite(project: Project, url: &str, kills: u32) {
    let project = project.with("FORMWORK_BACKEND_URL", url);
    one_of_twenty_wins(&project);
    kills_leave_the_old_version_or_the_new(&project, kills);
    state_is_exported_imported_and_migrated(&project, url);
}

#[test]
fn a_folder() {
    suite(Project::new("app"), "file://./state", 200);
}

#[test]
fn minio() {
    let (Some(mut minio), data) = (testkit::tool("minio"), tempfile::tempdir().unwrap()) else {
        return;
    };
    std::fs::create_dir_all(data.path().join("data/state")).unwrap();
    minio.envs([
        ("MINIO_ROOT_USER", "test"),
        ("MINIO_ROOT_PASSWORD", "test-test"),
        ("MINIO_BROWSER", "off"),
        ("MINIO_UPDATE", "off"),
    ]);
    let server = Server::start(minio, |minio, port| {
        minio
            .env("HOME", data.path())
            .args(["server", "--address", &format!("127.0.0.1:{port}")])
            .arg(data.path().join("data"));
    });
    let project = Project::new("app").with("AWS_SECRET_ACCESS_KEY", "test-test");
    let url = format!("s3://state/team?endpoint={}", server.url);
    let home = project.path("home");
    let login = |url: &str| {
        super::run(project.command(&format!("login {url}")).env("FORMWORK_HOME", &home))
    };
    testkit::wait_until("MinIO serves its bucket", || login(&url).code == 0);
    login(&url.replace("state", "absent")).exits(2).says("NoSuchBucket");
    suite(project, &url, 200);
}

#[test]
fn azurite() {
    let (Some(azurite), Some(mut node)) = (testkit::tool("azurite-blob"), testkit::tool("node"))
    else {
        return;
    };
    let key = "dGVzdA==";
    let server = Server::start(azurite, |azurite, port| {
        azurite.args("--inMemoryPersistence --skipApiVersionCheck --disableTelemetry --blobHost 127.0.0.1 --blobPort".split(' '));
        azurite.arg(port.to_string()).env("AZURITE_ACCOUNTS", format!("test:{key}"));
    });

    let create = format!(
        "const s = require('@azure/storage-blob'); \
         new s.ContainerClient('{}/test/state', new s.StorageSharedKeyCredential('test', '{key}')).create()",
        server.url
    );
    testkit::stdout(node.current_dir(testkit::root().join(".tools")).args(["-e", &create]));
    let url = format!("azblob://state/team?storage_account=test&endpoint={}/test", server.url);
    suite(Project::new("app").with("AZURE_STORAGE_KEY", key), &url, 200);
}

#[test]
fn a_server_that_ignores_or_rejects_conditional_writes_is_refused() {
    for (status, verb) in [(200, "ignores"), (400, "rejects")] {
        let url = testkit::serve(move |request| {
            assert!(
                request.head.contains("/probe-") || request.head.starts_with("get"),
                "{}",
                request.head
            );
            if request.head.contains("list-type") {
                return (200, "<ListBucketResult></ListBucketResult>".to_owned());
            }
            let is_conditional = request.head.contains("if-none-match");
            (
                if is_conditional {
                    status
                } else if request.head.starts_with("get") {
                    404
                } else {
                    200
                },
                String::new(),
            )
        });
        let project =
            Project::new("app").with("FORMWORK_BACKEND_URL", &format!("s3://state?endpoint={url}"));
        project.synth("destroy --yes").exits(2).says(&format!("{verb} conditional writes"));
    }
}
