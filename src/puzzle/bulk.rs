//! Serialises a long list of numbers as the bytes it is made of, so that a million of them cross
//! to or from a worker at the speed of a copy. The bytes are for this machine only.

use bytemuck::{cast_slice, pod_collect_to_vec};
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(numbers: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(cast_slice(numbers))
}

pub fn deserialize<'de, D, List>(deserializer: D) -> Result<List, D::Error>
where
    D: Deserializer<'de>,
    List: From<Vec<u32>>,
{
    <&[u8]>::deserialize(deserializer).map(|bytes| pod_collect_to_vec(bytes).into())
}
