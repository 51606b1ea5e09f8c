//! The board, drawn as a board, with something on each space, such as a shade for a metric.

use maud::{Markup, html};

use super::heat::HeatScale;
use super::marks::marked;
use super::text::{breakable, widest_word};
use crate::Row;
use crate::any_game::Tile;
use crate::output::figures::Style;
use crate::output::summary::highest;
use crate::stats::Estimates;

/// The colours of the printed board, since the CSS colours of the same names are far from them.
const COLOURS: [(&str, &str); 8] = [
    ("brown", "#8a5634"),
    ("light blue", "#a6dcf5"),
    ("pink", "#dc4a9e"),
    ("orange", "#f5922a"),
    ("red", "#e2262e"),
    ("yellow", "#fbe32a"),
    ("green", "#23a457"),
    ("dark blue", "#1268b8"),
];

/// With fewer spaces, a ring has no room in its middle.
const MIN_IN_A_RING: usize = 16;
/// In ems: the widest figure on a tile, what a tile has beside its text, and its strip of colour.
const FIGURE: f64 = 4.2;
const PADDING: f64 = 0.5;
const STRIP: f64 = 0.9;

/// The CSS that shows the spaces as a list, or as a ring if the screen has room for all their
/// words.
pub fn style(tiles: &[Tile]) -> String {
    let needs = |tile: &Tile| widest_word(&tile.name).max(FIGURE) + PADDING;
    let (ring, widest) = (Ring::of(tiles.len()), tiles.iter().map(needs).fold(0.0, f64::max));
    let list = format!(".boards {{ --tile: {widest:.1}em; }}");
    if tiles.len() < MIN_IN_A_RING {
        return list;
    }
    let mut columns = vec![0.0; ring.across + 1];
    for (number, tile) in tiles.iter().enumerate() {
        let (side, _, across) = ring.place(number);
        let strip = if ["left", "right"].contains(&side) { STRIP } else { 0.0 };
        columns[across] = f64::max(columns[across], needs(tile) + strip);
    }
    let middle = 1.25 * (widest + FIGURE + 3.0);
    let needed = columns.iter().sum::<f64>().max(columns[0] + middle + columns[ring.across]).ceil();
    format!(
        "{list}\n.boards {{ --ring: {needed}em; }}\n@container board (min-width: {needed}em) {{\n{}}}\n",
        include_str!("ring.css")
    )
}

pub fn heat_map(
    title: &str,
    tiles: &[Tile],
    scenario: &str,
    results: &Estimates,
    metric: &str,
) -> Markup {
    let rows: Vec<&Row> = results.metric(metric).collect();
    let style = Style::new(rows.iter().copied());
    // A space where nobody can stop would squeeze the others into a few shades.
    let heat = HeatScale::new(rows.iter().copied().filter(|row| row.estimate > Some(0.0)));
    let centre = html! {
        h3 { (title) }
        table {
            @for row in highest(results, metric, 5) {
                tr { th { (breakable(&row.label)) } td { (marked(scenario, row, &style.value(row))) } }
            }
        }
        (heat.key())
    };
    drawing(tiles, centre, |number| {
        let row = results.get(metric, number as u32);
        let figure = html! { @if let Some(row) = row.filter(|row| row.estimate.is_some()) { (marked(scenario, row, &style.brief(row))) } };
        (row.map(|row| heat.class(row)).unwrap_or_default().to_owned(), figure)
    })
}

/// `on_a_space` gives a space's CSS class, and what goes under its name.
pub fn drawing(
    tiles: &[Tile],
    centre: Markup,
    on_a_space: impl Fn(usize) -> (String, Markup),
) -> Markup {
    let ring = Ring::of(tiles.len());
    html! {
        figure.board style={ "--across:" (ring.across + 1) ";--down:" (ring.down + 1) } {
            div.ring {
                div.centre { (centre) }
                @for (number, tile) in tiles.iter().enumerate() {
                    @let (class, contents) = on_a_space(number);
                    @let (side, down, across) = ring.place(number);
                    div class={ "tile " (side) " " (class) }
                        style={ "--place:" (down + 1) "/" (across + 1) }
                        title={ (tile.name) @if let Some(colour) = &tile.colour { " (" (colour) ")" } } {
                        @if let Some(colour) = &tile.colour { i style=(paint(colour)) {} }
                        div { span { (breakable(&tile.name)) } (contents) }
                    }
                }
            }
        }
    }
}

/// The rectangle around which the spaces are drawn. An odd number leaves the last place empty.
struct Ring {
    across: usize,
    down: usize,
}

impl Ring {
    fn of(spaces: usize) -> Self {
        let half = spaces.div_ceil(2);
        Self { across: half.div_ceil(2), down: half / 2 }
    }

    /// The side, row and column of a space. GO is at the bottom right, and play goes clockwise.
    fn place(&self, space: usize) -> (&'static str, usize, usize) {
        let Self { across, down } = *self;
        match space {
            _ if space <= across => ("bottom", down, across - space),
            _ if space < across + down => ("left", across + down - space, 0),
            _ if space <= 2 * across + down => ("top", 0, space - across - down),
            _ => ("right", space - 2 * across - down, across),
        }
    }
}

/// A browser drops the second declaration unless it knows the colour, which leaves the first.
fn paint(colour: &str) -> String {
    let hue = colour.bytes().fold(0, |hue, byte| (hue * 31 + u32::from(byte) * 137) % 360);
    let known = COLOURS.iter().find(|(name, _)| *name == colour).map(|(_, code)| code.to_string());
    let name = known.unwrap_or_else(|| colour.chars().filter(char::is_ascii_alphabetic).collect());
    format!("background-color:hsl({hue} 60% 55%);background-color:{name}")
}
