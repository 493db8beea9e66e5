use std::collections::HashSet;
use std::io::{Read, Write};
use std::rc::Rc;

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tamayoke_sim::{BulletMl, Game, Input, Options, PlayerState, Random, Replay, Revision, Ship, World};

use crate::support::{hold, png, start, try_start};

const MAIN: &str = r#"
local count = require("lib/count")
bulletml("shot.xml")
while true do
    fire { ring(count), angle = math.random(360) }
    wait(10)
end"#;
const XML: &[u8] = br#"<bulletml><action label="top"><fire><speed>1+$rand</speed><bullet/></fire></action></bulletml>"#;

fn input(bits: u8) -> Input {
    let [left, right, up, down, focus, shoot, bomb, carry_on] = std::array::from_fn(|bit| bits >> bit & 1 == 1);
    Input { left, right, up, down, focus, shoot, bomb, carry_on, special: left && down }
}

fn game(seed: u64) -> Game {
    let ship = Ship::from_luau("swift.luau", b"ship { name = 'Swift', pace = 1.5 }").unwrap();
    let files = [("lib/count.luau", &b"return 24"[..]), ("shot.xml", XML), ("unused.luau", b"")];
    try_start(MAIN, &files, Options { seed, ship: Some(ship.into()), power: Some(3), ..Options::default() }).unwrap()
}

fn sample() -> Replay {
    Replay::perform(game(7), "sample", (0..200).map(|frame| input(frame / 9))).unwrap()
}

fn refusal(file: &[u8]) -> String {
    Replay::decode(file).unwrap_err().to_string()
}

/// A file with a right header around any content.
fn wrap(content: &[u8]) -> Vec<u8> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(content).unwrap();
    let (body, mut crc) = (packer.finish().unwrap(), Crc::new());
    crc.update(&body);
    [b"TAMAYOKE", [2, body.len() as u32, crc.sum()].map(u32::to_le_bytes).as_flattened(), &body].concat()
}

/// What `replay`'s file unpacks to.
fn content(replay: &Replay) -> Vec<u8> {
    let mut content = Vec::new();
    DeflateDecoder::new(&replay.encode().unwrap()[20..]).read_to_end(&mut content).unwrap();
    content
}

#[test]
fn a_replay_carries_the_files_that_its_run_read_and_no_others() {
    let replay = Replay::decode(&sample().encode().unwrap()).unwrap();
    let paths: Vec<&str> = replay.bundle.files.iter().map(|(path, _)| path.as_str()).collect();
    assert_eq!(paths, ["lib/count.luau", "shot.xml"]);
    assert_eq!(replay.verify().unwrap().ticks(), 200);
}

#[test]
fn bulletml_replays_with_its_options_and_without_its_folder() {
    let options = Options { rank: 0.25, ..Options::default() };
    let game = Game::new(Rc::new(BulletMl::compile("/home/someone/shot.xml", XML).unwrap()), options).unwrap();
    let file = Replay::perform(game, "shot", [Input::default(); 100]).unwrap().encode().unwrap();
    let replay = Replay::decode(&file).unwrap();
    assert_eq!(replay.bundle.name, "shot.xml");
    assert_eq!(replay.verify().unwrap().world().field.len(), 1);
}

#[test]
fn a_desync_names_its_first_frame() {
    let mut replay = Replay::perform(start("wait(500)"), "calm", [Input::default(); 200]).unwrap();
    replay.bundle.source = b"wait(83) fire { ring(3) } wait(500)".into();
    assert_eq!(replay.verify().err().unwrap().message, "desync: frame 83 differs from the recording");
    replay.bundle.source = b"wait(71) error('no')".into();
    assert!(replay.verify().err().unwrap().message.starts_with("desync: frame 71 fails"));
}

#[test]
fn a_run_that_ends_in_an_error_replays_up_to_it() {
    let mut game = start("wait(30) fire { ring(3) } error('no')").recorded();
    while game.tick(Input::default()).is_ok() {}
    assert_eq!(Replay::of(&game, "broken").unwrap().verify().unwrap().ticks(), 29);
}

#[test]
fn recording_must_begin_with_the_game() {
    let mut game = start("wait(9)");
    hold(&mut game, Input::default(), 1);
    assert!(Replay::of(&game.recorded(), "late").is_err());
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused() {
    let file = sample().encode().unwrap();
    for place in 0..file.len() {
        assert!(refusal(&file[..place]).contains("truncated"), "cut at {place}");
        let mut changed = file.clone();
        changed[place] ^= 1 << (place % 8);
        let expected = match place {
            0..=7 => "not a Tamayoke replay",
            8..12 => "newer",
            12..16 => "the replay is",
            _ => "damaged",
        };
        assert!(refusal(&changed).contains(expected), "changed at {place}");
    }
}

#[test]
fn limits_hold_for_a_file_with_a_right_checksum() {
    assert!(refusal(&wrap(&vec![0; Replay::MAX_BYTES + 1])).contains("at most 128 MiB"));
    let (mut crowded, mut unranked) = (sample(), content(&sample()));
    crowded.bundle.files.resize(5_000, Default::default());
    let rank = unranked.windows(8).position(|bytes| bytes == 0.5_f64.to_le_bytes()).unwrap();
    unranked[rank..rank + 8].copy_from_slice(&f64::NAN.to_le_bytes());
    for content in [content(&crowded), unranked] {
        assert!(refusal(&wrap(&content)).contains("damaged"));
    }
}

#[test]
fn rules_from_a_later_release_are_called_newer_whatever_follows() {
    let later = Revision::CURRENT.number() as u8 + 1;
    assert!(refusal(&wrap(&[later, 0xff, 0xff])).contains("from a newer Tamayoke: its rules are revision"));
}

#[test]
fn a_picture_is_carried_once_at_the_size_that_is_used() {
    let mut random = Random::new(1);
    let file = png(600, 600, png::ColorType::Rgb, &(0..3 * 600 * 600).map(|_| random.bits() as u8).collect::<Vec<_>>());
    let source = "fire { shape = image('a.png') } fire { shape = image('./a.png') }";
    let game = try_start(source, &[("a.png", &file)], Options::default()).unwrap();
    let images = game.world().images.clone();
    let saved = Replay::perform(game, "a", [Input::default()]).unwrap().encode().unwrap();
    assert!(saved.len() < 4 * 200 * 200 && file.len() > 1_000_000, "{}", saved.len());
    let replay = Replay::decode(&saved).unwrap();
    assert!(images.len() == 1 && replay.verify().unwrap().world().images == images);
    assert!(replay.bundle.paths().eq(["a.png"]));
}

#[test]
fn the_hash_covers_what_would_only_show_later() {
    let hash = |source: &str, input: Input, change: fn(&mut World)| {
        let mut game = start(&format!("local foe = boss {{}} {source}"));
        hold(&mut game, input, 1);
        hold(&mut game, Input::default(), 1);
        change(game.world_mut());
        game.world().hash()
    };
    let (rest, bomb) = (Input::default(), Input { bomb: true, ..Input::default() });
    let card = "phase(foe, { name = 'A' }, function() end)";
    let mut hashes = vec![
        hash(card, bomb, |_| {}),
        hash(card, bomb, |world| world.bomb.as_mut().unwrap().age += 1),
        hash(card, bomb, |world| world.phase.as_mut().unwrap().bonus += 10),
        hash(card, bomb, |world| world.phase.as_mut().unwrap().ticks_left += 1),
        hash(card, bomb, |world| world.player.state = PlayerState::Struck(3)),
        hash(card, bomb, |world| world.player.state = PlayerState::Down(3)),
        hash(card, bomb, |world| world.player.input.bomb = true),
        // Only the time to reload is left.
        hash("", Input { shoot: true, ..rest }, |world| world.shots.clear()),
    ];
    let sources = "|paddle {}|paddle { angle = 1 }|wait(2) foe:move(0, 0, 9)|setup { player = { graze = 9 } }|\
        wait(2) fire {}|wait(2) fire { warmup = 0 }|wait(2) fire { margin = 9 }|wait(2) fire { motion = motion:turn(1) }|\
        wait(2) fire { motion = motion:wrap() }|wait(2) fire { motion = motion:wait(5):vanish() }|\
        wait(2) fire { motion = motion:wait(6):vanish() }|wait(2) laser {}|wait(2) laser { speed = 1 }";
    hashes.extend(sources.split('|').map(|source| hash(source, rest, |_| {})));
    assert_eq!(hashes.iter().collect::<HashSet<_>>().len(), hashes.len(), "{hashes:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_run_comes_back_the_same(seed: u64, runs in prop::collection::vec((any::<u8>(), 1..40_u32), 0..20)) {
        let mut game = game(seed).recorded();
        runs.into_iter().for_each(|(bits, frames)| hold(&mut game, input(bits), frames));
        let replay = Replay::decode(&Replay::of(&game, "run").unwrap().encode().unwrap()).unwrap();
        prop_assert_eq!(replay.verify().unwrap().world().hash(), game.world().hash());
        prop_assert_eq!(replay.summary().score, game.world().score);
    }

    #[test]
    fn changed_content_is_refused_or_plays_to_its_end(place: prop::sample::Index, byte: u8) {
        let mut content = content(&sample());
        *place.get_mut(&mut content) = byte;
        if let Ok(replay) = Replay::decode(&wrap(&content)) && let Ok(game) = replay.verify() {
            prop_assert_eq!((game.ticks(), game.world().score), (200, sample().summary().score));
        }
    }
}
