//! Turns a catalogue in Fluent's format into the names and tables that `src/words` includes.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::error::Error;

type Outcome<T> = Result<T, Box<dyn Error>>;
type Translate = fn(&str) -> String;

/// A message's value, or one of its attributes.
struct Message<'a> {
    name: &'a str,
    attribute: Option<&'a str>,
    pattern: Pattern<&'a str>,
    /// In the order in which a `Text` holds their values.
    arguments: Vec<&'a str>,
}

pub struct Catalogue<'a>(Vec<Message<'a>>);

fn note_arguments<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<&'a str>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        if let InlineExpression::VariableReference { id } = inline
            && !found.contains(&id.name)
        {
            found.push(id.name);
        }
        variants.iter().for_each(|variant| note_arguments(&variant.value, found));
    }
}

impl<'a> Message<'a> {
    fn new(name: &'a str, attribute: Option<&'a str>, pattern: Pattern<&'a str>) -> Self {
        let mut arguments = Vec::new();
        note_arguments(&pattern, &mut arguments);
        Message { name, attribute, pattern, arguments }
    }

    /// A constant if it has no arguments, and otherwise a struct with a field for each.
    fn declaration(&self, index: usize) -> String {
        let name = self.attribute.unwrap_or(self.name);
        if self.arguments.is_empty() {
            return format!("pub const {name}: Message = Message({index});\n");
        }
        let fields: String = self.arguments.iter().map(|argument| format!("pub {argument}: Text,")).collect();
        let values: String = self.arguments.iter().map(|argument| format!("self.{argument},")).collect();
        format!(
            "pub struct {name} {{ {fields} }}\n\
             impl {name} {{ pub fn text(self) -> Text {{ Text::Message(Message({index}), vec![{values}]) }} }}\n"
        )
    }

    fn argument(&self, inline: &InlineExpression<&str>) -> Outcome<usize> {
        let index = match inline {
            InlineExpression::VariableReference { id } => self.arguments.iter().position(|&name| name == id.name),
            _ => None,
        };
        Ok(index.ok_or_else(|| format!("{}: only its arguments, selectors and quoted text go in braces", self.name))?)
    }

    fn parts(&self, pattern: &Pattern<&str>, translate: Translate) -> Outcome<String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            parts.push(match element {
                PatternElement::TextElement { value } => format!("Words({:?})", translate(value)),
                PatternElement::Placeable { expression } => self.placeable(expression, translate)?,
            });
        }
        Ok(format!("&[{}]", parts.join(",")))
    }

    fn placeable(&self, expression: &Expression<&str>, translate: Translate) -> Outcome<String> {
        Ok(match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                format!("Words({:?})", unescape_unicode_to_string(value))
            }
            Expression::Inline(inline) => format!("Argument({})", self.argument(inline)?),
            Expression::Select { selector, variants } => {
                let variants = variants.iter().map(|variant| self.variant(variant, translate));
                format!("Select({}, &[{}])", self.argument(selector)?, variants.collect::<Outcome<String>>()?)
            }
        })
    }

    fn variant(&self, variant: &Variant<&str>, translate: Translate) -> Outcome<String> {
        let key = match variant.key {
            VariantKey::Identifier { name } => format!("Key::Name({name:?})"),
            VariantKey::NumberLiteral { value } => format!("Key::Number({value})"),
        };
        let parts = self.parts(&variant.value, translate)?;
        Ok(format!("Variant {{ key: {key}, is_default: {}, parts: {parts} }},", variant.default))
    }
}

/// The plural category of each number below 200.
fn plurals(tag: &str) -> Outcome<String> {
    let rules = PluralRules::create(tag.parse::<unic_langid::LanguageIdentifier>()?, PluralRuleType::CARDINAL)?;
    let category = |number: u32| Ok(format!("{:?}", rules.select(number)?).to_lowercase());
    Ok(format!("{:?}", (0..200).map(category).collect::<Outcome<Vec<_>>>()?))
}

impl<'a> Catalogue<'a> {
    pub fn parse(source: &'a str) -> Outcome<Self> {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("the catalogue is invalid in line {line}: {}", errors[0])
        })?;
        let mut messages = Vec::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            messages.extend(message.value.map(|pattern| Message::new(name, None, pattern)));
            for attribute in message.attributes {
                messages.push(Message::new(name, Some(attribute.id.name), attribute.value));
            }
        }
        Ok(Catalogue(messages))
    }

    /// An item for each message. A message's attributes are in a module of its name.
    pub fn names(&self) -> String {
        let numbered = Vec::from_iter(self.0.iter().enumerate());
        let mut source = String::new();
        for group in numbered.chunk_by(|(_, a), (_, b)| a.name == b.name && a.attribute.is_some()) {
            let items: String = group.iter().map(|(index, message)| message.declaration(*index)).collect();
            source += &match group[0].1 {
                Message { attribute: None, .. } => items,
                Message { name, .. } => format!("pub mod {name} {{ use super::*;\n{items}}}\n"),
            };
        }
        source
    }

    /// A `Catalogue` for the language of this `tag`: that `wording`, put through `translate`. Messages and arguments are
    /// in this catalogue's order, whatever theirs is.
    pub fn table(&self, tag: &str, wording: &Catalogue, translate: Translate) -> Outcome<String> {
        let parts = |message: &Message| {
            let worded = wording.0.iter().find(|it| (it.name, it.attribute) == (message.name, message.attribute));
            message.parts(&worded.ok_or_else(|| format!("{tag} lacks {}", message.name))?.pattern, translate)
        };
        let patterns = self.0.iter().map(parts).collect::<Outcome<Vec<_>>>()?.join(",\n");
        Ok(format!("Catalogue {{ plurals: {}, patterns: &[\n{patterns}\n] }}", plurals(tag)?))
    }
}
