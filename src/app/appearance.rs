//! Which theme and which speed of animation hold: the player's choice, or else the system's.

use super::App;
use crate::ui::action::{Action, Page, cycle};
use crate::ui::look::{Look, LookError};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::motion::Speed;
use crate::ui::theme::{THEMES, Theme, ThemeChoice};
use crate::words::{Language, text};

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
        Item::choice(
            choice_name!(choice_animation),
            self.settings.speed.map_or(text!(animation_system), Speed::name),
            Action::StepSpeed,
        )
    }

    /// One in which nothing but the size of text is changed starts from the theme in use.
    pub(super) fn look(&self) -> Look {
        let own = self.settings.own.unwrap_or_default();
        match self.settings.theme_choice() {
            ThemeChoice::System if own.is_plain() => own.starting_from(self.system_theme()),
            ThemeChoice::BuiltIn(theme) if own.is_plain() => own.starting_from(theme),
            _ => own,
        }
    }

    /// Makes JSON, as Copy as JSON gives it, the theme "My own". The error names the cause, and nothing has changed.
    pub fn set_look(&mut self, json: &[u8]) -> Result<(), String> {
        self.read_look(json).map_err(|cause| Language::ENGLISH.words(&text!(look_refused, cause)))
    }

    pub(super) fn read_look(&mut self, json: &[u8]) -> Result<(), LookError> {
        let look = Look::read(json)?;
        self.change_look(look, ThemeChoice::Own, true);
        self.view.stale = true;
        Ok(())
    }

    /// Without `is_new_step`, Undo takes it back together with the change before it. Returns whether anything changed.
    pub(super) fn change_look(&mut self, look: Look, choice: ThemeChoice, is_new_step: bool) -> bool {
        let is_change = (look, choice) != (self.look(), self.settings.theme_choice());
        if is_change {
            self.set(|settings| {
                if is_new_step {
                    settings.remember_look();
                }
                settings.own = Some(look);
                settings.choose_theme(choice);
            });
        }
        is_change
    }

    fn system_theme(&self) -> &'static Theme {
        Theme::for_system(self.conditions.dark, self.conditions.more_contrast)
    }

    pub(super) fn theme_of(&self, choice: ThemeChoice) -> Theme {
        match choice {
            ThemeChoice::System => *self.system_theme(),
            ThemeChoice::BuiltIn(theme) => *theme,
            ThemeChoice::Own => self.look().theme(),
        }
    }

    /// Moving the keyboard's focus over the themes tries each on, and so does holding one.
    pub(super) fn theme_on_screen(&self) -> Theme {
        // Whatever is chosen there, its controls can be read.
        if let Page::Customise(_) = self.navigation.page() {
            return *self.look().start;
        }
        let scene = &self.view.scene;
        let control = if self.press.is_some() { self.focus.control(scene) } else { self.focus.shown(scene) };
        match control.and_then(|control| control.action) {
            Some(Action::SetTheme(tried)) => self.theme_of(tried),
            _ => self.theme_of(self.settings.theme_choice()),
        }
    }

    pub(super) fn themes_menu(&self) -> Menu {
        let chosen = self.settings.theme_choice();
        let own = (chosen == ThemeChoice::Own || !self.look().is_plain()).then_some(ThemeChoice::Own);
        let choices = [ThemeChoice::System].into_iter().chain(THEMES.iter().map(ThemeChoice::BuiltIn)).chain(own);
        let option = |choice| Item::Theme { choice, theme: self.theme_of(choice), chosen: choice == chosen };
        Menu::new(text!(theme), choices.map(option).collect())
    }
}
