//! The home screen: a banner for the game of the day, a card for each other game, and the app's own pages.

use super::action::{Action, Page};
use super::contrast::legible;
use super::days::{Day, Standing};
use super::fonts::{LABEL, SMALL, SMALL_LABEL, TITLE, filling};
use super::layout::NARROW;
use super::picture_card::PictureCard;
use super::scene::Scene;
use super::widgets::{Button, HISTORY_ICON, RADIUS, TARGET, TICK_ICON, buttons_height};
use crate::basics::calendar::weekday;
use crate::basics::geometry::{Point, Rect, point};
use crate::basics::medal::Medal;
use crate::drawing::font::Font;
use crate::drawing::shape::{Align, WHITE};
use crate::drawing::symbols::{CROWN, STAR};
use crate::protocol::output::Role;
use crate::words::format::{sentences, weekday_name};
use crate::words::{Text, message, text};

/// From this width on, all cards stand in one row.
const WIDE: f32 = 740.0;
/// The height of a card that has a row to itself, as a share of the others'.
const BAR_ROW: f32 = 0.64;

/// What a game with one board a day shows in place of a picture.
pub struct Week {
    pub days: Vec<Day>,
    pub streak: u32,
}

/// How many of a game's levels are solved.
#[derive(Clone, Copy)]
pub struct Completion {
    pub solved: usize,
    pub levels: usize,
}

pub struct Card {
    /// Its detail says where the player stands.
    pub face: PictureCard,
    /// It makes the card the banner.
    pub week: Option<Week>,
    /// It gives the card a bar, and a row of its own unless all stand in one.
    pub completion: Option<Completion>,
    pub action: Action,
    pub preferred: bool,
}

pub struct Home {
    pub cards: Vec<Card>,
    pub buttons: Vec<Button>,
    pub history: Action,
}

struct CardRow<'a> {
    cards: Vec<&'a Card>,
    /// Of a usual row's height.
    share: f32,
}

struct Places {
    header: Rect,
    banner: Rect,
    cards: Rect,
    buttons: Rect,
    gap: f32,
}

impl Places {
    /// For buttons that need more than one row, at the cost of what lies above them.
    fn deepen_foot(&mut self, extra: f32) {
        self.buttons = Rect { y: self.buttons.y - extra, height: self.buttons.height + extra, ..self.buttons };
        let is_under_the_cards = self.cards.x < self.buttons.right();
        if is_under_the_cards { &mut self.cards } else { &mut self.banner }.cut_bottom(extra);
    }
}

/// From `least` to `most`, as `roominess` goes from zero to one.
fn between(least: f32, most: f32, roominess: f32) -> f32 {
    least + (most - least) * roominess
}

fn upright(room: Rect) -> Places {
    const HEIGHTS: (f32, f32) = (520.0, 790.0);
    const MOST: Point = point(600.0, 1000.0);
    let roominess = ((room.height - HEIGHTS.0) / (HEIGHTS.1 - HEIGHTS.0)).clamp(0.0, 1.0);
    let gap = between(8.0, 12.0, roominess);
    let mut rest = room.narrowed(MOST.x).inset(0.0, (room.height - MOST.y).max(0.0) / 2.0);
    let header = rest.cut_top(between(46.0, 72.0, roominess));
    rest.cut_top(gap);
    let banner = rest.cut_top(between(128.0, 172.0, roominess));
    let buttons = rest.cut_bottom(TARGET);
    Places { header, banner, cards: rest.inset(0.0, gap), buttons, gap }
}

/// On a laptop the banner lies across a row of all cards.
fn wide(room: Rect) -> Places {
    const MOST: Point = point(1080.0, 660.0);
    const GAP: f32 = 16.0;
    let mut rest = room.narrowed(MOST.x).inset(0.0, (room.height - MOST.y.min(room.width * 0.7)).max(0.0) / 2.0);
    let header = rest.cut_top(72.0);
    rest.cut_top(GAP / 2.0);
    let banner = rest.cut_top(rest.height * 0.28);
    let buttons = rest.cut_bottom(TARGET).narrowed(480.0);
    Places { header, banner, cards: rest.inset(0.0, GAP), buttons, gap: GAP }
}

fn sideways(room: Rect) -> Places {
    if room.width >= WIDE && room.height >= 480.0 {
        return wide(room);
    }
    const HEIGHTS: (f32, f32) = (280.0, 440.0);
    let roominess = ((room.height - HEIGHTS.0) / (HEIGHTS.1 - HEIGHTS.0)).clamp(0.0, 1.0);
    let gap = between(8.0, 14.0, roominess);
    let both = room.narrowed(880.0).inset(0.0, (room.height - HEIGHTS.1).max(0.0) / 2.0);
    let mut left = both.column(0, 2, gap);
    let header = left.cut_top(between(56.0, 104.0, roominess));
    let buttons = left.cut_bottom(TARGET);
    Places { header, banner: left.inset(0.0, gap), cards: both.column(1, 2, gap), buttons, gap }
}

impl Home {
    pub fn draw(&self, scene: &mut Scene) {
        let room = scene.room();
        if !scene.is_compact {
            let mut places = if scene.is_sideways() { sideways(room) } else { upright(room) };
            let foot = |width| buttons_height(&self.buttons, width, TARGET, places.gap, scene.language);
            let (foot, beside_globe) = (foot(places.buttons.width), foot(places.buttons.width - TARGET));
            places.deepen_foot(foot - TARGET);
            let corner = Rect::square(places.header.cut_right(TARGET).center(), TARGET);
            // Where the globe would cost the foot another row, it takes the logo's room.
            let has_logo = beside_globe == foot;
            let globe_area = match has_logo {
                true => places.buttons.cut_right(TARGET).cut_bottom(TARGET),
                false => Rect::square(places.header.cut_right(TARGET).center(), TARGET),
            };
            self.draw_in(places, &self.buttons, has_logo, scene);
            globe(globe_area, scene);
            return scene.icon_button(message!(history), HISTORY_ICON, corner, self.history.clone());
        }
        const GAP: f32 = 8.0;
        let room = room.narrowed(480.0);
        // The header has no room for it.
        let all_buttons = [&[Button::new(text!(history), self.history.clone()).quiet()], &self.buttons[..]].concat();
        let card_rows: f32 = self.card_rows(room.width).iter().map(|row| row.share).sum();
        let foot = buttons_height(&all_buttons, room.width - TARGET, TARGET, GAP, scene.language);
        let heights = [46.0, 128.0, card_rows * 136.0, foot];
        scene.scrolling(room, heights.iter().sum::<f32>() + 3.0 * GAP, |scene, mut area| {
            let [header, banner, cards, mut buttons] = heights.map(|height| area.cut_top(height + GAP).cut_top(height));
            let globe_area = buttons.cut_right(TARGET).cut_bottom(TARGET);
            self.draw_in(Places { header, banner, cards, buttons, gap: GAP }, &all_buttons, true, scene);
            globe(globe_area, scene);
        });
    }

    /// Of all but the banner.
    fn card_rows(&self, width: f32) -> Vec<CardRow<'_>> {
        let cards = Vec::from_iter(self.cards.iter().filter(|card| card.week.is_none()));
        let columns = match width {
            ..NARROW => 1,
            WIDE.. => return vec![CardRow { cards, share: 1.0 }],
            _ => 2,
        };
        let (with_bars, others): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.completion.is_some());
        let share = if columns == 1 { 1.0 } else { BAR_ROW };
        let own_rows = with_bars.into_iter().map(|card| CardRow { cards: vec![card], share });
        own_rows.chain(others.chunks(columns).map(|cards| CardRow { cards: cards.to_vec(), share: 1.0 })).collect()
    }

    fn draw_in(&self, places: Places, buttons: &[Button], has_logo: bool, scene: &mut Scene) {
        header(places.header, has_logo, scene);
        for (card, week) in self.cards.iter().filter_map(|card| Some((card, card.week.as_ref()?))) {
            card.draw_banner(week, places.banner, scene);
        }
        let (rows, mut rest) = (self.card_rows(places.cards.width), places.cards);
        let shares: f32 = rows.iter().map(|row| row.share).sum();
        let usual = (rest.height - places.gap * (rows.len() - 1) as f32) / shares;
        for CardRow { cards, share } in rows {
            let row = rest.cut_top(usual * share);
            rest.cut_top(places.gap);
            for (index, card) in cards.iter().enumerate() {
                card.draw(row.column(index, cards.len(), places.gap), scene);
            }
        }
        scene.buttons(buttons, places.buttons, places.gap);
    }
}

/// For a player who cannot read the way to Settings.
fn globe(area: Rect, scene: &mut Scene) {
    scene.globe(area.center(), legible(scene.theme.muted, scene.theme.background));
    scene.pressable(Role::Button, &scene.words(&text!(language)), area, Some(Action::Show(Page::Languages)));
}

fn logo(middle: Point, size: f32, scene: &mut Scene) {
    let chain = [point(-0.52, 0.17), point(0.0, -0.17), point(0.52, 0.17)].map(|at| middle + at * size);
    chain.windows(2).for_each(|pair| scene.line(pair[0], pair[1], size * 0.13, scene.theme.tile(3)));
    chain.into_iter().for_each(|center| scene.tile(center, size * 0.54, 3));
}

fn header(mut area: Rect, has_logo: bool, scene: &mut Scene) {
    let theme = scene.theme;
    let size = area.height.min(72.0);
    if has_logo {
        let logo_size = if scene.is_compact && area.width < NARROW { area.width * 0.17 } else { size };
        logo(area.cut_left(logo_size * 1.7).center(), logo_size, scene);
    }
    let mut lines = area.inset(6.0, (area.height - size * 0.5 - 20.0) / 2.0);
    scene.label(
        Role::Text,
        &scene.words(&text!(home_tagline)),
        lines.cut_bottom(17.0),
        Align::Left,
        SMALL,
        theme.muted,
    );
    scene.label(
        Role::Heading,
        &scene.words(&text!(app_name)),
        lines,
        Align::Left,
        filling(size * 0.3 + 12.0),
        theme.ink,
    );
    // The heading is read first.
    let last = scene.controls.len() - 1;
    scene.controls.swap(last - 1, last);
}

impl Card {
    fn add_control(&self, area: Rect, value: &Text, scene: &mut Scene) {
        let value = scene.words(value);
        let control = scene.pressable(Role::Button, &scene.words(&self.face.title), area, Some(self.action.clone()));
        control.preferred = self.preferred;
        control.value = value;
    }

    fn draw(&self, area: Rect, scene: &mut Scene) {
        let Some(Completion { solved, levels }) = self.completion else {
            self.face.draw(area, false, scene);
            return self.add_control(area, &self.face.detail, scene);
        };
        let count = text!(count_of_all, count = solved, most = levels);
        self.face.draw_with_bar(area, solved as f32 / levels as f32, &count, scene);
        let spoken = text!(home_levels_spoken, status = self.face.detail.clone(), count = solved, most = levels);
        self.add_control(area, &spoken, scene);
    }

    fn draw_banner(&self, week: &Week, area: Rect, scene: &mut Scene) {
        let theme = scene.theme;
        scene.fill(area, RADIUS, theme.banner);
        let padding = (area.height * 0.085).max(area.width * 0.025);
        let mut rest = area.inset(padding + 2.0, area.height * 0.085);
        let call = match area.width >= WIDE {
            true => rest.cut_right(rest.width * 0.42).inset(0.0, rest.height / 2.0 - 28.0).cut_right(area.width * 0.32),
            false => rest.cut_bottom((area.height * 0.28).min(50.0)),
        };
        let mut title = rest.cut_top(rest.height * 0.36);
        let streak = text!(daily_streak, count = week.streak);
        let shown = if week.streak > 0 { scene.words(&streak) } else { String::new() };
        let beside = title.cut_right((SMALL_LABEL.width(&shown) + 2.0).min(title.width * 0.6));
        title.cut_right(8.0);
        scene.fitted(&scene.words(&self.face.title), title, Align::Left, TITLE, WHITE);
        if week.streak > 0 {
            scene.fitted(&shown, beside, Align::Right, SMALL_LABEL, WHITE);
        }
        scene.fill(call, RADIUS - 3.0, WHITE);
        scene.fitted(&scene.words(&self.face.detail), call.inset(8.0, 0.0), Align::Center, LABEL, theme.banner);

        let diameter = (rest.width / 7.0 - 6.0).min(rest.height - 12.0).min(56.0);
        let mut spoken = vec![text!(home_banner_spoken, status = self.face.detail.clone(), streak)];
        for (index, day) in week.days.iter().enumerate() {
            draw_weekday(day, rest.column(index, week.days.len(), 0.0).center(), diameter, scene);
            if day.standing != Standing::ToCome {
                spoken.push(text!(
                    home_weekday_spoken,
                    weekday = weekday_name(day.day),
                    standing = day.standing.spoken()
                ));
            }
        }
        self.add_control(area, &sentences(spoken), scene);
    }
}

fn draw_weekday(day: &Day, center: Point, diameter: f32, scene: &mut Scene) {
    let theme = scene.theme;
    let Standing::Finished { medal, late } = day.standing else {
        let color = if day.is_today { WHITE } else { WHITE.mix(theme.banner, 0.55) };
        scene.ring(center, diameter, if day.is_today { 2.5 } else { 1.5 }, color);
        let letter = &scene.words(&text!(weekday_letter, weekday = weekday(day.day)));
        return scene.lettering(letter, center, Align::Optical, Font::bold(diameter * 0.45), color.mix(WHITE, 0.5));
    };
    scene.disc(center, diameter, if late { WHITE.mix(theme.banner, 0.7) } else { WHITE });
    match medal {
        Some(Medal::Crown) => scene.sign(CROWN, center, diameter * 0.6, theme.gold),
        Some(Medal::Stars(1)) => scene.sign(STAR, center, diameter * 0.62, theme.gold),
        Some(Medal::Stars(stars @ 2..)) => {
            let pair = [point(-0.2, 0.0), point(0.2, 0.0)];
            let three = [point(-0.19, 0.13), point(0.0, -0.2), point(0.19, 0.13)];
            for &offset in if stars == 2 { &pair[..] } else { &three[..] } {
                scene.sign(STAR, center + offset * diameter, diameter * 0.4, theme.gold);
            }
        }
        _ => scene.icon(TICK_ICON, center, diameter / 34.0, if late { WHITE } else { theme.banner }),
    }
}
