//! A walk through every screen and dialog of the app.

use crate::player::DAY;
use crate::{Player, SHOWCASE};
use connect_it::{Event, Key, MemoryStore, Platform};

pub const BUSY_2048: &str = "game=2048&seed=7&board=0,2,0,2,4,0,4,8,16,32,0,64,1024,512,256,128";
pub const CLIMB: &str = "game=climb&seed=7";
pub const SHORT_CLIMB: &str = "game=climb&route=short&seed=7";
pub const DAILY_CHALLENGE: &str =
    "game=daily&day=2026-03-14&moves=mofmpmnafifpqmqmclapcnbnfmleemghciahcohnriboamapcnfoaoimcmcmdndneoen";
pub const CLIMB_CHALLENGE: &str =
    "game=climb&route=short&seed=7&moves=bndnimdpdoeohmhphocncmbmgmboamcnbmbmcojnhpcobmbnfm";
/// Left wins.
pub const WINNING_2048: &str = "game=2048&seed=7&board=1024,1024,4,2,0,0,0,0,0,0,0,0,0,0,0,0";
/// Left scores 16 and loses.
pub const LOSING_2048: &str = "game=2048&seed=7&board=8,8,32,64,32,64,128,256,64,128,256,512,128,256,512,32";
/// Left twice solves it.
pub const EASY_FIFTEEN: &str = "game=fifteen&board=1,2,3,4,5,6,0,7,8";

/// The chains 20,21 then 21,22 then 22,23,24 solve it.
pub const ROW_PUZZLE: &str = "game=puzzle&board=0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,4,8,8";
/// It is beyond the solver's budget.
pub const HUGE_PUZZLE: &str = "game=puzzle&board=16,8,2,16,4,16,8,2,2,16,4,4,2,8,2,16,8,16,2,4,8,2,4,8,2";

pub const UNSOLVABLE: &str = "game=fifteen&board=2,1,3,4,5,6,7,8,0";

pub const OWN_LOOK: &str = r##"{"start_from": "dark", "background": "#241036", "board": "#3a1d55", "accent": "#ffd166",
    "rim": "#ffd166", "circle_size": 110, "line_size": 50, "rim_size": 150, "number_size": 120}"##;

const LICENCES: &str =
    "MIT\nfirst: Copyright A\nIts terms.\n\nZlib\nsecond, third: Copyright B\nOther terms.\nAnd more of them.\n";

type Visit<'a> = &'a mut dyn FnMut(&str, &mut Player);

fn link(text: &str) -> Event {
    Event::Link(text.into())
}

/// Calls `visit` on each, at rest.
pub fn every_screen(mut visit: impl FnMut(&str, &mut Player)) {
    for walk in [menus, customise, connect_it, climb, daily, challenges, puzzles, twenty48, fifteen, with_saves] {
        let mut platform = Platform::default();
        platform.can_vibrate = true;
        platform.address = "https://example.org/".into();
        platform.licences = LICENCES.into();
        walk(Player::unstarted(MemoryStore::default(), platform).frame(), &mut visit);
    }
}

fn menus(player: &mut Player, visit: Visit) {
    visit("connect-it-first", player);
    visit("home-first", player.tap(&["Menu"]));
    visit("settings", player.tap(&["Settings"]));
    visit("languages", player.tap(&["Language"]));
    visit("themes", player.tap(&["Back", "Theme"]));
    visit("about", player.tap(&["Back", "Back", "About"]));
    visit("licence", player.tap(&["Licences", "Next licence"]));
    visit("help-connect-it", player.tap(&["Back", "Back", "How to play"]));
    for name in ["help-daily", "help-climb", "help-puzzles", "help-2048", "help-fifteen"] {
        visit(name, player.tap(&["Next game"]));
    }
}

fn customise(player: &mut Player, visit: Visit) {
    visit("customise", player.tap(&["Menu", "Settings", "Customise"]));
    visit("customise-times", player.tap(&["Times"]));
    visit("customise-json", player.tap(&["Back", "Copy as JSON"]));
    visit(
        "customise-colours",
        player.tap(&["Back"]).send(Event::Paste(OWN_LOOK.into())).wait(4000.0).tap(&["Colours"]),
    );
    visit("customise-colour", player.tap(&["Tile 8"]).typing("#fe9"));
    visit("customise-sizes", player.tap(&["Undo", "Back", "Back", "Sizes"]));
    visit("own-theme", player.send(link(SHOWCASE)).settle());
    visit("own-themes", player.tap(&["Menu", "Settings", "Theme"]));
}

fn connect_it(player: &mut Player, visit: Visit) {
    visit("connect-it-hint", player.send(link(SHOWCASE)).settle().drag(&[1, 6, 12, 13, 18]).settle().tap(&["Hint"]));
    visit("connect-it-replay", player.tap(&["History", "Watch", "Pause"]));
    visit("connect-it-statistics", player.tap(&["Back", "Back", "Statistics"]));
    visit("question-reset", player.tap(&["Reset statistics"]));
    visit("question-link", player.tap(&["Cancel", "Back"]).send(link(SHOWCASE)).settle());
    visit("notice", player.tap(&["Cancel"]).send(link(UNSOLVABLE)).settle());
    visit("connect-it-tip", player.wait(9000.0).tap(&["Undo"]).drag(&[12, 13, 18]).settle());
}

fn climb(player: &mut Player, visit: Visit) {
    visit("climb-first", player.tap(&["Menu", "Climb"]));
    visit("climb", player.play_well(|player| player.sees("Next tile 1K")).settle());
    while player.figure("Moves left") != "3" {
        player.merge_a_pair();
    }
    visit("climb-last-moves", player.settle());
    visit("climb-done", player.use_up_moves());
    visit("climb-review", player.tap(&["Review my game"]));
    player.tap(&["Back"]);
    for goal in ["Next tile 512", "Next tile 4K", "Next tile 1K", "Next tile 16K"] {
        player.tap(&["New Game"]).play_well(|player| player.sees(goal) || player.sees("Moves left 0")).use_up_moves();
    }
    visit("climb-statistics", player.tap(&["Statistics"]));
    player.tap(&["Back", "New Game"]).play_well(|player| player.sees("Next tile 512"));
    player.epoch += DAY;
    player.send(link(SHORT_CLIMB)).settle().tap(&["Replace"]).merge_a_pair().settle();
    visit("history", player.tap(&["History"]));
    visit("history-empty", player.tap(&["Next mode"]));
    visit("climb-long", player.send(link(CLIMB)).settle().play_well(|player| player.sees("Next tile 1K")).settle());
}

fn daily(player: &mut Player, visit: Visit) {
    visit("daily-first", player.tap(&["Menu", "Daily"]));
    visit("daily", player.play_well(|player| player.sees("1 star")).settle());
    visit("daily-done", player.play_well(|player| player.sees("2 stars")).use_up_moves());
    visit("review", player.tap(&["Review my game"]));
    visit("review-shown", player.tap(&["Show me"]).wait(2000.0));
    player.tap(&["Back", "Calendar", "12 Mar 2026"]).play_well(|player| player.sees("Moves left 0")).settle();
    visit("review-flawless", player.tap(&["Review my game"]));
    player.tap(&["Done"]);
    visit("calendar", player.tap(&["Calendar", "10 Mar 2026"]).merge_a_pair().settle().tap(&["Calendar"]));
    visit("daily-statistics", player.tap(&["Back", "Statistics"]));
    visit("home-week", player.go_home());
    player.epoch += DAY;
    player.tap(&["Daily"]).merge_a_pair().settle().epoch += DAY;
    visit("daily-yesterday", player.go_home().tap(&["Daily"]));
}

/// The message that a player sends who has played the game of this link well, until `goal` showed.
pub fn challenge(link: &str, goal: &str) -> String {
    let mut friend = Player::open(link);
    friend.settle().play_well(|player| player.sees(goal)).use_up_moves();
    let button = if friend.sees("Share result") { "Share result" } else { "Challenge a friend" };
    friend.tap(&[button]).copied().into()
}

fn challenges(player: &mut Player, visit: Visit) {
    player.send(link(DAILY_CHALLENGE)).settle().play_well(|player| player.sees("Moves left 19"));
    visit("daily-rival", player.settle());
    visit("daily-rival-done", player.play_well(|player| player.sees("Moves left 4")).use_up_moves());
    visit("review-rival", player.tap(&["Review my game"]));

    // The day's result comes without its game.
    let progress = link(player.go_home().tap(&["Settings", "Continue on another device", "Copy link"]).copied());
    let mut other = Player::open("game=connect-it");
    other.send(progress).settle().tap(&["Merge"]).wait(4000.0);
    visit("daily-comparison", other.send(link(DAILY_CHALLENGE)).settle());

    player.wait(4000.0).send(link(&challenge(SHORT_CLIMB, "Next tile 2K"))).settle();
    visit("climb-rival", player.play_well(|player| player.sees("Score 1,")).settle());
    visit("climb-rival-done", player.use_up_moves());
}

fn puzzles(player: &mut Player, visit: Visit) {
    visit("puzzles-first", player.tap(&["Menu", "Puzzles"]));
    visit("puzzle-first", player.tap(&["Play 1"]));
    player.solve_puzzle().tap(&["Next level", "Hint"]);
    for _ in 2..=12 {
        player.solve_puzzle().tap(&["Next level"]);
    }
    visit("puzzle-solved", player.solve_puzzle());
    visit("puzzles", player.tap(&["Levels"]));
    visit("puzzles-more", player.tap(&["More puzzles"]));
    visit("puzzle-dealt", player.tap(&["Hard"]));
    visit("puzzle", player.send(link("game=puzzle&level=87")).settle().tap(&["Hint"]));
    visit("puzzle-statistics", player.merge_a_pair().settle().tap(&["Statistics"]));
    visit("home-puzzles", player.go_home());
    visit("puzzle-too-large", player.send(link(HUGE_PUZZLE)).settle().tap(&["Replace", "Hint"]));
    player.send(link(ROW_PUZZLE)).settle().tap(&["Replace"]).drag(&[20, 21]).drag(&[23, 24]).drag(&[21, 22]);
    visit("puzzle-stuck", player.settle());
    visit("puzzle-lost", player.tap(&["Hint"]));
    visit("history-puzzles", player.tap(&["History"]));
}

fn twenty48(player: &mut Player, visit: Visit) {
    visit("2048-logo", player.tap(&["Menu", "2048"]));
    visit("2048-menu", player.keys(&[Key::Enter]));
    visit("2048-settings", player.tap(&["Settings"]));
    visit("2048-won", player.send(link(WINNING_2048)).settle().keys(&[Key::Left]));
    visit("2048-replay", player.tap(&["Watch", "Step"]));
    visit("2048-finished", player.tap(&["Back", "Finish"]));
    visit("2048-name", player.tap(&["Enter name"]).typing("Zoë Łukasz 李"));
    visit("2048-lost", player.tap(&["Save"]).send(link(LOSING_2048)).settle().keys(&[Key::Left]));
    visit("2048-scores", player.tap(&["Menu", "Top Scores"]));
    visit("2048-statistics", player.tap(&["Back", "Resume", "New Game", "Statistics"]));
    visit("2048-menu-with-scores", player.tap(&["Back", "Menu"]));
    player.send(link(BUSY_2048)).settle().swipe((99.0, 99.0), (-50.0, 0.0));
    visit("2048-hint", player.wait(2100.0).tap(&["Hint"]));
    visit("2048-automatic", player.key(Key::Down).wait(5600.0));
    visit("2048-review", player.tap(&["Turn off"]).lose().tap(&["Review my game"]));
}

fn fifteen(player: &mut Player, visit: Visit) {
    visit("fifteen-splash", player.tap(&["Menu", "Fifteen"]));
    visit("fifteen-menu", player.tap(&["Skip", "Menu"]));
    visit("fifteen-about", player.tap(&["About"]));
    visit("fifteen-settings", player.tap(&["Back", "Settings"]));
    visit(
        "fifteen-solved",
        player.send(link(EASY_FIFTEEN)).settle().keys(&[Key::Left]).wait(3000.0).keys(&[Key::Left]),
    );
    visit("fifteen-replay", player.tap(&["Watch", "Step"]));
    visit("fifteen-statistics", player.tap(&["Back", "Another game", "Statistics"]));
    visit("fifteen-5x5", player.tap(&["Back", "Menu", "Start 5x5"]));
    visit("history-fifteen", player.keys(&[Key::Up, Key::Down]).tap(&["New Game", "History"]));
    visit("fifteen-hint", player.tap(&["Back", "Menu", "Start 4x4", "Hint"]));
}

fn with_saves(player: &mut Player, visit: Visit) {
    let file = include_str!("../../released/saves.json").replace("lagoon", "warm");
    player.merge_a_pair().tap(&["Menu", "Settings"]);
    visit("question-import", player.send(Event::Import(file.into())).settle());
    visit("home", player.tap(&["Replace"]).wait(3000.0));
    visit("question-take-back", player.tap(&["Settings", "Take back the last import"]));
    visit("handover", player.tap(&["Cancel", "Continue on another device"]));
    let progress = link(player.tap(&["Copy link"]).copied());
    visit(
        "question-progress",
        player
            .go_home()
            .tap(&["Settings", "Take back the last import", "Take back"])
            .wait(4000.0)
            .send(progress)
            .settle(),
    );
}

/// The tags of all languages but English.
pub fn translations() -> Vec<&'static str> {
    connect_it::page_texts().into_iter().map(|(tag, _)| tag).skip(1).collect()
}

/// An export whose question is too long for the smallest screen, once the player has a game to lose.
pub fn long_export() -> String {
    let unknown: String = ('A'..='G').map(|letter| format!("\"{letter}{}\":{{}},", "W".repeat(30))).collect();
    include_str!("../../released/saves.json").replacen("\"records\":{", &format!("\"records\":{{{unknown}"), 1)
}
