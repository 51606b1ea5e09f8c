//! The instruction sets that this processor has.

use fearless_simd::{Level, prelude::*};

use crate::Result;
use crate::error::refuse;
use crate::text::{excerpt, listed};

/// Names an instruction set to use in place of the best, for benchmarks.
const OVERRIDE: &str = "SIMULATE_SIMD";

/// A set of vector instructions that has a byte shuffle. Without that, each look-up is a loop and lanes gain nothing.
#[derive(Debug, Clone, Copy)]
pub struct InstructionSet {
    pub name: &'static str,
    pub level: Level,
}

/// Work that is compiled once for each instruction set.
pub trait Kernel {
    /// It must be inlined, to be compiled with the set's instructions.
    fn run<S: Simd>(self, simd: S);
}

/// Defines the methods that go through an architecture's sets, best first.
macro_rules! sets {
    ($($name:literal $token:ident),*) => {
        /// The instruction sets of this processor, best first.
        pub fn available() -> Vec<Self> {
            let all: &[(&str, Option<Level>)] = &[$(($name, Level::new().$token().map(Simd::level))),*];
            all.iter().filter_map(|&(name, level)| Some(Self { name, level: level? })).collect()
        }

        pub fn run(self, kernel: impl Kernel) {
            $(if let Some(simd) = self.level.$token() {
                return simd.vectorize(#[inline(always)] || kernel.run(simd));
            })*
        }
    };
}

impl InstructionSet {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    sets!("avx512" as_avx512, "avx2" as_avx2, "sse4.2" as_sse4_2);
    #[cfg(target_arch = "aarch64")]
    sets!("neon" as_neon);
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    sets!("simd128" as_wasm_simd128);
    #[cfg(not(any(
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "aarch64",
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    sets!();

    /// The best, if this processor has any.
    pub fn chosen() -> Result<Option<Self>> {
        let available = Self::available();
        let wanted = std::env::var(OVERRIDE).unwrap_or_default();
        match available.iter().find(|set| wanted.is_empty() || set.name == wanted) {
            None if !wanted.is_empty() => {
                let names = listed(available.iter().map(|set| set.name), "and");
                refuse!("{OVERRIDE} is \"{}\", but this processor has {names}", excerpt(&wanted))
            }
            set => Ok(set.copied()),
        }
    }
}
