//! What a player's deeds come to, whatever their cash, mortgages and buildings.

use super::network::{ESTATE, squash};
use super::{GroupIncome, IncomeTable};
use crate::games::board::{BySeat, SpaceId};
use crate::games::classic::board::RENTS;
use crate::{Seat, Set};

/// Who has which deeds.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ownership {
    pub playing: Set<Seat>,
    pub deeds: BySeat<Set<SpaceId>>,
    pub unowned: Set<SpaceId>,
}

/// Only so many of a player's colours are looked at, the best first.
pub const MAX_COLOURS: usize = 6;

/// A summary of one player's deeds. Colours are given by their ranks in the [`IncomeTable`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Estate {
    /// What the bank lends on the deeds outside whole colours, and on those in them.
    pub loose_loans: f32,
    pub colour_loans: f32,
    /// Of the deeds outside whole colours.
    pub loose_income: f32,
    whole: [u8; MAX_COLOURS],
    whole_count: u8,
    /// The best colours that the player could complete by a swap, from one rival, and from the bank.
    pub hopes: [Option<u8>; 3],
}

/// Where the rest of a colour is, for a player who has part of it.
#[derive(Clone, Copy)]
enum RestOfColour {
    OneInTheBank,
    MoreInTheBank,
    BankAndRivals,
    OneWithARival,
    MoreWithARival,
    SeveralRivals,
}

impl Estate {
    /// With its features.
    #[inline(always)]
    pub fn new(table: &IncomeTable, ownership: &Ownership, seat: Seat) -> (Self, [f32; ESTATE]) {
        let mine = ownership.deeds[seat];
        let mut estate = Self::default();
        let mut whole = [0.0; 2];
        let mut companies = 0.0;
        // By `RestOfColour`, the sum of the colours' qualities.
        let mut prospects = [[0.0; 2]; 6];
        // For each rival, the best colour that the two have between them.
        let mut shared = BySeat::<Option<&GroupIncome>>::default();
        let mut swap = None::<[&GroupIncome; 2]>;
        let mut swaps = 0.0;
        for group in table.groups_of(mine) {
            let (own, rest) = (mine & group.spaces, group.spaces - mine);
            let count = own.len();
            if group.is_a_colour && rest.is_empty() {
                estate.colour_loans += group.loans;
                whole = [whole[0] + group.quality[0], whole[1] + group.quality[1]];
                if let Some(place) = estate.whole.get_mut(usize::from(estate.whole_count)) {
                    *place = group.rank;
                    estate.whole_count += 1;
                }
                continue;
            }
            let share = count as f32 * group.per_space;
            estate.loose_loans += share * group.loans;
            estate.loose_income += share * group.loose_income[count.min(RENTS - 1)];
            if !group.is_a_colour {
                companies += share * group.loose_income[group.size.min(RENTS - 1)];
                continue;
            }
            let partner = ownership.playing.iter().find(|&it| ownership.deeds[it].includes(rest));
            let lacks_one = count + 1 == group.size;
            let (kind, weight) = match partner {
                Some(_) if lacks_one => (RestOfColour::OneWithARival, share),
                Some(_) => (RestOfColour::MoreWithARival, 0.5),
                None if (rest & ownership.unowned).is_empty() => {
                    (RestOfColour::SeveralRivals, share)
                }
                None if !ownership.unowned.includes(rest) => (RestOfColour::BankAndRivals, share),
                None if lacks_one => (RestOfColour::OneInTheBank, 0.5),
                None => (RestOfColour::MoreInTheBank, share),
            };
            prospects[kind as usize][0] += weight * group.quality[0];
            prospects[kind as usize][1] += weight * group.quality[1];
            if let Some(partner) = partner {
                estate.hopes[1].get_or_insert(group.rank);
                if let Some(better) = shared[partner] {
                    swaps += 1.0;
                    swap = swap.filter(|it| it[0].rank <= better.rank).or(Some([better, group]));
                }
                shared[partner].get_or_insert(group);
            } else if ownership.unowned.includes(rest) {
                estate.hopes[2].get_or_insert(group.rank);
            }
        }
        estate.hopes[0] = swap.map(|[better, _]| better.rank);

        let per_unit = table.per_unit;
        let [a, b, c, d, e, f] = prospects;
        let [better, worse] = swap.map_or([[0.0; 2]; 2], |[a, b]| [a.quality, b.quality]);
        let rivals = (ownership.playing.len().max(2) - 1) as f32;
        #[rustfmt::skip]
        let features = [
            40.0 * estate.loose_income * per_unit, 20.0 * companies * per_unit,
            0.3 * estate.loose_loans * per_unit, 0.5 * whole[0], 0.5 * whole[1],
            a[0], a[1], b[0], b[1], c[0], c[1], d[0], d[1], e[0], e[1], f[0], f[1],
            better[0], better[1], worse[0], worse[1], 0.5 * swaps, 0.2 * mine.len() as f32,
            // The rest are the same for every player.
            0.3 * (rivals - 1.0),
            f32::from(rivals == 1.0),
            f32::from(rivals == 2.0),
            0.1 * ownership.unowned.len() as f32,
            ownership.unowned.len() as f32,
            8.0 * table.bank_flow * per_unit,
            f32::from(table.ends_by_worth),
            f32::from(table.can_trade),
            1.0,
        ];
        (estate, squash(features))
    }

    #[inline(always)]
    pub fn whole_colours<'a>(
        &'a self,
        table: &'a IncomeTable,
    ) -> impl DoubleEndedIterator<Item = &'a GroupIncome> + ExactSizeIterator {
        self.whole[..usize::from(self.whole_count)].iter().map(|&it| &table.groups[usize::from(it)])
    }
}
