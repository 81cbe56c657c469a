//! What tells one object from another, and the order to apply them in.

use std::fmt;

use crate::yaml::Yaml;

/// Each kind comes after those that it may need. Any other kind follows them, and webhooks come
/// last, since one that is not yet running would refuse the rest.
const ORDER: &[&str] = &[
    "Namespace",
    "CustomResourceDefinition",
    "PriorityClass",
    "StorageClass",
    "IngressClass",
    "NetworkPolicy",
    "ResourceQuota",
    "LimitRange",
    "PodDisruptionBudget",
    "ServiceAccount",
    "Secret",
    "ConfigMap",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "ClusterRole",
    "ClusterRoleBinding",
    "Role",
    "RoleBinding",
    "Service",
    "DaemonSet",
    "Pod",
    "ReplicationController",
    "ReplicaSet",
    "Deployment",
    "StatefulSet",
    "HorizontalPodAutoscaler",
    "Job",
    "CronJob",
    "Ingress",
    "APIService",
    "GitRepository",
    "OCIRepository",
    "HelmRepository",
];

/// Beside these, any kind whose name starts with `Cluster` and goes on.
const CLUSTER_WIDE: &[&str] = &[
    "Namespace",
    "CustomResourceDefinition",
    "PriorityClass",
    "StorageClass",
    "IngressClass",
    "PersistentVolume",
    "APIService",
    "Node",
    "RuntimeClass",
    "CSIDriver",
    "CSINode",
    "VolumeAttachment",
    "VolumeSnapshotClass",
    "GatewayClass",
    "FlowSchema",
    "PriorityLevelConfiguration",
    "CertificateSigningRequest",
    "PodSecurityPolicy",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
];

pub(crate) fn rank(kind: &str) -> usize {
    let other = if kind.ends_with("WebhookConfiguration") { usize::MAX } else { usize::MAX - 1 };
    ORDER.iter().position(|&known| known == kind).unwrap_or(other)
}

pub(crate) fn is_cluster_wide(kind: &str) -> bool {
    kind.strip_prefix("Cluster").is_some_and(|rest| !rest.is_empty())
        || CLUSTER_WIDE.contains(&kind)
}

/// A kind, a namespace and a name. What is missing is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    pub(crate) kind: String,
    pub(crate) namespace: String,
    pub(crate) name: String,
}

impl Identity {
    /// From an object's `kind` and its `metadata`, or from an override's `manifest` as both.
    pub(crate) fn of(with_kind: &Yaml, metadata: &Yaml) -> Self {
        let text = |map: &Yaml, key| map.get(key).map(Yaml::text).unwrap_or_default();
        Self {
            kind: text(with_kind, "kind"),
            namespace: text(metadata, "namespace"),
            name: text(metadata, "name"),
        }
    }

    /// `None` for what has no `metadata`.
    pub(crate) fn of_object(object: &Yaml) -> Option<Self> {
        Some(Self::of(
            object,
            object.get("metadata").filter(|metadata| metadata.entries().is_some())?,
        ))
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, namespace, name } = self;
        write!(f, "{kind} {namespace}{}{name}", if namespace.is_empty() { "" } else { "/" })
    }
}
