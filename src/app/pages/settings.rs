//! The Settings page, and the languages and themes behind it.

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
use crate::words::{Language, text};

pub fn menu(preferences: &Preferences, games: &Games, saves: &Saves, platform: &Platform) -> Menu {
    let settings = &preferences.settings;
    let speed = settings.speed.map_or(text!(animation_system), Speed::name);
    let switch = |label, on, action| Item::Switch(Switch { label, on, action });
    let look = vec![
        Item::LanguageLink,
        Item::link(text!(theme), Action::Show(Page::Themes)),
        Item::link(text!(customise), Action::Show(Page::Customise(Sheet::First))),
        Item::choice(choice_name!(choice_animation), speed, Action::StepSpeed),
        switch(text!(show_clocks), !settings.hides_clocks, Action::ToggleClocks),
    ];
    let teaching = vec![
        switch(text!(show_landing), !settings.hides_landing, Action::ToggleLanding),
        switch(text!(show_tips), !settings.hides_tips, Action::ToggleTips),
    ];
    let mut sound = vec![
        switch(text!(sound), settings.is_sound_on(), Action::ToggleSound),
        Item::Slider(Slider {
            label: text!(volume),
            value: settings.volume(),
            most: FULL_VOLUME,
            dial: Dial::Volume,
            press: Action::ToggleSound,
        }),
    ];
    sound.extend(platform.can_vibrate.then(|| switch(text!(vibration), settings.vibration, Action::ToggleVibration)));
    let of_games = games.ids().filter(|&id| !games[id].settings().is_empty()).map(|id| {
        Item::link(text!(settings_of_game, game = games[id].session().name()), Action::Show(Page::GameSettings(id)))
    });
    let mut items = vec![
        Item::List(look),
        Item::List(sound),
        Item::List(teaching),
        Item::List(of_games.collect()),
        Item::link(text!(handover), Action::Show(Page::Handover)),
        Item::Row(vec![Button::new(text!(export), Action::Export), Button::new(text!(import), Action::Import)]),
    ];
    if saves.can_take_back {
        items.push(Item::quiet([Button::new(text!(take_back_import), Action::TakeBackImport)]));
    }
    items.push(Item::Message(text!(export_help)));
    if platform.has_two_stores {
        items.push(Item::Message(text!(export_two_stores)));
    }
    Menu::new(text!(settings), items)
}

pub fn languages(preferences: &Preferences) -> Menu {
    let chosen = preferences.chosen_language();
    let choices = [None].into_iter().chain(Language::all().map(Some));
    Menu::new(text!(language), choices.map(|choice| Item::Language { choice, chosen: choice == chosen }).collect())
}

pub fn themes(preferences: &Preferences) -> Menu {
    let chosen = preferences.settings.theme_choice();
    let own = (chosen == ThemeChoice::Own || !preferences.look().is_plain()).then_some(ThemeChoice::Own);
    let choices = [ThemeChoice::System].into_iter().chain(THEMES.iter().map(ThemeChoice::BuiltIn)).chain(own);
    let option = |choice| Item::Theme { choice, theme: preferences.theme_of(choice), chosen: choice == chosen };
    Menu::new(text!(theme), choices.map(option).collect())
}
