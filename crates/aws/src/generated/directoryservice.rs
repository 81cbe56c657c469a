// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod microsoft_ad;
    type MicrosoftAd("AWS::DirectoryService::MicrosoftAD", "aws-resource-directoryservice-microsoftad") {
        create_alias("CreateAlias", bool);
        edition("Edition", String) [Edition];
        enable_sso("EnableSso", bool);
        name("Name", String);
        password("Password", String);
        short_name("ShortName", String);
        vpc_settings("VpcSettings", VpcSettings);
    }
    attributes {
        alias("Alias", String);
        directory_id("DirectoryId", String);
        dns_ip_addresses("DnsIpAddresses", Vec<String>);
    }
    struct VpcSettings("VpcSettings", "aws-properties-directoryservice-microsoftad-vpcsettings") {
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum Edition("Edition", "aws-resource-directoryservice-microsoftad") {
        ENTERPRISE("Enterprise");
        STANDARD("Standard");
    }
}

formwork::__resource! {
    mod simple_ad;
    type SimpleAd("AWS::DirectoryService::SimpleAD", "aws-resource-directoryservice-simplead") {
        create_alias("CreateAlias", bool);
        description("Description", String);
        enable_sso("EnableSso", bool);
        name("Name", String);
        password("Password", String);
        short_name("ShortName", String);
        size("Size", String) [Size];
        tags("Tags", Vec<Tag>);
        vpc_settings("VpcSettings", VpcSettings);
    }
    attributes {
        alias("Alias", String);
        directory_id("DirectoryId", String);
        dns_ip_addresses("DnsIpAddresses", Vec<String>);
        id("Id", String);
    }
    struct VpcSettings("VpcSettings", "aws-properties-directoryservice-simplead-vpcsettings") {
        subnet_ids("SubnetIds", Vec<String>);
        vpc_id("VpcId", String);
    }
    enum Size("Size", "aws-resource-directoryservice-simplead") {
        LARGE("Large");
        SMALL("Small");
    }
}
