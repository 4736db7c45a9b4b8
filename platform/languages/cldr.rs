//! Turns CLDR's forms of dates and numbers into messages.

use crate::list::{LANGUAGES, catalogue_paths};
use crate::package;
use anyhow::{Context, Result, bail};
use serde_json::Value;
use std::fs;

const VERSION: &str = "48.2.0";
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// What one of a package's files says of a language. CLDR names Brazil's Portuguese `pt`, without its region.
fn read(package_name: &str, tag: &str, file: &str) -> Result<Value> {
    let locales = package(package_name, VERSION)?.join("main");
    let locale = if locales.join(tag).exists() { tag } else { tag.split('-').next().unwrap_or(tag) };
    let json = fs::read(locales.join(locale).join(file)).with_context(|| format!("CLDR has no {tag}"))?;
    Ok(serde_json::from_slice::<Value>(&json)?["main"][locale].take())
}

fn calendar(tag: &str) -> Result<Value> {
    Ok(read("cldr-dates-full", tag, "ca-gregorian.json")?["dates"]["calendars"]["gregorian"].take())
}

fn text_at<'a>(json: &'a Value, path: &str) -> Result<&'a str> {
    json.pointer(path).and_then(Value::as_str).with_context(|| format!("CLDR has no {path}"))
}

/// The last variant is the default.
fn selector(argument: &str, variants: Vec<(String, String)>) -> String {
    let mut text = format!("{{ ${argument} ->\n");
    for (index, (key, value)) in variants.iter().enumerate() {
        let mark = if index + 1 == variants.len() { '*' } else { ' ' };
        text += &format!("       {mark}[{key}] {value}\n");
    }
    text + "    }"
}

fn months(calendar: &Value, form: &str) -> Result<String> {
    let variant = |month: u8| Ok((month.to_string(), text_at(calendar, &format!("/months/{form}/{month}"))?.into()));
    Ok(selector("month", (1..=12).map(variant).collect::<Result<_>>()?))
}

fn weekdays(calendar: &Value, width: &str) -> Result<String> {
    let variant = |(number, day): (usize, &str)| {
        Ok((number.to_string(), text_at(calendar, &format!("/days/stand-alone/{width}/{day}"))?.into()))
    };
    Ok(selector("weekday", WEEKDAYS.into_iter().enumerate().map(variant).collect::<Result<_>>()?))
}

fn two_digits(argument: &str) -> String {
    let padded = (0..10).map(|number| (number.to_string(), format!("0{number}")));
    selector(argument, padded.chain([("other".into(), format!("{{ ${argument} }}"))]).collect())
}

/// One field of a pattern, such as `MMM`.
fn field(letters: &str, calendar: &Value) -> Result<String> {
    Ok(match letters {
        "y" => "{ $year }".into(),
        "M" | "L" => "{ $month }".into(),
        "MMM" => months(calendar, "format/abbreviated")?,
        "MMMM" => months(calendar, "format/wide")?,
        "LLLL" => months(calendar, "stand-alone/wide")?,
        "d" => "{ $day }".into(),
        "H" => "{ $hour }".into(),
        "MM" => two_digits("month"),
        "dd" => two_digits("day"),
        "HH" => two_digits("hour"),
        "mm" => "{ $minutes }".into(),
        _ => bail!("the field {letters} of a date is not supported"),
    })
}

/// In a pattern a run of one letter is a field, except between apostrophes.
fn message(pattern: &str, calendar: &Value) -> Result<String> {
    let mut message = String::new();
    for (index, part) in pattern.split('\'').enumerate() {
        for run in Vec::from_iter(part.chars()).chunk_by(char::eq) {
            let (is_field, run) = (index % 2 == 0 && run[0].is_ascii_alphabetic(), String::from_iter(run));
            message += &if is_field { field(&run, calendar)? } else { run };
        }
    }
    Ok(message)
}

fn dates(tag: &str) -> Result<Vec<(&'static str, String)>> {
    let names = calendar(tag)?;
    // English puts the day first, as most countries do that speak it.
    let patterns = calendar(if tag == "en" { "en-001" } else { tag })?["dateTimeFormats"].take();
    let with = |fields: &str| message(text_at(&patterns, &format!("/availableFormats/{fields}"))?, &names);
    let date_and_time = message(text_at(&patterns, "/medium")?, &names)?;
    Ok(vec![
        ("date", with("yMMMd")?),
        ("date_and_time", date_and_time.replace("{1}", "{ $date }").replace("{0}", &with("Hm")?)),
        ("month_and_year", with("yMMMM")?),
        ("weekday_name", weekdays(&names, "wide")?),
        ("weekday_letter", weekdays(&names, "narrow")?),
    ])
}

fn numbers(tag: &str) -> Result<Vec<(&'static str, String)>> {
    let numbers = read("cldr-numbers-full", tag, "numbers.json")?["numbers"].take();
    let symbol = |name| text_at(&numbers, &format!("/symbols-numberSystem-latn/{name}"));
    let groups_four_digits = text_at(&numbers, "/minimumGroupingDigits")? == "1";
    let quoted = |mark: &str| format!("{{ \"{mark}\" }}");
    Ok(vec![
        ("group_mark", quoted(symbol("group")?)),
        ("group_mark_in_four_digits", quoted(if groups_four_digits { symbol("group")? } else { "" })),
        ("decimal", format!("{{ $whole }}{}{{ $fraction }}", symbol("decimal")?)),
    ])
}

pub fn write_all() -> Result<()> {
    for (tag, _) in LANGUAGES {
        let mut source = format!("### Generated by `cargo languages` from CLDR {VERSION}, under ./LICENSE.\n\n");
        for (name, value) in [numbers(tag)?, dates(tag)?].concat() {
            source += &format!("{name} = {value}\n");
        }
        let [_, generated] = catalogue_paths(tag);
        fs::write(generated, source)?;
    }
    fs::copy(package("cldr-dates-full", VERSION)?.join("LICENSE"), "src/words/cldr/LICENSE")?;
    Ok(())
}
