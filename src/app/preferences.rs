//! How the app speaks, looks, moves and sounds: as the player has chosen, or else as the system has.

use super::settings::{FULL_VOLUME, Settings};
use crate::save::record::Saved;
use crate::services::Services;
use crate::sound::cue::Cue;
use crate::ui::action::{Action, Dial, cycle};
use crate::ui::look::Look;
use crate::ui::motion::Speed;
use crate::ui::theme::{Theme, ThemeChoice};
use crate::words::{Language, Text, text};

/// `None` is the system's.
const SPEEDS: [Option<Speed>; 4] = [None, Some(Speed::Normal), Some(Speed::Fast), Some(Speed::Minimal)];
/// To hear a new volume by.
const SAMPLE: Cue = Cue::Join(4);

/// What the shell has said of the system's preferences.
#[derive(Clone, Copy, Default)]
pub struct System {
    pub dark: bool,
    pub more_contrast: bool,
    pub reduced_motion: bool,
    pub language: Language,
}

pub struct Preferences {
    pub settings: Saved<Settings>,
    pub system: System,
    /// From a link. It is not saved.
    pub language_of_visit: Option<Language>,
}

impl Default for Preferences {
    fn default() -> Self {
        Preferences {
            settings: Saved::new("settings".into(), text!(settings), ()),
            system: System::default(),
            language_of_visit: None,
        }
    }
}

impl Preferences {
    /// Takes over all of `other`'s, without saving them.
    pub fn copy_from(&mut self, other: &Preferences) {
        *self.settings.in_memory() = Settings::clone(&other.settings);
        self.system = other.system;
        self.language_of_visit = other.language_of_visit;
    }

    /// Changes the settings and saves them at once.
    pub fn set(&mut self, services: &mut Services, change: impl FnOnce(&mut Settings)) {
        self.settings.update(&mut services.storage, change);
    }

    /// For the controls of Settings, Language and Theme.
    pub fn perform(&mut self, action: Action, services: &mut Services) {
        match action {
            Action::SetTheme(choice) => self.set(services, |settings| settings.choose_theme(choice)),
            Action::SetLanguage(chosen) => {
                self.language_of_visit = None;
                self.set(services, |settings| settings.language = chosen.map(|language| language.tag().into()));
            }
            Action::StepSpeed(steps) => {
                self.set(services, |settings| settings.speed = cycle(&SPEEDS, settings.speed, steps))
            }
            Action::ToggleVibration => self.set(services, |settings| settings.vibration = !settings.vibration),
            Action::ToggleClocks => self.set(services, |settings| settings.hides_clocks = !settings.hides_clocks),
            Action::ToggleLanding => self.set(services, |settings| settings.hides_landing = !settings.hides_landing),
            Action::ToggleTips => self.set(services, |settings| settings.hides_tips = !settings.hides_tips),
            Action::ToggleSound => self.toggle_sound(services),
            Action::Set(Dial::Volume, volume) => self.set_volume(volume, services),
            Action::Nudge(Dial::Volume, steps) => {
                self.set_volume(self.settings.volume().saturating_add_signed(steps.into()), services)
            }
            _ => {}
        }
    }

    /// `None` while the system's is followed.
    pub fn chosen_language(&self) -> Option<Language> {
        let saved = self.settings.language.as_deref();
        self.language_of_visit.or_else(|| Language::all().find(|language| saved == Some(language.tag())))
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system.language)
    }

    pub fn speed(&self) -> Speed {
        self.settings.speed.unwrap_or(if self.system.reduced_motion { Speed::Minimal } else { Speed::Normal })
    }

    fn system_theme(&self) -> &'static Theme {
        Theme::for_system(self.system.dark, self.system.more_contrast)
    }

    pub fn theme_of(&self, choice: ThemeChoice) -> Theme {
        match choice {
            ThemeChoice::System => *self.system_theme(),
            ThemeChoice::BuiltIn(theme) => *theme,
            ThemeChoice::Own => self.look().theme(),
        }
    }

    /// One in which nothing but the size of text is changed starts from the theme in use.
    pub fn look(&self) -> Look {
        let own = self.settings.own.unwrap_or_default();
        match self.settings.theme_choice() {
            ThemeChoice::System if own.is_plain() => own.starting_from(self.system_theme()),
            ThemeChoice::BuiltIn(theme) if own.is_plain() => own.starting_from(theme),
            _ => own,
        }
    }

    /// Makes it the theme "My own".
    pub fn adopt(&mut self, look: Look, services: &mut Services) {
        self.change_look(look, ThemeChoice::Own, true, services);
    }

    /// Without `is_new_step`, Undo takes it back together with the change before it. Returns whether anything changed.
    pub fn change_look(&mut self, look: Look, choice: ThemeChoice, is_new_step: bool, services: &mut Services) -> bool {
        let is_change = (look, choice) != (self.look(), self.settings.theme_choice());
        if is_change {
            self.set(services, |settings| {
                if is_new_step {
                    settings.remember_look();
                }
                settings.own = Some(look);
                settings.choose_theme(choice);
            });
        }
        is_change
    }

    /// What is switched on must be heard, so a volume of zero goes back to the first.
    fn toggle_sound(&mut self, services: &mut Services) {
        self.set(services, |settings| {
            settings.muted = settings.is_sound_on();
            settings.volume.take_if(|volume| *volume == 0);
        });
        services.cues.play(SAMPLE);
    }

    pub fn toggle_sound_by_key(&mut self, services: &mut Services) {
        self.toggle_sound(services);
        let state = Text::verbatim(if self.settings.is_sound_on() { "on" } else { "off" });
        services.notices.report(text!(sound_switched, state));
    }

    fn set_volume(&mut self, volume: u32, services: &mut Services) {
        let volume = volume.min(FULL_VOLUME);
        if volume != self.settings.volume() {
            self.set(services, |settings| {
                settings.volume = Some(volume);
                settings.muted = false;
            });
            services.cues.play(SAMPLE);
        }
    }
}
