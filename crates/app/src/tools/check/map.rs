//! The danger map: where bullets went, with the path and the findings on top.

use glam::{Vec2, vec2};
use tamayoke_sim::Options;
use tamayoke_sim::check::{Ending, Report};

use super::canvas::{Canvas, mix};
use super::summary::{subject, verdict};
use crate::pack::palette::{Colour, Ink};

/// The field is fitted into this many pixels.
const FIELD: Vec2 = vec2(768.0, 896.0);
const BORDER: f32 = 28.0;
const HEADER: f32 = 96.0;
const FOOTER: f32 = 100.0;
/// From never hit to always hit. It grows lighter all the way, so it reads without telling hues apart.
const HEAT: [Colour; 6] = [[14, 12, 36], [52, 22, 92], [124, 34, 112], [200, 62, 82], [246, 134, 44], [252, 222, 130]];
/// The path is stroked in pieces this long, each over the last, which shows the order where it crosses itself.
const PIECE: usize = 60;

#[derive(Clone, Copy)]
enum Mark {
    Start,
    Narrowest,
    Still,
    Ambush,
    Stopped,
}

/// The colour for a value of the danger map.
fn heat(danger: f32) -> Colour {
    // The root spreads out the low values, which is where a player lives.
    let place = danger.clamp(0.0, 1.0).sqrt() * (HEAT.len() - 1) as f32;
    mix(HEAT[place as usize], HEAT[place.ceil() as usize], place.fract())
}

pub(super) fn draw(report: &Report, name: &str, options: &Options) -> Canvas {
    let scale = (FIELD / report.danger.size).min_element();
    let size = (report.danger.size * scale).round().max(Vec2::ONE);
    let corner = vec2(BORDER + ((FIELD.x - size.x) / 2.0).floor(), HEADER);
    let mut canvas = Canvas::new(vec2(FIELD.x + 2.0 * BORDER, HEADER + size.y + FOOTER), Ink::Shade.usual());
    canvas.text(&subject(name, options), vec2(BORDER, 44.0), 28.0, FIELD.x, Ink::Text.usual());
    let outcome = format!("{}  ·  difficulty {:.1} of 10", verdict(report), report.difficulty.score);
    canvas.text(
        &outcome,
        vec2(BORDER, 76.0),
        20.0,
        FIELD.x,
        if report.dodged() { Ink::Accent.usual() } else { Ink::Danger.usual() },
    );
    canvas.shade(corner, size, |share| heat(report.danger.at(share * report.danger.size)));

    let mut path: Vec<Vec2> = report.path.iter().map(|&point| corner + point * scale).collect();
    path.dedup();
    for first in (0..path.len() - 1).step_by(PIECE) {
        let piece = |start: usize| path[start..].iter().copied().take(first - start + PIECE + 1);
        canvas.line(piece(first), 4.5, Ink::Shade.usual());
        // Starting early covers the dark cap on the end of the piece before.
        canvas.line(
            piece(first.saturating_sub(2)),
            2.0,
            mix(Ink::Player.usual(), Ink::Text.usual(), first as f32 / path.len() as f32),
        );
    }
    for (mark, position) in marks(report) {
        mark.draw(&mut canvas, corner + position * scale);
    }
    legend(&mut canvas, report, vec2(BORDER, HEADER + size.y));
    canvas
}

fn marks(report: &Report) -> Vec<(Mark, Vec2)> {
    let mut marks: Vec<_> = report.still.spots.iter().map(|&spot| (Mark::Still, spot)).collect();
    marks.extend(report.ambushes.iter().map(|ambush| (Mark::Ambush, ambush.first.position)));
    marks.push((Mark::Start, report.path[0]));
    match report.ending {
        Ending::Stopped(at) => marks.push((Mark::Stopped, at.position)),
        _ => marks.extend(report.narrowest.map(|(_, at)| (Mark::Narrowest, at.position))),
    }
    marks
}

fn legend(canvas: &mut Canvas, report: &Report, corner: Vec2) {
    let mut pen = corner + vec2(0.0, 36.0);
    let label = |canvas: &mut Canvas, pen: &mut Vec2, text: &str, after: f32| {
        pen.x += canvas.text(text, *pen, 17.0, FIELD.x, Ink::Faint.usual()) + after;
    };
    label(canvas, &mut pen, "A ship resting here is hit:   never", 10.0);
    canvas.shade(pen - vec2(0.0, 13.0), vec2(300.0, 14.0), |share| heat(share.x * share.x));
    pen.x += 310.0;
    label(canvas, &mut pen, "every quarter second", 0.0);

    pen = corner + vec2(0.0, 74.0);
    canvas.line([pen + vec2(1.0, -5.0), pen + vec2(26.0, -5.0)], 2.0, Ink::Player.usual());
    pen.x += 34.0;
    label(canvas, &mut pen, "path", 22.0);
    let mut kinds: Vec<_> = marks(report).into_iter().map(|(mark, _)| mark).collect();
    kinds.sort_by_key(|&mark| mark as u8);
    kinds.dedup_by_key(|mark| *mark as u8);
    for mark in kinds {
        mark.draw(canvas, pen + vec2(10.0, -5.0));
        pen.x += 28.0;
        label(canvas, &mut pen, mark.label(), 22.0);
    }
}

impl Mark {
    fn label(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Narrowest => "narrowest gap",
            Self::Still => "standing still survives",
            Self::Ambush => "spawn on the ship",
            Self::Stopped => "stopped",
        }
    }

    fn draw(self, canvas: &mut Canvas, centre: Vec2) {
        let colour =
            [Ink::Player.usual(), Ink::Text.usual(), Ink::Good.usual(), Ink::Accent.usual(), Ink::Text.usual()]
                [self as usize];
        for (width, colour) in [(6.5, Ink::Shade.usual()), (2.5, colour)] {
            let mut line = |points: &[(f32, f32)]| {
                canvas.line(points.iter().map(|&point| centre + Vec2::from(point)), width, colour);
            };
            match self {
                Self::Start => canvas.ring(centre, 3.0, width + 3.0, colour),
                Self::Narrowest => canvas.ring(centre, 9.0, width, colour),
                Self::Still => line(&[(-6.0, -6.0), (6.0, -6.0), (6.0, 6.0), (-6.0, 6.0), (-6.0, -6.0)]),
                Self::Ambush => line(&[(0.0, -9.0), (8.0, 6.0), (-8.0, 6.0), (0.0, -9.0)]),
                Self::Stopped => [-8.0, 8.0].into_iter().for_each(|x| line(&[(x, -8.0), (-x, 8.0)])),
            }
        }
    }
}
