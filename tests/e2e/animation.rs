//! Exported animations and videos.

use std::fs::{self, File};
use std::io::BufReader;
use std::process::{Command, Stdio};

use glam::{Vec2, uvec2};

use crate::desktop::{Process, wait_until};
use crate::replay::record;
use crate::support::{Folder, Picture, exited, refused};

/// At one pixel a unit, its bullet is at (100, 50 + 2 × frame).
const FALLING: &str = "fire { x = 100, y = 50, angle = 90, speed = 2, size = 40, color = '#00ff00' } wait(999)";

fn export(folder: &Folder, subject: &str, file: &str, more: &[&str]) {
    let mut command = folder.tamayoke(&["export", subject, "--field-only", "--size", "384x448"]);
    exited(0, command.arg(format!("--output={file}")).args(more).output().unwrap());
}

#[track_caller]
fn assert_bullet(picture: &Picture, frame: f32) {
    let (centre, y) = (picture.white_centre(uvec2(60, 20), uvec2(140, 300)).unwrap(), 50.0 + 2.0 * frame);
    assert!(centre.distance(Vec2::new(100.0, y)) < 1.0, "{centre} in frame {frame}");
    let [red, green, _] = picture.at(112, y as u32);
    assert!(green > 180 && red < 130, "its body is {red}, {green}");
}

#[test]
fn a_gif_keeps_the_games_speed_and_colours() {
    let folder = Folder::new();
    folder.write("test.luau", FALLING);
    export(&folder, "test.luau", "clip.gif", &["--frames", "36"]);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut picture, mut hundredths) = (Picture { size: uvec2(384, 448), pixels: vec![[0; 3]; 384 * 448] }, 0);
    for frame in options.read_info(File::open(folder.path("clip.gif")).unwrap()).unwrap() {
        let frame = frame.unwrap();
        let painted = picture.pixels.iter_mut().zip(frame.buffer.as_chunks::<4>().0).filter(|(_, new)| new[3] > 0);
        painted.for_each(|(pixel, new)| pixel.copy_from_slice(&new[..3]));
        assert!(frame.delay >= 2, "browsers would slow it down");
        if hundredths >= 30 {
            assert_bullet(&picture, 1.0 + f32::from(hundredths) * 0.6);
        }
        hundredths += frame.delay;
    }
    assert_eq!(hundredths, 60);
}

#[test]
fn an_apng_of_a_replay_has_each_frame_with_the_ship_as_it_flew() {
    let folder = Folder::new();
    record(&folder, FALLING, 24);
    export(&folder, "run.replay", "clip.apng", &["--from", "20"]);
    let decoder = png::Decoder::new(BufReader::new(File::open(folder.path("clip.apng")).unwrap()));
    let info = decoder.read_info().unwrap().info().clone();
    assert_eq!((info.animation_control.unwrap().num_frames, info.frame_control.unwrap().delay_den), (5, 60));
    let first = Picture::open(&folder.path("clip.apng"));
    assert_bullet(&first, 20.0);
    let ship = first.white_centre(uvec2(0, 370), uvec2(384, 448)).unwrap();
    assert!((ship.x - (192.0 - 20.0 * 4.5)).abs() < 4.0, "{ship}");
}

#[test]
fn a_video_has_every_frame_whatever_its_file_is_called() {
    let folder = Folder::new();
    folder.write("test.luau", FALLING);
    for file in ["-y $(a) 'b' 弾幕 %d.mp4", "a;b.WEBM"] {
        export(&folder, "test.luau", file, &["--from", "19", "--frames", "24"]);
        let mut decode = Command::new("ffmpeg");
        decode.arg("-i").arg(folder.path(file)).args(["-f", "rawvideo", "-pix_fmt", "rgb24", "-"]);
        let frames = decode.output().expect("this test needs ffmpeg; scripts/test installs it").stdout;
        let pixels: &[[u8; 3]] = frames.as_chunks().0;
        assert_eq!(pixels.len(), 6 * 384 * 448);
        assert_bullet(&Picture { size: uvec2(384, 448), pixels: pixels[5 * 384 * 448..].into() }, 24.0);
    }
}

#[test]
fn an_ffmpeg_without_libx264_is_told_the_quality_in_its_own_encoders_terms() {
    let folder = Folder::new();
    // The real one, with H.264 struck from its list and its arguments noted.
    let script = "#!/bin/sh\necho \"$@\" >arguments\nPATH=${PATH#*:}\nffmpeg \"$@\" | grep -v 264\nexit 0";
    folder.write("ffmpeg", script);
    fs::set_permissions(folder.path("ffmpeg"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
    let mut export = folder.tamayoke(&["export", "rings", "-o", "a.mp4", "--frames", "4", "--size", "64x64"]);
    exited(0, export.env("PATH", path).output().unwrap());
    assert!(folder.read("arguments").contains("-c:v mpeg4 -q:v 2"), "{}", folder.read("arguments"));
    assert!(fs::metadata(folder.path("a.mp4")).unwrap().len() > 1000);
}

#[test]
fn an_animation_that_fails_part_way_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("bad.luau", "wait(3)\nerror('no powder')");
    for file in ["old.gif", "old.apng", "old.mp4"] {
        folder.write(file, "old");
        let mut command = folder.tamayoke(&["export", "bad.luau", "-o", file, "--size", "64x64"]);
        refused(command.env("TMPDIR", folder.path("")), &["bad.luau:2"]);
        assert_eq!(fs::read(folder.path(file)).unwrap(), b"old");
    }
    refused(folder.tamayoke(&["export", "rings", "-o", "new.mp4"]).env("PATH", folder.path("")), &["needs ffmpeg"]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 4);
}

#[test]
fn an_interrupted_video_leaves_nothing() {
    let folder = Folder::new();
    let mut command = folder.tamayoke(&["export", "rings", "-o", "long.mp4", "--frames", "999999", "--size", "64x64"]);
    let export = Process(command.env("TMPDIR", folder.path("")).stderr(Stdio::null()).spawn().unwrap());
    let files = || fs::read_dir(folder.path("")).unwrap().count();
    wait_until("ffmpeg has its file", || files() > 0);
    drop(export);
    assert_eq!(files(), 0);
}

#[test]
fn under_nohup_an_export_outlives_its_terminal() {
    let folder = Folder::new();
    let mut nohup = folder.wrap(Command::new("nohup"));
    nohup.args([env!("CARGO_BIN_EXE_tamayoke"), "export", "rings", "-o", "a.mp4", "--size", "64x64"]);
    let mut export = Process(nohup.env("TMPDIR", folder.path("")).stdout(Stdio::null()).spawn().unwrap());
    wait_until("ffmpeg has its file", || fs::read_dir(folder.path("")).unwrap().count() > 0);
    export.signal(&["HUP"]);
    assert!(export.0.wait().unwrap().success());
}
