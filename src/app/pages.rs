//! The app's own pages and questions, as menus.

use super::App;
use super::settings::FULL_VOLUME;
use crate::ui::action::{Action, Dial, GameId, Page, Sheet};
use crate::ui::home::{Card, Home, PICTURE};
use crate::ui::menu::{Item, Menu, choice_name};
use crate::ui::scene::Scene;
use crate::ui::slider::Slider;
use crate::ui::widgets::{Button, Switch};
use crate::words::{Text, message, text};

fn link_to(label: Text, page: Page) -> Item {
    Item::button(label, Action::Show(page))
}

impl App {
    pub(super) fn draw_page(&self, scene: &mut Scene) {
        // These show streaks, and whether today's board has been played.
        if let (Page::Home | Page::Statistics(_), Some(wall)) = (self.navigation.page(), self.services.wall) {
            scene.wake_in(wall.until_tomorrow());
        }
        let menu = match self.navigation.page() {
            Page::Game(id) => return self.draw_game(id, scene),
            Page::Watch(id) => return self.games[id].draw_replay(scene),
            Page::Home => return self.home(scene).draw(scene),
            Page::Settings => self.settings_menu(),
            Page::Themes => self.themes_menu(),
            Page::Customise(sheet) => return self.draw_sheet(sheet, scene),
            Page::About => self.about_menu(),
            Page::Licence(index) => return self.draw_licence(index, scene),
            Page::Help(id) => return self.draw_help(id, scene),
            Page::GameSettings(id) => {
                Menu::new(text!(settings_of_game, game = self.games[id].session().name()), self.games[id].settings())
            }
            Page::Statistics(id) => {
                let game = &self.games[id];
                Menu::new(text!(statistics_of_game, game = game.session().name()), game.statistics(&self.services))
            }
        };
        scene.page(&menu, message!(back));
    }

    /// The way out gets a dot if another game has news.
    fn draw_game(&self, id: GameId, scene: &mut Scene) {
        self.games[id].draw(scene, &self.services);
        let mut others = self.games.ids().filter(|&other| other != id);
        match (others.find_map(|other| self.games[other].news(&self.services)), self.services.wall) {
            (Some(news), _) => scene.dot(Action::Back, &news.into()),
            (None, Some(wall)) => scene.wake_in(wall.until_tomorrow()),
            (None, None) => {}
        }
    }

    fn home(&self, scene: &Scene) -> Home {
        let card = |id: GameId| {
            let game = &self.games[id];
            let mut picture = scene.picture(&scene.theme, PICTURE);
            Card {
                title: game.session().name(),
                status: game.card(&mut picture, &self.services),
                picture: picture.shapes,
                week: game.week(&self.services),
                action: Action::Show(Page::Game(id)),
                preferred: id == self.last_game(),
            }
        };
        let pages = [
            (text!(how_to_play), Page::Help(self.last_game())),
            (text!(settings), Page::Settings),
            (text!(about), Page::About),
        ];
        Home {
            cards: self.games.ids().map(card).collect(),
            buttons: pages.map(|(label, page)| Button::new(label, Action::Show(page))).into(),
        }
    }

    fn settings_menu(&self) -> Menu {
        let on = self.settings.vibration;
        let looks = [(text!(theme), Page::Themes), (text!(customise), Page::Customise(Sheet::First))];
        let mut items = vec![
            Item::Row(looks.map(|(label, page)| Button::new(label, Action::Show(page))).into()),
            self.speed_choice(),
        ];
        items.push(Item::Group(vec![
            Item::Switch(Switch { label: text!(sound), on: self.settings.is_sound_on(), action: Action::ToggleSound }),
            Item::Slider(Slider {
                label: text!(volume),
                value: self.settings.volume(),
                most: FULL_VOLUME,
                dial: Dial::Volume,
                press: Action::ToggleSound,
            }),
        ]));
        if self.services.platform.can_vibrate {
            items.push(Item::Switch(Switch { label: text!(vibration), on, action: Action::ToggleVibration }));
        }
        for id in self.games.ids().filter(|&id| !self.games[id].settings().is_empty()) {
            items
                .push(link_to(text!(settings_of_game, game = self.games[id].session().name()), Page::GameSettings(id)));
        }
        items.push(Item::Row(vec![
            Button::new(text!(export), Action::Export),
            Button::new(text!(import), Action::Import),
        ]));
        items.push(Item::Message(text!(export_help)));
        if self.services.platform.has_two_stores {
            items.push(Item::Message(text!(export_two_stores)));
        }
        Menu::new(text!(settings), items)
    }

    fn draw_help(&self, id: GameId, scene: &mut Scene) {
        let game = &self.games[id];
        let choice = Item::choice(choice_name!(choice_game), game.session().name().into(), Action::TurnPage);
        let keys = game.key_help().filter(|_| self.services.has_keys);
        let paragraphs = game.help().iter().copied().chain(keys).map(|text| Item::Paragraph(text.into()));
        scene.page_with_chooser(&Menu::new(text!(how_to_play), paragraphs.collect()), &choice);
    }
}
