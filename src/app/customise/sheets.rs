//! The Customise pages, which follow from the table of parameters.

use super::Picker;
use crate::app::App;
use crate::drawing::shape::Color;
use crate::games::sample;
use crate::ui::action::{Action, Dial, Edit, Page, Sheet};
use crate::ui::look::parameters::{Kind, PARAMETERS, Range, Unit};
use crate::ui::look::shade::AXES;
use crate::ui::look::{Look, warning};
use crate::ui::menu::{Editor, Item, Menu, SAMPLE, Swatch};
use crate::ui::motion::Speed;
use crate::ui::scene::Scene;
use crate::ui::slider::{Gauge, Slider};
use crate::ui::widgets::{Button, RADIUS};

const PLAY: Action = Action::Edit(Edit::PlaySample);

fn show(sheet: Sheet) -> Action {
    Action::Show(Page::Customise(sheet))
}

fn gauge(label: &'static str, dial: Dial, range: Range, value: u32, colors: Vec<Color>) -> Item {
    let slider = Slider { label, value: range.position(value), most: range.position(range.most), dial, press: PLAY };
    Item::Gauge(Gauge { slider, reading: range.reading(value), colors })
}

fn gauges(mut look: Look, unit: Unit) -> Vec<Item> {
    let items = PARAMETERS.iter().enumerate().filter_map(|(index, parameter)| match parameter.kind {
        Kind::Number(place, range) if range.unit == unit => {
            Some(gauge(parameter.name, Dial::Parameter(index), range, *place(&mut look), Vec::new()))
        }
        _ => None,
    });
    items.collect()
}

fn swatches(mut look: Look) -> Item {
    let swatches = PARAMETERS.iter().enumerate().filter_map(|(index, parameter)| {
        let Kind::Colour(place) = parameter.kind else { return None };
        Some(Swatch { name: parameter.name, color: *place(&mut look), action: show(Sheet::Colour(index)) })
    });
    Item::Swatches(swatches.collect())
}

fn axes(Picker { shade, .. }: Picker) -> Vec<Item> {
    let item = |(axis, (name, range)): (usize, (&'static str, Range))| {
        let colors =
            (0..=range.position(range.most)).map(|position| shade.with(axis, range.value_at(position)).color());
        gauge(name, Dial::Axis(axis), range, shade.0[axis], colors.collect())
    };
    AXES.into_iter().enumerate().map(item).collect()
}

impl App {
    pub(in crate::app) fn draw_sheet(&self, sheet: Sheet, scene: &mut Scene) {
        let look = self.look();
        let picker = self.picker().map(|(_, picker)| picker);
        let mut menu = match sheet {
            Sheet::Json => return scene.page(&Menu::new("As JSON", vec![Item::Paragraph(look.text())]), "Back"),
            Sheet::First => self.first_sheet(look),
            Sheet::Colours => Menu::new("Colours", vec![swatches(look)]),
            Sheet::Colour(index) => Menu::new(PARAMETERS[index].name, picker.clone().map(axes).unwrap_or_default()),
            Sheet::Sizes => Menu::new("Sizes", gauges(look, Unit::PerCent)),
            Sheet::Times => Menu::new("Times", gauges(look, Unit::Milliseconds)),
        };
        if !matches!(sheet, Sheet::First | Sheet::Colours) {
            menu.items.push(Item::Button(self.undo_button()));
        }

        let mut picture = Scene::new(&look.theme(), SAMPLE);
        sample::show(&mut picture, self.customiser.playing.unwrap_or(f32::MAX));
        picture.outline(SAMPLE, RADIUS, 2.0, scene.theme.slot);
        if self.customiser.playing.is_some() {
            scene.animate();
        }
        let warning = warning(&look.theme());
        let editor = Editor {
            menu,
            sample: picture.shapes,
            play: PLAY,
            is_warning: warning.is_some(),
            note: warning.unwrap_or_else(|| self.advice(sheet).into()),
            field: picker.map(|it| Item::Field { label: "Hex", field: it.hex, submit: Action::Edit(Edit::SubmitHex) }),
        };
        editor.draw(scene);
    }

    fn advice(&self, sheet: Sheet) -> &'static str {
        match sheet {
            Sheet::Times if self.speed() != Speed::Normal => "The Animation setting shortens these.",
            Sheet::Sizes => "Interface text holds in every theme.",
            _ => "Changes go into the theme My own.",
        }
    }

    fn undo_button(&self) -> Button {
        Button::new("Undo", Action::Undo).enabled(self.settings.can_undo_look())
    }

    fn first_sheet(&self, look: Look) -> Menu {
        let parts = [("Colours", Sheet::Colours), ("Sizes", Sheet::Sizes), ("Times", Sheet::Times)];
        let reset = Button::new("Reset to defaults", Action::Edit(Edit::Reset)).enabled(look != Look::of(look.start));
        let items = vec![
            Item::choice("Start from", look.start.name.into(), |steps| Action::Edit(Edit::StepStart(steps))),
            Item::Row(parts.map(|(label, sheet)| Button::new(label, show(sheet))).into()),
            Item::Row(vec![
                Button::new("Copy as JSON", show(Sheet::Json)),
                Button::new("Paste", Action::Edit(Edit::Paste)),
            ]),
            Item::Row(vec![reset, self.undo_button()]),
        ];
        Menu::new("Customise", items)
    }
}
