// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod group;
    type Group("AWS::IdentityStore::Group", "aws-resource-identitystore-group") {
        description("Description", String);
        display_name("DisplayName", String);
        identity_store_id("IdentityStoreId", String);
    }
    attributes {
        group_id("GroupId", String);
    }
}

formwork::__resource! {
    mod group_membership;
    type GroupMembership("AWS::IdentityStore::GroupMembership", "aws-resource-identitystore-groupmembership") {
        group_id("GroupId", String);
        identity_store_id("IdentityStoreId", String);
        member_id("MemberId", MemberId);
    }
    attributes {
        membership_id("MembershipId", String);
    }
    struct MemberId("MemberId", "aws-properties-identitystore-groupmembership-memberid") {
        user_id("UserId", String);
    }
}

formwork::__resource! {
    mod user;
    type User("AWS::IdentityStore::User", "aws-resource-identitystore-user") {
        addresses("Addresses", Vec<Addresses>);
        birthdate("Birthdate", String);
        display_name("DisplayName", String);
        emails("Emails", Vec<Emails>);
        identity_store_id("IdentityStoreId", String);
        locale("Locale", String);
        name("Name", Name);
        nick_name("NickName", String);
        phone_numbers("PhoneNumbers", Vec<PhoneNumbers>);
        photos("Photos", Vec<Photos>);
        preferred_language("PreferredLanguage", String);
        profile_url("ProfileUrl", String);
        roles("Roles", Vec<Roles>);
        timezone("Timezone", String);
        title("Title", String);
        user_name("UserName", String);
        user_type("UserType", String);
        website("Website", String);
    }
    attributes {
        arn("Arn", String);
        created_at("CreatedAt", String);
        created_by("CreatedBy", String);
        updated_at("UpdatedAt", String);
        updated_by("UpdatedBy", String);
        user_id("UserId", String);
        user_status("UserStatus", String);
    }
    struct Addresses("Addresses", "aws-properties-identitystore-user-addresses") {
        country("Country", String);
        formatted("Formatted", String);
        locality("Locality", String);
        postal_code("PostalCode", String);
        primary("Primary", bool);
        region("Region", String);
        street_address("StreetAddress", String);
        r#type("Type", String);
    }
    struct Emails("Emails", "aws-properties-identitystore-user-emails") {
        primary("Primary", bool);
        r#type("Type", String);
        value("Value", String);
    }
    struct Name("Name", "aws-properties-identitystore-user-name") {
        family_name("FamilyName", String);
        formatted("Formatted", String);
        given_name("GivenName", String);
        honorific_prefix("HonorificPrefix", String);
        honorific_suffix("HonorificSuffix", String);
        middle_name("MiddleName", String);
    }
    struct PhoneNumbers("PhoneNumbers", "aws-properties-identitystore-user-phonenumbers") {
        primary("Primary", bool);
        r#type("Type", String);
        value("Value", String);
    }
    struct Photos("Photos", "aws-properties-identitystore-user-photos") {
        display("Display", String);
        primary("Primary", bool);
        r#type("Type", String);
        value("Value", String);
    }
    struct Roles("Roles", "aws-properties-identitystore-user-roles") {
        primary("Primary", bool);
        r#type("Type", String);
        value("Value", String);
    }
}
