//! Searches of long rows, in a form that the compiler vectorises.

const CHUNK: usize = 64;

/// The first byte that `is_wanted`, which must have no branches to be quick.
#[inline]
pub fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut skipped = 0;
    for chunk in bytes.as_chunks::<CHUNK>().0 {
        if has(chunk, &is_wanted) {
            break;
        }
        skipped += CHUNK;
    }
    if bytes.len() - skipped < CHUNK && bytes.last_chunk().is_some_and(|last| !has(last, &is_wanted)) {
        return None;
    }
    bytes[skipped..].iter().position(|&byte| is_wanted(byte)).map(|at| skipped + at)
}

#[expect(clippy::inline_always, reason = "a call for each chunk halves the speed")]
#[inline(always)]
fn has(chunk: &[u8; CHUNK], is_wanted: impl Fn(u8) -> bool) -> bool {
    let mut any = 0;
    for &byte in chunk {
        any |= u8::from(is_wanted(byte));
    }
    any != 0
}

/// Whether `wanted` contains `byte`, worked out with no branches.
#[inline]
pub fn is_among<const COUNT: usize>(byte: u8, wanted: [u8; COUNT]) -> bool {
    wanted.iter().fold(0, |any, &each| any | u8::from(byte == each)) != 0
}

/// Gives each value in `bytes` to `visit`, once. It is quick where there are few, as in a row of a maze.
pub fn for_each_distinct(bytes: &[u8], mut visit: impl FnMut(u8)) {
    let mut seen = [false; 256];
    let mut add = |byte: u8| {
        if !std::mem::replace(&mut seen[usize::from(byte)], true) {
            visit(byte);
        }
        byte
    };
    let Some(&first) = bytes.first() else { return };
    add(first);
    let Some(rest) = after(bytes, [first]) else { return };
    let second = add(rest[0]);
    let Some(rest) = after(rest, [first, second]) else { return };
    let third = add(rest[0]);
    let Some(rest) = after(rest, [first, second, third]) else { return };
    let fourth = add(rest[0]);
    for &byte in after(rest, [first, second, third, fourth]).unwrap_or_default() {
        add(byte);
    }
}

/// The rest of `bytes`, from the first byte that is not `known`.
fn after<const COUNT: usize>(bytes: &[u8], known: [u8; COUNT]) -> Option<&[u8]> {
    position(bytes, |byte| !is_among(byte, known)).map(|at| &bytes[at..])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::maze::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn both_agree_with_a_plain_loop(text in "[01]{0,100}[0-9]{0,8}[01]{0,70}") {
            let bytes = text.as_bytes();
            prop_assert_eq!(position(bytes, |byte| byte > b'1'), bytes.iter().position(|&byte| byte > b'1'));
            let mut distinct = Vec::new();
            for_each_distinct(bytes, |byte| distinct.push(byte));
            distinct.sort_unstable();
            prop_assert_eq!(distinct, Vec::from_iter(text.bytes().collect::<BTreeSet<_>>()));
        }
    }
}
