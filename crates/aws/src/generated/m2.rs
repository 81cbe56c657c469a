// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod application;
    type Application("AWS::M2::Application", "aws-resource-m2-application") {
        definition("Definition", Definition);
        description("Description", String);
        engine_type("EngineType", String) [EngineType];
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        role_arn("RoleArn", String);
        tags("Tags", Map<String>);
    }
    attributes {
        application_arn("ApplicationArn", String);
        application_id("ApplicationId", String);
    }
    struct Definition("Definition", "aws-properties-m2-application-definition") {
        content("Content", String);
        s3_location("S3Location", String);
    }
    enum EngineType("EngineType", "aws-resource-m2-application") {
        BLUAGE("bluage");
        MICROFOCUS("microfocus");
    }
}

formwork::__resource! {
    mod deployment;
    type Deployment("AWS::M2::Deployment", "aws-resource-m2-deployment") {
        application_id("ApplicationId", String);
        application_version("ApplicationVersion", i64);
        environment_id("EnvironmentId", String);
    }
    attributes {
        deployment_id("DeploymentId", String);
        status("Status", String);
    }
}

formwork::__resource! {
    mod environment;
    type Environment("AWS::M2::Environment", "aws-resource-m2-environment") {
        description("Description", String);
        engine_type("EngineType", String) [EngineType];
        engine_version("EngineVersion", String);
        high_availability_config("HighAvailabilityConfig", HighAvailabilityConfig);
        instance_type("InstanceType", String);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        network_type("NetworkType", String) [NetworkType];
        preferred_maintenance_window("PreferredMaintenanceWindow", String);
        publicly_accessible("PubliclyAccessible", bool);
        security_group_ids("SecurityGroupIds", Vec<String>);
        storage_configurations("StorageConfigurations", Vec<StorageConfiguration>);
        subnet_ids("SubnetIds", Vec<String>);
        tags("Tags", Map<String>);
    }
    attributes {
        environment_arn("EnvironmentArn", String);
        environment_id("EnvironmentId", String);
    }
    struct EfsStorageConfiguration("EfsStorageConfiguration", "aws-properties-m2-environment-efsstorageconfiguration") {
        file_system_id("FileSystemId", String);
        mount_point("MountPoint", String);
    }
    struct FsxStorageConfiguration("FsxStorageConfiguration", "aws-properties-m2-environment-fsxstorageconfiguration") {
        file_system_id("FileSystemId", String);
        mount_point("MountPoint", String);
    }
    struct HighAvailabilityConfig("HighAvailabilityConfig", "aws-properties-m2-environment-highavailabilityconfig") {
        desired_capacity("DesiredCapacity", i64);
    }
    struct StorageConfiguration("StorageConfiguration", "aws-properties-m2-environment-storageconfiguration") {
        efs("Efs", EfsStorageConfiguration);
        fsx("Fsx", FsxStorageConfiguration);
    }
    enum EngineType("EngineType", "aws-resource-m2-environment") {
        BLUAGE("bluage");
        MICROFOCUS("microfocus");
    }
    enum NetworkType("NetworkType", "aws-resource-m2-environment") {
        DUAL("dual");
        IPV4("ipv4");
    }
}
