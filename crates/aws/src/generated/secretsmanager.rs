// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod resource_policy;
    type ResourcePolicy("AWS::SecretsManager::ResourcePolicy", "aws-resource-secretsmanager-resourcepolicy") {
        block_public_policy("BlockPublicPolicy", bool);
        resource_policy("ResourcePolicy", Json);
        secret_id("SecretId", String);
    }
    attributes {
        id("Id", String);
    }
}

formwork::__resource! {
    mod rotation_schedule;
    type RotationSchedule("AWS::SecretsManager::RotationSchedule", "aws-resource-secretsmanager-rotationschedule") {
        external_secret_rotation_metadata("ExternalSecretRotationMetadata", Vec<ExternalSecretRotationMetadataItem>);
        external_secret_rotation_role_arn("ExternalSecretRotationRoleArn", String);
        hosted_rotation_lambda("HostedRotationLambda", HostedRotationLambda);
        rotate_immediately_on_update("RotateImmediatelyOnUpdate", bool);
        rotation_lambda_arn("RotationLambdaARN", String);
        rotation_rules("RotationRules", RotationRules);
        secret_id("SecretId", String);
    }
    attributes {
        id("Id", String);
    }
    struct ExternalSecretRotationMetadataItem("ExternalSecretRotationMetadataItem", "aws-properties-secretsmanager-rotationschedule-externalsecretrotationmetadataitem") {
        key("Key", String);
        value("Value", String);
    }
    struct HostedRotationLambda("HostedRotationLambda", "aws-properties-secretsmanager-rotationschedule-hostedrotationlambda") {
        exclude_characters("ExcludeCharacters", String);
        kms_key_arn("KmsKeyArn", String);
        master_secret_arn("MasterSecretArn", String);
        master_secret_kms_key_arn("MasterSecretKmsKeyArn", String);
        permissions_boundary_arn("PermissionsBoundaryArn", String);
        role_arn("RoleArn", String);
        rotation_lambda_name("RotationLambdaName", String);
        rotation_type("RotationType", String);
        runtime("Runtime", String);
        superuser_secret_arn("SuperuserSecretArn", String);
        superuser_secret_kms_key_arn("SuperuserSecretKmsKeyArn", String);
        vpc_security_group_ids("VpcSecurityGroupIds", String);
        vpc_subnet_ids("VpcSubnetIds", String);
    }
    struct RotationRules("RotationRules", "aws-properties-secretsmanager-rotationschedule-rotationrules") {
        automatically_after_days("AutomaticallyAfterDays", i64);
        duration("Duration", String);
        schedule_expression("ScheduleExpression", String);
    }
}

formwork::__resource! {
    mod secret;
    type Secret("AWS::SecretsManager::Secret", "aws-resource-secretsmanager-secret") {
        description("Description", String);
        generate_secret_string("GenerateSecretString", GenerateSecretString);
        kms_key_id("KmsKeyId", String);
        name("Name", String);
        replica_regions("ReplicaRegions", Vec<ReplicaRegion>);
        secret_string("SecretString", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String);
    }
    attributes {
        id("Id", String);
    }
    struct GenerateSecretString("GenerateSecretString", "aws-properties-secretsmanager-secret-generatesecretstring") {
        exclude_characters("ExcludeCharacters", String);
        exclude_lowercase("ExcludeLowercase", bool);
        exclude_numbers("ExcludeNumbers", bool);
        exclude_punctuation("ExcludePunctuation", bool);
        exclude_uppercase("ExcludeUppercase", bool);
        generate_string_key("GenerateStringKey", String);
        include_space("IncludeSpace", bool);
        password_length("PasswordLength", i64);
        require_each_included_type("RequireEachIncludedType", bool);
        secret_string_template("SecretStringTemplate", String);
    }
    struct ReplicaRegion("ReplicaRegion", "aws-properties-secretsmanager-secret-replicaregion") {
        kms_key_id("KmsKeyId", String);
        region("Region", String);
    }
}

formwork::__resource! {
    mod secret_target_attachment;
    type SecretTargetAttachment("AWS::SecretsManager::SecretTargetAttachment", "aws-resource-secretsmanager-secrettargetattachment") {
        secret_id("SecretId", String);
        target_id("TargetId", String);
        target_type("TargetType", String);
    }
    attributes {
        id("Id", String);
    }
}
