//! Reading the reports of the sanitizers and of the C and C++ libraries.

use regex_lite::Captures;

use crate::judge::process::blame::{Cause, Storage, out_of_bounds, shortened};
use crate::judge::process::patterns::{first, number, regex};

pub fn read_trace(name: &str, errors: &str) -> Option<(usize, Cause)> {
    Some((number(&format!(r"(?m)(?:^|[ /\\]){name}(?::|, [Ll]ine )(\d+)"), errors)?, cause(errors)?))
}

fn cause(errors: &str) -> Option<Cause> {
    if let Some(message) = first(r"runtime error: (.*)", errors) {
        return Some(if message.contains("out of bounds") {
            out_of_bounds(message)
        } else if message.contains("insufficient space") {
            Cause::BadAddress
        } else {
            Cause::Other(shortened(message))
        });
    } else if let Some(message) = first(r"(?s)(attempt to subscript container.*?elements)", errors) {
        return Some(out_of_bounds(message));
    }
    let assertion = first(r"Assertion ['`](.*)' failed", errors);
    // These are the C++ library's own checks of an index.
    if assertion.is_some_and(|check| check.starts_with("__") && check.contains('<')) || errors.contains("out_of_range")
    {
        return Some(out_of_bounds(first(r"what\(\): (.*)", errors).unwrap_or_default()));
    } else if let Some(message) = first(r"(Assertion .* failed|terminate called .*)", errors) {
        return Some(Cause::Other(shortened(message)));
    }
    // The two ways in which the C libraries of Windows put it.
    if let Some(check) = first(r"Assertion failed: (.*), file ", errors).or_else(|| first(r"Expression: (.*)", errors))
    {
        return Some(Cause::FailedAssertion(shortened(check)));
    }
    Some(match first(r"AddressSanitizer: ([\w-]+)", errors)? {
        "stack-overflow" => Cause::StackOverflow,
        "SEGV" => Cause::BadAddress,
        kind if kind.ends_with("overflow") || kind.ends_with("underflow") => {
            overrun(errors).unwrap_or(Cause::BadAddress)
        }
        kind => Cause::Other(kind.into()),
    })
}

fn overrun(errors: &str) -> Option<Cause> {
    let bytes = number(r"(?:READ|WRITE) of size (\d+)", errors)?;
    let globals = regex(r"global variable '([^']+)' defined in .* of size (\d+)");
    let locals = regex(r"\[(\d+), (\d+)\) '([^']+)'.* <== Memory access");
    let global = |groups: Captures| Some(Storage::Variable { name: groups[1].into(), bytes: groups[2].parse().ok()? });
    let local = |groups: Captures| {
        let bytes = groups[2].parse::<u64>().ok()?.checked_sub(groups[1].parse().ok()?)?;
        Some(Storage::Variable { name: groups[3].into(), bytes })
    };
    let allocation = number(r"(\d+)-byte region", errors).map(|bytes| Storage::Allocation { bytes });
    let globals = globals.captures_iter(errors).filter_map(global);
    let locals = locals.captures_iter(errors).filter_map(local);
    let mut near: Vec<Storage> = globals.chain(locals).chain(allocation).collect();
    // Between two variables, it may be of either.
    let of = near.pop().filter(|_| near.is_empty());
    Some(Cause::Overrun { is_write: errors.contains("WRITE of size"), bytes, of })
}
