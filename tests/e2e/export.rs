//! What exported pictures show.

use std::fs;

use glam::{Vec2, uvec2};

use crate::support::{Folder, Picture, exited, is_white, refused};

fn export(folder: &Folder, args: &[&str]) -> Picture {
    let mut command = folder.tamayoke(&["export", "-o", "frame.png"]);
    exited(0, command.args(args).output().unwrap());
    Picture::open(&folder.path("frame.png"))
}

/// Frame `frame` of `script` on the usual field, at two pixels a unit.
fn field(folder: &Folder, script: &str, frame: &str) -> Picture {
    folder.write("test.luau", script);
    export(folder, &["test.luau", "--frames", frame, "--field-only", "--size", "768x896"])
}

fn brightness(pixel: [u8; 3]) -> u8 {
    pixel.into_iter().max().unwrap()
}

#[test]
fn a_bullet_is_where_the_rules_put_it_with_a_core_a_body_and_a_rim() {
    let script = "fire { x = 100, y = 50, angle = 90, speed = 2, size = 40, color = '#00ff00' }";
    let picture = field(&Folder::new(), script, "30");
    let centre = picture.white_centre(uvec2(100, 100), uvec2(300, 320)).unwrap();
    assert!(centre.distance(Vec2::new(200.0, 220.0)) < 1.0, "{centre}");
    let ([red, green, _], rim) = (picture.at(226, 220), picture.at(231, 220));
    assert!(green > 200 && red < 110, "the body is {red}, {green}");
    assert!(brightness(rim) < 110, "the rim is {rim:?}");
}

#[test]
fn the_same_command_gives_the_same_picture_and_the_sky_stays_dark() {
    let folder = Folder::new();
    let picture = export(&folder, &["rings", "--frames", "10"]);
    assert_eq!(picture.size, uvec2(1280, 720));
    assert!(picture == export(&folder, &["rings", "--frames", "10"]));
    let sky = (30..500).flat_map(|y| (380..900).map(move |x| (x, y)));
    assert!(sky.map(|(x, y)| brightness(picture.at(x, y))).max() < Some(150));
    assert!(picture.white_centre(uvec2(940, 60), uvec2(1280, 110)).is_some(), "the score is missing");
}

#[test]
fn a_laser_is_one_even_stroke() {
    let script = "laser { x = 20, y = 100, angle = 0, speed = 4, length = 300, width = 12, color = 'blue' }";
    let picture = field(&Folder::new(), script, "80");
    assert!((200..560).all(|x| is_white(picture.at(x, 200))));
    let flank = || (200..560).map(|x| picture.at(x, 208)[2]);
    let (least, most) = (flank().min().unwrap(), flank().max().unwrap());
    assert!(least > 100 && most - least < 32, "its flank runs from {least} to {most}");
}

#[test]
fn a_beam_warns_as_a_thin_line_and_is_full_once_lethal() {
    let folder = Folder::new();
    let script = "beam { x = 0, y = 100, angle = 0, length = 384, width = 20, warn = 40, color = 'red' }";
    let width = |frame| {
        let picture = field(&folder, script, frame);
        (150..250).filter(|&y| picture.at(384, y)[0] > 100).count()
    };
    let (warning, lethal) = (width("20"), width("41"));
    assert!((1..=6).contains(&warning) && lethal >= 32, "{warning} pixels, then {lethal}");
}

#[test]
fn a_users_sprite_keeps_its_colours_and_proportions() {
    let folder = Folder::new();
    let pixels = [0, 0, 200, 255].repeat(32 * 8);
    tamayoke::tools::export::write_png(&folder.path("bar.png"), uvec2(32, 8), &pixels).unwrap();
    let script = "fire { x = 100, y = 100, angle = 0, speed = 0, size = 40, shape = image('bar.png') }";
    let picture = field(&folder, script, "30");
    let is_bar = |[red, _, blue]: [u8; 3]| red < 20 && blue > 190;
    let across = (100..300).filter(|&x| is_bar(picture.at(x, 200))).count();
    let down = (100..300).filter(|&y| is_bar(picture.at(200, y))).count();
    assert_eq!((across, down), (80, 20));
}

#[test]
fn a_failed_export_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("old.png", "old");
    folder.write("bad.luau", "wait(3)\nerror('no powder')");
    refused(&mut folder.tamayoke(&["export", "bad.luau", "-o", "old.png"]), &["bad.luau:2", "no powder"]);
    refused(&mut folder.tamayoke(&["export", "rings", "-o", "rings.bmp"]), &["rings.bmp", ".png"]);
    refused(&mut folder.tamayoke(&["export", "rings", "-o", "missing/rings.png"]), &["missing/rings.png"]);
    assert_eq!(fs::read(folder.path("old.png")).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn a_caption_keeps_its_line_breaks_and_its_end() {
    let folder = Folder::new();
    let caption = |text: &str| {
        folder.write("test.luau", format!("caption('{text}', 200) wait(300)"));
        export(&folder, &["test.luau", "--frames", "60"])
    };
    let lines = |picture: &Picture| {
        let inked: Vec<_> = (300..560).map(|y| (360..920).any(|x| brightness(picture.at(x, y)) > 200)).collect();
        inked.windows(2).filter(|pair| pair == &[false, true]).count()
    };
    assert_eq!([lines(&caption("ONE TWO")), lines(&caption("ONE\\nTWO\\nTHREE"))], [1, 3]);
    let long = "A LONG WAY TO GO ".repeat(11);
    assert!(caption(&format!("{long}YET")) != caption(&format!("{long}NOW")));
}
