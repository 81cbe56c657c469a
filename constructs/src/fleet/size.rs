use std::ops::RangeInclusive;

/// How many hosts a [`Fleet`](super::Fleet) has. Write it as `6`, or as `6..=8`.
#[derive(Clone, Debug)]
pub struct FleetSize(pub(super) RangeInclusive<u32>);

impl From<u32> for FleetSize {
    fn from(hosts: u32) -> Self {
        Self(hosts..=hosts)
    }
}

impl From<RangeInclusive<u32>> for FleetSize {
    fn from(hosts: RangeInclusive<u32>) -> Self {
        Self(hosts)
    }
}
