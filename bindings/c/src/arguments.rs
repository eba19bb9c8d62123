//! Checked readings of C's pointers. Each is sound if the pointer is null or valid for the length of the call.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::{ptr, slice};

use soroi_api::{ApiError, Result};

#[cold]
fn null(name: &str) -> ApiError {
    ApiError::input(format!("`{name}` is NULL"))
}

pub(crate) unsafe fn shared<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    // SAFETY: the pointer is null or valid.
    unsafe { pointer.as_ref() }.ok_or_else(|| null(name))
}

pub(crate) unsafe fn exclusive<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    // SAFETY: the pointer is null or valid, and no other thread is using it.
    unsafe { pointer.as_mut() }.ok_or_else(|| null(name))
}

/// A place for an answer, which C need not have initialised.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: as for `exclusive`; `MaybeUninit<T>` is laid out as `T` is.
    unsafe { exclusive(pointer.cast(), name) }
}

/// A place for something that the caller will own. It is set to null first, so a failure leaves nothing to free.
pub(crate) unsafe fn owned_output<'a, T>(pointer: *mut *mut T, name: &str) -> Result<&'a mut *mut T> {
    // SAFETY: as for `output`.
    Ok(unsafe { output(pointer, name) }?.write(ptr::null_mut()))
}

pub(crate) unsafe fn utf8<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(null(name));
    }
    // SAFETY: text that is not null ends in a NUL.
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|error| ApiError::input(format!("`{name}` is not UTF-8, from byte {}", error.valid_up_to())))
}

pub(crate) unsafe fn array<'a, T>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    // No list of cards or hands is longer than a deck. This also catches a negative count.
    let limit = soroi::limits::CARDS;
    match count {
        0 => Ok(&[]),
        _ if pointer.is_null() => Err(null(name)),
        _ if count > limit => Err(ApiError::input(format!("`{name}` has {count} items; the limit is {limit}"))),
        // SAFETY: an array that is not null is as long as its count.
        _ => Ok(unsafe { slice::from_raw_parts(pointer, count) }),
    }
}

/// The first `needed` places of an array to fill.
pub(crate) unsafe fn room<'a, T>(
    pointer: *mut T,
    capacity: usize,
    needed: usize,
    name: &str,
) -> Result<&'a mut [MaybeUninit<T>]> {
    match needed {
        _ if capacity < needed => Err(ApiError::input(format!("`{name}` has room for {capacity}, but needs {needed}"))),
        0 => Ok(&mut []),
        _ if pointer.is_null() => Err(null(name)),
        // SAFETY: an array that is not null is as long as its capacity.
        _ => Ok(unsafe { slice::from_raw_parts_mut(pointer.cast(), needed) }),
    }
}

pub(crate) fn hand_over<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

pub(crate) unsafe fn release<T>(pointer: *mut T) {
    if !pointer.is_null() {
        // SAFETY: a handle came from `hand_over`, and is freed once.
        drop(unsafe { Box::from_raw(pointer) });
    }
}
