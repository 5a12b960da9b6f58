//! Turning the panic of a solver or a judged function into a value.

use std::{
    cell::RefCell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
    /// While this thread is catching, it holds the message of the latest panic.
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Gives a panic's place and message without printing them, since shrinking causes hundreds.
/// The panics of other threads and other code still print.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let kept = MESSAGE
                .try_with(|slot| slot.borrow_mut().as_mut().map(|slot| *slot = info.to_string()));
            if kept != Ok(Some(())) {
                previous(info);
            }
        }));
    });
    let outer = MESSAGE.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = MESSAGE.replace(outer);
    result.map_err(|_| message.unwrap_or_default())
}
