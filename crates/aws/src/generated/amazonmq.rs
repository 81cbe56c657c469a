// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod broker;
    type Broker("AWS::AmazonMQ::Broker", "aws-resource-amazonmq-broker") {
        authentication_strategy("AuthenticationStrategy", String) [AuthenticationStrategy];
        auto_minor_version_upgrade("AutoMinorVersionUpgrade", bool);
        broker_name("BrokerName", String);
        configuration("Configuration", ConfigurationId);
        data_replication_mode("DataReplicationMode", String) [DataReplicationMode];
        data_replication_primary_broker_arn("DataReplicationPrimaryBrokerArn", String);
        deployment_mode("DeploymentMode", String) [DeploymentMode];
        encryption_options("EncryptionOptions", EncryptionOptions);
        engine_type("EngineType", String) [EngineType];
        engine_version("EngineVersion", String);
        host_instance_type("HostInstanceType", String);
        ldap_server_metadata("LdapServerMetadata", LdapServerMetadata);
        logs("Logs", LogList);
        maintenance_window_start_time("MaintenanceWindowStartTime", MaintenanceWindow);
        publicly_accessible("PubliclyAccessible", bool);
        resource_share_arns("ResourceShareArns", Vec<String>);
        security_groups("SecurityGroups", Vec<String>);
        storage_size("StorageSize", i64);
        storage_type("StorageType", String) [StorageType];
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Vec<Tag>);
        users("Users", Vec<User>);
    }
    attributes {
        amqp_endpoints("AmqpEndpoints", Vec<String>);
        arn("Arn", String);
        configuration_id("ConfigurationId", String);
        configuration_revision("ConfigurationRevision", String);
        console_urls("ConsoleURLs", Vec<String>);
        engine_version_current("EngineVersionCurrent", String);
        id("Id", String);
        ip_addresses("IpAddresses", Vec<String>);
        mqtt_endpoints("MqttEndpoints", Vec<String>);
        open_wire_endpoints("OpenWireEndpoints", Vec<String>);
        stomp_endpoints("StompEndpoints", Vec<String>);
        wss_endpoints("WssEndpoints", Vec<String>);
    }
    struct ConfigurationId("ConfigurationId", "aws-properties-amazonmq-broker-configurationid") {
        id("Id", String);
        revision("Revision", i64);
    }
    struct EncryptionOptions("EncryptionOptions", "aws-properties-amazonmq-broker-encryptionoptions") {
        kms_key_id("KmsKeyId", String);
        use_aws_owned_key("UseAwsOwnedKey", bool);
    }
    struct LdapServerMetadata("LdapServerMetadata", "aws-properties-amazonmq-broker-ldapservermetadata") {
        hosts("Hosts", Vec<String>);
        role_base("RoleBase", String);
        role_name("RoleName", String);
        role_search_matching("RoleSearchMatching", String);
        role_search_subtree("RoleSearchSubtree", bool);
        service_account_password("ServiceAccountPassword", String);
        service_account_username("ServiceAccountUsername", String);
        user_base("UserBase", String);
        user_role_name("UserRoleName", String);
        user_search_matching("UserSearchMatching", String);
        user_search_subtree("UserSearchSubtree", bool);
    }
    struct LogList("LogList", "aws-properties-amazonmq-broker-loglist") {
        audit("Audit", bool);
        general("General", bool);
    }
    struct MaintenanceWindow("MaintenanceWindow", "aws-properties-amazonmq-broker-maintenancewindow") {
        day_of_week("DayOfWeek", String) [MaintenanceWindowDayOfWeek];
        time_of_day("TimeOfDay", String);
        time_zone("TimeZone", String);
    }
    struct User("User", "aws-properties-amazonmq-broker-user") {
        console_access("ConsoleAccess", bool);
        groups("Groups", Vec<String>);
        password("Password", String);
        replication_user("ReplicationUser", bool);
        username("Username", String);
    }
    enum AuthenticationStrategy("AuthenticationStrategy", "aws-resource-amazonmq-broker") {
        CONFIG_MANAGED("config_managed");
        LDAP("ldap");
        SIMPLE("simple");
    }
    enum DataReplicationMode("DataReplicationMode", "aws-resource-amazonmq-broker") {
        CRDR("crdr");
        NONE("none");
    }
    enum DeploymentMode("DeploymentMode", "aws-resource-amazonmq-broker") {
        ACTIVE_STANDBY_MULTI_AZ("active_standby_multi_az");
        CLUSTER_MULTI_AZ("cluster_multi_az");
        SINGLE_INSTANCE("single_instance");
    }
    enum EngineType("EngineType", "aws-resource-amazonmq-broker") {
        ACTIVEMQ("activemq");
        RABBITMQ("rabbitmq");
    }
    enum MaintenanceWindowDayOfWeek("MaintenanceWindowDayOfWeek", "aws-properties-amazonmq-broker-maintenancewindow") {
        FRIDAY("friday");
        MONDAY("monday");
        SATURDAY("saturday");
        SUNDAY("sunday");
        THURSDAY("thursday");
        TUESDAY("tuesday");
        WEDNESDAY("wednesday");
    }
    enum StorageType("StorageType", "aws-resource-amazonmq-broker") {
        EBS("EBS");
        EFS("EFS");
    }
}

formwork::__resource! {
    mod configuration;
    type Configuration("AWS::AmazonMQ::Configuration", "aws-resource-amazonmq-configuration") {
        authentication_strategy("AuthenticationStrategy", String) [AuthenticationStrategy];
        data("Data", String);
        description("Description", String);
        engine_type("EngineType", String) [EngineType];
        engine_version("EngineVersion", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        id("Id", String);
        revision("Revision", String);
    }
    enum AuthenticationStrategy("AuthenticationStrategy", "aws-resource-amazonmq-configuration") {
        CONFIG_MANAGED("config_managed");
        LDAP("ldap");
        SIMPLE("simple");
    }
    enum EngineType("EngineType", "aws-resource-amazonmq-configuration") {
        ACTIVEMQ("activemq");
        RABBITMQ("rabbitmq");
    }
}

formwork::__resource! {
    mod configuration_association;
    type ConfigurationAssociation("AWS::AmazonMQ::ConfigurationAssociation", "aws-resource-amazonmq-configurationassociation") {
        broker("Broker", String);
        configuration("Configuration", ConfigurationId);
    }
    attributes {
        id("Id", String);
    }
    struct ConfigurationId("ConfigurationId", "aws-properties-amazonmq-configurationassociation-configurationid") {
        id("Id", String);
        revision("Revision", i64);
    }
}
