//! The one async runtime, which lets all else be plain blocking code.

use std::sync::LazyLock;
use std::time::Duration;

use aws_config::retry::RetryConfig;
use aws_config::timeout::TimeoutConfig;
use aws_config::{Region, SdkConfig};
use tokio::runtime::{Builder, Runtime};

/// Waits for a future. Any number of threads may do so at once.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        let built = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        built.expect("the system can start a thread")
    });
    RUNTIME.block_on(Box::pin(future))
}

/// Credentials, region and endpoint, found as the AWS CLI finds them.
pub fn aws_config(profile: Option<&str>, region: Option<&str>) -> SdkConfig {
    // CloudFormation throttles readily, and the SDK's own three attempts do not outlast it.
    let attempts = std::env::var("AWS_MAX_ATTEMPTS").ok().and_then(|count| count.parse().ok());
    let attempts = attempts.filter(|&count| count > 0).unwrap_or(8);
    let timeouts = TimeoutConfig::builder().operation_attempt_timeout(Duration::from_secs(60));
    let mut loader = aws_config::from_env()
        .retry_config(RetryConfig::standard().with_max_attempts(attempts))
        .timeout_config(timeouts.build());
    if let Some(profile) = profile {
        loader = loader.profile_name(profile);
    }
    if let Some(region) = region {
        loader = loader.region(Region::new(region.to_owned()));
    }
    block_on(loader.load())
}
