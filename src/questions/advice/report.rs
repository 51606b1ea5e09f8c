//! The report of advice: what each move changes, and the position as it was typed.

use maud::{Markup, html};

use super::chances::Effect;
use super::{adviser, summary};
use crate::any_game::Tile;
use crate::experiment::{Findings, Scenario};
use crate::games::board::SpaceId;
use crate::games::classic::View;
use crate::output::report::board;
use crate::output::report::strips::{self, Mark, Strip, axis_for};
use crate::output::report::text::breakable;
use crate::text::counted;
use crate::{Numbered, Row, Seat, Unit};

pub fn sections(findings: &Findings) -> Markup {
    let base = &findings.run.plan.scenarios[0];
    html! {
        (changes(findings))
        @if let Some(position) = adviser::position(base) {
            section {
                h2 { "Is this your game?" }
                p.note { "An underlined name owns the space, and a name in a ring stands on it." }
                div.boards.position { (drawing(&base.game.tiles(), &position.view())) }
            }
        }
    }
}

fn changes(findings: &Findings) -> Markup {
    let mut gains = summary::gains(findings);
    gains.iter_mut().flat_map(|(_, rows)| rows).for_each(|row| row.unit = Unit::Points);
    let moves = findings.run.plan.scenarios.iter().skip(1).zip(&gains);
    let charts: Vec<_> =
        moves.map(|(scenario, (name, rows))| (name, dots(scenario, rows))).collect();
    let axis = axis_for(charts.iter().flat_map(|(_, dots)| dots), Some(0.0));
    html! {
        @if !charts.is_empty() {
            section {
                h2 { "What does each move change?" }
                p.note { (summary::CHANGES) ". A solid dot is a real change, and a hollow one is within noise." }
                div.pair { @for (name, dots) in &charts { (strips::chart(name, dots, &axis, Some(0.0))) } }
            }
        }
    }
}

fn dots<'a>(scenario: &Scenario, rows: &'a [Row]) -> Vec<Strip<'a>> {
    let dot = |row| Strip {
        mark: Mark::Dot { is_solid: Effect::of(row) != Effect::WithinNoise },
        ..Strip::bar(&scenario.paired_name(), row)
    };
    rows.iter().map(dot).collect()
}

fn drawing(tiles: &[Tile], view: &View<'_>) -> Markup {
    let seats = || Seat::all(view.players());
    let name = |class: &str, seat: Seat| html! { span class={ (class) " series-" (seat.index()) } { b { (breakable(view.name(seat))) } } };
    let centre = html! {
        h3 { "It is " (breakable(view.name(Seat::FIRST))) "'s turn" }
        table {
            @for seat in seats() {
                tr {
                    th { (name("owner", seat)) }
                    td { (view.currency().show(view.cash(seat).0)) }
                    th { @if view.in_jail(seat) { "in jail " } @if view.has_a_jail_card(seat) { "has a jail card" } }
                }
            }
        }
    };
    board::drawing(tiles, centre, |number| {
        let space = SpaceId::at(number);
        let (is_mortgaged, houses) = (view.mortgaged().contains(space), view.houses(space));
        let contents = html! {
            @if let Some(owner) = view.owner(space) { (name("owner", owner)) }
            @if is_mortgaged { em { "mortgaged" } }
            @if houses == view.hotel() { b { "hotel" } } @else if houses > 0 { b { (counted(houses.into(), "house")) } }
            @for seat in seats().filter(|&seat| view.at(seat) == space) { (name("token", seat)) }
        };
        (if is_mortgaged { "mortgaged" } else { "" }.to_owned(), contents)
    })
}
