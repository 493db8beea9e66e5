//! Records the replays that `tests/golden` lacks for the current revision of the rules. `scripts/golden` runs it.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use tamayoke::pack::ships;
use tamayoke::pack::source::{Source, StartOptions};
use tamayoke::save::replays;
use tamayoke_sim::{BulletMl, Game, Input, Manner, NoFiles, Options, Outcome, Pilot, Replay, Revision, Script};

const XML: &str = r#"<bulletml><action label="top"><repeat><times>40</times><action>
    <fire><direction type="sequence">23 + $rand * 9</direction><speed>1 + $rank</speed><bullet><action>
        <wait>30</wait>
        <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
        <accel><vertical>0.5</vertical><term>40</term></accel>
        <fire><direction type="relative">90</direction><bullet/></fire>
    </action></bullet></fire><wait>3</wait>
</action></repeat></action></bulletml>"#;

/// Fires at angles that hang on the last bit of each result, on the order of a table's keys and on the collector.
const NUMBERS: &str = r#"local set, weak = {}, setmetatable({}, { __mode = "v" })
every(1, function(round)
    local x, sum = round / 7, 0
    local function fold(value)
        local low, high = string.unpack("<I4I4", string.pack("<d", value))
        sum = (sum * 31 + low + high) % 1000003
    end
    for _, name in { "sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "exp", "log", "log10", "sqrt", "noise" } do
        fold(math[name](x))
    end
    for _, value in { x ^ 1.7, 1.1 ^ 2.3, x % 0.1, x // 0.3, math.asin(1 / round), math.acos(1 / round), math.atan2(x, 3),
        math.log(x, 3), math.lerp(0.1, x, 0.3), math.map(x, 0.1, 9, 0.3, 7), tonumber(tostring(x)), #string.format("%.30g", x) } do
        fold(value)
    end
    set[fire { angle = sum, y = 50 }], weak[tostring(round)] = round, table.create(500)
    for _, born in set do fold(born) end
    for name in weak do fold(tonumber(name)) end
    fire { angle = sum, y = 50 }
end)"#;

/// Walls and turning paddles at all speeds, in short phases whose ends fall near hits and bombs.
const EDGES: &str = r#"local owner = boss { y = 60 }
for round = 1, 12 do
    phase(owner, { name = `Card {round}`, frames = 50 }, function()
        local bar = paddle { x = 192, y = 250, length = 200 }
        enemy { x = 40, y = 100 }
        every(1, function(tick)
            bar:face(tick * round * 3)
            fire { x = -30, y = 380, angle = random(-60, 60), speed = random(2, 90), motion = motion:wrap(2) }
            fire { angle = random(0, 360), speed = random(2, 40), motion = motion:bounce(3) }
            fire { angle = #tostring(bar) + bit32.band(2 ^ 63 + tick * 4096, 0xffff), y = 50 }
        end)
    end)
end"#;

fn main() -> Result<()> {
    let options = StartOptions { seed: Some(1), ..StartOptions::default() }.attended();
    let start = |name: &str, options| Source::find(Path::new(name))?.start(options);
    let mut pilot = Pilot::new(Manner { shoot: true, ..Manner::default() });
    record("piloted", start("game", options.clone())?, 5_400, |game| pilot.input(game.world()))?;

    let mut pilot = Pilot::new(Manner { shoot: true, bomb: true, ..Manner::default() });
    let normal = Options { rank: 1.0 / 3.0, ..options.clone() };
    record("whole-game", start("game", normal)?, Replay::MAX_FRAMES.into(), |game| pilot.input(game.world()))?;

    let ship = Some(ships::parse("shuttle").map_err(anyhow::Error::msg)?);
    let reckless = Options { ship, rank: 1.0, lives: Some(1), bombs: Some(1), power: Some(2), ..options.clone() };
    record("reckless", start("game", reckless)?, 5_400, flail)?;

    let later = Options { params: vec![("stage".into(), "4".into())], ..options.clone() };
    record("later-stage", start("game", later)?, 1_800, flail)?;

    let sturdy = Options { lives: Some(9), bombs: Some(1), ..options };
    let gallery = "attached-beams beam bounce breathing familiars freeze homing-laser laser-cut reflecting-lasers rings shy time-stop";
    for name in gallery.split(' ') {
        record(name, start(name, sturdy.clone())?, 600, flail)?;
    }
    for (name, source) in [("numbers", NUMBERS), ("edges", EDGES)] {
        let script = Script::new(&format!("{name}.luau"), source.as_bytes(), NoFiles);
        record(name, Game::new(Rc::new(script), sturdy.clone())?, 600, flail)?;
    }
    record("bulletml", Game::new(Rc::new(BulletMl::compile("curl.xml", XML.as_bytes())?), sturdy)?, 600, flail)
}

/// Holds random buttons a quarter of a second at a time, and takes every continue.
fn flail(game: &Game) -> Input {
    let mut random = fastrand::Rng::with_seed(game.ticks() / 15);
    let [left, right, up, down, focus, shoot] = [(); 6].map(|()| random.bool());
    Input { left, right, up, down, focus, shoot, bomb: random.u8(..20) == 0, special: random.bool(), carry_on: true }
}

fn record(name: &str, game: Game, frames: u64, mut player: impl FnMut(&Game) -> Input) -> Result<()> {
    let file = format!("tests/golden/r{}-{name}.{}", Revision::CURRENT.number(), replays::EXTENSION);
    if Path::new(&file).exists() {
        return Ok(());
    }
    let mut game = game.recorded();
    while game.ticks() < frames && (game.outcome() == Outcome::Playing || game.world().can_continue()) {
        game.tick(player(&game))?;
    }
    let replay = Replay::of(&game, name)?;
    println!("{name}: {} frames, {:?}", replay.frames(), replay.summary());
    replays::save(&replay, Path::new(&file))
}
