//! The accessibility tree, as invisible elements that lie over what they describe.

use crate::dom::{Outcome, by_id, document};
use crate::field;
use connect_it::{Frame, Node, Rect, Role};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

const INDEX: &str = "data-node";

pub struct Tree {
    root: Element,
    status: Element,
    /// The page's, once it has been set.
    language: &'static str,
    nodes: Vec<Node>,
    /// One for each node.
    elements: Vec<HtmlElement>,
}

/// Written by JavaScript, which spares the page Rust's code for printing floats.
pub fn number_text(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}

fn css_pixels(length: f64) -> String {
    number_text(length) + "px"
}

/// Which node an element stands for, or lies in.
pub fn node_index(element: Element) -> Option<usize> {
    element.closest(&format!("[{INDEX}]")).ok()??.get_attribute(INDEX)?.parse().ok()
}

fn append(parent: &Element, tag: &str, attributes: &[(&str, &str)]) -> Outcome<HtmlElement> {
    let element = document().create_element(tag)?;
    for (name, value) in attributes {
        element.set_attribute(name, value)?;
    }
    parent.append_child(&element)?;
    Ok(element.unchecked_into())
}

fn set_or_remove(element: &Element, name: &str, value: Option<&str>) -> Outcome {
    value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
}

/// Writes what differs from `old`.
fn fill(element: &HtmlElement, node: &Node, old: Option<&Node>) -> Outcome {
    if node.role != Role::Cell && old.is_none_or(|old| old.rect != node.rect) {
        let Rect { x, y, width, height } = node.rect;
        let [x, y, width, height] = [x, y, width, height].map(|length| css_pixels(length.into()));
        element.style().set_css_text(&format!("left:{x};top:{y};width:{width};height:{height};--height:{height}"));
    }
    if old.is_none_or(|old| old.label != node.label) {
        match node.role {
            Role::Grid(_) | Role::Dialog | Role::Textbox(_) | Role::Slider(_) => {
                element.set_attribute("aria-label", &node.label)?
            }
            _ => element.first_element_child().as_ref().unwrap_or(element).set_text_content(Some(&node.label)),
        }
    }
    if old.and_then(|old| old.language) != node.language {
        set_or_remove(element, "lang", node.language)?;
    }
    let state = if node.on { "true" } else { "false" };
    match node.role {
        Role::Cell => set_or_remove(element, "aria-selected", node.on.then_some(state))?,
        Role::Switch => element.set_attribute("aria-checked", state)?,
        Role::Option => element.set_attribute("aria-pressed", state)?,
        Role::Slider(_) => {
            element.set_attribute("aria-valuenow", &node.value)?;
            set_or_remove(element, "aria-valuetext", Some(&*node.reading).filter(|reading| !reading.is_empty()))?;
        }
        Role::Button => {
            set_or_remove(element, "aria-disabled", (!node.enabled).then_some("true"))?;
            set_or_remove(element, "aria-description", Some(&*node.value).filter(|value| !value.is_empty()))?;
        }
        Role::Textbox(_) => field::correct(element.unchecked_ref(), &node.value)?,
        _ => {}
    }
    if node.focused && old.is_none_or(|old| !old.focused) {
        element.focus()?;
        if matches!(node.role, Role::Textbox(_)) {
            element.unchecked_ref::<HtmlInputElement>().select();
        }
    } else if !node.focused && matches!(node.role, Role::Textbox(_)) {
        // A touch elsewhere puts a phone's keyboard away.
        element.blur()?;
    }
    Ok(())
}

impl Tree {
    pub fn new() -> Outcome<Tree> {
        Ok(Tree {
            root: by_id("tree")?,
            status: by_id("status")?,
            language: "",
            nodes: Vec::new(),
            elements: Vec::new(),
        })
    }

    /// So that a screen reader takes the right voice.
    pub fn follow_language(&mut self, frame: &Frame) -> Outcome {
        if std::mem::replace(&mut self.language, frame.language) != frame.language {
            let page = document().document_element().ok_or("no page")?;
            page.set_attribute("lang", frame.language)?;
            page.set_attribute("data-started", "")?;
            document().set_title(frame.title);
        }
        Ok(())
    }

    /// Elements stay for as long as their roles do, so that a screen reader keeps its place.
    pub fn update(&mut self, nodes: Vec<Node>) -> Outcome {
        let kept = nodes.iter().zip(&self.nodes).take_while(|(new, old)| new.role == old.role).count();
        self.elements.drain(kept..).for_each(|element| element.remove());
        for (index, node) in nodes.iter().enumerate() {
            if index >= kept {
                let element = self.create(&nodes[..index], node.role)?;
                element.set_attribute(INDEX, &index.to_string())?;
                self.elements.push(element);
            }
            let old = self.nodes.get(index).filter(|_| index < kept);
            if old != Some(node) {
                fill(&self.elements[index], node, old)?;
            }
        }
        self.nodes = nodes;
        Ok(())
    }

    /// The element for a node that follows `before`.
    fn create(&self, before: &[Node], role: Role) -> Outcome<HtmlElement> {
        let dialog = before.iter().position(|node| node.role == Role::Dialog);
        let parent: &Element = dialog.map_or(&self.root, |index| &self.elements[index]);
        let with_span = |element: HtmlElement| append(&element, "span", &[]).map(|_| element);
        match role {
            Role::Heading => append(parent, if dialog.is_some() { "h2" } else { "h1" }, &[]),
            Role::Button | Role::Option => with_span(append(parent, "div", &[("role", "button"), ("tabindex", "0")])?),
            Role::Switch => with_span(append(parent, "div", &[("role", "switch"), ("tabindex", "0")])?),
            Role::Textbox(_) => {
                append(parent, "input", &[("autocomplete", "off"), ("spellcheck", "false"), ("enterkeyhint", "done")])
            }
            Role::Slider(most) => {
                let most = most.to_string();
                let attributes =
                    [("role", "slider"), ("tabindex", "0"), ("aria-valuemin", "0"), ("aria-valuemax", &most)];
                with_span(append(parent, "div", &attributes)?)
            }
            Role::Dialog => append(parent, "div", &[("role", "dialog")]),
            Role::Grid(_) => {
                append(parent, "div", &[("role", "grid"), ("tabindex", "0"), ("aria-multiselectable", "true")])
            }
            Role::Cell => {
                let size_of = |(index, node): (usize, &Node)| {
                    if let Role::Grid(size) = node.role { Some((index, size)) } else { None }
                };
                let (index, size) = before.iter().enumerate().rev().find_map(size_of).ok_or("a cell outside a grid")?;
                let grid = &self.elements[index];
                if (before.len() - index - 1).is_multiple_of(size) {
                    append(grid, "div", &[("role", "row")])?;
                }
                with_span(append(&grid.last_element_child().ok_or("no row")?, "div", &[("role", "gridcell")])?)
            }
            _ => append(parent, "p", &[]),
        }
    }

    /// For every frame, since a key that the app refuses changes the field but not the tree.
    pub fn correct_field(&self, ink: &str) -> Outcome {
        for (node, element) in self.nodes.iter().zip(&self.elements) {
            if let Role::Textbox(_) = node.role {
                element.style().set_property("color", ink)?;
                field::correct(element.unchecked_ref(), &node.value)?;
            }
        }
        Ok(())
    }

    pub fn announce(&self, announcements: &[String]) {
        if !announcements.is_empty() {
            self.status.set_text_content(Some(&announcements.join(" ")));
        }
    }
}
