// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod support_permit;
    type SupportPermit("AWS::SupportAuthZ::SupportPermit", "aws-resource-supportauthz-supportpermit") {
        description("Description", String);
        name("Name", String);
        permit("Permit", Permit);
        signing_key_info("SigningKeyInfo", SigningKeyInfo);
        support_case_display_id("SupportCaseDisplayId", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        permit_id("PermitId", String);
        status("Status", String);
    }
    struct ActionSet("ActionSet", "aws-properties-supportauthz-supportpermit-actionset") {
        actions("Actions", Vec<String>);
        all_actions("AllActions", Json);
    }
    struct Condition("Condition", "aws-properties-supportauthz-supportpermit-condition") {
        allow_after("AllowAfter", String);
        allow_before("AllowBefore", String);
    }
    struct Permit("Permit", "aws-properties-supportauthz-supportpermit-permit") {
        actions("Actions", ActionSet);
        conditions("Conditions", Vec<Condition>);
        resources("Resources", ResourceSet);
    }
    struct ResourceSet("ResourceSet", "aws-properties-supportauthz-supportpermit-resourceset") {
        all_resources_in_region("AllResourcesInRegion", Json);
        resources("Resources", Vec<String>);
    }
    struct SigningKeyInfo("SigningKeyInfo", "aws-properties-supportauthz-supportpermit-signingkeyinfo") {
        kms_key("KmsKey", String);
    }
}
