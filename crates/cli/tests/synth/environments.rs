//! Settings, secrets, and the choice of environment and backend.

use std::time::{Duration, Instant};

use super::{Project, run};

const DEV: &str = "Formwork.dev.toml";

fn with_dev() -> Project {
    let project = Project::new(testkit::example_program("environments"));
    project.synth("env init dev").exits(0);
    project
}

#[test]
fn an_edit_keeps_comments_and_the_app_gets_typed_settings() {
    let project = with_dev();
    project.write(
        DEV,
        "\u{feff}# Ours\r\nversion = 1\r\n\r\n[settings]\r\n# Seconds\r\ndelay = 1  # low\r\n",
    );
    for pair in [
        "delay 9",
        "region eu-west-1",
        "db.version 1.10",
        "db.zip 007",
        "db.ratio -0.5",
        "db.zones [1,2]",
    ] {
        project.synth(&format!("config set {pair}")).exits(0);
    }
    assert_eq!(
        project.read(DEV),
        "# Ours\nversion = 1\nregion = \"eu-west-1\"\n\n[settings]\n# Seconds\ndelay = 9  # low\n\n\
         [settings.db]\nversion = \"1.10\"\nzip = \"007\"\nratio = -0.5\nzones = [1,2]\n".replace('\n', "\r\n")
    );
    project.synth("--print Queues").exits(0).prints("\"DelaySeconds\": 9");
    assert!(project.read("synth.out/manifest.json").contains("unknown-account/eu-west-1"));
    project.synth("config rm db").exits(0);
    assert_eq!(project.synth("config ls").out, "region = eu-west-1\ndelay = 9\n");

    project.synth("config get dealy").exits(2).says("did you mean `delay`");
    project.synth("config set account 12").exits(2).says("not 12 digits");
    project.synth("config set delay.x 1").exits(2).says("`delay` is not a table");
    project.synth("config set delay soon").exits(0);
    project.synth("ls").exits(1).says("environment dev, `delay`: invalid type: string \"soon\"");
    project.synth("config set delay 5 --secret").exits(0);
    project.synth("ls").exits(1).says("must be a `formwork::Secret`");
    project.synth("config set delay 5").exits(2).says("is a secret");
    project.synth("config rm delay").exits(0);
    project.synth("config set api_key 1234").exits(0);
    project.synth("ls").exits(1).says("`api_key`: it is not a secret");
    project.write(DEV, "delay = 1");
    project.synth("ls").exits(2).says("go below a line `[settings]`");
}

#[test]
fn environments_are_chosen_listed_snapshotted_and_removed() {
    let project = with_dev();
    project.synth("env init Dev").exits(2).says("already exists");
    project.synth("env init ../x").exits(2).says("cannot name an environment");
    project.synth("env init prod --region eu-west-1 --select").exits(0);
    project.synth("--print Workers").prints("/workers/prod/");
    run(project.command("--print Workers").env("FORMWORK_ENV", "dev")).prints("/workers/dev/");
    project.synth("ls --env qa").exits(2).says("this project has: dev, prod");
    project.synth("env ls").prints("* prod");
    project.synth("snapshot --update").exits(0);
    assert!(project.read("snapshots/dev/Workers.snap").contains("/workers/dev/"));
    project.synth("config set delay 3 --env dev").exits(0);
    project.synth("snapshot").exits(1);
    project.synth("env rm prod").exits(1).says("pass --yes");
    project.synth("env rm prod --yes").exits(0);
    project.synth("deploy").exits(2).says("choose an environment");
}

#[test]
fn the_first_backend_that_is_set_wins() {
    let project = with_dev();
    let home = project.path("home");
    let project = project.with("FORMWORK_HOME", home.to_str().unwrap());
    let uses = |variable: &str, end: &str| {
        let mut list = project.command("env ls --format json");
        let listed =
            run(list.env("FORMWORK_BACKEND_URL", variable).env("HOME", "/home/a")).exits(0).json();
        assert!(listed["environments"][0]["backend"].as_str().unwrap().ends_with(end), "{listed}");
    };
    uses("", "/.formwork/state");
    project.synth("login file://./logged-in").exits(0);
    uses("", "/logged-in");
    project.synth("logout").exits(0);
    uses("", "/.formwork/state");
    project.synth("login file://./logged-in").exits(0);
    project.write("Formwork.toml", "backend = 'file://~/projects'");
    uses("", "file:///home/a/projects");
    project.synth("config set backend s3://own/prefix").exits(0);
    uses("", "s3://own/prefix");
    uses("gs://variable", "gs://variable");
    project.synth("login postgres://db").exits(2).says("starts with file://");
    assert!(!project.synth("login s3://key:hunter2@bucket").exits(2).err.contains("hunter2"));
}

#[test]
fn a_wrong_passphrase_damage_and_a_newer_version_each_say_so_and_change_nothing() {
    let project = with_dev();
    project.synth("config set api_key hunter2 --secret").exits(0);
    let good = project.read(DEV);
    let flip = |marker: &str, offset: usize| {
        let at = good.find(marker).unwrap() + marker.len() + offset;
        format!(
            "{}{}{}",
            &good[..at],
            if &good[at..=at] == "A" { 'B' } else { 'A' },
            &good[at + 1..]
        )
    };
    let without_keyring =
        String::from_iter(good.split_inclusive('\n').filter(|line| !line.starts_with("keyring")));
    for (text, passphrase, message) in [
        (good.clone(), "open barley", "wrong passphrase"),
        (good.clone(), "", "set FORMWORK_PASSPHRASE or FORMWORK_PASSPHRASE_FILE"),
        (flip("argon2id:", 50), "open sesame", "the keyring is damaged"),
        (flip("encrypted = ", 30), "open sesame", "cannot open the secret `api_key`"),
        (good[..good.len() - 9].to_owned(), "open sesame", "not valid TOML"),
        (good.replace("version = 1", "version = 2\nnew = 1"), "open sesame", "format version 2"),
        (good.replace("v1:argon", "v2:argon"), "open sesame", "format version 2"),
        (String::new(), "open sesame", "it is empty"),
        (without_keyring, "open sesame", "it has secrets and no `keyring`"),
    ] {
        project.write(DEV, &text);
        for command in ["config get api_key", "env change-passphrase"] {
            let mut command = project.command(command);
            run(command
                .env("FORMWORK_PASSPHRASE", passphrase)
                .env("FORMWORK_NEW_PASSPHRASE", "new"))
            .exits(2)
            .says(message);
            assert_eq!(project.read(DEV), text);
        }
    }
    project.write(DEV, &good);
    project.write("pass.txt", "\u{feff}open sesame\r\n");
    let mut get = project.command("config get api_key");
    run(get.env_remove("FORMWORK_PASSPHRASE").env("FORMWORK_PASSPHRASE_FILE", "pass.txt"))
        .prints("hunter2");
}

#[test]
fn a_killed_change_of_passphrase_loses_no_secret() {
    let project = with_dev().with("FORMWORK_NEW_PASSPHRASE", "new");
    project.synth("config set a first --secret").exits(0);
    project.synth("config set db.b second --secret").exits(0);
    let (old, start) = (project.read(DEV), Instant::now());
    project.synth("env change-passphrase").exits(0);
    let whole = start.elapsed();
    project.synth("config get a").exits(2).says("wrong passphrase");
    for tenths in [3, 7, 8, 9, 10, 11, 12, 30] {
        project.write(DEV, &old);
        let mut change = project
            .command("env change-passphrase")
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep((whole * tenths / 10).min(Duration::from_secs(5)));
        let _ = (change.kill(), change.wait());
        let file = formwork_state::EnvironmentFile::read(project.folder.path(), "dev").unwrap();
        let keyring =
            file.unlock(if project.read(DEV) == old { "open sesame" } else { "new" }).unwrap();
        assert_eq!(
            ["a", "db.b"].map(|key| file.secret(key, &keyring).unwrap()),
            ["first", "second"]
        );
    }
}

fn set_secret_by_pipe(project: &Project, key: &str, bytes: &str) -> super::Ran {
    project.write("piped", bytes);
    let piped = std::fs::File::open(project.path("piped")).unwrap();
    run(project.command(&format!("config set {key} --secret")).stdin(piped))
}

#[test]
fn a_piped_secret_loses_only_the_end_of_its_last_line() {
    let project = with_dev();
    for (key, piped, kept) in
        [("a", "one\r\ntwo\rthree\r\n", "one\r\ntwo\rthree"), ("b", "\u{feff}x\n\n", "x\n")]
    {
        set_secret_by_pipe(&project, key, piped).exits(0);
        assert_eq!(project.synth(&format!("config get {key}")).out, format!("{kept}\n"));
    }
}

#[test]
fn a_secret_that_a_target_cannot_take_is_refused_before_any_change() {
    let aws = testkit::replay::Replay::start();
    let project = with_dev().with("AWS_ENDPOINT_URL", &aws.url);
    let before = project.read(DEV);
    set_secret_by_pipe(&project, "api_key", &"x".repeat(200_000)).exits(2).says("200000 bytes");
    assert_eq!(project.read(DEV), before);
    set_secret_by_pipe(&project, "api_key", &"x".repeat(4097)).exits(0).says("over 4096 bytes");
    project.synth("deploy").exits(2).says("the value of api_key has 4097 bytes");
    assert_eq!(aws.changes(), [""; 0]);
}

#[test]
fn a_setting_called_encrypted_is_no_secret() {
    let project = with_dev();
    project.synth("config set disk.encrypted yes").exits(0);
    assert_eq!(project.synth("config get disk.encrypted").exits(0).out, "yes\n");
    project.synth("config set api_key hunter2 --secret").exits(0);
    project.synth("config set disk.encrypted v1:a:b").exits(2).says("would be read as a secret");
    project.synth("config ls").prints("disk.encrypted = yes\n");
}

#[test]
fn another_tools_state_is_not_taken_for_a_newer_export() {
    let project = with_dev();
    for (text, message) in [
        (
            r#"{"version": 4, "terraform_version": "1.9.0", "lineage": "x"}"#,
            "Terraform's own state",
        ),
        (r#"{"version": 3, "deployment": {}}"#, "not what `synth env export` writes"),
    ] {
        project.write("other.json", text);
        project.synth("env import other.json").exits(2).says(message);
    }
}
