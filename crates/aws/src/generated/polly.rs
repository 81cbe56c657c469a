// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod lexicon;
    type Lexicon("AWS::Polly::Lexicon", "aws-resource-polly-lexicon") {
        content("Content", String);
        name("Name", String);
    }
    attributes {
        alphabet("Alphabet", String);
        arn("Arn", String);
        language_code("LanguageCode", String);
        last_modified("LastModified", String);
        lexemes_count("LexemesCount", i64);
        size("Size", i64);
    }
}
