//! Searches of long rows, in a form that the compiler vectorises.

const CHUNK: usize = 32;

/// The first byte that `is_wanted`, which must have no branches to be quick.
#[inline]
pub fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let lacks = |chunk: &&[u8; CHUNK]| chunk.iter().fold(0, |any, &byte| any | u8::from(is_wanted(byte))) == 0;
    let chunks = bytes.as_chunks::<CHUNK>().0;
    let lacking = chunks.iter().take_while(lacks).count();
    if lacking == chunks.len() && bytes.last_chunk().as_ref().is_some_and(lacks) {
        return None;
    }
    let skipped = lacking * CHUNK;
    bytes[skipped..].iter().position(|&byte| is_wanted(byte)).map(|at| skipped + at)
}

/// `contains` with no branches.
#[inline]
pub fn is_among<const COUNT: usize>(byte: u8, wanted: [u8; COUNT]) -> bool {
    wanted.iter().fold(0, |any, &each| any | u8::from(byte == each)) != 0
}

/// Gives each value in `bytes` to `visit`, once. It is quick where there are few, as in a row of a maze.
pub fn for_each_distinct(mut bytes: &[u8], mut visit: impl FnMut(u8)) {
    let Some(&first) = bytes.first() else { return };
    let mut known = [first; 4];
    for slot in 0..known.len() {
        known[slot] = bytes[0];
        visit(bytes[0]);
        let Some(at) = position(bytes, |byte| !is_among(byte, known)) else { return };
        bytes = &bytes[at..];
    }
    let mut seen = [false; 256];
    for byte in known {
        seen[usize::from(byte)] = true;
    }
    for &byte in bytes {
        if !std::mem::replace(&mut seen[usize::from(byte)], true) {
            visit(byte);
        }
    }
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
