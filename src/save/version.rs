//! Each record has its own version: one more than the number of its migrations.

use super::damage::Damage;
use serde_json::Value;
use std::borrow::Cow;

/// Turns a record's data into that of the next version. `None` if it lacks what its own version has.
pub type Migration = fn(&Value) -> Option<Value>;

/// Why a record or an archive cannot be used.
#[derive(Debug, PartialEq)]
pub enum Fault {
    Newer,
    Damaged(Damage),
}

pub fn latest(migrations: &[Migration]) -> usize {
    migrations.len() + 1
}

/// Read before anything else, since a newer version may have changed all the rest.
pub fn read(json: &Value, latest: usize) -> Result<usize, Fault> {
    match json["version"].as_u64() {
        Some(version) if version > latest as u64 => Err(Fault::Newer),
        Some(version @ 1..) => Ok(version as usize),
        _ => Err(Fault::Damaged(Damage::NoVersion)),
    }
}

/// The record's data, as the latest version has it.
pub fn upgrade<'a>(record: &'a Value, migrations: &[Migration]) -> Result<Cow<'a, Value>, Fault> {
    let version = read(record, latest(migrations))?;
    let mut data = Cow::Borrowed(&record["data"]);
    for migration in &migrations[version - 1..] {
        data = Cow::Owned(migration(&data).ok_or(Fault::Damaged(Damage::PartMissing))?);
    }
    Ok(data)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_record_goes_through_the_migrations_that_follow_its_version() {
        let migrations: [Migration; 2] = [|data| Some(json!(data.as_u64()? + 1)), |data| Some(json!([data]))];
        let upgraded = |version: u64, data| {
            upgrade(&json!({ "version": version, "data": data }), &migrations).map(Cow::into_owned)
        };
        assert_eq!([1, 2, 3].map(|version| upgraded(version, json!(7))), [json!([8]), json!([7]), json!(7)].map(Ok));
        assert_eq!(upgraded(4, json!(7)), Err(Fault::Newer));
        assert!(matches!(upgraded(0, json!(7)), Err(Fault::Damaged(_))));
        assert!(matches!(upgraded(1, json!("seven")), Err(Fault::Damaged(_))));
    }
}
