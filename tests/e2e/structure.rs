//! How the game, its stages, its cards and its ships fit together.

use std::io;
use std::rc::Rc;

use tamayoke::pack::source::{Source, StartOptions};
use tamayoke::pack::{self, Kind};
use tamayoke_sim::{Event, Files, Game, Input, Options, Outcome, Script};

use crate::support::*;

/// The game's own files, with two short stages in place of its own.
struct TwoStages;

impl Files for TwoStages {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let stage = |title| {
            format!(
                "return require('@game/kit').stage {{ number = 9, title = '{title}', backdrop = 'bamboo', play = function()
                    dropItems {{ power = 10, life = 1 }} every(9, function() fire {{ angle = 0 }} end)
                end }}"
            )
        };
        match path {
            "@stages.luau" => Ok("return { '@dusk', '@dawn' }".into()),
            "@dusk.luau" => Ok(stage("Dusk").into()),
            "@dawn.luau" => Ok(stage("Dawn").into()),
            _ => pack::current().read(path),
        }
    }
}

#[test]
fn the_game_carries_one_player_through_its_stages_from_any_of_them() {
    for (first, titles, power, lives) in [(1, "1 Dusk, 2 Dawn", 180, 5), (2, "2 Dawn", 240, 4)] {
        let options = Options { params: vec![("stage".into(), first.to_string())], ..Options::default() };
        let mut game =
            Game::new(Rc::new(Script::new("game.luau", b"return require('@pack/main')", TwoStages)), options).unwrap();
        let mut begun = Vec::new();
        while game.outcome() == Outcome::Playing && game.ticks() < 9_000 {
            game.tick(Input::default()).unwrap();
            if game.world().events.iter().any(|event| matches!(event, Event::StageStart { .. })) {
                begun.extend(game.world().stage.as_ref().map(|stage| format!("{} {}", stage.number, stage.title)));
            }
        }
        let (world, player) = (game.world(), &game.world().player);
        assert_eq!((begun.join(", ").as_str(), player.power, player.lives), (titles, power, lives));
        assert_eq!((game.outcome(), world.stats.stages, world.backdrop.name()), (Outcome::Cleared, 3 - first, "river"));
    }
}

#[test]
fn each_card_and_stage_is_listed_under_the_title_that_it_plays_under() {
    for entry in pack::entries() {
        let game = Source::Listed(entry).start(StartOptions::default().unattended()).unwrap();
        assert!([&*entry.title, ""].contains(&&*game.world().rules().title), "{}", entry.name);
        let card = game.world().phase.as_ref().map(|phase| &phase.name).filter(|name| !name.is_empty());
        assert!(entry.kind == Kind::Pattern || card == (entry.kind == Kind::Card).then_some(&entry.title), "{card:?}");
    }
    let scripts = |folder: tamayoke_assets::Folder, sign: &str| {
        let has_sign = |bytes| String::from_utf8_lossy(bytes).contains(sign);
        folder.files().into_iter().filter(|&(path, bytes)| path.ends_with(".luau") && has_sign(bytes)).count()
    };
    let listed = |kind| pack::entries().filter(|entry| entry.kind == kind).count();
    assert_eq!(listed(Kind::Card), scripts(tamayoke_assets::GAME, ".card {"));
    assert_eq!(listed(Kind::Pattern), scripts(tamayoke_assets::GALLERY, ""));
}

#[test]
fn every_level_of_power_hits_harder_and_the_shuttle_hardest() {
    let damage = |ship: &str, power| {
        let script = Script::new("target.luau", b"enemy { y = 200, radius = 30, health = 1000 }", TwoStages);
        let ship = Some(tamayoke::pack::ships::parse(ship).unwrap());
        let mut game = Game::new(Rc::new(script), Options { ship, power: Some(power), ..Options::default() }).unwrap();
        (0..600).for_each(|_| game.tick(Input { shoot: true, focus: true, ..Input::default() }).unwrap());
        (1_000.0 - game.world().enemies()[0].health) / 10.0
    };
    let [firefly, shuttle] = ["firefly", " Shuttle"].map(|ship| [1, 2, 3, 4].map(|power| damage(ship, power)));
    for rates in [firefly, shuttle, [1, 2, 3, 4].map(|power| damage("sparkler", power))] {
        assert!(rates.is_sorted_by(|less, more| less < more) && rates[0] > 40.0 && rates[3] < 86.0, "{rates:?}");
    }
    assert!(firefly.iter().zip(shuttle).all(|(firefly, shuttle)| *firefly < shuttle));
}

#[test]
fn a_users_file_can_use_the_kit_and_a_difficulty_is_its_rank() {
    let folder = Folder::new();
    folder.write("mine.luau", "print(type(require('@game/kit').card), rank * 3)");
    let mut command = folder.tamayoke(&["trace", "mine.luau", "--frames", "1", "--difficulty", "Hard"]);
    assert_eq!(exited(0, command.output().unwrap()).1, "function\t2\n");
    for (flag, value, hint) in [("--ship", "shutle", "\"shuttle\""), ("--difficulty", "lunatik", "\"lunatic\"")] {
        let (_, error) = exited(2, folder.tamayoke(&["play", "game", flag, value]).output().unwrap());
        assert!(error.contains(hint), "{error}");
    }
    refused(&mut folder.tamayoke(&["play", "pong", "--set", "mode=strom"]), &["did you mean \"storm\""]);
}
