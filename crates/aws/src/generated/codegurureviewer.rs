// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod repository_association;
    type RepositoryAssociation("AWS::CodeGuruReviewer::RepositoryAssociation", "aws-resource-codegurureviewer-repositoryassociation") {
        bucket_name("BucketName", String);
        connection_arn("ConnectionArn", String);
        name("Name", String);
        owner("Owner", String);
        tags("Tags", Vec<Tag>);
        r#type("Type", String) [Type];
    }
    attributes {
        association_arn("AssociationArn", String);
    }
    enum Type("Type", "aws-resource-codegurureviewer-repositoryassociation") {
        BITBUCKET("Bitbucket");
        CODE_COMMIT("CodeCommit");
        GIT_HUB_ENTERPRISE_SERVER("GitHubEnterpriseServer");
        S3_BUCKET("S3Bucket");
    }
}
