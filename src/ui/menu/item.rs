//! The kinds of item that a menu can hold: how tall each is, and how it is drawn.

use super::chapter::Chapter;
use super::chart::Chart;
use super::choice::{Choice, ChoiceName};
use super::figures;
use super::game_row::GameRow;
use super::language;
use super::outcome::Headline;
use super::qr_code::QrCode;
use super::rule::Rule;
use super::sizes::Sizes;
use super::standing::Standing;
use super::strip::Strip;
use super::swatches::{self, Swatch};
use super::table::Table;
use crate::basics::geometry::{Rect, point};
use crate::drawing::font::Font;
use crate::drawing::shape::Align;
use crate::protocol::output::Role;
use crate::ui::action::Action;
use crate::ui::contrast::legible;
use crate::ui::days::{Calendar, MonthChooser};
use crate::ui::fonts::{BODY, HEADING, LABEL, NOTE, SMALL, SMALL_LABEL};
use crate::ui::layout::NARROW;
use crate::ui::race::Race;
use crate::ui::scene::Scene;
use crate::ui::slider::{Gauge, Slider};
use crate::ui::text_field::TextField;
use crate::ui::theme::{Theme, ThemeChoice};
use crate::ui::widgets::{Button, RADIUS, Switch, TARGET, TICK_ICON, buttons_height, paragraph_height, side_padding};
use crate::words::{Language, Text};

const ROW_GAP: f32 = 8.0;

pub enum Item {
    Button(Button),
    /// A row that leads to another page.
    Link(Button),
    Switch(Switch),
    Slider(Slider),
    Gauge(Gauge),
    Swatches(Vec<Swatch>),
    Choice(Choice),
    /// The row that leads to the languages.
    LanguageLink,
    /// A language to choose, or the system's.
    Language {
        choice: Option<Language>,
        chosen: bool,
    },
    /// A theme to choose, shown in its own colours.
    Theme {
        choice: ThemeChoice,
        theme: Theme,
        chosen: bool,
    },
    /// `submit` is what Enter does.
    Field {
        label: Text,
        field: TextField,
        submit: Action,
    },
    /// Centred text.
    Message(Text),
    /// A line that should be noticed.
    Highlight(Text),
    /// A small heading over the items that follow.
    Section(Text),
    /// Running text.
    Paragraph(Text),
    Headline(Headline),
    /// A centred sentence that should be read.
    Verdict(Text),
    /// Centred small print.
    Note(Text),
    Race(Race),
    Strip(Strip),
    Rule(Rule),
    Sizes(Sizes),
    Standing(Standing),
    /// Names and values.
    Figures(Vec<(Text, Text)>),
    Chart(Chart),
    Month(MonthChooser),
    Calendar(Calendar),
    Chapter(Chapter),
    Table(Table),
    Game(GameRow),
    /// As wide as its column, or as this, whichever is less.
    QrCode(QrCode, f32),
    Row(Vec<Button>),
    Quiet(Vec<Button>),
    /// Items that stay in one column.
    Group(Vec<Item>),
    /// Rows on one card.
    List(Vec<Item>),
}

pub(super) fn gap(roominess: f32) -> f32 {
    4.0 + 7.0 * roominess
}

/// From the top of `area` down.
pub(super) fn stack(items: &[Item], mut area: Rect, roominess: f32, scene: &mut Scene) {
    for item in items {
        item.draw(area.cut_top(item.height(area.width, roominess, scene.language)), roominess, scene);
        area.cut_top(gap(roominess));
    }
}

fn list(rows: &[Item], mut area: Rect, roominess: f32, scene: &mut Scene) {
    scene.card(area);
    scene.is_in_list = true;
    for (index, row) in rows.iter().enumerate() {
        let line = area.cut_top(row.height(area.width, roominess, scene.language));
        if index > 0 {
            scene.divider(line.inset(side_padding(line.width), 0.0));
        }
        row.draw(line, roominess, scene);
    }
    scene.is_in_list = false;
}

fn running_text(roominess: f32) -> Font {
    if roominess >= 0.5 { BODY } else { SMALL }
}

fn small_print(roominess: f32) -> Font {
    if roominess >= 0.5 { SMALL } else { NOTE }
}

impl Item {
    pub fn button(label: Text, action: impl Into<Action>) -> Item {
        Item::Button(Button::new(label, action))
    }

    pub fn link(label: Text, action: impl Into<Action>) -> Item {
        Item::Link(Button::new(label, action))
    }

    /// Lesser actions, side by side.
    pub fn quiet(buttons: impl IntoIterator<Item = Button>) -> Item {
        Item::Quiet(buttons.into_iter().map(Button::quiet).collect())
    }

    pub fn choice<A: Into<Action>>(name: ChoiceName, value: Text, step: impl Fn(i8) -> A) -> Item {
        Item::Choice(Choice::new(name, value, step))
    }

    pub(super) fn least_width(&self) -> f32 {
        if let Item::Calendar(_) = self { Calendar::LEAST_WIDTH } else { 0.0 }
    }

    pub(super) fn height(&self, width: f32, roominess: f32, language: Language) -> f32 {
        match self {
            Item::Message(text) => paragraph_height(&language.words(text), SMALL, width - 16.0) + 16.0,
            Item::Paragraph(text) => {
                paragraph_height(&language.words(text), running_text(roominess), width - 8.0) + 4.0
            }
            Item::Calendar(calendar) => calendar.height(width, roominess),
            Item::Chapter(chapter) => chapter.height(width, language),
            Item::Game(row) => row.height(width, language),
            Item::Sizes(sizes) => sizes.height(width, roominess),
            Item::Standing(_) => Standing::height(roominess),
            Item::Rule(rule) => rule.height(width, running_text(roominess), language),
            Item::Section(_) => 20.0,
            Item::Strip(strip) => strip.height(width),
            Item::Race(race) => race.height(width),
            Item::QrCode(_, most) => width.min(*most),
            Item::Chart(chart) => chart.height(width, language),
            Item::Figures(all) => figures::height(all.len(), width),
            Item::Slider(_) if width < NARROW => 56.0,
            Item::Gauge(_) => 56.0 + 8.0 * roominess,
            Item::Swatches(all) => swatches::height(all, width, language),
            Item::Headline(headline) => headline.height(roominess),
            Item::Verdict(text) => {
                paragraph_height(&language.words(text), running_text(roominess), width) + 8.0 * roominess
            }
            Item::Note(text) => paragraph_height(&language.words(text), small_print(roominess), width),
            Item::Table(table) => table.height(width, roominess, running_text(roominess), language),
            Item::Quiet(buttons) => buttons_height(buttons, width, TARGET, 0.0, language),
            Item::Row(buttons) => buttons_height(buttons, width, TARGET + 8.0 * roominess, ROW_GAP, language),
            Item::Highlight(_) if width < NARROW => 40.0,
            Item::Highlight(_) => 20.0 + 6.0 * roominess,
            Item::Group(items) => {
                items.iter().map(|item| item.height(width, roominess, language) + gap(roominess)).sum::<f32>()
                    - gap(roominess)
            }
            Item::List(rows) => rows.iter().map(|row| row.height(width, roominess, language)).sum(),
            _ => TARGET + 8.0 * roominess,
        }
    }

    pub(super) fn draw(&self, area: Rect, roominess: f32, scene: &mut Scene) {
        let (theme, font) = (scene.theme, running_text(roominess));
        match self {
            Item::Button(button) => scene.button(button, area),
            Item::Switch(switch) => scene.switch(switch, None, area),
            Item::Choice(choice) => choice.draw(area, scene),
            Item::Link(button) => scene.link(button, area),
            Item::List(rows) => list(rows, area, roominess, scene),
            Item::LanguageLink => language::link(area, scene),
            Item::Language { choice, chosen } => language::option(*choice, *chosen, area, scene),
            Item::Theme { choice, theme, chosen } => theme_option(*choice, theme, *chosen, area, scene),
            Item::Field { label, field, submit } => text_field(&scene.words(label), field, submit, area, scene),
            Item::Message(text) => {
                scene.paragraph(&scene.words(text), area.inset(8.0, 0.0), Align::Center, SMALL, theme.muted)
            }
            Item::Highlight(text) => scene.label(Role::Text, &scene.words(text), area, Align::Center, LABEL, theme.ink),
            Item::Paragraph(text) => {
                scene.paragraph(&scene.words(text), area.inset(4.0, 0.0), Align::Left, font, theme.ink)
            }
            Item::Calendar(calendar) => calendar.draw(area, roominess, scene),
            Item::Chapter(chapter) => chapter.draw(area, scene),
            Item::Chart(chart) => chart.draw(area, scene),
            Item::Strip(strip) => strip.draw(area, scene),
            Item::Race(race) => race.draw(area, scene),
            Item::Sizes(sizes) => sizes.draw(area, scene),
            Item::Standing(standing) => standing.draw(area, scene),
            Item::Rule(rule) => rule.draw(area, font, scene),
            Item::Figures(all) => figures::draw(all, area, scene),
            Item::Month(month) => month.draw(area, scene),
            Item::Game(row) => row.draw(area, scene),
            Item::QrCode(code, _) => code.draw(area, scene),
            Item::Section(text) => scene.label(
                Role::Heading,
                &scene.words(text),
                area.inset(4.0, 0.0),
                Align::Left,
                SMALL_LABEL,
                theme.muted,
            ),
            Item::Headline(headline) => headline.draw(area, roominess, scene),
            Item::Verdict(text) => scene.paragraph(&scene.words(text), area, Align::Center, font, theme.ink),
            Item::Note(text) => {
                scene.paragraph(&scene.words(text), area, Align::Center, small_print(roominess), theme.muted)
            }
            Item::Table(table) => table.draw(area, roominess, font, scene),
            Item::Slider(slider) => scene.named_slider(slider, area),
            Item::Gauge(gauge) => scene.gauge(gauge, area),
            Item::Swatches(all) => swatches::draw(all, area, scene),
            Item::Group(items) => stack(items, area, roominess, scene),
            Item::Quiet(buttons) => scene.buttons(buttons, area, 0.0),
            Item::Row(buttons) => scene.buttons(buttons, area, ROW_GAP),
        }
    }
}

fn theme_option(choice: ThemeChoice, theme: &Theme, chosen: bool, area: Rect, scene: &mut Scene) {
    scene.fill(area, RADIUS, theme.panel);
    scene.outline(area, RADIUS, 2.0, if theme.outlined { theme.ink } else { theme.slot });
    let mut inner = area.inset(10.0, 0.0);
    let tick = inner.cut_left(30.0);
    if chosen {
        scene.icon(TICK_ICON, tick.center() - point(3.0, 0.0), 1.0, theme.accent);
    }
    for exponent in (2..=5).rev().filter(|_| area.width >= NARROW) {
        scene.disc(inner.cut_right(20.0).center(), 17.0, theme.tile(exponent));
    }
    inner.cut_right(8.0);
    let name = scene.words(&choice.name().into());
    scene.fitted(&name, inner, Align::Left, LABEL, legible(theme.ink, theme.panel));
    let control = scene.pressable(Role::Option, &name, area, Some(Action::SetTheme(choice)));
    control.on = chosen;
    control.preferred = chosen;
}

fn text_field(label: &str, field: &TextField, submit: &Action, area: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    scene.fill(area, RADIUS, theme.background);
    scene.outline(area, RADIUS, 2.0, theme.accent);
    let inner = area.inset(16.0, area.height / 2.0 - 13.0);
    if field.text.is_empty() {
        scene.fitted(label, inner.inset(7.0, 0.0), Align::Left, BODY, theme.muted);
    }
    if !scene.bare_fields {
        text_and_caret(field, inner, scene);
    }
    let is_in_dialog = scene.controls.iter().any(|control| control.role == Role::Dialog);
    let control = scene.control(Role::Textbox(field.limit), label, area, Some(submit.clone()));
    control.value = field.text.clone();
    // On a page it is one control among others, and must not bring up a phone's keyboard unasked.
    control.preferred = is_in_dialog;
    control.radius = (!is_in_dialog).then_some(RADIUS);
}

fn text_and_caret(field: &TextField, line: Rect, scene: &mut Scene) {
    let theme = scene.theme;
    let width = HEADING.fit(&field.text, line.width).width(&field.text);
    if field.selected {
        scene.fill(Rect { width, ..line }.inset(-2.0, 0.0), 4.0, theme.accent.mix(theme.background, 0.75));
    } else {
        scene.fill(Rect { x: line.x + width + 1.0, width: 2.0, ..line }, 1.0, theme.accent);
    }
    scene.fitted(&field.text, line, Align::Left, HEADING, theme.ink);
}
