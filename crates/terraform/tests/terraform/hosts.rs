use formwork::{Error, StackArtifact, json};
use formwork_terraform::hosts::{Alicloud, Aws, HostList};
use proptest::prelude::*;

use super::{runner, stack, try_stack};

const HEADER: &str = "instance_name,image_id,instance_type,security_groups,system_disk_size";
const ROWS: [&str; 3] = [
    "web-1,img,ecs.g7.large,sg-1,40",
    "web.1,img,ecs.g7.large,sg-1 sg-2,",
    "1db,img,ecs.r7.large,sg-2,200",
];

fn alicloud(name: &str, text: &str) -> Result<StackArtifact, Error> {
    let list = HostList::parse(name, text)?;
    try_stack(|stack| _ = stack.add("Host", list.on(Alicloud::new("cn-hangzhou"))))
}

fn clean() -> String {
    format!("{HEADER}\n{}\n", ROWS.join("\n"))
}

#[test]
fn the_aws_list_passes_validate_with_the_real_provider() {
    let Some(runner) = runner() else { return };
    let text = "instance_name,host_name,image_id,instance_type,availability_zone,\
                vswitch_id,security_groups,\
                system_disk_category,system_disk_size,instance_charge_type\n\
                web-1,web-1,ami-1,t3.small,eu-west-1a,subnet-1,sg-1;sg-2,cloud_essd,40,Spot\n\
                bare,,ami-1,t3.small,,,,,,";
    let list = HostList::parse("hosts.csv", text).unwrap();
    let hosts = stack(|stack| {
        stack.add("Here", list.clone().on(Aws::new("eu-west-1")));
        stack.add("There", list.on(Aws::new("us-east-1").alias("us")));
    });
    hosts.assert_resource_count("aws_instance", 4).assert_has_resource(
        "aws_instance",
        json!({
            "provider": "aws.us",
            "vpc_security_group_ids": ["sg-1", "sg-2"],
            "root_block_device": {"volume_type": "gp3", "volume_size": 40},
        }),
    );
    runner.write(&hosts).unwrap();
    runner.init().unwrap();
    assert_eq!(runner.validate().unwrap(), []);
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let (clean, expected) = (clean(), alicloud("a.csv", &clean()).unwrap());
    let yaml = "# Ours\nHosts:\n\
                - &a {instance_name: web-1, image_id: img, instance_type: ecs.g7.large, \
                security_groups: sg-1, system_disk_size: 40}\n\
                - {<<: *a, instance_name: web.1, security_groups: [sg-1, sg-2], \
                system_disk_size: }\n\
                - {Instance Name: 1db, image_id: img, instance_type: ecs.r7.large, \
                security_groups: [sg-2], system_disk_size: '200'}";
    let as_json = formwork_document::parse(yaml).ok().unwrap().value["Hosts"].to_string();
    let excel = format!(
        "\u{feff}sep=;\nOur hosts, 2026;;\n;;;;\n{}\n;;;;\n",
        clean.replace(',', ";").replace(";40", ";40,0")
    );
    let excel = excel
        .replace('\n', "\r\n")
        .replace("instance_name", "Instance Name")
        .replace("image_id", "IMAGE_ID");
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("excel.CSV", excel.into_bytes()),
        (
            "unicode.txt",
            format!("\u{feff}{}", clean.replace(',', "\t"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ),
        ("spaced.csv", clean.replace(',', " ,\u{a0}").replace('\n', ",,\n\n# note\n").into_bytes()),
        ("quoted.csv", clean.replace("sg-1 sg-2", "\"sg-1,\nsg-2\"").into_bytes()),
        ("hosts.yaml", yaml.into()),
        ("hosts", as_json.into_bytes()),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let list = HostList::read(folder.path().join(name)).unwrap();
        let read = stack(|stack| _ = stack.add("Host", list.on(Alicloud::new("cn-hangzhou"))));
        assert_eq!(read.text(), expected.text(), "{name}");
    }
}

#[test]
fn what_is_wrong_is_reported_with_its_row() {
    let with = |row: &str| format!("Title\n\n{}{row}\nlast,img,t,sg,20", clean());
    for (name, text, message) in [
        (
            "a.csv",
            with("WEB-1,img,t,sg,20"),
            "row 7: instance_name \"WEB-1\" is also that of row 4\n  --> a.csv:7:1",
        ),
        (
            "a.csv",
            with("new,img,t,sg,5"),
            "row 7: system_disk_size \"5\" is not a whole number from 20 to 500",
        ),
        ("a.csv", with("new,,t,sg,20"), "row 7: image_id is missing"),
        ("a.csv", with(",img,t,sg,20"), "row 7: instance_name is missing"),
        ("a.csv", with("a${b},img,t,sg,20"), "row 7: instance_name \"a${b}\" must have"),
        ("a.csv", with("new,img,t,sg-1,sg-2,20"), "a.csv:7: row 7 has 6 cells"),
        ("a.csv", with("new,img,t"), "row 7 has 3 cells, and the header has 5; add a `,`"),
        ("a.csv", with("new,img,t,sg,\"20"), "row 7 opens a quote"),
        ("a.csv", clean().replace("disk_size", "disk_szie"), "did you mean `system_disk_size`"),
        ("a.csv", clean().replace("system_disk_size", "Image ID"), "is there twice"),
        ("a.csv", String::new(), "no row of column names"),
        ("a.yaml", "- instance_name: 007".to_owned(), "put it in quotes"),
        (
            "a.yaml",
            "- instance_name: aa\n  instance_name: bb".to_owned(),
            "a.yaml:2: `instance_name` is already set on line 1",
        ),
        ("a.csv", format!("{}\n{}", ROWS[2], clean()), "a.csv:1: row 1 reads as a host"),
        ("a.yaml", "hosts: []\nHosts: []".to_owned(), "a.yaml:2: `Hosts` is a second list"),
        ("a.yaml", "hosts: []\nhosts: []".to_owned(), "a.yaml:2: `hosts` is already set"),
        ("a.json", "{}".to_owned(), "expected a list of hosts"),
        ("a.csv", format!("{HEADER}\n{}", "aa,b,c,d,20\n".repeat(10_001)), "may have 10000 hosts"),
    ] {
        let said = alicloud(name, &text).unwrap_err().to_string();
        assert!(said.contains(message), "{message:?} is not in:\n{said}");
    }
}

/// How many hosts the list makes, and the messages of its warnings.
fn count_and_warnings(name: &str, text: &str) -> (usize, Vec<String>) {
    let list = HostList::parse(name, text).unwrap().on(Alicloud::new("cn-hangzhou"));
    let mut app = formwork::App::new();
    let count = app.stack_for("Test", formwork_terraform::Terraform::new()).add("Host", list).len();
    let assembly = app.synth().unwrap();
    let warnings = assembly.warnings().iter().filter(|each| each.rule() != "unknown-column");
    (count, warnings.map(|each| each.message().to_owned()).collect())
}

/// The same list, with a column of notes first.
fn with_notes() -> String {
    format!("note,{HEADER}\nok,{}\n", ROWS.join("\nok,"))
}

#[test]
fn a_row_that_could_be_a_comment_or_a_host_is_refused() {
    for (list, row) in [
        (with_notes(), "#1234 ticket,new,img,t,sg,20"),
        (with_notes(), "#N/A,new,img,t,sg,20"),
        (with_notes(), "# 4, new, img, t, sg, 20"),
        (with_notes(), "#4,new,img,t,sg"),
        (with_notes(), "#4,,img,t,sg,20"),
        (clean(), "#REF!,img,t,sg,20"),
        (clean(), "#N/A, img, t, sg, 20"),
        (clean(), "# a,\"b\nnew,img,t,sg,20\n# c\""),
    ] {
        let said = HostList::parse("a.csv", &format!("{list}{row}\n")).unwrap_err().to_string();
        assert!(said.starts_with("a.csv:5: row 5 starts with \"#"), "{row}: {said}");
        assert!(said.contains("put the cell in quotes"), "{said}");
    }
    let quoted = with_notes() + "\"#N/A\",new,img,t,sg,20";
    assert_eq!(count_and_warnings("a.csv", &quoted), (4, Vec::new()));

    let Some(folder) = testkit::shared("cases/hosts") else { return };
    for name in ["note-starts-with-hash.csv", "numbered-rows.csv"] {
        let said = HostList::read(folder.join(name)).unwrap_err().to_string();
        assert!(said.contains("could be a comment or a host"), "{said}");
    }
}

#[test]
fn a_host_that_is_commented_out_is_said_however_it_is_spaced() {
    for row in ["#new,img,t,sg,20", "# new,img,t,sg,20", "# new, img, t, sg, 20"] {
        let (count, warnings) = count_and_warnings("a.csv", &format!("{}{row}\n", clean()));
        assert!(count == 3 && warnings.len() == 1, "{row}: {warnings:?}");
        assert!(warnings[0].contains("new"), "{warnings:?}");
    }
}

#[test]
fn comments_and_titles_are_passed_over() {
    for line in [
        "#",
        "#web",
        "# The web tier",
        "# The web tier,,,,,",
        "# prod, staging, dev",
        "# Ask ops, or the owner, before you add, move, rename, or remove a host",
    ] {
        for list in [clean(), with_notes()] {
            let text =
                format!("{line}\nOwner,ops,2026\nN,Name,Image,Type,Groups,Disk\n{list}{line}\n");
            assert_eq!(count_and_warnings("a.csv", &text), (3, Vec::new()), "{text}");
        }
    }
    let twice = format!("# {HEADER}\n{}", clean());
    assert_eq!(count_and_warnings("a.csv", &twice), (3, Vec::new()));
}

#[test]
fn a_host_that_is_commented_out_and_a_list_with_none_get_a_warning() {
    for mark in ["#", "# "] {
        let (count, said) =
            count_and_warnings("a.csv", &clean().replace("1db", &format!("{mark}1db")));
        assert_eq!(count, 2);
        assert_eq!(said, ["row 4 is commented out, so a deploy deletes the host 1db if it exists"]);
    }
    for (name, text) in [("a.csv", HEADER), ("a.json", "[]"), ("a.yaml", "hosts: []")] {
        let (count, said) = count_and_warnings(name, text);
        assert!(count == 0 && said[0].starts_with("this list has no hosts"), "{said:?}");
    }
}

#[test]
fn a_prepaid_host_has_a_period_that_is_sold_and_is_force_deleted_only_on_request() {
    let prepaid = |cells: &str| {
        let header = format!("{HEADER},instance_charge_type,period,force_delete");
        alicloud("a.csv", &format!("{header}\n{},PrePaid,{cells}", ROWS[0]))
    };
    for months in 1..=60 {
        let read = prepaid(&format!("{months},"));
        if months <= 9 || months % 12 == 0 {
            let read = read.unwrap();
            read.assert_has_resource("alicloud_instance", json!({"period": months}));
            assert!(!read.text().contains("force_delete"));
        } else {
            let message = format!("row 2: period \"{months}\" is not one of 1 to 9, 12, 24");
            assert!(read.unwrap_err().to_string().contains(&message), "{months}");
        }
    }
    let yaml = "- {instance_name: aa, image_id: i, instance_type: t, security_groups: s, \
                force_delete: true}";
    for read in [prepaid("1,TRUE"), alicloud("a.yaml", yaml)] {
        read.unwrap().assert_has_resource("alicloud_instance", json!({"force_delete": true}));
    }
    let said = prepaid("1,maybe").unwrap_err().to_string();
    assert!(said.contains("row 2: force_delete \"maybe\" is not true or false"), "{said}");
}

proptest! {
    #![proptest_config(testkit::seeded(256))]

    #[test]
    fn removing_or_reordering_rows_changes_no_other_host(
        rows in proptest::sample::subsequence(&ROWS[..], 0..=3).prop_shuffle(),
    ) {
        let all = alicloud("a.csv", &clean()).unwrap();
        let some = alicloud("a.csv", &format!("{HEADER}\n{}", rows.join("\n"))).unwrap();
        prop_assert_eq!(some.template().resources().count(), rows.len());
        for host in some.template().resources() {
            let among_all = all.template().resource(host.logical_id()).unwrap();
            prop_assert_eq!(host.as_map(), among_all.as_map());
        }
    }

    #[test]
    fn whatever_a_first_cell_holds_its_host_is_read_or_the_file_is_refused(
        note in "#?[ #a-z0-9/!]{0,6}",
        delimiter in "[,;\t|] ?",
    ) {
        let text = format!("{}{note},new,img,t,sg,20", with_notes()).replace(',', &delimiter);
        match alicloud("a.csv", &text) {
            Ok(read) => prop_assert_eq!(read.template().resources().count(), 4),
            Err(_) => prop_assert!(note.trim_start().starts_with('#')),
        }
    }

    #[test]
    fn whatever_a_note_holds_the_rows_after_it_are_read_or_the_file_is_refused(
        note in testkit::hostile_text(),
    ) {
        let text = format!("{HEADER},notes\n{},{note}\n{},\n", ROWS[0], ROWS[2]);
        // A refused file does not count as a case, so the test fails if nearly all are refused.
        let Ok(read) = alicloud("a.csv", &text) else {
            return Err(TestCaseError::reject("refused"));
        };
        prop_assert_eq!(read.template().resources().count(), 2);
    }
}
