//! How calls end: a status, a message for the thread, and never a panic.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use soroi_api::{ApiError, ApiErrorKind, Result};

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum SoroiStatus {
    /// It worked.
    Ok = 0,
    /// An argument, field, card, range or number is wrong.
    BadInput = 1,
    /// The rules are wrong.
    BadRules = 2,
    /// An exact answer would take too much time or memory.
    OverBudget = 3,
    /// The question has no exact answer under these rules.
    Unsupported = 4,
    /// Soroi has a bug.
    Internal = 5,
}

thread_local! {
    static LAST_ERROR: RefCell<Option<CString>> = const { RefCell::new(None) };
}

/// Why this thread's last failed call failed, or "" if none has. The text lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn soroi_last_error() -> *const c_char {
    let message = LAST_ERROR.try_with(|last| last.borrow().as_ref().map(|message| message.as_ptr()));
    message.ok().flatten().unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn soroi_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Runs the body of a call, and turns an error or a panic into a status.
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> SoroiStatus {
    let (status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return SoroiStatus::Ok,
        Ok(Err(error)) => (status_of(&error), error.message),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            (SoroiStatus::Internal, format!("Soroi has a bug: {}", cause.unwrap_or("it panicked")))
        }
    };
    // A thread that is exiting has nowhere to keep a message, and still gets the status.
    let _ = LAST_ERROR.try_with(|last| last.replace(Some(c_text(&message))));
    status
}

/// Runs the body of a look-up. Finding nothing is no error, so it allocates no message.
pub(crate) fn lend<'a, T: 'a>(body: impl FnOnce() -> Result<Option<&'a T>>) -> *const T {
    let mut found = None;
    let _ = guard(|| body().map(|item| found = item));
    found.map_or(ptr::null(), ptr::from_ref)
}

pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

fn status_of(error: &ApiError) -> SoroiStatus {
    match error.kind {
        ApiErrorKind::Rules => SoroiStatus::BadRules,
        ApiErrorKind::OverBudget => SoroiStatus::OverBudget,
        ApiErrorKind::Unsupported => SoroiStatus::Unsupported,
        _ => SoroiStatus::BadInput,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("out of {}", "aces".to_owned())), SoroiStatus::Internal);
        assert_eq!(LAST_ERROR.take().unwrap(), c"Soroi has a bug: out of aces");
    }
}
