// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod repository;
    type Repository("AWS::CodeCommit::Repository", "aws-resource-codecommit-repository") {
        code("Code", Code);
        kms_key_id("KmsKeyId", String);
        repository_description("RepositoryDescription", String);
        repository_name("RepositoryName", String);
        tags("Tags", Vec<Tag>);
        triggers("Triggers", Vec<RepositoryTrigger>);
    }
    attributes {
        arn("Arn", String);
        clone_url_http("CloneUrlHttp", String);
        clone_url_ssh("CloneUrlSsh", String);
        name("Name", String);
        repository_id("RepositoryId", String);
    }
    struct Code("Code", "aws-properties-codecommit-repository-code") {
        branch_name("BranchName", String);
        s3("S3", S3);
    }
    struct RepositoryTrigger("RepositoryTrigger", "aws-properties-codecommit-repository-repositorytrigger") {
        branches("Branches", Vec<String>);
        custom_data("CustomData", String);
        destination_arn("DestinationArn", String);
        events("Events", Vec<String>) [RepositoryTriggerEvents];
        name("Name", String);
    }
    struct S3("S3", "aws-properties-codecommit-repository-s3") {
        bucket("Bucket", String);
        key("Key", String);
        object_version("ObjectVersion", String);
    }
    enum RepositoryTriggerEvents("RepositoryTriggerEvents", "aws-properties-codecommit-repository-repositorytrigger") {
        ALL("all");
        CREATE_REFERENCE("createReference");
        DELETE_REFERENCE("deleteReference");
        UPDATE_REFERENCE("updateReference");
    }
}
