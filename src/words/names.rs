//! An item for each message of the catalogue, so that a missing or unused one, or a wrong argument, does not compile.

#![allow(non_camel_case_types, non_upper_case_globals)]
#![deny(dead_code)]

use super::{Message, Text};

include!(concat!(env!("OUT_DIR"), "/names.rs"));
