//! A check's report in words, and as JSON.

use std::io::{self, Write};

use glam::Vec2;
use serde_json::{Value, json};
use tamayoke_sim::check::{Ambush, Ending, Moment, Report, WIDE_OPEN};
use tamayoke_sim::{Options, TICKS_PER_SECOND};

pub(super) fn write(
    report: &Report,
    name: &str,
    options: &Options,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    if json {
        return writeln!(out, "{}", to_json(report, name, options));
    }
    writeln!(out, "{}: {}", subject(name, options), verdict(report))?;
    let Report { movement, still, difficulty, .. } = report;
    let gap = report.narrowest.map_or(format!("over {WIDE_OPEN}"), |(gap, at)| format!("{gap:.1} {}", when(at)));
    let moving = 100 * u64::from(movement.frames) / u64::from(report.frames().max(1));
    let spots: Vec<_> = still.spots.iter().map(|&spot| place(spot)).collect();
    let spots = if spots.is_empty() { "nowhere".into() } else { format!("at {}", spots.join(" ")) };
    let mut row = |label: &str, text: &str| writeln!(out, "  {label:16}{text}");
    row(
        "difficulty",
        &format!("{:.1} of 10, at {:.1} misses a minute", difficulty.score, difficulty.misses_per_minute),
    )?;
    row("narrowest gap", &gap)?;
    row("movement", &format!("{:.0} units, {} turns, in {moving}% of frames", movement.distance, movement.turns))?;
    row("standing still", &format!("survives {spots}; {} tried", still.tried))?;
    if report.ambushes.is_empty() {
        row("spawns on ship", "none")?;
    }
    report.ambushes.iter().try_for_each(|found| row("spawns on ship", &ambush(found)))
}

/// What was checked.
pub(super) fn subject(name: &str, options: &Options) -> String {
    format!("{name} (rank {}, seed {})", round(options.rank), options.seed)
}

/// How it came out, and how much that covers.
pub(super) fn verdict(report: &Report) -> String {
    let frames = report.frames();
    let length = format!("{frames} frames ({:.1} s)", f64::from(frames) / f64::from(TICKS_PER_SECOND));
    match report.ending {
        Ending::Cleared => format!("dodged to its end, {length}"),
        Ending::Survived => format!("dodged for its first {length}"),
        Ending::Stopped(at) => format!("no way found; stopped {}", when(at)),
    }
}

fn ambush(Ambush { first, warning, bullets, file, line }: &Ambush) -> String {
    let source = file.as_ref().map_or(String::new(), |file| format!(" from {file}:{line}"));
    format!("{bullets}{source}, first {} with {warning} frames of warning", when(*first))
}

fn when(moment: Moment) -> String {
    format!("in frame {} at {}", moment.frame, place(moment.position))
}

fn place(position: Vec2) -> String {
    format!("({:.0}, {:.0})", position.x, position.y)
}

fn to_json(report: &Report, name: &str, options: &Options) -> Value {
    let Report { movement, still, difficulty, .. } = report;
    let moment = |at: Moment| json!({ "frame": at.frame, "x": round(at.position.x), "y": round(at.position.y) });
    let (ending, stopped) = match report.ending {
        Ending::Cleared => ("cleared", None),
        Ending::Survived => ("survived", None),
        Ending::Stopped(at) => ("no way found", Some(moment(at))),
    };
    let ambushes = report.ambushes.iter().map(|Ambush { first, warning, bullets, file, line }| {
        json!({ "first": moment(*first), "warning": warning, "bullets": bullets, "file": file, "line": line })
    });
    json!({
        "dodged": report.dodged(),
        "pattern": name,
        "rank": options.rank,
        "seed": options.seed,
        "frames": report.frames(),
        "ending": ending,
        "stopped": stopped,
        "difficulty": round(difficulty.score),
        "misses_per_minute": round(difficulty.misses_per_minute),
        "difficulty_parts": { "tries": difficulty.tries, "hardest_from": difficulty.hardest_from },
        "narrowest_gap": report.narrowest.map(|(gap, _)| round(gap)),
        "narrowest_at": report.narrowest.map(|(_, at)| moment(at)),
        "movement": { "distance": round(movement.distance), "frames": movement.frames, "turns": movement.turns },
        // A spot may be a sliver, so it is given exactly.
        "still_spots": still.spots.iter().map(Vec2::to_array).collect::<Vec<_>>(),
        "still_tried": still.tried,
        "spawns_on_ship": ambushes.collect::<Vec<_>>(),
    })
}

fn round(value: impl Into<f64>) -> f64 {
    (value.into() * 1e3).round() / 1e3
}
