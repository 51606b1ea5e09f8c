//! Who decides for each player, and what each seat knows.

use serde_json::{Value, json};

use crate::any_game::BotFunction;
use crate::bots::{Bot, Bots, Knowledge, RANDOM, TRAINED, hash, join};
use crate::settings::{Arguments, Blueprint, Entries, MAX_TURNS, Scope, Setting};
use crate::{Numbered, Seat};

#[derive(Clone)]
pub enum Decider {
    Random,
    Trained(Bot),
    /// One that is to be trained, but has not been.
    Untrained,
    Function(BotFunction),
    /// A function in the game's own language, which its code has to call.
    Interpreted,
}

impl Decider {
    pub fn named(name: &str, bots: &Bots) -> Self {
        match bots.get(name) {
            Some(bot) => Self::Trained(bot.clone()),
            None if name == RANDOM => Self::Random,
            None if TRAINED.contains(&name) => Self::Untrained,
            None => Self::Interpreted,
        }
    }
}

/// For each player who may start, what each seat knows of the settings.
pub fn knowledge(blueprint: &Blueprint, arguments: &Arguments) -> Vec<Vec<Knowledge>> {
    let players = arguments.players.len();
    let of_a_seat = |values: &[Value], seat: Seat| {
        let mut knowledge = Knowledge::new(seat, players);
        knowledge.add_setting(
            hash(MAX_TURNS),
            &json!(arguments.max_turns),
            &json!(blueprint.max_turns),
        );
        for (setting, value) in blueprint.settings.iter().zip(values).filter(|it| it.0.is_a_rule())
        {
            let key = hash(&setting.name);
            if let Some(entries) = arguments.entries.iter().find(|it| it.key == setting.key()) {
                add_entries(&mut knowledge, setting, entries, &value["base"]);
            } else if setting.scope == Scope::Game {
                knowledge.add_setting(key, value, &setting.default);
            } else {
                // A seat knows the others by how far after it they sit.
                let usual = setting.default.get(0).unwrap_or(&setting.default);
                for (places, other) in (0..).zip([seat].into_iter().chain(seat.others(players))) {
                    knowledge.add_setting(join(key, places), &value[other.index()], usual);
                }
            }
        }
        knowledge.completed()
    };
    let of_a_table =
        |values: &Vec<Value>| Seat::all(players).map(|it| of_a_seat(values, it)).collect();
    arguments.by_starter.iter().map(of_a_table).collect()
}

fn add_entries(knowledge: &mut Knowledge, setting: &Setting, entries: &Entries, base: &Value) {
    let key = hash(&setting.name);
    knowledge.add_setting(key, base, &setting.default);
    for (path, value) in &entries.changes {
        let usual = path.iter().fold(&**entries.base(), |within, name| &within[name]);
        knowledge.add_setting(
            path.iter().fold(key, |key, name| join(key, hash(name))),
            value,
            usual,
        );
    }
}
