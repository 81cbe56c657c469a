// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod crl;
    type Crl("AWS::RolesAnywhere::CRL", "aws-resource-rolesanywhere-crl") {
        alias_name("AliasName", String);
        crl_data("CrlData", String);
        enabled("Enabled", bool);
        name("Name", String);
        tags("Tags", Vec<Tag>);
        trust_anchor_arn("TrustAnchorArn", String);
    }
    attributes {
        alias_arn("AliasArn", String);
        crl_id("CrlId", String);
    }
}

formwork::__resource! {
    mod profile;
    type Profile("AWS::RolesAnywhere::Profile", "aws-resource-rolesanywhere-profile") {
        accept_role_session_name("AcceptRoleSessionName", bool);
        alias_name("AliasName", String);
        attribute_mappings("AttributeMappings", Vec<AttributeMapping>);
        duration_seconds("DurationSeconds", f64);
        enabled("Enabled", bool);
        managed_policy_arns("ManagedPolicyArns", Vec<String>);
        name("Name", String);
        require_instance_properties("RequireInstanceProperties", bool);
        role_arns("RoleArns", Vec<String>);
        session_policy("SessionPolicy", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        alias_arn("AliasArn", String);
        profile_arn("ProfileArn", String);
        profile_id("ProfileId", String);
    }
    struct AttributeMapping("AttributeMapping", "aws-properties-rolesanywhere-profile-attributemapping") {
        certificate_field("CertificateField", String) [CertificateField];
        mapping_rules("MappingRules", Vec<MappingRule>);
    }
    struct MappingRule("MappingRule", "aws-properties-rolesanywhere-profile-mappingrule") {
        specifier("Specifier", String);
    }
    enum CertificateField("CertificateField", "aws-properties-rolesanywhere-profile-attributemapping") {
        X509_ISSUER("x509Issuer");
        X509_SAN("x509SAN");
        X509_SUBJECT("x509Subject");
    }
}

formwork::__resource! {
    mod trust_anchor;
    type TrustAnchor("AWS::RolesAnywhere::TrustAnchor", "aws-resource-rolesanywhere-trustanchor") {
        alias_name("AliasName", String);
        crl_dp_revocation_enabled("CrlDpRevocationEnabled", bool);
        enabled("Enabled", bool);
        name("Name", String);
        notification_settings("NotificationSettings", Vec<NotificationSetting>);
        source("Source", Source);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        alias_arn("AliasArn", String);
        trust_anchor_arn("TrustAnchorArn", String);
        trust_anchor_id("TrustAnchorId", String);
    }
    struct NotificationSetting("NotificationSetting", "aws-properties-rolesanywhere-trustanchor-notificationsetting") {
        channel("Channel", String) [NotificationChannel];
        enabled("Enabled", bool);
        event("Event", String) [NotificationEvent];
        threshold("Threshold", f64);
    }
    struct Source("Source", "aws-properties-rolesanywhere-trustanchor-source") {
        source_data("SourceData", SourceData);
        source_type("SourceType", String) [TrustAnchorType];
    }
    struct SourceData("SourceData", "aws-properties-rolesanywhere-trustanchor-sourcedata") {
        acm_pca_arn("AcmPcaArn", String);
        x509_certificate_data("X509CertificateData", String);
    }
    enum NotificationChannel("NotificationChannel", "aws-properties-rolesanywhere-trustanchor-notificationsetting") {
        ALL("ALL");
    }
    enum NotificationEvent("NotificationEvent", "aws-properties-rolesanywhere-trustanchor-notificationsetting") {
        CA_CERTIFICATE_EXPIRY("CA_CERTIFICATE_EXPIRY");
        END_ENTITY_CERTIFICATE_EXPIRY("END_ENTITY_CERTIFICATE_EXPIRY");
    }
    enum TrustAnchorType("TrustAnchorType", "aws-properties-rolesanywhere-trustanchor-source") {
        AWS_ACM_PCA("AWS_ACM_PCA");
        CERTIFICATE_BUNDLE("CERTIFICATE_BUNDLE");
    }
}
