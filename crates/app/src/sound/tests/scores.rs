use crate::pack;
use crate::sound::score::Score;

const HEAD: &str = "tempo 60\npart a koto 0 0 C3\nsection s\n";

fn parse(body: &str) -> Result<Score, String> {
    Score::parse("t.score", &format!("{HEAD}{body}"))
}

#[test]
fn bars_become_timed_notes() {
    let check = |body: &str, expected: &[(f64, f32, f32)]| {
        let notes = parse(body).unwrap().whole.notes;
        assert_eq!(notes.iter().map(|note| (note.start, note.seconds, note.pitch)).collect::<Vec<_>>(), expected);
    };
    check("a: C4 - . F#4,Bb3 | - .\nplay s", &[(0.0, 2.0, 60.0), (3.0, 0.5, 66.0), (3.5, 2.5, 58.0)]);
    check("chords: Am | F\na: 10\nplay s", &[(0.0, 4.0, 72.0), (4.0, 4.0, 69.0)]);
    check("chords: C G\na: 1\nplay s", &[(0.0, 2.0, 48.0), (2.0, 2.0, 55.0)]);
    check("chords: G\na: *\nplay s", &[(0.0, 4.0, 55.0), (0.0, 4.0, 59.0), (0.0, 4.0, 50.0)]);
    check("a: .x C4\nplay s+2", &[(1.0, 1.0, 48.0), (2.0, 2.0, 62.0)]);
    check("a: C4\nsection t like s\na: =a -12\nplay t s", &[(0.0, 4.0, 48.0), (4.0, 4.0, 60.0)]);
}

#[test]
fn an_error_names_file_line_and_cause() {
    let crowd = format!("a: {}\nplay {}", "x".repeat(1000), "s ".repeat(51));
    for (body, expected) in [
        ("a: C4 H4", "t.score:4: `H4` is not a note"),
        ("\nb: C4", "t.score:5: there is no part `b`; so far there are: a"),
        ("part b kazoo 0 0 C4", "t.score:4: there is no instrument `kazoo`"),
        ("a: . -", "t.score:4: `-` in bar 1 has nothing to hold"),
        ("a: C4 |", "t.score:4: bar 2 is empty"),
        ("a: C4 | 3\n\nplay s", "t.score:4: `a` needs a chord in bar 2"),
        ("chords: C | F | G\na: 1 | 5\nplay s", "t.score:5: `a` has 2 bars, which do not fit a section of 3"),
        ("chords: Cwide", "t.score:4: `Cwide` is not a chord"),
        ("tempo NaN", "t.score:4: the tempo must be from 20 to 6000, not `NaN`"),
        ("play s t", "t.score:4: there is no section `t`"),
        ("section s", "t.score:4: there is already a section `s`"),
        (&crowd, "t.score:5: a score may have at most 50000 notes"),
        (&" ".repeat(70_000), "t.score:1: a score may have at most 65536 bytes"),
    ] {
        let error = parse(body).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_bom_crlf_and_tabs_change_nothing() {
    let clean = &String::from_utf8(pack::current().media().music["title"].read().unwrap()).unwrap();
    let saved = format!("\u{feff}{}", clean.replace(' ', " \t").replace('\n', " \r\n"));
    assert!(Score::parse("", &saved).unwrap() == Score::parse("", clean).unwrap());
}

#[test]
fn a_mangled_score_is_read_or_refused_with_a_line() {
    let letters: Vec<_> = "ACGbx#o0159.,-+=>*!?|:/ \n\0é花".chars().collect();
    let (mut random, mut refused) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..1000 {
        let file = random.choice(pack::current().media().music.values()).unwrap().read().unwrap();
        let mut text: Vec<_> = String::from_utf8(file).unwrap().chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..text.len() - 3);
            text.splice(at..at + random.usize(..4), random.choice(&letters).copied());
        }
        let text = String::from_iter(text);
        match Score::parse("f", &text) {
            Ok(score) => assert!(score.whole.notes.iter().all(|note| note.seconds > 0.0 && note.gain.is_finite())),
            Err(error) => {
                let line: usize = error.split(':').nth(1).unwrap().parse().unwrap();
                assert!((1..=text.lines().count()).contains(&line), "{error}");
                refused += 1;
            }
        }
    }
    assert!((100..950).contains(&refused), "{refused} were refused");
}

#[test]
fn the_manuals_example_is_a_score() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/music.md")).unwrap();
    let example = manual.split("```").find_map(|block| block.strip_prefix("text")).unwrap();
    assert_eq!(Score::parse("music.md", example).unwrap().whole.seconds, 24.0);
}
