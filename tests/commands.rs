//! The commands that need no display.

use connect_it_kit::screens::{BUSY_2048, EASY_FIFTEEN, OWN_LOOK};
use connect_it_kit::{Picture, Player, SHOWCASE, all_equal, meaning, puzzle};
use std::fs;
use std::path::Path;
use std::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_connect-it");
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1.json");

/// Runs the command in `folder`, which is also its home, and gives its output or else its errors.
fn outcome(folder: &Path, command: &mut Command) -> Result<String, String> {
    command.current_dir(folder).env("HOME", folder).env_remove("XDG_DATA_HOME").env_remove("DISPLAY");
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{output:?}");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn run(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    outcome(folder, Command::new(PROGRAM).args(arguments))
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(target_os = "linux")]
fn run_on_a_full_disk(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let script = "trap '' XFSZ; exec prlimit --fsize=200: \"$@\"";
    outcome(folder, Command::new("sh").args(["-c", script, "sh", PROGRAM]).args(arguments))
}

/// With the fixture's records in `saves`.
fn folder_with_saves() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["import", FIXTURE, "--yes", "--data-dir", "saves"]).unwrap();
    folder
}

#[cfg(target_os = "linux")]
fn files_in(folder: &Path) -> std::collections::BTreeMap<std::path::PathBuf, Option<String>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).ok())).collect()
}

#[test]
fn render_draws_the_apps_own_frame_and_touches_no_saves() {
    let folder = tempfile::tempdir().unwrap();
    run(
        folder.path(),
        &["render", &format!("https://example.org/#{SHOWCASE}"), "--size", "390x844", "--scale", "3", "-o", "out.png"],
    )
    .unwrap();
    let picture = Picture::from_png(&fs::read(folder.path().join("out.png")).unwrap());
    picture.compare(&Player::open(SHOWCASE).resize(390, 844, 3.0).screen, "render").unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn render_draws_in_the_language_of_its_flag_or_link_and_never_in_the_systems() {
    let folder = tempfile::tempdir().unwrap();
    let render = |link: &str, flags: &[&str]| {
        let mut command = Command::new(PROGRAM);
        outcome(folder.path(), command.args(["render", link, "-o", "out.png"]).args(flags).env("LANGUAGE", "fr"))?;
        Ok::<_, String>(Picture::from_png(&fs::read(folder.path().join("out.png")).unwrap()))
    };
    let [russian, german] = ["ru", "de"].map(|tag| format!("{SHOWCASE}&lang={tag}"));
    for (link, flags, twin) in
        [(SHOWCASE, &[][..], SHOWCASE), (&russian, &[], &russian), (&russian, &["--lang", "de"], &german)]
    {
        render(link, flags).unwrap().compare(&Player::open(twin).screen, "render-language").unwrap();
    }
    assert!(render(SHOWCASE, &["--lang", "xx"]).is_err_and(|error| error.contains("\"xx\" is not one of en,")));
}

#[test]
fn render_draws_with_a_theme_file_or_says_what_is_wrong_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let render = |text: &str| {
        fs::write(folder.path().join("look.json"), text).unwrap();
        run(folder.path(), &["render", SHOWCASE, "--theme", "look.json", "-o", "out.png"])
    };
    assert!(render(r#"{"rim_size": 201}"#).unwrap_err().contains("from 0 to 200, not 201"));
    assert!(render(&" ".repeat(70_000)).unwrap_err().contains("larger than 64 kB"));
    assert!(!folder.path().join("out.png").exists());

    render(OWN_LOOK).unwrap();
    let mut player = Player::open(SHOWCASE);
    player.tap(&["Menu", "Settings", "Customise"]).send(connect_it::Event::Paste(OWN_LOOK.into())).wait(5000.0);
    let picture = Picture::from_png(&fs::read(folder.path().join("out.png")).unwrap());
    picture.compare(&player.go_home().tap(&["Connect-it!"]).screen, "render-theme").unwrap();
}

#[test]
fn solve_prints_one_line() {
    let solve = |link: &str| run(Path::new("."), &["solve", link]).unwrap();
    assert_eq!(solve(EASY_FIFTEEN), "LL\n");
    assert_eq!(solve("game=fifteen&board=1,2,3,4,5,6,7,8,0"), "\n");
    assert_eq!(solve("game=2048&board=2,4,8,4,8,16,0,0,0"), "D\n");
    assert_eq!(solve("game=2048&board=2,4,2,4,2,4,2,4,2"), "none\n");
    assert_eq!(solve(&puzzle(&[2, 2, 4, 8, 0])).rsplit_once(' ').unwrap().0, "20,21 21,22");
    assert_eq!(solve(&puzzle(&[2, 2, 0, 4, 0])), "none\n");
    let chain: Vec<usize> = solve(&all_equal(2)).trim().split(',').map(|cell| cell.parse().unwrap()).collect();
    assert_ne!(Player::open(&all_equal(2)).drag(&chain).figure("Score"), "0");
}

#[test]
fn mistakes_get_one_line_that_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut mistakes = vec![
        (vec!["game=chess"], "\"chess\" is not one of"),
        (vec!["solve", "game=2048"], "neither a board nor a seed"),
        (vec!["render", BUSY_2048, "--size", "0x10", "-o", "a.png"], "from 1 to 8192 pixels"),
        (vec!["render", BUSY_2048, "--size", "4000000000x10", "-o", "a.png"], "from 1 to 8192 pixels"),
        (vec!["render", BUSY_2048, "--scale", "NaN", "-o", "a.png"], "the scale must be"),
        (vec!["render", BUSY_2048, "-o", "missing/a.png"], "cannot write missing/a.png"),
        (vec![BUSY_2048, "solve", BUSY_2048], "a link or a command"),
        (vec!["import", "missing.json"], "cannot read missing.json"),
        (vec!["export", "a.json", "--data-dir", "missing"], "there are no saves in missing"),
    ];
    mistakes.extend(cfg!(target_os = "linux").then_some((vec![], "no X11 display")));
    for (arguments, cause) in mistakes {
        let error = run(folder.path(), &arguments).unwrap_err();
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn help_and_version() {
    assert_eq!(run(Path::new("."), &["--version"]).unwrap(), format!("connect-it {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(Path::new("."), &["--help"]).unwrap().contains("--data-dir <DIR>"));
}

#[test]
fn import_asks_and_export_gives_the_same_back() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        run(folder.path(), &["import", FIXTURE, "--data-dir", "saves"]).unwrap_err().contains("nothing was imported")
    );
    assert!(!folder.path().join("saves").exists());
    assert!(
        run(folder.path(), &["import", FIXTURE, "--yes", "--data-dir", "saves"]).unwrap().contains("It adds: 2048 4x4")
    );
    run(folder.path(), &["export", "out.json", "--data-dir", "saves"]).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("out.json")).unwrap(), meaning(&fs::read(FIXTURE).unwrap()));
}

#[test]
fn import_merges_only_when_told_to() {
    let second = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-2.json");
    for (flags, said, keeps) in [(&["--merge"][..], "Merge adds 1 day and ", true), (&[], "You would lose ", false)] {
        let folder = folder_with_saves();
        let output =
            run(folder.path(), &[&["import", second, "--yes", "--data-dir", "saves"], flags].concat()).unwrap();
        assert!(output.contains(said), "{output}");
        let saved = fs::read_to_string(folder.path().join("saves/2048-4x4.json")).unwrap();
        assert_eq!(saved.contains("Zoë"), keeps);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_import_onto_a_full_disk_changes_nothing() {
    let folder = folder_with_saves();
    let saves = folder.path().join("saves");
    let before = files_in(&saves);
    // The settings have room, and the games have none.
    let changed = fs::read_to_string(FIXTURE).unwrap().replace("lagoon", "dark").replace("Zoë", "Zoe");
    fs::write(folder.path().join("in.json"), changed).unwrap();
    let error = run_on_a_full_disk(folder.path(), &["import", "in.json", "--yes", "--data-dir", "saves"]).unwrap_err();
    assert!(error.contains("not imported: the disk is full"), "{error}");
    assert_eq!(files_in(&saves), before);
}

#[test]
#[cfg(target_os = "linux")]
fn an_import_that_does_not_happen_touches_no_file_and_one_that_does_keeps_the_damage() {
    let folder = folder_with_saves();
    let saves = folder.path().join("saves");
    fs::write(saves.join("daily.json"), "{oops").unwrap();
    fs::remove_file(saves.join("settings.json")).unwrap();
    fs::write(folder.path().join("bad.json"), "[]").unwrap();
    let before = files_in(&saves);
    let good = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-2.json");
    let agreed = ["import", good, "--merge", "--yes", "--data-dir", "saves"];
    let errors = [
        run(folder.path(), &["import", good, "--data-dir", "saves"]),
        run(folder.path(), &["import", "bad.json", "--yes", "--data-dir", "saves"]),
        run_on_a_full_disk(folder.path(), &agreed),
    ];
    assert!(errors.iter().all(|error| error.as_ref().is_err_and(|it| it.contains("imported"))), "{errors:?}");
    assert_eq!(files_in(&saves), before);

    run(folder.path(), &agreed).unwrap();
    assert_eq!(fs::read_to_string(saves.join("daily.damaged-1.json")).unwrap(), "{oops");
    assert!(fs::read_to_string(saves.join("settings.json")).unwrap().contains("lagoon"));
}

#[test]
#[cfg(target_os = "linux")]
fn no_file_takes_more_than_64_mb_to_refuse() {
    let folder = tempfile::tempdir().unwrap();
    let list = |item: &str, count: usize| format!("[{}]", vec![item; count].join(","));
    let padding = "x".repeat(4_700_000);
    let as_turns = |turns: String| {
        let data = format!(r#"{{"turns":{turns},"totals":"{padding}"}}"#);
        format!(r#"{{"app":"connect-it","version":1,"records":{{"daily":{{"version":1,"data":{data}}}}}}}"#)
    };
    let fixture = include_str!("fixtures/version-3.json").replace("\"vibration\":true", "\"vibration\":7");
    let files = [
        fixture.replacen("1212/2480", &"1 ".repeat(2_400_000), 1),
        fixture.replacen("\"moves\":\"", &format!("\"moves\":\"{}", "A".repeat(4_900_000)), 1),
        list(r#"{"":0}"#, 714_000),
        list("0", 2_400_000),
        list(&format!("{}{}", "[".repeat(100), "]".repeat(100)), 24_000),
        // Light enough to be parsed, and to go through the migrations.
        as_turns(list(r#"{"position":{}}"#, 10_000)),
        as_turns(list(r#"{"position":{},"game":1}"#, 9_000)),
    ];
    for file in files {
        fs::write(folder.path().join("in.json"), &file).unwrap();
        let mut command = Command::new("prlimit");
        command.args(["--data=64000000", PROGRAM, "import", "in.json", "--yes", "--data-dir", "saves"]);
        let error = outcome(folder.path(), &mut command).unwrap_err();
        assert!(error.contains("was not imported") && !error.contains("5 MB"), "{error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_an_earlier_export_or_picture_whole() {
    let folder = folder_with_saves();
    fs::write(folder.path().join("out"), "earlier").unwrap();
    let before = files_in(folder.path());
    for arguments in [["export", "out", "--data-dir", "saves"], ["render", SHOWCASE, "-o", "out"]] {
        assert!(run_on_a_full_disk(folder.path(), &arguments).unwrap_err().contains("cannot write out"));
        assert_eq!(files_in(folder.path()), before);
    }
}

#[test]
#[cfg(unix)]
fn export_writes_through_a_link_and_into_a_pipe() {
    let folder = folder_with_saves();
    let backup = folder.path().join("backup.json");
    fs::write(&backup, "earlier").unwrap();
    std::os::unix::fs::symlink(&backup, folder.path().join("link")).unwrap();
    run(folder.path(), &["export", "link", "--data-dir", "saves"]).unwrap();
    let piped = run(folder.path(), &["export", "/dev/stdout", "--data-dir", "saves"]).unwrap();
    assert_eq!(fs::read_to_string(backup).unwrap(), piped);
    assert_eq!(piped, meaning(&fs::read(FIXTURE).unwrap()));
}

#[test]
fn export_names_what_it_leaves_out_and_then_replaces_no_file() {
    type Spoil = fn(&Path) -> std::io::Result<()>;
    let faults: [(Spoil, &str); 3] = [
        (|path| fs::write(path, "{oops"), "Daily (damaged)"),
        (|path| fs::write(path, r#"{"version":999}"#), "Daily (from a newer version of the app)"),
        (|path| fs::remove_file(path).and_then(|()| fs::create_dir(path)), "Daily (unreadable)"),
    ];
    for (spoil, cause) in faults {
        let folder = folder_with_saves();
        let export = |name| run(folder.path(), &["export", name, "--data-dir", "saves"]);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        export("backup.json").unwrap();
        let backup = read("backup.json");
        for name in ["daily", "daily.copy", "daily-shelf", "daily-shelf.copy"] {
            spoil(&folder.path().join(format!("saves/{name}.json"))).unwrap();
        }
        for name in ["backup.json", "backup.json", "rest.json"] {
            let error = export(name).unwrap_err();
            assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
        }
        assert_eq!(read("backup.json"), backup);
        assert!(read("rest.json").contains("\"2048-4x4\":") && !read("rest.json").contains("\"daily\":"));
    }
}

#[test]
fn export_takes_a_damaged_record_from_its_copy() {
    let folder = folder_with_saves();
    fs::write(folder.path().join("saves/daily.json"), "{oops").unwrap();
    run(folder.path(), &["export", "out.json", "--data-dir", "saves"]).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("out.json")).unwrap(), meaning(&fs::read(FIXTURE).unwrap()));
}

#[test]
#[cfg(target_os = "linux")]
fn export_takes_the_place_of_no_save() {
    let folder = folder_with_saves();
    let saves = folder.path().join("saves");
    std::os::unix::fs::symlink(saves.join("daily.json"), folder.path().join("link")).unwrap();
    let before = files_in(&saves);
    let names =
        ["daily", "daily.copy", "climb", "daily-shelf", "before-import", "daily.damaged-1", "../saves/settings"];
    for path in names.map(|name| format!("saves/{name}.json")).iter().map(String::as_str).chain(["link"]) {
        let error = run(folder.path(), &["export", path, "--data-dir", "./saves/"]).unwrap_err();
        assert!(error.contains("the name of a save") && error.lines().count() == 1, "{error}");
    }
    assert_eq!(files_in(&saves), before);
    for path in ["saves/backup.json", "daily.json"] {
        run(folder.path(), &["export", path, "--data-dir", "saves"]).unwrap();
    }
}

#[test]
fn an_empty_export_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("backup.json");
    let export = || run(folder.path(), &["export", "backup.json", "--data-dir", "."]).unwrap_err();
    fs::write(&backup, "earlier").unwrap();
    assert!(export().contains("there are no saves"));
    let settings = r#"{"version":1,"data":{"theme":null,"speed":null,"vibration":true,"game":"2048"}}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    assert!(export().contains("nothing has been played"));
    assert_eq!(fs::read_to_string(backup).unwrap(), "earlier");
}

#[test]
fn the_data_folder_may_come_before_the_command() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["--data-dir", "saves", "import", FIXTURE, "--yes"]).unwrap();
    assert!(folder.path().join("saves/daily.json").exists());
    run(folder.path(), &["--data-dir", "saves", "export", "out.json"]).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("out.json")).unwrap(), meaning(&fs::read(FIXTURE).unwrap()));
}

#[test]
fn output_that_nobody_reads_is_an_error_and_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let closed_pipe = || std::io::pipe().unwrap().1;
    for arguments in [&["solve", EASY_FIFTEEN][..], &["import", FIXTURE, "--yes"], &["--help"]] {
        let mut command = Command::new(PROGRAM);
        command.args(arguments).args(["--data-dir", "saves"]).stdout(closed_pipe());
        let error = outcome(folder.path(), &mut command).unwrap_err();
        assert!(error.contains("cannot write to standard output") && error.lines().count() == 1, "{error}");
        assert_eq!(outcome(folder.path(), command.stderr(closed_pipe())), Err(String::new()));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn solve_says_that_the_daily_has_no_hints() {
    let error = run(tempfile::tempdir().unwrap().path(), &["solve", "game=daily"]).unwrap_err();
    assert!(error.contains("the Daily has no hints"), "{error}");
}

#[test]
fn a_dash_is_the_standard_streams() {
    let folder = folder_with_saves();
    let folder = folder.path();
    let export = run(folder, &["export", "-", "--data-dir", "saves"]).unwrap();
    fs::write(folder.join("piped.json"), &export).unwrap();
    let import = |flags: &[&str]| {
        let input = fs::File::open(folder.join("piped.json")).unwrap();
        outcome(folder, Command::new(PROGRAM).args(["import", "-", "--data-dir", "other"]).args(flags).stdin(input))
    };
    assert!(import(&[]).unwrap_err().contains("Add --yes"));
    assert!(!folder.join("other").exists());
    import(&["--yes"]).unwrap();
    assert_eq!(run(folder, &["export", "-", "--data-dir", "other"]).unwrap(), export);
    let picture = Command::new(PROGRAM).args(["render", SHOWCASE, "-o", "-"]).current_dir(folder).output().unwrap();
    assert_eq!(Picture::from_png(&picture.stdout).width, 390);
    assert!(!folder.join("-").exists());
}

#[test]
fn render_warns_of_a_name_that_is_not_a_pngs_and_still_writes_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_warned) in [("x.jpg", true), ("x.PNG", false), ("x", false)] {
        let output =
            Command::new(PROGRAM).args(["render", SHOWCASE, "-o", name]).current_dir(&folder).output().unwrap();
        assert!(output.status.success());
        assert_eq!(String::from_utf8(output.stderr).unwrap().contains("as a PNG"), is_warned, "{name}");
        assert_eq!(Picture::from_png(&fs::read(folder.path().join(name)).unwrap()).width, 390);
    }
}

#[test]
fn a_mistyped_command_is_answered_as_one() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [&["exprot"][..], &["exprot", "all.json"], &["--data-dir", "saves", "exprot", "all.json"]] {
        let error = run(folder.path(), arguments).unwrap_err();
        assert!(error.contains("\"exprot\" is not a command") && error.contains("export"), "{error}");
    }
    assert!(run(folder.path(), &["exp0rt", "all.json"]).unwrap_err().contains("Did you mean export"));
    assert!(run(folder.path(), &["zzz"]).unwrap_err().contains("neither a command nor a link"));
}
