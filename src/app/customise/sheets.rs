//! The Customise pages, which follow from the table of parameters.

use super::{Customiser, Picker};
use crate::app::preferences::Preferences;
use crate::drawing::shape::Color;
use crate::games::sample;
use crate::ui::action::{Action, Dial, Edit, Page, Sheet};
use crate::ui::look::parameters::{Kind, PARAMETERS, Range, Unit};
use crate::ui::look::shade::AXES;
use crate::ui::look::{Look, warning};
use crate::ui::menu::{Editor, Item, Menu, SAMPLE, Swatch, choice_name};
use crate::ui::motion::Speed;
use crate::ui::scene::Scene;
use crate::ui::slider::{Gauge, Slider};
use crate::ui::widgets::{Button, RADIUS};
use crate::words::{Message, Text, message, text};

const PLAY: Action = Action::Edit(Edit::PlaySample);

fn show(sheet: Sheet) -> Action {
    Action::Show(Page::Customise(sheet))
}

fn gauge(label: Text, dial: Dial, range: Range, value: u32, colors: Vec<Color>) -> Item {
    let slider = Slider { label, value: range.position(value), most: range.position(range.most), dial, press: PLAY };
    Item::Gauge(Gauge { slider, reading: range.reading(value), colors })
}

fn gauges(mut look: Look, unit: Unit) -> Vec<Item> {
    let items = PARAMETERS.iter().enumerate().filter_map(|(index, parameter)| match parameter.kind {
        Kind::Number(place, range) if range.unit == unit => {
            Some(gauge(parameter.name(), Dial::Parameter(index), range, *place(&mut look), Vec::new()))
        }
        _ => None,
    });
    items.collect()
}

fn swatches(mut look: Look) -> Item {
    let swatches = PARAMETERS.iter().enumerate().filter_map(|(index, parameter)| {
        let Kind::Colour(place) = parameter.kind else { return None };
        Some(Swatch { name: parameter.name(), color: *place(&mut look), action: show(Sheet::Colour(index)) })
    });
    Item::Swatches(swatches.collect())
}

fn axes(Picker { shade, .. }: Picker) -> Vec<Item> {
    let item = |(axis, (name, range)): (usize, (Message, Range))| {
        let colors =
            (0..=range.position(range.most)).map(|position| shade.with(axis, range.value_at(position)).color());
        gauge(name.into(), Dial::Axis(axis), range, shade.0[axis], colors.collect())
    };
    AXES.into_iter().enumerate().map(item).collect()
}

fn advice(sheet: Sheet, speed: Speed) -> Text {
    match sheet {
        Sheet::Times if speed != Speed::Normal => text!(customise_note_times),
        Sheet::Sizes => text!(customise_note_sizes),
        _ => text!(customise_note),
    }
}

fn first_sheet(look: Look, undo: Button) -> Menu {
    let parts = [
        (text!(customise_colours), Sheet::Colours),
        (text!(customise_sizes), Sheet::Sizes),
        (text!(customise_times), Sheet::Times),
    ];
    let reset = Button::new(text!(customise_reset), Action::Edit(Edit::Reset)).enabled(look != Look::of(look.start));
    let items = vec![
        Item::choice(choice_name!(choice_start_from), look.start.name.into(), |steps| {
            Action::Edit(Edit::StepStart(steps))
        }),
        Item::Row(parts.map(|(label, sheet)| Button::new(label, show(sheet))).into()),
        Item::quiet([
            Button::new(text!(customise_copy), show(Sheet::Json)),
            Button::new(text!(customise_paste), Action::Edit(Edit::Paste)),
        ]),
        Item::quiet([reset, undo]),
    ];
    Menu::new(text!(customise), items)
}

impl Customiser {
    pub fn draw(&self, sheet: Sheet, preferences: &Preferences, scene: &mut Scene) {
        let look = preferences.look();
        let undo = Button::new(text!(undo), Action::Undo).repeating().enabled(preferences.settings.can_undo_look());
        let picker = self.picker(sheet, look).map(|(_, picker)| picker);
        let mut menu = match sheet {
            Sheet::Json => {
                return scene.page(
                    &Menu::new(text!(customise_json), vec![Item::Paragraph(look.text().into())]),
                    message!(back),
                );
            }
            Sheet::First => first_sheet(look, undo.clone()),
            Sheet::Colours => Menu::new(text!(customise_colours), vec![swatches(look)]),
            Sheet::Colour(index) => Menu::new(PARAMETERS[index].name(), picker.clone().map(axes).unwrap_or_default()),
            Sheet::Sizes => Menu::new(text!(customise_sizes), gauges(look, Unit::PerCent)),
            Sheet::Times => Menu::new(text!(customise_times), gauges(look, Unit::Milliseconds)),
        };
        if !matches!(sheet, Sheet::First | Sheet::Colours) {
            menu.items.push(Item::quiet([undo]));
        }

        let mut picture = scene.picture(&look.theme(), SAMPLE);
        sample::show(&mut picture, self.playing.unwrap_or(f32::MAX));
        picture.outline(SAMPLE, RADIUS, 2.0, scene.theme.slot);
        if self.playing.is_some() {
            scene.animate();
        }
        let warning = warning(&look.theme());
        let editor = Editor {
            menu,
            sample: picture.shapes,
            play: PLAY,
            is_warning: warning.is_some(),
            note: warning.unwrap_or_else(|| advice(sheet, preferences.speed())),
            field: picker.map(|it| Item::Field {
                label: text!(customise_hex),
                field: it.hex,
                submit: Action::Edit(Edit::SubmitHex),
            }),
        };
        editor.draw(scene);
    }
}
