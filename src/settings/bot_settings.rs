//! The settings that every game with decisions has: who decides, and how its bots are trained.

use std::cell::RefCell;
use std::path::Path;

use serde_json::{Value, json};

use super::fields::Fields;
use super::own_setting::{Kind, Scope, Setting};
use super::tree::Node;
use crate::Result;
use crate::bots::{Bot, Bots, LEARNED, NOVICE, RANDOM, TRAINED};
use crate::text::{excerpt, shown};

pub const BOT: &str = "bot";
/// The label of an option that a player may not take.
pub const BARRED: &str = "barred";
/// How many games each bot learns from. With 0, that is fitted to the game.
pub const TRAINING_GAMES: &str = "training_games";

pub fn all() -> [Setting; 3] {
    let setting =
        |name, scope, kind, default| Setting { kind, ..Setting::new(name, scope, default) };
    [
        setting(BOT, Scope::Player, Kind::Bot, json!(LEARNED)),
        setting(BARRED, Scope::Player, Kind::Barred, json!("")),
        setting(TRAINING_GAMES, Scope::Game, Kind::TrainingGames, json!(0)),
    ]
}

impl Fields {
    /// Reads the name of each player's bot. A file is read at once, and is then known by its bare name.
    pub(super) fn bots(
        &mut self,
        players: &[String],
        game: &str,
        version: &str,
    ) -> Result<Vec<Value>> {
        let (functions, at_hand) = (self.own_strategies.clone(), self.bots.clone());
        let (used, files) = (RefCell::new(Bots::new()), RefCell::new(Vec::new()));
        let read = |node: &Node| {
            let mut name = node.text()?.to_owned();
            let is_known = name == RANDOM || TRAINED.contains(&&*name) || functions.contains(&name);
            let bot = match at_hand.get(&name) {
                Some(bot) => bot.clone(),
                None if is_known => return Ok(json!(name)),
                None if !name.contains(['.', '/', '\\']) => {
                    let known = [LEARNED, NOVICE, RANDOM]
                        .into_iter()
                        .chain(functions.iter().map(String::as_str));
                    let problem = format!("there is no bot \"{}\"", excerpt(&name));
                    return Err(node.error(problem).not_among(&name, &known.collect::<Vec<_>>()));
                }
                None => {
                    let path = node.beside_its_file(&name);
                    let bot = Bot::load(&path).map_err(|why| node.error(why))?;
                    name = shown(Path::new(&name).file_name().unwrap_or_default());
                    if used.borrow().get(&name).is_some_and(|namesake| *namesake != bot) {
                        name = format!("{name} {:08x}", bot.checksum());
                    }
                    files.borrow_mut().push(path);
                    bot
                }
            };
            if bot.game() != game {
                let (name, other) = (excerpt(&name), excerpt(bot.game()));
                return Err(node.error(format!("{name} plays {other}, and this game is {game}")));
            }
            used.borrow_mut().insert(name.clone(), bot);
            Ok(json!(name))
        };
        let names = self.each(BOT, (players.len(), players), read)?;
        self.read.bots = used.into_inner();
        self.read.other_files.extend(files.into_inner());
        let is_outdated = |(_, bot): &(&String, &Bot)| bot.contents().game_version != version;
        if let Some(name) = self.read.bots.iter().find(is_outdated).map(|(name, _)| excerpt(name)) {
            self.warn(BOT, format!("{game} has been changed since {name} learned it"));
        }
        Ok(names)
    }
}
