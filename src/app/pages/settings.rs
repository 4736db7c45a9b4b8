//! The Settings page, and the themes behind it.

use crate::app::preferences::Preferences;
use crate::app::saves::Saves;
use crate::app::settings::FULL_VOLUME;
use crate::games::Games;
use crate::protocol::event::Platform;
use crate::ui::action::{Action, Dial, Page, Sheet};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::motion::Speed;
use crate::ui::slider::Slider;
use crate::ui::theme::{THEMES, ThemeChoice};
use crate::ui::widgets::{Button, Switch};
use crate::words::text;

pub fn menu(preferences: &Preferences, games: &Games, saves: &Saves, platform: &Platform) -> Menu {
    let settings = &preferences.settings;
    let speed = settings.speed.map_or(text!(animation_system), Speed::name);
    let on = settings.vibration;
    let looks = [(text!(theme), Page::Themes), (text!(customise), Page::Customise(Sheet::First))];
    let mut items = vec![
        Item::Row(looks.map(|(label, page)| Button::new(label, Action::Show(page))).into()),
        Item::choice(choice_name!(choice_animation), speed, Action::StepSpeed),
    ];
    items.push(Item::Switch(Switch {
        label: text!(show_clocks),
        on: !settings.hides_clocks,
        action: Action::ToggleClocks,
    }));
    items.push(Item::Group(vec![
        Item::Switch(Switch { label: text!(sound), on: settings.is_sound_on(), action: Action::ToggleSound }),
        Item::Slider(Slider {
            label: text!(volume),
            value: settings.volume(),
            most: FULL_VOLUME,
            dial: Dial::Volume,
            press: Action::ToggleSound,
        }),
    ]));
    if platform.can_vibrate {
        items.push(Item::Switch(Switch { label: text!(vibration), on, action: Action::ToggleVibration }));
    }
    for id in games.ids().filter(|&id| !games[id].settings().is_empty()) {
        let label = text!(settings_of_game, game = games[id].session().name());
        items.push(Item::button(label, Action::Show(Page::GameSettings(id))));
    }
    items.push(Item::button(text!(handover), Action::Show(Page::Handover)));
    items.push(Item::Row(vec![Button::new(text!(export), Action::Export), Button::new(text!(import), Action::Import)]));
    if saves.can_take_back {
        items.push(Item::button(text!(take_back_import), Action::TakeBackImport));
    }
    items.push(Item::Message(text!(export_help)));
    if platform.has_two_stores {
        items.push(Item::Message(text!(export_two_stores)));
    }
    Menu::new(text!(settings), items)
}

pub fn themes(preferences: &Preferences) -> Menu {
    let chosen = preferences.settings.theme_choice();
    let own = (chosen == ThemeChoice::Own || !preferences.look().is_plain()).then_some(ThemeChoice::Own);
    let choices = [ThemeChoice::System].into_iter().chain(THEMES.iter().map(ThemeChoice::BuiltIn)).chain(own);
    let option = |choice| Item::Theme { choice, theme: preferences.theme_of(choice), chosen: choice == chosen };
    Menu::new(text!(theme), choices.map(option).collect())
}
