//! BulletML: its rules, the files that hold it, and how it is hosted.

mod faults;
mod hosting;
mod rules;

use std::rc::Rc;

use tamayoke_sim::{Bullet, BulletMl, Game, Input, Options, Result};

use crate::support::hold;

/// A document on one line, but for the line breaks in `content`.
fn document(content: &str) -> String {
    format!("<bulletml>{content}</bulletml>")
}

fn top(commands: &str) -> String {
    format!(r#"<action label="top">{commands}</action>"#)
}

fn action(commands: &str) -> String {
    format!("<action>{commands}</action>")
}

fn wait(frames: &str) -> String {
    format!("<wait>{frames}</wait>")
}

fn repeat(times: &str, commands: &str) -> String {
    format!("<repeat><times>{times}</times>{}</repeat>", action(commands))
}

/// An element such as `<speed type="relative">2</speed>`.
fn typed(element: &str, kind: &str, value: &str) -> String {
    format!(r#"<{element} type="{kind}">{value}</{element}>"#)
}

fn direction(kind: &str, degrees: &str) -> String {
    typed("direction", kind, degrees)
}

fn speed(kind: &str, speed: &str) -> String {
    typed("speed", kind, speed)
}

fn change(element: &str, goal: &str, term: &str) -> String {
    format!("<{element}>{goal}<term>{term}</term></{element}>")
}

fn fire(course: &str, bullet: &str) -> String {
    format!("<fire>{course}<bullet>{bullet}</bullet></fire>")
}

fn compile(xml: impl AsRef<[u8]>) -> Result<BulletMl> {
    BulletMl::compile("test.xml", xml.as_ref())
}

fn play(pattern: BulletMl, options: Options, frames: u32) -> Game {
    let mut game = Game::new(Rc::new(pattern), Options { invincible: true, ..options }).unwrap();
    hold(&mut game, Input::default(), frames);
    game
}

fn file_bullets(xml: impl AsRef<[u8]>, frames: u32) -> Vec<Bullet> {
    play(compile(xml).unwrap(), Options::default(), frames).world().field.bullets()
}

/// What a file whose top action is `commands` leaves after `frames` frames.
fn bullets(commands: &str, frames: u32) -> Vec<Bullet> {
    file_bullets(document(&top(commands)), frames)
}
