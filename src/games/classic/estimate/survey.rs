//! What the estimate makes of who has which deeds. It lasts until a deed changes hands.

use std::sync::Arc;

use fearless_simd::dispatch;

use super::IncomeTable;
use super::estate::{Estate, Ownership};
use super::network::{FIRST, Network, layer};
use crate::games::board::BySeat;
use crate::games::classic::View;
use crate::games::classic::rules::Rules;
use crate::network::level;
use crate::{Seat, Set};

/// What the estimate needs for one set of rules.
#[derive(Debug)]
pub struct Estimator {
    pub table: IncomeTable,
    pub(super) network: Arc<Network>,
}

impl Estimator {
    pub fn new(rules: &Rules) -> Self {
        Self::with_network(rules, Network::fitted())
    }

    pub fn with_network(rules: &Rules, network: Arc<Network>) -> Self {
        Self { table: IncomeTable::new(rules), network }
    }
}

/// Every player's estate.
#[derive(Debug, Clone, Default)]
#[repr(C, align(64))]
pub struct Survey {
    /// What each estate adds to the network's first layer.
    pub(super) sums: BySeat<[f32; FIRST]>,
    pub(super) ownership: Ownership,
    pub(super) estates: BySeat<Estate>,
}

impl Survey {
    /// Brings it up to date.
    pub fn follow(&mut self, estimator: &Estimator, view: &View<'_>) {
        let (playing, deeds) = (view.playing(), BySeat::new(|seat| view.deeds(seat)));
        if *deeds != *self.ownership.deeds || playing != self.ownership.playing {
            self.ownership = Ownership { playing, deeds, unowned: view.unowned() };
            self.redo(estimator, playing);
        }
    }

    pub(super) fn redo(&mut self, estimator: &Estimator, seats: Set<Seat>) {
        let Estimator { table, network } = estimator;
        dispatch!(level(), simd => for seat in seats.iter() {
            let (estate, features) = Estate::new(table, &self.ownership, seat);
            self.estates[seat] = estate;
            self.sums[seat] = layer(simd, &network.estate, &features);
        });
    }
}
