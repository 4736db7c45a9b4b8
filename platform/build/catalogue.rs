//! Reads a catalogue in Fluent's format, and gives its messages' names and patterns.

use crate::Outcome;
use crate::marks::{END, FIRST_ARGUMENT, KEY_END, MESSAGE_END, MOST_ARGUMENTS, SELECT, VARIANT};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

pub type Translate = fn(&str) -> String;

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

    fn argument(&self, inline: &InlineExpression<&str>) -> Outcome<char> {
        let index = match inline {
            InlineExpression::VariableReference { id } => self.arguments.iter().position(|&name| name == id.name),
            _ => None,
        };
        let index = index.ok_or("only its arguments, selectors and quoted text go in braces")?;
        if index >= MOST_ARGUMENTS.into() {
            return Err("it has too many arguments".into());
        }
        Ok((FIRST_ARGUMENT + index as u8).into())
    }

    fn marked(&self, pattern: &Pattern<&str>, translate: Translate) -> Outcome<String> {
        let element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(translate(value)),
            PatternElement::Placeable { expression } => self.placeable(expression, translate),
        };
        pattern.elements.iter().map(element).collect()
    }

    fn placeable(&self, expression: &Expression<&str>, translate: Translate) -> Outcome<String> {
        Ok(match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => unescape_unicode_to_string(value).into(),
            Expression::Inline(inline) => self.argument(inline)?.into(),
            Expression::Select { variants, .. } if variants.last().is_some_and(|last| !last.default) => {
                return Err("the variant with the * must be the last".into());
            }
            Expression::Select { selector, variants } => {
                let variants = variants.iter().map(|variant| self.variant(variant, translate));
                let variants = variants.collect::<Outcome<String>>()?;
                format!("{}{}{variants}{}", char::from(SELECT), self.argument(selector)?, char::from(END))
            }
        })
    }

    fn variant(&self, variant: &Variant<&str>, translate: Translate) -> Outcome<String> {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        let key = if variant.default { "" } else { key };
        Ok(format!("{}{key}{}{}", char::from(VARIANT), char::from(KEY_END), self.marked(&variant.value, translate)?))
    }
}

impl<'a> Catalogue<'a> {
    pub fn parse(source: &'a str) -> Outcome<Self> {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("line {line} is invalid: {}", errors[0])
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

    /// Takes the language's own name out, which the program needs without the other messages.
    pub fn take_name(&mut self) -> Outcome<&'a str> {
        let index = self.0.iter().position(|message| message.name == "language_name");
        match self.0.remove(index.ok_or("language_name is missing")?).pattern.elements[..] {
            [PatternElement::TextElement { value }] => Ok(value),
            _ => Err("language_name must be plain words".into()),
        }
    }

    /// Leaves the messages whose names begin so without words.
    pub fn blank(&mut self, start: &str) {
        let messages = self.0.iter_mut().filter(|message| message.name.starts_with(start));
        messages.for_each(|message| message.pattern.elements.clear());
    }

    fn pattern(&self, name: &str, attribute: Option<&str>) -> Outcome<&Pattern<&'a str>> {
        let found = self.0.iter().find(|message| (message.name, message.attribute) == (name, attribute));
        Ok(&found.ok_or("it is missing")?.pattern)
    }

    /// The patterns of `wording`, put through `translate`. Messages and arguments are in this catalogue's order,
    /// whatever theirs is.
    pub fn patterns(&self, wording: &Catalogue, translate: Translate) -> Outcome<String> {
        let mut patterns = String::new();
        for message in &self.0 {
            let marked = wording.pattern(message.name, message.attribute).and_then(|it| message.marked(it, translate));
            patterns += &marked.map_err(|cause| format!("{}: {cause}", message.name))?;
            patterns.push(MESSAGE_END.into());
        }
        Ok(patterns)
    }
}
