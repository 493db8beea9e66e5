//! Odd desktops, devices that go away, and disks that fill.

use std::cell::{Cell, RefCell};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::{env, fs};

use glam::{Vec2, uvec2};
use tamayoke::platform::gpu::Gpu;
use tamayoke::playthrough::Effects;
use tamayoke::save::replays;
use tamayoke::screens::route::Route;
use tamayoke::screens::screen::{Canvas, Event, Screen, Status};
use tamayoke::screens::window::Display;
use tamayoke::view::{Scene, Surroundings};
use tamayoke_sim::{Rules, World};

use crate::desktop::{Desktop, Process, Window, wait_until};
use crate::support::{Folder, exited};

const EMPTY_SKY: &str = "wait(30) print('under way') while true do wait(60) end";

fn until_ship_is_at(window: &mut Window, [width, height]: [u32; 2]) {
    let (size, start) = (uvec2(width, height), Vec2::new(0.5, 0.867));
    window.until("the ship is at its start", |window| {
        let ship = window.screen().white_centre(size * uvec2(40, 70) / 100, size * uvec2(60, 95) / 100);
        ship.is_some_and(|ship| ship.distance(size.as_vec2() * start) < 8.0)
    });
}

#[test]
fn a_fractional_scale_sizes_the_window_and_its_picture() {
    let desktop = Desktop::new();
    desktop.folder.write("sky.luau", EMPTY_SKY);
    let mut window = desktop.start(desktop.tamayoke(&["play", "sky.luau"]).env("WINIT_X11_SCALE_FACTOR", "0.75"));
    assert!(window.manage("getwindowgeometry", &[]).ends_with("960x540"));
    until_ship_is_at(&mut window, [960, 540]);
}

#[test]
fn the_window_fits_a_small_monitor_remembers_its_size_and_takes_alt_enter() {
    let desktop = Desktop::new();
    desktop.folder.write("sky.luau", EMPTY_SKY);
    let launch = |scale| desktop.start(desktop.tamayoke(&["play", "sky.luau"]).env("WINIT_X11_SCALE_FACTOR", scale));
    let quit = |mut window: Window| {
        window.press_for("Escape", "(paused)");
        exited(0, window.quit());
    };
    let window = launch("1.5");
    let geometry = window.manage("getwindowgeometry", &[]);
    assert!(geometry.ends_with("1361x765"), "{geometry}");
    quit(window);
    let mut window = launch("1");
    assert!(window.manage("getwindowgeometry", &[]).ends_with("1280x720"));
    window.manage("windowsize", &["800", "450"]);
    until_ship_is_at(&mut window, [800, 450]);
    quit(window);
    let mut window = launch("1");
    assert!(window.manage("getwindowgeometry", &[]).ends_with("800x450"));
    window.send("key", "alt+Return");
    let settings = || fs::read_to_string(desktop.folder.path("settings.toml")).unwrap_or_default();
    window.until("it is set to fill the screen", |_| settings().contains("fullscreen = true"));
}

#[test]
fn a_window_wider_than_any_texture_plays_on() {
    let desktop = Desktop::new();
    desktop.folder.write("sky.luau", EMPTY_SKY);
    let mut window = desktop.launch(&["play", "sky.luau"]);
    // Past wgpu's default limit, then past the adapter's own. A change of title takes a frame at that size.
    for width in ["9000", "17000"] {
        window.manage("windowsize", &[width, "40"]);
        window.press_for("Escape", "(paused)");
        window.press_for("Escape", "(playing)");
    }
    window.manage("windowsize", &["640", "360"]);
    until_ship_is_at(&mut window, [640, 360]);
}

#[test]
fn a_title_with_a_nul_shows() {
    let desktop = Desktop::new();
    desktop.folder.write("odd.luau", "setup { title = 'a\\0b' } wait(9999)");
    desktop.launch(&["play", "odd.luau"]).until_titled("a b (playing)");
}

#[test]
fn on_wayland_it_plays_and_a_logout_saves_the_run() {
    let folder = Folder::new();
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--socket=wayland-test", "--no-config", "--use-pixman"]);
    weston.env("XDG_RUNTIME_DIR", folder.path("")).stderr(Stdio::null());
    let _weston = Process(weston.spawn().expect("this test needs weston; scripts/test installs it"));
    wait_until("Weston listens", || folder.path("wayland-test").exists());

    folder.write("sky.luau", EMPTY_SKY);
    let mut play = folder.tamayoke(&["play", "sky.luau"]);
    play.env("WAYLAND_DISPLAY", "wayland-test").stdout(Stdio::null());
    let game = Process(play.stderr(fs::File::create(folder.path("stderr")).unwrap()).spawn().unwrap());
    wait_until("it has drawn its way to frame 30", || folder.read("stderr").contains("under way"));
    game.signal(&["TERM", "HUP"]);
    drop(game);
    assert!(replays::open(&folder.path("replays/sky-0001.replay")).unwrap().verify().unwrap().ticks() >= 30);
}

/// Destroys each of its first devices, in turn before and after drawing with it.
struct Saboteur {
    world: World,
    destroyed: RefCell<Vec<Gpu>>,
    frames_since: Cell<u32>,
}

impl Screen for Saboteur {
    fn handle(&mut self, _: Event) -> Option<Route> {
        (self.destroyed.get_mut().len() == 2 && self.frames_since.get() > 5).then_some(Route::Back)
    }

    fn status(&self) -> Status {
        Status::new(String::new(), true)
    }

    fn draw(&self, Canvas { painter, target, .. }: Canvas) -> anyhow::Result<()> {
        let (gpu, mut destroyed) = (painter.gpu().clone(), self.destroyed.borrow_mut());
        self.frames_since.update(|frames| frames + u32::from(!gpu.is_lost()));
        let mut destroy_after = |earlier: usize| {
            if self.frames_since.get() == 4 && destroyed.len() == earlier {
                gpu.device.destroy();
                destroyed.push(gpu.clone());
                self.frames_since.set(0);
            }
        };
        destroy_after(0);
        painter.draw(target, &Scene::new(&self.world, &Effects::default(), Surroundings::Panels), |_, _| {})?;
        destroy_after(1);
        Ok(())
    }
}

#[test]
fn a_lost_device_is_made_again() {
    // A process can open only one display, and finds it in its environment, so the test runs itself again.
    if env::var_os("TAMAYOKE_SABOTAGE").is_none() {
        let desktop = Desktop::new();
        let mut again = Command::new(env::current_exe().unwrap());
        again.args(["--exact", "mishaps::a_lost_device_is_made_again"]).env("TAMAYOKE_SABOTAGE", "1");
        let (report, _) = exited(0, desktop.wrap(again).output().unwrap());
        return assert!(report.contains("1 passed"), "{report}");
    }
    let mut saboteur =
        Saboteur { world: World::new(Rules::default(), 0), destroyed: Vec::new().into(), frames_since: 0.into() };
    Display::open().unwrap().show(&mut saboteur).unwrap();
    assert!(saboteur.frames_since.get() > 5 && saboteur.destroyed.take().iter().all(Gpu::is_lost));
}

#[cfg(feature = "audio")]
#[test]
fn music_comes_back_with_its_device() {
    let desktop = Desktop::new();
    let (speaker, config) = (desktop.folder.path("speaker"), desktop.folder.path("alsa.conf"));
    assert!(Command::new("mkfifo").arg(&speaker).status().unwrap().success());
    fs::write(&config, format!("pcm.default {{ type file slave.pcm {{ type null }} file {speaker:?} }}")).unwrap();
    let mut window = desktop.start(desktop.tamayoke(&[]).env("ALSA_CONFIG_PATH", config));
    for row in ["Practice", "How to play"] {
        // Closing the pipe is the device going away.
        let speaker = speaker.clone();
        let listener = std::thread::spawn(move || {
            // This device plays as fast as it can, and the music is still being read at first.
            let bytes = std::io::BufReader::new(fs::File::open(speaker).unwrap()).bytes().map(Result::unwrap);
            Vec::from_iter(bytes.skip_while(|&byte| byte == 0).take(1 << 20))
        });
        window.until("a megabyte has been played", |_| listener.is_finished());
        assert!(listener.join().unwrap().iter().filter(|&&byte| byte != 0).count() > 1 << 18);
        window.press_for("Down", row);
    }
}

#[test]
fn a_full_disk_or_a_kill_while_saving_leaves_the_old_settings() {
    let (desktop, settings) = (Desktop::new(), format!("music-volume = 30\n{}\n", "#".repeat(300)));
    desktop.folder.write("settings.toml", &settings);
    // A write past the limit on a file's size kills, or else, with that signal ignored, fails.
    for (prefix, signal, told) in [("trap '' XFSZ;", None, "settings were not saved"), ("", Some(libc::SIGXFSZ), "")] {
        let mut shell = desktop.wrap(Command::new("sh"));
        shell.args(["-c", &format!("{prefix} exec \"$0\""), env!("CARGO_BIN_EXE_tamayoke")]);
        let window = desktop.start(shell.env("MESA_SHADER_CACHE_DISABLE", "true"));
        desktop.client("prlimit", &["--fsize=300", "--core=0", "--pid", &window.manage("getwindowpid", &[])]);
        window.send("key", "F11");
        let ending = window.quit();
        assert_eq!(ending.status.signal(), signal);
        let messages = String::from_utf8(ending.stderr).unwrap();
        assert!(messages.contains(told), "{messages}");
        assert_eq!(desktop.folder.read("settings.toml"), settings);
    }
}
