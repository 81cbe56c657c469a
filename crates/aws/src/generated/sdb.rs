// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod domain;
    type Domain("AWS::SDB::Domain", "aws-resource-sdb-domain") {
        description("Description", String);
    }
    attributes {
        id("Id", String);
    }
}
