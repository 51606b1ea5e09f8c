//! The instruction sets that this processor has.

use fearless_simd::{Level, prelude::*};

use crate::Result;
use crate::error::refuse;
use crate::text::{excerpt, listed};

/// Names an instruction set to use in place of the best, for benchmarks.
const OVERRIDE: &str = "SIMULATE_SIMD";

#[derive(Debug, Clone, Copy)]
pub struct InstructionSet {
    pub name: &'static str,
    pub level: Level,
}

impl InstructionSet {
    /// The instruction sets of this processor, best first. The last is its architecture's baseline.
    pub fn available() -> Vec<Self> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("avx512", Level::new().as_avx512().map(Simd::level)),
            ("avx2", Level::new().as_avx2().map(Simd::level)),
            ("sse4.2", Level::new().as_sse4_2().map(Simd::level)),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [("neon", Level::new().as_neon().map(Simd::level))];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [("simd", None::<Level>)];
        let found =
            levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? }));
        found.chain([Self { name: "baseline", level: Level::baseline() }]).collect()
    }

    pub fn chosen() -> Result<Self> {
        let available = Self::available();
        let wanted = std::env::var(OVERRIDE).unwrap_or_default();
        match available.iter().find(|set| wanted.is_empty() || set.name == wanted) {
            Some(&set) => Ok(set),
            None => {
                let names = listed(available.iter().map(|set| set.name), "and");
                refuse!("{OVERRIDE} is \"{}\", but this processor has {names}", excerpt(&wanted))
            }
        }
    }
}

/// Without a byte shuffle, each look-up is a loop and lanes gain little or nothing.
#[inline(always)]
pub fn has_shuffle(level: Level) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level.as_sse4_2().is_some();
    #[cfg(target_arch = "aarch64")]
    return level.as_neon().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
    return !level.is_fallback();
}
