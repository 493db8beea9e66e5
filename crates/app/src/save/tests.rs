use std::fs;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use tamayoke_sim::Difficulty::{Hard, Lunatic, Normal};
use tempfile::TempDir;
use winit::keyboard::KeyCode;

use super::*;
use crate::platform::controls::{Action, Control};
use crate::platform::home::Home;

const SETTINGS: &str = include_str!("samples/settings.toml");
const SCORES: &str = include_str!("samples/scores.toml");

struct Rig {
    home: Home,
    notices: Rc<Notices>,
    _folder: TempDir,
}

impl Rig {
    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let home = Home::at(folder.path().join("my 弾幕"));
        home.write(name, content.as_ref()).unwrap();
        Self { home, notices: Rc::default(), _folder: folder }
    }

    fn open<T: Format>(&self) -> Saved<T> {
        Saved::open(Some(self.home.clone()), &self.notices)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home.path(name)).unwrap()
    }

    fn told(&self) -> String {
        self.notices.current().join("\n")
    }
}

fn score(points: u64) -> Score {
    let (ship, date, edition) = ("Firefly".into(), "2026-01-01".into(), crate::pack::current().manifest.edition);
    Score { points, difficulty: Lunatic, ship, stage: 1, cleared: false, continues: 0, speed: 100, date, edition }
}

fn tried(captured: bool) -> Tally {
    Tally { tries: 1, captures: captured.into() }
}

fn points(records: &Saved<Records>) -> Vec<u64> {
    records.get().table(Lunatic).iter().map(|score| score.points).collect()
}

#[test]
fn the_stored_settings_are_read_and_written_back_unchanged() {
    let rig = Rig::with("settings.toml", SETTINGS);
    let settings = rig.open::<Preferences>();
    let read = settings.get().clone();
    assert_eq!((read.game_speed.get(), read.difficulty, read.vsync), (70, Lunatic, false), "{}", rig.told());
    assert_eq!(read.controls.action(Control::Key(KeyCode::Digit1)), Some(Action::Bomb));
    fs::remove_file(rig.home.path("settings.toml")).unwrap();
    (0..2).for_each(|_| settings.change(|settings| settings.vsync ^= true));
    let written = rig.read("settings.toml");
    assert!(written.lines().filter(|line| SETTINGS.lines().any(|old| old == *line)).eq(SETTINGS.lines()), "{written}");
}

#[test]
fn the_stored_scores_are_read_and_written_back_unchanged() {
    let rig = Rig::with("scores.toml", SCORES);
    let records = rig.open::<Records>();
    assert_eq!(
        (records.get().earlier_table(Normal)[0].points, records.get().earlier_table(Hard)[0].speed),
        (9_120_450, 70)
    );
    assert!(records.get().table(Normal).is_empty() && records.get().is_cleared());
    assert_eq!(records.get().tally(Normal, "Opening Volley: Peony Shells"), Tally { tries: 12, captures: 5 });
    records.change(|records| records.count(Normal, "Opening Volley: Peony Shells", tried(false)));
    assert_eq!(rig.read("scores.toml"), SCORES.replace('\r', "").replace("tries = 12", "tries = 13"));
}

#[test]
fn new_scores_push_out_none_of_an_earlier_edition() {
    let rig = Rig::with("scores.toml", SCORES);
    let records = rig.open::<Records>();
    records.change(|records| {
        (0..12).for_each(|more| records.enter(Score { difficulty: Normal, ..score(10_000_000 + more) }))
    });
    let read = rig.open::<Records>();
    assert_eq!([read.get().table(Normal).len(), read.get().earlier_table(Normal).len()], [10, 1], "{}", rig.told());
}

#[test]
fn saving_keeps_comments_and_spelling_and_a_change_to_nothing_writes_nothing() {
    let text =
        "\u{feff}# Mine\r\nship = 'shuttle'\r\nvsync  = true # tears\r\n[controls]\r\n# Left hand\r\nshot = ['c']\r\n";
    let rig = Rig::with("settings.toml", text);
    let settings = rig.open::<Preferences>();
    settings.change(|settings| settings.vsync = true);
    assert_eq!(rig.read("settings.toml"), text);
    settings.change(|settings| settings.vsync = false);
    let saved = rig.read("settings.toml");
    for kept in ["# Mine\nship = 'shuttle'\nvsync  = false # tears\n", "# Left hand\nshot = ['c']\n"] {
        assert!(saved.contains(kept), "{saved}");
    }
    assert_eq!(*rig.open::<Preferences>().get(), *settings.get());
}

#[test]
fn scores_read_back_after_any_changes_however_the_file_was_laid_out() {
    let mut random = fastrand::Rng::with_seed(1);
    for text in [SCORES, "version = 1\nscores = []\ncards = { hard = { A = { tries = 1, captures = 0 } } }"] {
        let rig = Rig::with("scores.toml", text);
        let records = rig.open::<Records>();
        let mut expected = records.get().clone();
        for _ in 0..30 {
            let (points, title) = (random.u64(..5), random.choice(["A", "b.c", "弾 \"幕\""]).unwrap());
            let difficulty = random.choice([Normal, Hard, Lunatic]).unwrap();
            let change = move |records: &mut Records| {
                records.enter(Score { difficulty, ..score(points) });
                records.count(difficulty, title, tried(points == 0));
            };
            change(&mut expected);
            records.change(change);
            assert_eq!(*rig.open::<Records>().get(), expected, "{}", rig.read("scores.toml"));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link() {
    for (text, target) in [(SCORES, "synced.toml"), ("scroes = 1", "synced.toml"), ("", "not there yet.toml")] {
        let rig = Rig::with("synced.toml", text);
        std::os::unix::fs::symlink(target, rig.home.path("scores.toml")).unwrap();
        rig.open::<Records>().change(|records| records.enter(score(4321)));
        assert!(rig.read(target).contains("4321") && rig.home.path("scores.toml").is_symlink());
    }
}

#[test]
fn settings_read_the_same_as_people_save_them() {
    let read = |text: &str| Rig::with("settings.toml", text).open::<Preferences>().get().clone();
    let clean = SETTINGS.replace('\r', "");
    let typed = clean.replace("lunatic", " Lunatic").replace("ControlLeft", "control left").replace("\"J\"", "'KeyJ'");
    for text in [format!("\u{feff}{clean}"), clean.replace('\n', "\r\n"), clean.to_lowercase(), typed] {
        assert_eq!(read(&text), read(&clean), "{text}");
    }
    let mut quiet = Preferences::default();
    quiet.music_volume.add(-100);
    assert_eq!(read("music-volume = 0"), quiet);
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line_and_costs_only_its_entry() {
    let clean = Rig::with("settings.toml", "music-volume = 30\nauto-fire = true\n[controls]\nfocus = ['C']");
    let clean = clean.open::<Preferences>().get().clone();
    for (setting, control, words) in [
        ("game-speed = 400", "", "settings.toml:2: 400 is not from 50 to 100"),
        ("vsinc = true", "", "settings.toml:2: unknown field `vsinc`"),
        ("vsync = 'no'", "", "settings.toml:2: invalid type"),
        ("ship = 'shutle'", "", "did you mean \"Shuttle\""),
        ("", "shot = ['Spase']", "settings.toml:6: unknown key"),
        ("", "shoot = ['V']", "settings.toml:6:"),
        ("", "bomb = ['C']", "C is given twice"),
        ("", "shot = ['Escape']", "Escape cannot be rebound"),
    ] {
        let text = format!("music-volume = 30\n{setting}\nauto-fire = true\n[controls]\nfocus = ['C']\n{control}\n");
        let rig = Rig::with("settings.toml", &text);
        let settings = rig.open::<Preferences>();
        assert_eq!(*settings.get(), clean, "{text}");
        assert!(rig.told().contains(words), "{}", rig.told());
        assert_eq!(rig.read("settings.toml"), text);
        // The line stays, for its owner to mend.
        settings.change(|settings| settings.fullscreen = true);
        assert!(rig.read("settings.toml").contains(&format!("{setting}{control}")), "{}", rig.read("settings.toml"));
        assert_eq!(*rig.open::<Preferences>().get(), *settings.get());
        settings.change(|settings| settings.fullscreen = false);
        assert_eq!(*settings.get(), clean);
    }
}

#[test]
fn a_mistaken_score_or_tally_costs_only_itself_and_is_back_once_mended() {
    for (right, wrong, kept) in [
        ("points = 9120450", "pionts = 9120450", [0, 1, 12]),
        ("\"hard\"", "\"hrad\"", [1, 0, 12]),
        ("tries = 12", "tries = -12", [1, 1, 0]),
    ] {
        let rig = Rig::with("scores.toml", SCORES.replace(right, wrong));
        let counts = |records: &Records| {
            let tries = records.tally(Normal, "Opening Volley: Peony Shells").tries as usize;
            [records.earlier_table(Normal).len(), records.earlier_table(Hard).len(), tries]
        };
        let records = rig.open::<Records>();
        assert_eq!(counts(&records.get()), kept, "{wrong}");
        (1..=3).for_each(|points| records.change(move |records| records.enter(score(points))));
        rig.home.write("scores.toml", rig.read("scores.toml").replace(wrong, right).as_bytes()).unwrap();
        assert_eq!((counts(&rig.open().get()), points(&rig.open())), ([1, 1, 12], vec![3, 2, 1]), "{wrong}");
    }
}

#[test]
fn a_file_that_is_not_toml_is_named_with_its_line_and_not_written_until_it_is_mended() {
    let unquoted = SCORES.replace("\"Shuttle\"", "Shuttle");
    for (damaged, line) in [(unquoted.as_bytes(), 17), (b"version = 1\n[[scores]\n", 2), (b"\n\n# caf\xe9", 3)] {
        let rig = Rig::with("scores.toml", damaged);
        let records = rig.open::<Records>();
        records.change(|records| records.enter(score(7)));
        assert_eq!((points(&records), fs::read(rig.home.path("scores.toml")).unwrap()), (vec![7], damaged.into()));
        assert!(rig.told().contains(&format!("scores.toml:{line}:")), "{}", rig.told());
        rig.home.write("scores.toml", SCORES.as_bytes()).unwrap();
        records.save();
        assert_eq!((points(&rig.open()), rig.open::<Records>().get().earlier_table(Hard).len()), (vec![7], 1));
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = "version = 2\n[ladder]\nrung = 3\n";
    let rig = Rig::with("scores.toml", newer);
    let records = rig.open::<Records>();
    records.change(|records| records.enter(score(7)));
    assert_eq!((points(&records), rig.read("scores.toml")), (vec![7], newer.into()));
    assert!(rig.told().contains("from a newer Tamayoke"));
}

#[test]
fn copies_running_at_once_lose_nothing() {
    let rig = Rig::with("scores.toml", SCORES);
    let (home, all_open) = (&rig.home, &std::sync::Barrier::new(8));
    std::thread::scope(|threads| {
        for copy in 1..=8 {
            threads.spawn(move || {
                let records = Saved::<Records>::open(Some(home.clone()), &Rc::default());
                all_open.wait();
                records.change(move |records| records.enter(score(copy)));
                records.change(move |records| records.count(Hard, "Willow", tried(copy % 2 == 0)));
            });
        }
    });
    assert_eq!(points(&rig.open()), [8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(rig.open::<Records>().get().tally(Hard, "Willow"), Tally { tries: 8, captures: 4 });
}

#[test]
fn a_folder_that_takes_no_writes_is_told_of_and_caught_up_with_later() {
    let rig = Rig::with("scores.toml", SCORES);
    // Unlike permissions, this stops the superuser too.
    fs::create_dir(rig.home.path(".lock")).unwrap();
    let records = rig.open::<Records>();
    records.change(|records| records.enter(score(1)));
    assert_eq!((points(&records), points(&rig.open())), (vec![1], vec![]));
    assert!(rig.told().starts_with("Your scores were not saved: cannot write to the data folder"), "{}", rig.told());
    fs::remove_dir(rig.home.path(".lock")).unwrap();
    records.change(|records| records.enter(score(2)));
    assert_eq!(points(&rig.open()), [2, 1]);
}

#[test]
fn each_difficulty_keeps_its_best_ten() {
    let rig = Rig::with("scores.toml", SCORES);
    let records = rig.open::<Records>();
    (1..=12).for_each(|points| records.change(move |records| records.enter(score(points * 5 % 13))));
    assert_eq!(points(&records), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(records.get().earlier_table(Normal).len(), 1);
}

#[test]
fn dates_follow_the_calendar() {
    let dates = [0, 951_782_400, 1_798_761_599, 4_107_542_400];
    let dates = dates.map(|seconds| date(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)));
    assert_eq!(dates, ["1970-01-01", "2000-02-29", "2026-12-31", "2100-03-01"]);
}
