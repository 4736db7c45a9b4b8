//! The last frame: its scene, and the tree and the pixels that were made from it.

use super::focus::Focus;
use super::transition::Transition;
use crate::protocol::event::Viewport;
use crate::protocol::output::{Node, PixelRect};
use crate::render::Renderer;
use crate::ui::layout::Layout;
use crate::ui::look::Look;
use crate::ui::scene::{Control, ControlId, Scene};
use crate::ui::theme::{WARM, factor};
use crate::words::Language;

pub struct View {
    pub viewport: Viewport,
    /// The system's, from one up.
    pub text_scale: f32,
    pub layout: Layout,
    pub scene: Scene,
    /// Whether something has happened since `scene` was made.
    pub stale: bool,
    pub transition: Transition,
    pub renderer: Renderer,
    /// As the shell last got it, and the control behind each of its nodes.
    tree: Vec<Node>,
    ids: Vec<ControlId>,
}

impl Default for View {
    fn default() -> Self {
        let viewport = Viewport::new(0, 0, 1.0);
        let layout = Layout::new(viewport, 1.0);
        View {
            viewport,
            text_scale: 1.0,
            layout,
            scene: Scene::new(&WARM, layout.area),
            stale: true,
            transition: Transition::default(),
            renderer: Renderer::default(),
            tree: Vec::new(),
            ids: Vec::new(),
        }
    }
}

impl View {
    /// The one that the viewport calls for, with this size of text.
    pub fn layout_for(&self, look: Look) -> Layout {
        Layout::new(self.viewport, factor(look.text_size) * self.text_scale)
    }

    pub fn resize(&mut self, layout: Layout) {
        self.layout = layout;
        self.renderer.resize(layout.pixels.0, layout.pixels.1);
    }

    pub fn damage(&mut self) -> Vec<PixelRect> {
        self.renderer.update(self.scene.theme.background, &self.scene.shapes, self.layout.scale)
    }

    /// The accessibility tree, if it has changed. In most frames it has not, so it is compared before it is made.
    pub fn new_tree(&mut self, focus: &Focus) -> Option<Vec<Node>> {
        let (controls, zoom) = (&self.scene.controls, self.layout.zoom);
        if !controls.iter().map(|control| &control.id).eq(&self.ids) {
            self.ids = controls.iter().map(|control| control.id.clone()).collect();
        }
        let focused = focus.shown(&self.scene).map(|control| &control.id);
        let is_focused = |control: &Control| focused == Some(&control.id);
        let is_same = |(node, control)| stands_for(node, control, zoom, is_focused(control));
        if self.tree.len() == controls.len() && self.tree.iter().zip(controls).all(is_same) {
            return None;
        }
        self.tree = controls.iter().map(|control| node_of(control, zoom, is_focused(control))).collect();
        Some(self.tree.clone())
    }

    /// The control behind this node of the last tree.
    pub fn id_of_node(&self, index: usize) -> Option<ControlId> {
        self.ids.get(index).cloned()
    }
}

fn node_of(control: &Control, zoom: f32, is_focused: bool) -> Node {
    Node {
        role: control.role,
        label: control.label.clone(),
        value: control.value.clone(),
        reading: control.reading.clone(),
        rect: control.rect.scaled(zoom),
        on: control.on,
        enabled: control.action.is_some(),
        language: control.language.map(Language::tag),
        focused: is_focused,
    }
}

/// Whether `node_of` would give this node.
fn stands_for(node: &Node, control: &Control, zoom: f32, is_focused: bool) -> bool {
    let Node { role, label, value, reading, rect, on, enabled, language, focused } = node;
    *role == control.role
        && *label == control.label
        && *value == control.value
        && *reading == control.reading
        && *rect == control.rect.scaled(zoom)
        && *on == control.on
        && *enabled == control.action.is_some()
        && *language == control.language.map(Language::tag)
        && *focused == is_focused
}
