// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod git_hub_repository;
    type GitHubRepository("AWS::CodeStar::GitHubRepository", "aws-resource-codestar-githubrepository") {
        code("Code", Code);
        connection_arn("ConnectionArn", String);
        enable_issues("EnableIssues", bool);
        is_private("IsPrivate", bool);
        repository_access_token("RepositoryAccessToken", String);
        repository_description("RepositoryDescription", String);
        repository_name("RepositoryName", String);
        repository_owner("RepositoryOwner", String);
    }
    attributes {
        id("Id", String);
    }
    struct Code("Code", "aws-properties-codestar-githubrepository-code") {
        s3("S3", S3);
    }
    struct S3("S3", "aws-properties-codestar-githubrepository-s3") {
        bucket("Bucket", String);
        key("Key", String);
        object_version("ObjectVersion", String);
    }
}
