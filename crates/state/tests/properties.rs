//! Any text survives being stored, and no text makes a reader panic.

use formwork_state::{EnvironmentFile, Keyring, Location, Setting, State};
use proptest::prelude::*;

proptest! {
    #![proptest_config(testkit::seeded(128))]

    #[test]
    fn a_setting_or_a_secret_is_read_back_as_it_was_typed(
        text in prop_oneof![testkit::hostile_text(), "[-+]?[0-9._ex]{1,22}"],
    ) {
        let (folder, keyring) = (tempfile::tempdir().unwrap(), Keyring::new().unwrap());
        let mut file = EnvironmentFile::new(folder.path(), "dev", "shop").unwrap();
        file.set("a.plain", &text).unwrap();
        file.set_secret("a.secret", &text, &keyring).unwrap();
        file.save().unwrap();
        let file = EnvironmentFile::read(folder.path(), "dev").unwrap();
        let Setting::Plain(value) = file.get("a.plain").unwrap() else { panic!("a secret") };
        prop_assert_eq!(&value.as_str().map_or(value.to_string(), str::to_owned), &text);
        prop_assert_eq!(file.secret("a.secret", &keyring.rotated().unwrap()).unwrap(), text);
    }

    #[test]
    fn encrypted_data_opens_only_whole_for_its_purpose_and_with_its_key(at in 0_usize..60, other: char) {
        let old = Keyring::new().unwrap();
        let new = old.rotated().unwrap();
        let sealed = new.encrypt(b"some secret", "a").unwrap();
        prop_assert!(new.decrypt(&sealed, "b").is_err() && old.decrypt(&sealed, "a").is_err());
        let changed = format!("{}{other}{}", &sealed[..at], &sealed[at + 1..]);
        prop_assert_eq!(new.decrypt(&changed, "a").is_ok(), changed == sealed);
    }

    #[test]
    fn a_url_is_refused_or_means_the_same_once_printed(
        scheme in "(file|s3|gs|azblob|S3)://(b/|b\\?endpoint=|~/)?",
        rest in testkit::hostile_text(),
    ) {
        // A refused URL does not count as a case, so the test fails if nearly all are refused.
        let Ok(location) = Location::parse(&(scheme + &rest), "/base".as_ref()) else {
            return Err(TestCaseError::reject("refused"));
        };
        let printed = location.to_string();
        prop_assume!(printed.trim() == printed);
        prop_assert_eq!(Location::parse(&printed, "/other".as_ref()).unwrap(), location);
    }

    #[test]
    fn a_state_that_is_cut_short_is_refused(operation in testkit::hostile_text(), kept in 0.0..0.99) {
        let state = State { operation, ..State::default() };
        let text = state.to_text().unwrap();
        prop_assert_eq!(State::parse(&text).unwrap(), state);
        let end = text.floor_char_boundary((text.len() as f64 * kept) as usize);
        prop_assert!(State::parse(&text[..end]).is_err());
    }
}

#[test]
fn of_two_edits_at_once_the_second_is_refused_rather_than_the_first_lost() {
    let folder = tempfile::tempdir().unwrap();
    EnvironmentFile::new(folder.path(), "dev", "shop").unwrap().save().unwrap();
    let [first, second] = ["a", "b"]
        .map(|key| {
            let mut file = EnvironmentFile::read(folder.path(), "dev").unwrap();
            file.set(key, "1").map(|()| file).unwrap()
        })
        .map(|mut file| file.save());
    assert!(first.is_ok() && second.unwrap_err().to_string().contains("has just changed"));
}
