//! What happens in a game of one's own, as events, a story and a scoreboard.

use serde::Serialize;

use crate::any_game::{EventKind, Record};
use crate::bots::DECISION;
use crate::text::strip_controls;
use crate::{Numbered, Player, Seat};

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Seated { seat: Seat, player: Player },
    TurnBegan { turn: u32, seat: Seat, round: u32 },
    Missed { seat: Seat },
    Rolled { seat: Option<Seat>, sides: u32, face: u32 },
    Counted { seat: Option<Seat>, name: String, n: f64 },
    Visited { seat: Option<Seat>, space: String },
    Said { text: String },
    Scored { seat: Seat, score: i64 },
    KnockedOut { seat: Seat },
    CountedByLabel { seat: Option<Seat>, name: String, text: &'static str, n: f64 },
    Tagged { seat: Seat, name: &'static str, text: &'static str },
    Decided { seat: Seat, name: String, text: String },
}

pub fn kinds() -> Vec<EventKind> {
    vec![
        EventKind::new("seated").integers(["seat", "player"]),
        EventKind::new("turn_began").integers(["seat", "round"]).beginning_a_turn(),
        EventKind::new("missed").integers(["seat"]),
        EventKind::new("rolled").integers(["seat", "sides", "face"]),
        EventKind::new("counted").integers(["seat"]).texts(["name"]).floats(["n"]),
        EventKind::new("visited").integers(["seat"]).texts(["space"]),
        EventKind::new("said").texts(["text"]),
        EventKind::new("scored").integers(["seat", "score"]),
        EventKind::new("knocked_out").integers(["seat"]),
        EventKind::new("counted_by_label").integers(["seat"]).texts(["name", "text"]).floats(["n"]),
        EventKind::new("tagged").integers(["seat"]).texts(["name", "text"]),
        EventKind::new("decided").integers(["seat"]).texts(["name", "text"]),
    ]
}

/// Hands a game's events to whichever parts of the record want them. `names` go by seat.
pub fn tell(events: &[Event], names: &[&str], record: &mut Record<'_>) {
    if let Some(lines) = &mut record.events {
        events.iter().for_each(|event| lines.add(event));
    }
    if let Some(story) = &mut record.story {
        let are_rolls =
            |a: &Event, b: &Event| matches!((a, b), (Event::Rolled { .. }, Event::Rolled { .. }));
        events.chunk_by(are_rolls).for_each(|run| story.write(&line(run, names)));
    }
    let Some(board) = &mut record.board else { return };
    let (mut scores, mut latest_round) = (vec![0; names.len()], 1);
    for event in events {
        match *event {
            Event::TurnBegan { seat, round, .. } => {
                board.begin_turn_and_round(seat, round > latest_round);
                latest_round = round;
            }
            Event::Scored { seat, score } => {
                board.add_points(seat, score - std::mem::replace(&mut scores[seat], score));
            }
            Event::KnockedOut { seat } => board.knock_out(seat),
            _ => {}
        }
    }
}

/// The line of the story for one event, or for some rolls in a row.
fn line(events: &[Event], names: &[&str]) -> String {
    let name = |seat: &Seat| names[seat.index()];
    let face = |event: &Event| match event {
        Event::Rolled { face, .. } => face.to_string(),
        _ => String::new(),
    };
    match &events[0] {
        Event::Seated { seat, .. } => format!("{seat} is {}.\n", name(seat)),
        Event::TurnBegan { turn, seat, .. } => format!("\nTurn {turn}: {}\n", name(seat)),
        Event::Missed { seat } => format!("\n{} misses a turn.\n", name(seat)),
        Event::Rolled { .. } => {
            format!("  Rolls {}.\n", events.iter().map(face).collect::<Vec<_>>().join(", "))
        }
        Event::Counted { seat: Some(seat), name: what, n } => {
            format!("  {what}: {n} for {}.\n", name(seat))
        }
        Event::Counted { name: what, n, .. } => format!("  {what}: {n}.\n"),
        Event::CountedByLabel { seat, name: what, text, n } => {
            let whose = seat.map(|seat| format!(" for {}", name(&seat))).unwrap_or_default();
            format!("  {what}, {text}: {n}{whose}.\n")
        }
        Event::Tagged { seat, name: kind, text } => {
            format!("  {} has the {kind} {text}.\n", name(seat))
        }
        Event::Decided { seat, name: what, text } => {
            let what = if what == DECISION { String::new() } else { format!(" ({what})") };
            strip_controls(&format!("  {} chooses {text}{what}.\n", name(seat)))
        }
        Event::Visited { space, .. } => format!("  Lands on {space}.\n"),
        Event::Said { text } => format!("  {}\n", strip_controls(text)),
        Event::Scored { seat, score } => format!("  {} has {score}.\n", name(seat)),
        Event::KnockedOut { seat } => format!("  {} is out.\n", name(seat)),
    }
}
