// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod subscription_provider;
    type SubscriptionProvider("AWS::LicenseManagerLinuxSubscriptions::SubscriptionProvider", "aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider") {
        secret_arn("SecretArn", String);
        subscription_provider_source("SubscriptionProviderSource", String) [SubscriptionProviderSource];
        tags("Tags", Vec<Tag>);
    }
    attributes {
        last_successful_data_retrieval_time("LastSuccessfulDataRetrievalTime", String);
        subscription_provider_arn("SubscriptionProviderArn", String);
        subscription_provider_status("SubscriptionProviderStatus", String);
        subscription_provider_status_message("SubscriptionProviderStatusMessage", String);
    }
    enum SubscriptionProviderSource("SubscriptionProviderSource", "aws-resource-licensemanagerlinuxsubscriptions-subscriptionprovider") {
        RED_HAT("RedHat");
    }
}
