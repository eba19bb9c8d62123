//! Every command, as JSON in and JSON out.

use std::ffi::{CString, c_char};

use soroi::Control;

use crate::arguments::{owned_output, shared, utf8};
use crate::status::{c_text, guard};
use crate::{SoroiRules, SoroiStatus};

/// Answers a command, such as "odds", whose request is JSON, such as {"suits": 5}. The answer is the object that
/// `soroi COMMAND --json` prints; release it with soroi_answer_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_call(
    command: *const c_char,
    request: *const c_char,
    answer: *mut *mut c_char,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let answer = owned_output(answer, "answer")?;
        let json = soroi_api::call(utf8(command, "command")?, utf8(request, "request")?, &Control::new())?;
        *answer = c_text(&json).into_raw();
        Ok(())
    })
}

/// As soroi_call, under rules that are already built. The request may change them, but not name others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_rules_call(
    rules: *const SoroiRules,
    command: *const c_char,
    request: *const c_char,
    answer: *mut *mut c_char,
) -> SoroiStatus {
    // SAFETY: the header's contract makes each pointer null or valid.
    guard(|| unsafe {
        let answer = owned_output(answer, "answer")?;
        let (command, request) = (utf8(command, "command")?, utf8(request, "request")?);
        let json = soroi_api::call_with_rules(command, request, &shared(rules, "rules")?.rules, &Control::new())?;
        *answer = c_text(&json).into_raw();
        Ok(())
    })
}

/// Releases an answer, whose text must be as it was given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn soroi_answer_free(answer: *mut c_char) {
    if !answer.is_null() {
        // SAFETY: an answer came from `CString::into_raw`, is unchanged, and is freed once.
        drop(unsafe { CString::from_raw(answer) });
    }
}
