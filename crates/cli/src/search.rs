//! Finds and reads the templates that the user names.

use std::path::{Path, PathBuf};

use formwork::ErrorKind;
use formwork::internal::{MAX_TEXT_BYTES, read_text_from};
use formwork_check::Source;

const EXTENSIONS: [&str; 5] = ["json", "yaml", "yml", "template", "cfn"];

/// A file that may be a template.
pub struct Candidate {
    path: PathBuf,
    /// Whether it is a mistake if it turns out to be something else.
    must_be_template: bool,
}

/// Each file as it is, and within each folder what git does not ignore, in sorted order.
pub fn candidates(
    paths: &[PathBuf],
    files_must_be_templates: bool,
) -> (Vec<Candidate>, Vec<String>) {
    let (mut found, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            found.push(Candidate { path: path.clone(), must_be_template: files_must_be_templates });
            continue;
        }
        let mut walk = ignore::WalkBuilder::new(path);
        walk.parents(false)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(|entry| entry.file_name() != "node_modules");
        for entry in walk.build() {
            match entry {
                Ok(entry) if has_extension(entry.path()) && entry.path().is_file() => {
                    found.push(Candidate { path: entry.into_path(), must_be_template: false });
                }
                Ok(_) => {}
                Err(error) => problems.push(error.to_string()),
            }
        }
    }
    (found, problems)
}

/// A file that must be a template.
pub fn read_one(path: &Path) -> anyhow::Result<Source> {
    let read = Candidate { path: path.to_owned(), must_be_template: true }.read();
    read.map_err(anyhow::Error::msg)?
        .ok_or_else(|| anyhow::anyhow!("{} is not a template", path.display()))
}

/// For writing it out again: a key that is given twice would lose one of its values.
pub fn read_whole(path: &Path) -> anyhow::Result<Source> {
    let source = read_one(path)?;
    match source.repeated_key() {
        Some((key, place)) => {
            anyhow::bail!("{place}: {key} is there twice, so a value would be lost; remove one")
        }
        None => Ok(source),
    }
}

fn has_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

impl Candidate {
    /// `None` for a file of another kind. The path `-` is standard input.
    pub fn read(&self) -> Result<Option<Source>, String> {
        let read = if self.path == Path::new("-") {
            read_text_from(std::io::stdin(), "<stdin>".as_ref(), MAX_TEXT_BYTES)
                .and_then(|text| Source::parse("<stdin>", text))
        } else {
            Source::read(&self.path)
        };
        match read {
            Ok(source) => Ok(Some(source)),
            Err(error) if error.kind() == ErrorKind::NotATemplate && !self.must_be_template => {
                Ok(None)
            }
            Err(error) => Err(error.to_string()),
        }
    }
}
