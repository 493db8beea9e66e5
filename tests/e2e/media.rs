//! A game's own pictures, figures, shaders, sounds and fonts.

use std::fs;
use std::process::Command;

use glam::uvec2;
use tamayoke::pack::{self, Pack};
use tamayoke::tools::export::write_png;
use tamayoke_sim::Shape;

use crate::desktop::Desktop;
use crate::packs::{add_game, command, edit, run, with_game};
use crate::support::{Folder, Picture, exited, refused};

/// Dark enough not to bloom.
const CELLS: [[u8; 3]; 2] = [[110, 0, 0], [0, 0, 110]];

/// Frame `frame` of `script`, at a pixel to each unit of the field.
fn shown(folder: &Folder, script: &str, frame: u32) -> Picture {
    folder.write("test.luau", script);
    run(folder, &format!("export test.luau --game mine --frames {frame} --field-only --size 384x448 -o out.png"));
    Picture::open(&folder.path("out.png"))
}

#[track_caller]
fn assert_near(found: [u8; 3], expected: [u8; 3]) {
    assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 20), "{found:?} is not {expected:?}");
}

/// Writes a picture whose left half is the first of [`CELLS`], and whose right half is the second.
fn write_halves(folder: &Folder, name: &str, side: u32) {
    let cell = |index: u32| CELLS[(index / side % 2) as usize].into_iter().chain([255]);
    write_png(&folder.path(name), uvec2(2 * side, side), &Vec::from_iter((0..2 * side * side).flat_map(cell))).unwrap();
}

#[test]
fn every_format_is_a_bullet_by_name_or_by_file() {
    let folder = with_game();
    write_halves(&folder, "halves.png", 32);
    let mut script = String::new();
    for (row, extension) in ["png", "JPG", "bmp", "webp", "svg"].into_iter().enumerate() {
        let file = format!("mine/art/As-{extension}.{extension}");
        let mut ffmpeg = folder.wrap(Command::new("ffmpeg"));
        if extension == "svg" {
            let halves = "<path d='M0 0H1V1H0' fill='#6e0000'/><path d='M1 0H2V1H1' fill='#00006e'/>";
            folder.write(
                &file,
                format!("\u{feff}<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'>{halves}</svg>"),
            );
        } else {
            exited(0, ffmpeg.args(["-i", "halves.png", &file]).output().unwrap());
        }
        for (x, shape) in [(100, format!("'AS-{extension}'")), (280, format!("image('{file}')"))] {
            script += &format!(
                "fire {{ shape = {shape}, x = {x}, y = {}, size = 80, speed = 0, angle = 0 }}\n",
                40 + 60 * row
            );
        }
    }
    let picture = shown(&folder, &script, 20);
    for (x, y) in [100, 280].into_iter().flat_map(|x| (0..5).map(move |row| (x, 40 + 60 * row))) {
        assert_near(picture.at(x - 20, y), CELLS[0]);
        assert_near(picture.at(x + 20, y), CELLS[1]);
    }
}

#[test]
fn a_sheet_is_animated_as_an_enemy_a_boss_a_ship_a_gun_and_a_portrait() {
    let folder = with_game();
    write_halves(&folder, "mine/art/blink.png", 4);
    let sheet = "[files.'Art/Blink.png']\ngrid = [2, 1]\nfps = 1\ncrisp = true\nanimations = { still = [1] }\n";
    let aliases = "[art]\nblink-gun = 'blink'\nblink-portrait = 'blink-still'\n";
    edit(&folder, "mine/media.toml", "[art]\n", &format!("{sheet}{aliases}"));
    let script = "ship { name = 'x', hull = 'blink', guns = { { x = 90, shape = 'blink' } } }
        enemy { figure = 'blink-still', x = 60, y = 100 }
        fire { shape = 'blink', x = 60, y = 200, speed = 0 }
        local foe = boss { figure = 'blink', x = 60, y = 320 }
        wait(60) phase(foe, { name = 'Card' }, function() end)";
    for (frame, cell) in [(55, 0), (85, 1)] {
        let picture = shown(&folder, script, frame);
        for (x, y) in [(60, 200), (192 + 12, 400), (282, 400)] {
            assert_near(picture.at(x, y), CELLS[cell]);
        }
        assert_near(picture.at(60, 100), CELLS[1]);
        // Each enemy has a clock of its own.
        assert!(CELLS.contains(&picture.at(60, 320)), "{:?}", picture.at(60, 320));
        assert_eq!(picture.at(300, 150)[2] > 70, cell == 1);
    }
}

#[test]
fn a_backdrop_is_a_shader_under_layers_that_tile_and_scroll_at_full_resolution() {
    let folder = with_game();
    write_halves(&folder, "mine/art/halves.png", 8);
    folder.write("mine/art/common.wgsl", "\u{feff}const GREEN = vec3f(0.0, 0.4, 0.0);\r\n");
    folder.write("mine/art/plain.wgsl", "fn backdrop(p: vec2f) -> vec3f { return GREEN * step(0.0, p.x); }");
    let picture = shown(&folder, "scenery { backdrop = 'plain' } wait(99)", 1);
    assert_near(picture.at(180, 50), [0; 3]);
    assert_near(picture.at(200, 50), [0, 102, 0]);

    folder.write(
        "mine/art/plain.toml",
        "[[layers]]\npicture = 'halves'\ntile = true\nsize = 0.25\nx = 'floor(t) / 8'\nopacity = 0.5",
    );
    for (frame, [near, far]) in [(1, [[0, 51, 55], [55, 51, 0]]), (70, [[55, 51, 0], [0, 51, 55]])] {
        let picture = shown(&folder, "scenery { backdrop = 'plain' } wait(99)", frame);
        [(216, 2), (312, 300)].into_iter().for_each(|(x, y)| assert_near(picture.at(x, y), near));
        assert_near(picture.at(360, 446), far);
    }

    let stripes = (0..384 * 448).flat_map(|index| CELLS[index % 2].into_iter().chain([255]));
    write_png(&folder.path("mine/art/fine.png"), uvec2(384, 448), &Vec::from_iter(stripes)).unwrap();
    let picture = shown(&folder, "scenery { backdrop = 'fine' } wait(99)", 1);
    (0..384).for_each(|x| assert_near(picture.at(x, 50), CELLS[x as usize % 2]));
}

#[test]
fn sprites_keep_their_layers_and_only_the_hud_ignores_the_view() {
    let folder = with_game();
    let script = "fire { x = 100, y = 100, speed = 0, size = 40 } fire { x = 100, y = 200, speed = 0, size = 40 }
        for y, layer in { [100] = 'enemies', [200] = 'bullets', [300] = 'hud' } do
            sprite { figure = 'block', x = 50, y = y, width = 100, height = 20, align = 'left', color = 0x6e, layer = layer }
        end
        sprite { text = 'MMM', x = 300, y = 40, size = 30 }
        wait(30) view { angle = 180 } wait(99)";
    let [upright, turned] = [20, 40].map(|frame| shown(&folder, script, frame));
    assert!(upright.at(100, 100)[0] > 200);
    [(55, 100), (100, 200), (145, 300)].into_iter().for_each(|(x, y)| assert_near(upright.at(x, y), CELLS[1]));
    [(384 - 100, 448 - 200), (145, 300)].into_iter().for_each(|(x, y)| assert_near(turned.at(x, y), CELLS[1]));
    assert!(upright.white_centre(uvec2(240, 20), uvec2(360, 60)).is_some());
    assert!(turned.white_centre(uvec2(24, 388), uvec2(144, 428)).is_some());
}

#[test]
fn a_figure_that_holds_itself_or_tiles_specks_is_still_drawn() {
    let folder = with_game();
    let specks = "[[layers]]\npicture = 'block'\ntile = true\nsize = 0\n";
    folder.write("mine/art/again.toml", format!("[[layers]]\nfigure = 'again'\ncopies = 255\n{specks}"));
    assert_eq!(shown(&folder, "enemy { figure = 'again' }", 30).size, uvec2(384, 448));
}

#[test]
fn a_replay_verifies_without_media_and_shows_stand_ins() {
    let folder = with_game();
    edit(&folder, "mine/first/wheel.luau", "\"rice\"", "if pcall(enemy, { figure = 'no' }) then 'orb' else 'moth'");
    run(&folder, "autoplay first-wheel --game mine --frames 300 --replay run.replay");
    let export = |game: &str| {
        let (_, told) = exited(0, command(&folder, &format!("export run.replay -o out.png{game}")).output().unwrap());
        (Picture::open(&folder.path("out.png")), told.matches("stand-ins").count())
    };
    let (own, missing) = (export(" --game mine"), export(""));
    assert!(own.0 != missing.0 && (own.1, missing.1) == (0, 1));
    fs::remove_dir_all(folder.path("mine/art")).unwrap();
    run(&folder, "replay run.replay --verify --game mine");
    fs::remove_file(folder.path("mine/media.toml")).unwrap();
    assert_eq!(export(" --game mine").1, 1);
}

#[test]
fn a_damaged_file_of_each_kind_is_named() {
    for (file, cause) in [
        ("art/a.png", "not a picture"),
        ("art/moth.png", "called \"moth\" too"),
        ("music/a.ogg", "not Ogg Vorbis"),
        ("sounds/graze.wav", "not Ogg Vorbis"),
        ("fonts/a.ttf", "not a font"),
    ] {
        let (folder, (top, name)) = (with_game(), file.split_once('/').unwrap());
        fs::create_dir_all(folder.path("mine").join(top)).unwrap();
        folder.write(&format!("mine/{file}"), "no such thing");
        refused(&mut command(&folder, "pack mine -o out.tamayoke"), &[name.split('.').next().unwrap(), cause]);
    }
}

#[test]
fn a_games_font_sets_its_japanese_title() {
    let folder = with_game();
    edit(&folder, "mine/game.toml", "title = \"mine\"", "title = '夜祭り'");
    // With this, the system has no fonts.
    folder.write("fonts.conf", "<fontconfig><dir>/nowhere</dir></fontconfig>");
    let missing = || {
        let mut export = command(&folder, "export first --game mine -o out.png");
        exited(0, export.env("FONTCONFIG_FILE", "fonts.conf").output().unwrap()).1.matches("No font has").count()
    };
    assert_eq!(missing(), 3);
    fs::create_dir(folder.path("mine/fonts")).unwrap();
    let font = "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf";
    fs::copy(font, folder.path("mine/fonts/japanese.ttf")).unwrap();
    assert_eq!(missing(), 0);
}

#[test]
fn the_lab_reloads_shaders_and_pictures() {
    let desktop = Desktop::new();
    add_game(&desktop.folder);
    let mut window = desktop.launch(&["lab", "first", "--game", "mine"]);
    window.press_for("space", "(frame");
    window.until("the shader shows", |window| {
        desktop.folder.write("mine/art/aurora.wgsl", "fn backdrop(p: vec2f) -> vec3f { return vec3f(0.0, 0.4, 0.0); }");
        std::thread::sleep(std::time::Duration::from_millis(300));
        window.screen().at(420, 520)[1].abs_diff(102) < 4
    });
    fs::remove_file(desktop.folder.path("mine/art/aurora.wgsl")).unwrap();
    write_halves(&desktop.folder, "mine/art/aurora.png", 8);
    window.until("the picture shows", |window| window.screen().at(480, 520) == CELLS[0]);
}

#[test]
fn the_built_in_media_are_whole_and_every_solid_bullet_shows_its_hitbox_a_core_a_body_and_a_rim() {
    let media = Pack::built_in().media();
    media.preload(true);
    tamayoke::sound::check(&media);
    media.reports.settle().unwrap();
    pack::current().ships.iter().for_each(|ship| pack::ships::check_figures(ship).unwrap());
    for shape in Shape::built_in().filter(|shape| *shape != Shape::GLOW) {
        let (name, image) = (shape.name(), media.picture(shape.name()).unwrap().sheet.pixels().unwrap());
        let (side, pixels) = (image.width, image.rgba.as_chunks::<4>().0);
        for (index, [.., cover]) in (0..).zip(pixels) {
            let at = uvec2(index % side, index / side).as_vec2() + 0.5 - side as f32 / 2.0;
            assert!(at.length() >= shape.hit_radius(side as f32) || *cover > 127, "{name} is clear at {at}");
        }
        let has =
            |kind: fn(u8, u8) -> bool| pixels.iter().any(|&[tint, white, _, cover]| cover > 230 && kind(tint, white));
        assert!(has(|_, white| white > 240), "{name} has no core");
        assert!(has(|tint, white| tint > 180 && white < 40), "{name} has no body");
        assert!(has(|tint, white| tint < 70 && white < 20), "{name} has no rim");
    }
}
