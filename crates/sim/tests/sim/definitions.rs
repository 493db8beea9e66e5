//! The definitions for editors and for selene, and the reference, name just what the API has.

use std::collections::BTreeSet;

use tamayoke_sim::Options;

use crate::support::*;

/// What is left of Luau's own globals in the sandbox.
const LUAU: &str = "_G _VERSION assert bit32 error getmetatable ipairs math next pairs pcall print rawequal rawget \
    rawlen rawset select setmetatable string table tonumber tostring type typeof unpack utf8 xpcall";

/// Each declared type, and a script whose error lists what it really holds.
const PROBES: [(&str, &str); 47] = [
    ("Motion", "motion:zzzzzzzzzzzz()"),
    ("Bullets", "fire({}):zzzzzzzzzzzz()"),
    ("Task", "spawn(print):zzzzzzzzzzzz()"),
    ("Enemy", "enemy({}):zzzzzzzzzzzz()"),
    ("Paddle", "paddle({}):zzzzzzzzzzzz()"),
    ("Arrangement", "fire({}):arrange(odd)"),
    ("LookOptions", "motion:look(odd)"),
    ("ChildOptions", "motion:fire(odd)"),
    ("FireOptions", "fire(odd)"),
    ("LaserOptions", "laser(odd)"),
    ("BeamOptions", "beam(odd)"),
    ("AreaOptions", "erase(odd)"),
    ("PaddleOptions", "paddle(odd)"),
    ("EnemyOptions", "enemy(odd)"),
    ("BossOptions", "boss(odd)"),
    ("PhaseOptions", "phase(boss {}, odd, print)"),
    ("SetupOptions", "setup(odd)"),
    ("PlayerOptions", "setup { player = odd }"),
    ("RangeOptions", "param('a', 1, odd)"),
    ("ImageOptions", "image('a', odd)"),
    ("BulletMlOptions", "bulletml('a', odd)"),
    ("Drops", "enemy { drops = odd }"),
    ("DropOptions", "dropItems(odd)"),
    ("BeginStageOptions", "beginStage(odd)"),
    ("SceneryOptions", "scenery(odd)"),
    ("FireworkOptions", "firework(odd)"),
    ("ShipOptions", "ship(odd)"),
    ("GunOptions", "ship { guns = { odd } }"),
    ("Sprite", "sprite({ text = 'a' }):zzzzzzzzzzzz()"),
    ("SpriteOptions", "sprite({ text = 'a' }):set(odd)"),
    ("SelectOptions", "bullets(odd)"),
    ("TransformOptions", "fire({}):transform(odd)"),
    ("EnemyChanges", "enemy({}):set(odd)"),
    ("DamageOptions", "damage(odd)"),
    ("ShotOptions", "shoot(odd)"),
    ("RuleOptions", "rules(odd)"),
    ("GiftOptions", "give(odd)"),
    ("MeterOptions", "meter('a', odd)"),
    ("ViewOptions", "view(odd)"),
    ("SoundOptions", "sound('a', odd)"),
    ("ButtonName", "button('zzzzzzzzzzzz')"),
    ("EventName", "on('zzzzzzzzzzzz', print)"),
    ("Ease", "view({}, 1, 'zzzzzzzzzzzz')"),
    ("Layer", "sprite { text = 'a', layer = 'zzzzzzzzzzzz' }"),
    ("ShapeName", "fire { shape = 'zzzzzzzzzzzz' }"),
    ("ColorName", "fire { color = 'zzzzzzzzzzzz' }"),
    ("Side", "motion:bounce(1, { 'zzzzzzzzzzzz' })"),
];

fn listed_by(source: &str) -> BTreeSet<String> {
    let error =
        try_start(format!("local odd = {{ zzzzzzzzzzzz = 1 }} {source}"), &[], Options::default()).err().unwrap();
    error.message.split_once("the choices are ").unwrap().1.split(", ").map(String::from).collect()
}

/// The name that follows `prefix`, on each line that starts with it.
fn names_after(prefix: &str, text: &str) -> BTreeSet<String> {
    let rests = text.lines().filter_map(|line| line.strip_prefix(prefix));
    let names =
        rests.filter_map(|rest| rest.trim_start_matches("function ").split(|c: char| !c.is_alphanumeric()).next());
    names.filter(|name| !["", "extern"].contains(name)).map(String::from).collect()
}

fn globals() -> BTreeSet<String> {
    let all = listed_by(
        "local all = {} for name in _G do table.insert(all, name) end error('the choices are ' .. table.concat(all, ', '))",
    );
    &all - &LUAU.split(' ').map(String::from).collect()
}

#[test]
fn the_globals_are_declared() {
    let mut declared = names_after("declare ", &repository_file("assets/tamayoke.d.luau"));
    // Declaring it would stop an editor from following it to the file.
    declared.insert("require".into());
    assert_eq!(declared, globals());
    assert_eq!(names_after("  ", &repository_file("assets/tamayoke.yml")), globals());
}

#[test]
fn the_methods_fields_and_choices_are_declared() {
    let definitions = repository_file("assets/tamayoke.d.luau");
    for (name, probe) in PROBES {
        let block = definitions.split("\n\n").find(|block| block.contains(&format!(" type {name} "))).unwrap();
        let mut declared = names_after("\t", block);
        if declared.is_empty() {
            declared = block.split('"').skip(1).step_by(2).map(String::from).collect();
        }
        assert_eq!(declared, listed_by(probe), "{name}");
    }
}

#[test]
fn the_reference_mentions_every_name() {
    let page = ["patterns", "stages", "rules", "show"].map(|page| repository_file(&format!("docs/{page}.md"))).concat();
    let code = page.split('`').skip(1).step_by(2);
    let mentioned = code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric())).map(String::from).collect();
    let names: BTreeSet<_> = PROBES.iter().flat_map(|(_, probe)| listed_by(probe)).chain(globals()).collect();
    assert_eq!(&names - &mentioned, BTreeSet::new());
}
