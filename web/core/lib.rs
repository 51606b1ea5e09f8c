//! The library as a WebAssembly module with no imports.
//!
//! The caller puts a [`Call`] as JSON in the text buffer, and any bytes that go with it in the data
//! buffer. After [`call`] the same two buffers hold the answer.

mod answer;
mod ask;
mod calls;
mod opening;
mod own_box;

use std::cell::RefCell;

use self::calls::{Call, State};

thread_local! {
    /// The text, and the data.
    static BUFFERS: RefCell<[Vec<u8>; 2]> = RefCell::default();
    static STATE: RefCell<State> = RefCell::default();
}

/// Gives a buffer so many bytes, keeping those that it has, and says where they are.
#[expect(unsafe_code, reason = "an export needs its name")]
#[unsafe(no_mangle)]
pub extern "C" fn buffer(which: usize, length: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| {
        buffers[which].resize(length, 0);
        buffers[which].as_mut_ptr()
    })
}

/// How many bytes a buffer has.
#[expect(unsafe_code, reason = "an export needs its name")]
#[unsafe(no_mangle)]
pub extern "C" fn length(which: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[which].len())
}

/// Carries out the call in the buffers. The answer's text is `{"value": ...}` or `{"mistakes": ...}`.
#[expect(unsafe_code, reason = "an export needs its name")]
#[unsafe(no_mangle)]
pub extern "C" fn call() {
    let [text, mut data] = BUFFERS.take();
    let call = serde_json::from_slice::<Call>(&text)
        .map_err(|why| simulate::Error::input(why.to_string()));
    let answer =
        match call.and_then(|call| STATE.with_borrow_mut(|state| state.answer(call, &mut data))) {
            Ok(value) => serde_json::json!({ "value": value }),
            Err(why) => serde_json::json!({ "mistakes": why.mistakes() }),
        };
    BUFFERS.set([answer.to_string().into_bytes(), data]);
}
