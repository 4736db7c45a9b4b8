//! Draws the page that the player is on.

mod about;
mod history;
mod settings;

use super::customise::Customiser;
use super::handover::{self, Handover};
use super::help::Help;
use super::preferences::Preferences;
use super::saves::Saves;
use crate::games::Games;
use crate::games::review::Review;
use crate::services::Services;
use crate::ui::action::{Action, GameId, Page};
use crate::ui::home::{Card, Home};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::picture_card::{PICTURE, PictureCard};
use crate::ui::scene::Scene;
use crate::ui::widgets::Button;
use crate::words::{message, text};
pub use about::licences;

/// What the pages show. Drawing changes none of it.
pub struct Pages<'a> {
    pub games: &'a Games,
    pub preferences: &'a Preferences,
    pub customiser: &'a Customiser,
    pub help: &'a Help,
    pub services: &'a Services,
    pub saves: &'a Saves,
    pub handover: Option<&'a Handover>,
    pub review: Option<&'a Review>,
}

impl Pages<'_> {
    pub fn draw(&self, page: Page, scene: &mut Scene) {
        // These show streaks, dates, and whether today's board has been played.
        if let (Page::Home | Page::Statistics(_) | Page::History { .. }, Some(wait)) =
            (page, self.services.until_tomorrow())
        {
            scene.wake_in(wait);
        }
        let menu = match page {
            Page::Game(id) => return self.draw_game(id, scene),
            Page::Watch(id) => return self.games[id].draw_replay(scene),
            Page::Review => return self.review.into_iter().for_each(|review| review.draw(scene, self.services)),
            Page::Home => return self.home(scene).draw(scene),
            Page::Settings => settings::menu(self.preferences, self.games, self.saves, &self.services.platform),
            Page::Languages => settings::languages(self.preferences),
            Page::Themes => settings::themes(self.preferences),
            Page::Customise(sheet) => return self.customiser.draw(sheet, self.preferences, scene),
            Page::Handover => handover::menu(self.handover, scene, self.services),
            Page::About => about::menu(&self.services.platform),
            Page::Licence(index) => return about::draw_licence(index, &self.services.platform, scene),
            Page::Help(id) => return self.help.draw(&self.games[id], self.services.has_keys, scene),
            Page::History { game, board } => {
                let games = self.games[game].kept_games(&scene.theme);
                let menu = history::menu(games, board == Some(game), self.services.wall);
                let name = self.games[game].session().name().into();
                return scene
                    .page_with_chooser(&menu, &Item::choice(choice_name!(choice_mode), name, Action::TurnPage));
            }
            Page::GameSettings(id) => {
                Menu::new(text!(settings_of_game, game = self.games[id].session().name()), self.games[id].settings())
            }
            Page::Statistics(id) => self.statistics(id),
        };
        scene.page(&menu, message!(back));
    }

    /// The way out gets a dot if another game has news.
    fn draw_game(&self, id: GameId, scene: &mut Scene) {
        self.games[id].draw(scene, self.services);
        let mut others = self.games.ids().filter(|&other| other != id);
        match (others.find_map(|other| self.games[other].news(self.services)), self.services.until_tomorrow()) {
            (Some(news), _) => scene.dot(Action::Back, &news.into()),
            (None, Some(wait)) => scene.wake_in(wait),
            (None, None) => {}
        }
    }

    fn home(&self, scene: &Scene) -> Home {
        let last_game = self.preferences.settings.last_game(self.games);
        let card = |id: GameId| {
            let game = &self.games[id];
            let mut picture = scene.picture(&scene.theme, PICTURE);
            let detail = game.card(&mut picture, self.services);
            Card {
                face: PictureCard { picture: picture.shapes, title: game.session().name().into(), detail },
                week: game.week(self.services),
                completion: game.completion(),
                action: Action::Show(Page::Game(id)),
                preferred: id == last_game,
            }
        };
        let pages = [
            (text!(how_to_play), Page::Help(last_game)),
            (text!(settings), Page::Settings),
            (text!(about), Page::About),
        ];
        Home {
            cards: self.games.ids().map(card).collect(),
            buttons: pages.map(|(label, page)| Button::new(label, Action::Show(page)).quiet()).into(),
            history: Action::Show(Page::History { game: last_game, board: None }),
        }
    }

    fn statistics(&self, id: GameId) -> Menu {
        let session = self.games[id].session();
        let mut items = self.games[id].statistics(self.services);
        if session.has_statistics() {
            items.push(Item::quiet([Button::new(text!(statistics_reset), Action::ResetStatistics)]));
        }
        if session.can_restore_statistics() {
            items.push(Item::button(text!(statistics_restore), Action::RestoreStatistics));
        }
        Menu::new(text!(statistics_of_game, game = session.name()), items)
    }
}
