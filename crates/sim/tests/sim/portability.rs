//! No result shows an address, or depends on the processor or the clock.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use tamayoke_sim::{Files, Game, NoFiles, Options, Script};

use crate::support::*;

/// Checks what each expression prints, both as written and with the compiler working out all that it can.
#[track_caller]
fn prints(cases: &[(&str, &str)]) {
    for (mode, (expression, expected)) in
        ["", "--!optimize 2"].iter().flat_map(|mode| cases.iter().map(move |it| (mode, it)))
    {
        let (printed, source) = (Rc::new(RefCell::new(String::new())), format!("{mode}\nprint({expression})"));
        let log = Rc::clone(&printed);
        let script =
            Script::new("test.luau", source.as_bytes(), NoFiles).on_print(move |line| *log.borrow_mut() += line);
        Game::new(Rc::new(script), Options::default()).unwrap();
        assert_eq!(printed.borrow().replace('\t', " "), *expected, "{source}");
    }
}

#[test]
fn objects_are_shown_by_number() {
    prints(&[
        ("{}, print, motion, motion, {}", "table: 1 function: 2 Motion: 3 Motion: 3 table: 4"),
        ("`{enemy {}} and {math}`", "EnemyId: 1 and table: 2"),
        ("('%5s %% %*'):format('a', {}), tostring(setmetatable({}, { __metatable = 0 }))", "    a % table: 1 table: 2"),
        (
            "setmetatable({}, { __tostring = function() return 'mine' end }), nil, 'x: 0x0123456789abcdef'",
            "mine nil x: 0x0123456789abcdef",
        ),
        ("(tostring(select(2, pcall(fire, { sped = 1 }))):find('0x'))", "nil"),
    ]);
}

#[test]
fn numbers_too_big_for_an_integer_give_one_answer() {
    prints(&[
        ("bit32.band(2 ^ 63, -1), bit32.bor(1e300), bit32.bxor(math.huge, 5), bit32.bnot(0 / 0)", "0 0 5 4294967295"),
        ("bit32.band(2 ^ 53 + 2, 255), bit32.band(-1)", "2 4294967295"),
        ("bit32.lrotate(1, 2 ^ 40), bit32.lshift(1, 0 / 0), math.ldexp(1, 2 ^ 40)", "1 0 0"),
        ("#string.sub('abc', 1, 2 ^ 40), math.noise(2 ^ 40, 0.5, 0.25) == math.noise(0, 0.5, 0.25)", "0 true"),
        (
            "string.format('%d %x %x %.0f', 1e300, 2 ^ 64, 2 ^ 63 + 2048, 2 ^ 64)",
            "-9223372036854775808 8000000000000000 8000000000000800 18446744073709551616",
        ),
        ("string.format('%f %g %s', 0 / 0, -(0 / 0), 0 / 0)", "nan nan nan"),
        (
            "string.pack('>d', 0 / 0):byte(), string.pack('>f', -(0 / 0)):byte(), string.pack('>xi8', 2 ^ 70):byte(2)",
            "127 127 128",
        ),
    ]);
}

/// Takes a fifth of a second of the processor to read a picture, as a large one takes to decode.
struct SlowFolder(Rc<RefCell<u32>>);

impl Files for SlowFolder {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        let started = cpu_time::ThreadTime::now();
        while started.elapsed() < Duration::from_millis(200) {}
        *self.0.borrow_mut() += 1;
        Ok(png(1, 1, png::ColorType::Rgb, &[0; 3]))
    }
}

#[test]
fn loading_pictures_is_not_the_scripts_time_and_happens_once() {
    let (source, reads) = (b"for index = 1, 24 do image(`{index}.png`) for _ = 1, 99 do end end", Rc::default());
    let script = Script::new("test.luau", source, SlowFolder(Rc::clone(&reads)));
    let game = Game::new(Rc::new(script), Options::default()).unwrap();
    let (first, second) = (&game.world().images, game.again().unwrap().world().images.clone());
    assert_eq!((*reads.borrow(), first.len()), (24, 24));
    assert!(std::sync::Arc::ptr_eq(&first[23].rgba, &second[23].rgba));
}
