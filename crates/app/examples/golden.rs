//! Records the replays in `tests/golden`, which pin the rules. `scripts/golden` runs it.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use tamayoke::{replay, ships, source::Settings, source::Source};
use tamayoke_sim::{BulletMl, Game, Input, Manner, Options, Outcome, Pilot, Replay};

const XML: &str = r#"<bulletml><action label="top"><repeat><times>40</times><action>
    <fire><direction type="sequence">23 + $rand * 9</direction><speed>1 + $rank</speed><bullet><action>
        <wait>30</wait>
        <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
        <accel><vertical>0.5</vertical><term>40</term></accel>
        <fire><direction type="relative">90</direction><bullet/></fire>
    </action></bullet></fire><wait>3</wait>
</action></repeat></action></bulletml>"#;

fn main() -> Result<()> {
    let options = Settings { seed: Some(1), ..Settings::default() }.attended();
    let start = |name: &str, options| Source::find(Path::new(name))?.start(options);
    let mut pilot = Pilot::new(Manner { shoot: true, ..Manner::default() });
    record("piloted", start("game", options.clone())?, 5_400, |game| pilot.input(game.world()))?;

    let mut pilot = Pilot::new(Manner { shoot: true, bomb: true, ..Manner::default() });
    let normal = Options { rank: 1.0 / 3.0, ..options.clone() };
    record("whole-game", start("game", normal)?, Replay::MAX_FRAMES.into(), |game| pilot.input(game.world()))?;

    let ship = Some(ships::parse("shuttle").map_err(anyhow::Error::msg)?);
    let reckless = Options { ship, rank: 1.0, lives: Some(1), bombs: Some(1), power: Some(2), ..options.clone() };
    record("reckless", start("game", reckless)?, 5_400, flail)?;

    let sturdy = Options { lives: Some(9), bombs: Some(1), ..options };
    for name in ["beam", "bounce", "homing-laser", "laser-cut", "rings"] {
        record(name, start(name, sturdy.clone())?, 600, flail)?;
    }
    record("bulletml", Game::new(Rc::new(BulletMl::compile("curl.xml", XML.as_bytes())?), sturdy)?, 600, flail)
}

/// Holds random buttons a quarter of a second at a time, and takes every continue.
fn flail(game: &Game) -> Input {
    let mut random = fastrand::Rng::with_seed(game.ticks() / 15);
    let [left, right, up, down, focus, shoot] = [(); 6].map(|()| random.bool());
    Input { left, right, up, down, focus, shoot, bomb: random.u8(..20) == 0, carry_on: true }
}

fn record(name: &str, game: Game, frames: u64, mut player: impl FnMut(&Game) -> Input) -> Result<()> {
    let mut game = game.recorded();
    while game.ticks() < frames && (game.outcome() == Outcome::Playing || game.world().can_continue()) {
        game.tick(player(&game))?;
    }
    let replay = Replay::of(&game, name)?;
    println!("{name}: {} frames, {:?}", replay.frames(), replay.summary());
    replay::save(&replay, &Path::new("tests/golden").join(name).with_extension(replay::EXTENSION))
}
