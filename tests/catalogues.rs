//! Every catalogue says all that the English one does, with all the plural forms of its language.

use connect_it_kit::root;
use connect_it_kit::screens::translations;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::{BTreeMap, BTreeSet};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// How the names of messages begin that are worded so that nothing agrees with their number, as with Polish `pkt`.
const WITHOUT_AGREEMENT: [&str; 9] = [
    "es: climb_standing",
    "es: daily_card_yesterday",
    "es: daily_standing",
    "pl: daily_beats_par",
    "pl: daily_short_of_",
    "pl: result_short_of_best",
    "pl: review_cost",
    "pl: rival_",
    "pl: twenty48_short_of_high_score",
];

type Names = BTreeSet<String>;

#[derive(Default)]
struct Message {
    arguments: Names,
    /// The arguments that it writes out, rather than only selects by.
    shown: Names,
    selectors: Vec<Selector>,
}

struct Selector {
    argument: String,
    /// Each key, with the arguments that its variant writes out.
    variants: BTreeMap<String, Names>,
}

impl Message {
    fn of(pattern: &Pattern<&str>) -> Message {
        let mut message = Message::default();
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => message.add(expression),
                PatternElement::TextElement { .. } => {}
            }
        }
        message
    }

    fn add(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.insert(id.name.into());
                self.shown.insert(id.name.into());
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let mut selector = Selector { argument: id.name.into(), variants: BTreeMap::new() };
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    let inner = Message::of(&variant.value);
                    selector.variants.insert(key.into(), inner.shown.clone());
                    self.arguments.extend(inner.arguments);
                    self.shown.extend(inner.shown);
                    self.selectors.extend(inner.selectors);
                }
                self.arguments.insert(id.name.into());
                self.selectors.push(selector);
            }
            _ => {}
        }
    }

    /// Its selectors' keys that stand for a meaning, such as `up` or none at all, rather than for grammar.
    fn cases(&self) -> BTreeSet<(&str, &str)> {
        let is_a_case = |key: &&String| *key == "0" || (key.parse::<u32>().is_err() && !CATEGORIES.contains(&&key[..]));
        let selectors = self.selectors.iter();
        selectors.flat_map(|it| it.variants.keys().filter(is_a_case).map(|key| (&it.argument[..], &key[..]))).collect()
    }
}

fn catalogue(tag: &str) -> BTreeMap<String, Message> {
    let source = std::fs::read_to_string(root().join(format!("src/words/catalogues/{tag}.ftl"))).unwrap();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(&source[..]).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (name, pattern) in attributes.chain(message.value.iter().map(|value| (message.id.name.into(), value))) {
            assert!(messages.insert(name.clone(), Message::of(pattern)).is_none(), "{tag} has {name} twice");
        }
    }
    messages
}

/// The language's plural categories, each with the whole numbers below 200 that take it.
fn plural_forms(tag: &str) -> BTreeMap<String, Vec<u32>> {
    let language: unic_langid::LanguageIdentifier = tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let mut forms: BTreeMap<String, Vec<u32>> = BTreeMap::new();
    for number in 0..200 {
        forms.entry(format!("{:?}", rules.select(number).unwrap()).to_lowercase()).or_default().push(number);
    }
    forms
}

#[test]
fn each_file_is_a_language_of_the_app() {
    let files = root().join("src/words/catalogues").read_dir().unwrap();
    let files = Names::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    assert_eq!(files, translations().iter().chain(&["en"]).map(|tag| format!("{tag}.ftl")).collect());
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments_and_cases() {
    let english = catalogue("en");
    for tag in translations() {
        let translation = catalogue(tag);
        assert!(translation.keys().eq(english.keys()), "{tag} has other messages than English");
        for ((name, original), translated) in english.iter().zip(translation.values()) {
            assert_eq!(translated.arguments, original.arguments, "{tag}: {name}");
            assert_eq!(translated.shown, original.shown, "{tag}: {name}");
            assert!(translated.cases().is_superset(&original.cases()), "{tag}: {name} lacks a variant");
        }
    }
}

#[test]
fn a_message_that_changes_with_a_number_has_all_plural_forms() {
    let (mut faults, mut checked) = (Vec::new(), 0);
    for tag in translations().into_iter().chain(["en"]) {
        let forms = plural_forms(tag);
        for (name, message) in catalogue(tag) {
            for Selector { argument, variants } in &message.selectors {
                // English's article, and a chain, which never has one tile.
                let needs_no_forms = argument == "digits" || (name == "review_joined" && forms.len() == 2);
                if needs_no_forms || !variants.keys().any(|key| CATEGORIES.contains(&&key[..])) {
                    continue;
                }
                checked += 1;
                for (form, numbers) in &forms {
                    // An exact variant takes a number away from its form.
                    let mut numbers = numbers.iter().filter(|it| !variants.contains_key(&it.to_string()));
                    match variants.get(form) {
                        None if numbers.next().is_some() => faults.push(format!("{tag}: {name} lacks [{form}]")),
                        // In Russian `one` is also 21.
                        Some(shown)
                            if numbers.count() > 1 && message.shown.contains(argument) && !shown.contains(argument) =>
                        {
                            faults.push(format!("{tag}: [{form}] of {name} leaves its number out"));
                        }
                        _ => {}
                    }
                }
            }
        }
    }
    assert!(faults.is_empty() && checked > 400, "{checked} checked: {}", faults.join("\n"));
}

/// Turkish leaves a noun in the singular after a number.
#[test]
fn what_english_says_in_the_plural_a_language_with_plurals_does_too() {
    let english = catalogue("en");
    let is_plural = |message: &Message| message.selectors.iter().any(|it| it.variants.contains_key("one"));
    let mut found = BTreeSet::new();
    for tag in translations().into_iter().filter(|&tag| plural_forms(tag).len() > 1 && tag != "tr") {
        let unchanging = catalogue(tag).into_iter().filter(|(_, message)| message.selectors.is_empty());
        found
            .extend(unchanging.filter(|(name, _)| is_plural(&english[name])).map(|(name, _)| format!("{tag}: {name}")));
    }
    found.retain(|name| !WITHOUT_AGREEMENT.iter().any(|start| name.starts_with(start)));
    assert!(found.is_empty(), "these do not select by their number: {found:?}");
}
