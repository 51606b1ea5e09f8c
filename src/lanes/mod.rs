//! Tools for playing many games at once, one in each byte of a vector. They know no game.
//!
//! Code here and in a lane engine is generic over `Simd`, and is compiled once for each
//! instruction set. That takes `#[inline(always)]` on every function that touches a vector.

mod bit_counter;
mod bytes;
mod instruction_set;
mod streams;
mod table;

pub use bit_counter::BitCounter;
pub use bytes::{Bytes, MAX_LANES, Mask, Operand, Splat, each_lane};
pub use instruction_set::{InstructionSet, Kernel};
pub use streams::{BYTES_A_WORD, Streams};
pub use table::{BIT, NOTHING, Table16, Table32, halves};
