//! Which theme and which speed of animation hold: the player's choice, or else the system's.

use super::App;
use crate::ui::action::{Action, cycle};
use crate::ui::menu::{Item, Menu};
use crate::ui::motion::Speed;
use crate::ui::theme::{THEMES, Theme, ThemeChoice};

/// `None` is the system's.
const SPEEDS: [Option<Speed>; 4] = [None, Some(Speed::Normal), Some(Speed::Fast), Some(Speed::Minimal)];

impl App {
    pub(super) fn speed(&self) -> Speed {
        self.settings.speed.unwrap_or(self.conditions.speed)
    }

    pub(super) fn step_speed(&mut self, steps: i8) {
        self.set(|settings| settings.speed = cycle(&SPEEDS, settings.speed, steps));
    }

    pub(super) fn speed_choice(&self) -> Item {
        Item::choice("Animation", self.settings.speed.map_or("System", Speed::name).into(), Action::StepSpeed)
    }

    pub(super) fn theme_of(&self, choice: ThemeChoice) -> Theme {
        match choice {
            ThemeChoice::System => *Theme::for_system(self.conditions.dark, self.conditions.more_contrast),
            ThemeChoice::BuiltIn(theme) => *theme,
        }
    }

    /// Moving the keyboard's focus over the themes tries each on, and so does holding one.
    pub(super) fn theme_on_screen(&self) -> Theme {
        let scene = &self.view.scene;
        let control = if self.press.is_some() { self.focus.control(scene) } else { self.focus.shown(scene) };
        match control.and_then(|control| control.action) {
            Some(Action::SetTheme(tried)) => self.theme_of(tried),
            _ => self.theme_of(self.settings.theme_choice()),
        }
    }

    pub(super) fn themes_menu(&self) -> Menu {
        let choices = [ThemeChoice::System].into_iter().chain(THEMES.iter().map(ThemeChoice::BuiltIn));
        let chosen = self.settings.theme_choice();
        let option = |choice| Item::Theme { choice, theme: self.theme_of(choice), chosen: choice == chosen };
        Menu::new("Theme", choices.map(option).collect())
    }
}
