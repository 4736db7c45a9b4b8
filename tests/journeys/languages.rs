//! Which language the app speaks, and that it speaks it everywhere.

use ::connect_it::{App, Event, MemoryStore, ShellText, Store};
use connect_it_kit::{Player, SHOWCASE};
use std::io::ErrorKind;

fn system(tags: &[&str]) -> Event {
    Event::Languages(tags.iter().map(ToString::to_string).collect())
}

fn chosen(player: &Player) -> Vec<&str> {
    player.tree.iter().filter(|node| node.on).map(|node| node.label.as_str()).collect()
}

#[test]
fn it_follows_the_system_until_the_player_chooses_and_then_keeps_the_choice() {
    let store = MemoryStore::default();
    let mut player = Player::start(&store);
    player.send(system(&["tlh-US", "de-CH", "en"])).tap(&["Menü", "Einstellungen", "Sprache"]);
    assert_eq!(chosen(&player), ["System"]);
    assert_eq!(chosen(player.tap(&["Français"]).expect("Langue")), ["Français"]);

    let mut player = Player::start(&store);
    player.send(system(&["de"])).tap(&["Menu", "Langue", "Système"]).expect("Sprache");
    Player::start(&store).send(system(&["tlh"])).expect("Undo");
}

#[test]
fn a_links_language_holds_for_the_visit_and_changes_no_save() {
    let store = MemoryStore::default();
    Player::start(&store).tap(&["Menu", "Language", "Deutsch"]);
    let mut player = Player::open_in(&store, &format!("lang=es&{SHOWCASE}"));
    assert_eq!(player.expect("Deshacer").board(), Player::open(SHOWCASE).board());
    player.merge_a_pair().send(Event::Link("https://example.org/#lang=TR".into())).expect("Geri al");
    Player::start(&store).tap(&["Menü"]);
    player.tap(&["Menü", "Dil", "Deutsch"]).expect("Sprache");
}

#[test]
fn a_link_with_an_unknown_language_says_so_and_opens_its_board() {
    let link = format!("{SHOWCASE}&lang=tlh");
    let mut player = Player::open(&link);
    assert_eq!(player.expect_heard("\"tlh\" is not one of en, ").board(), Player::open(SHOWCASE).board());
    assert!(App::check_link(&link).is_err() && App::check_link("lang=ja").is_ok());
}

#[test]
fn a_refused_link_does_not_change_the_language() {
    for link in ["game=2048&bord=2&lang=de", "https://example.com/me?a=1&lang=de"] {
        Player::open(SHOWCASE).send(Event::Paste(link.into())).expect_heard("The link is invalid").expect("Undo");
    }
}

#[test]
fn a_language_that_only_a_later_release_has_is_kept_and_the_system_followed() {
    let mut store = MemoryStore::default();
    Player::start(&store).tap(&["Menu", "Language", "Polski"]);
    let settings = |store: &mut MemoryStore| String::from_utf8(store.read("settings").unwrap().unwrap()).unwrap();
    let later = settings(&mut store).replace("\"pl\"", "\"tlh\"");
    store.write("settings", &later).unwrap();
    Player::start(&store).send(system(&["de"])).tap(&["Menü", "Einstellungen", "Ton"]);
    assert!(settings(&mut store).contains("\"language\":\"tlh\""));
}

#[test]
fn a_shared_result_is_translated_and_its_link_is_not() {
    let shared = |language: &str, button| {
        let mut player = Player::open("game=daily");
        player.use_up_moves().app.set_language(language).unwrap();
        player.frame().tap(&[button]).copied().to_owned()
    };
    let (english, japanese) = (shared("en", "Share result"), shared("ja", "結果をシェア"));
    assert!(japanese.contains("2026年3月14日"), "{japanese}");
    assert_eq!(japanese.lines().last(), english.lines().last());
    Player::open(&japanese).expect_heard("Your friend scored");
}

#[derive(Clone)]
struct Refusing(ShellText);

impl Store for Refusing {
    fn read(&mut self, _: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }
    fn write(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err(self.0.to_string())
    }
    fn set_aside(&mut self, _: &str) -> Result<String, String> {
        Err(self.0.to_string())
    }
}

#[test]
fn why_a_save_failed_is_translated_too() {
    let kinds = [ErrorKind::PermissionDenied, ErrorKind::ReadOnlyFilesystem, ErrorKind::NotFound];
    let unusable = kinds.map(|kind| ShellText::FolderUnusable { cause: kind.to_string() });
    for cause in [ShellText::StorageFull, ShellText::StorageBlocked, ShellText::DiskFull].into_iter().chain(unusable) {
        let mut player = Player::open_in(&Refusing(cause), &format!("{SHOWCASE}&lang=ru"));
        let heard = player.merge_a_pair().settle().heard.concat();
        assert!(heard.contains("Не сохранено") && !heard.contains(|c: char| c.is_ascii_lowercase()), "{heard}");
    }
}

#[test]
fn public_functions_answer_in_english_whatever_the_screen_speaks() {
    let mut player = Player::open(&format!("{SHOWCASE}&lang=de"));
    assert!(player.app.import(b"", |_| true).unwrap_err().starts_with("The file was not imported"));
}
