//! Any bytes, as a template file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = formwork_document::decode(bytes.to_vec())
        && let Ok(source) = formwork_document::Source::parse("fuzz", text)
    {
        formwork_check::check(&source);
    }
});
