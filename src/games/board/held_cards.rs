//! The cards that a position gives a player, by their kinds or by what is printed on them.

use crate::Result;
use crate::settings::Node;
use crate::text::alphanumeric;

/// A kind of card, and the name that is printed on it.
pub const JAIL_CARD: (&str, &str) = ("get out of jail", "get out of jail free");

/// A card that nobody holds yet, and that the player being read may hold.
pub struct SpareCard<'a, Id> {
    pub id: Id,
    pub kind: &'static str,
    /// The name that the rules give it, and any other that tells it from others of its kind.
    pub names: Vec<&'a str>,
}

/// Removes the first of the `spare` cards that `node` names, and gives it with its standard
/// spelling. `kinds` has each kind, with the name that is printed on such a card.
pub fn take<'a, Id>(
    node: &Node,
    kinds: &[(&'static str, &str)],
    spare: &mut Vec<SpareCard<'a, Id>>,
) -> Result<(Id, &'a str)> {
    let typed = plain(node.text()?);
    let is = |name: &str| plain(name) == typed;
    let by_kind = kinds.iter().find(|(kind, printed)| is(kind) || is(printed));
    let by_name = spare
        .iter()
        .enumerate()
        .find_map(|(at, it)| Some((at, *it.names.iter().find(|it| is(it))?)));
    let kind = match (by_kind, by_name) {
        (Some((kind, _)), _) => kind,
        (None, Some((at, name))) => return Ok((spare.remove(at).id, name)),
        (None, None) => node.word(&kinds.iter().map(|(kind, _)| *kind).collect::<Vec<_>>())?,
    };
    match spare.iter().position(|card| card.kind == kind) {
        Some(at) => Ok((spare.remove(at).id, kind)),
        None => Err(node.error(format!("there is no \"{kind}\" card left for this player"))),
    }
}

/// Whether a name in a trade means the jail card. "Jail" alone is the space.
pub fn is_the_jail_card(name: &str) -> bool {
    alphanumeric(name) == "jailcard" || [JAIL_CARD.0, JAIL_CARD.1].map(plain).contains(&plain(name))
}

/// Normalises a name, so that "Get Out of Jail, Free!" matches "get out of jail free card".
fn plain(name: &str) -> String {
    let letters = alphanumeric(name);
    letters.strip_suffix("card").unwrap_or(&letters).to_owned()
}
