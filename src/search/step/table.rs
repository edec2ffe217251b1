//! The queue before each removal, one line each: the table that students write out by hand.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Log, Moment};
use crate::maze::End;
use crate::search::StateLabel;

/// The front of the queue, or the top of the stack, comes first. The goal's queue in a search from both ends
/// follows a `|`. States that are more than a cell have commas between them.
pub fn write_table(log: &Log, label: impl Fn(StateLabel) -> String, out: &mut impl Write) -> io::Result<()> {
    let mut queue = BTreeMap::new();
    for now in (0..log.end().0).map(Moment) {
        if let Some(taken) = log.last_taken(now) {
            queue.remove(&log.rank(taken));
        }
        let labelled = |entry| (log.rank(entry), (log.side(entry), label(log.label_of(entry))));
        queue.extend(log.just_added(now).map(labelled));
        let (mut gap, mut last_side) = ("", End::Start);
        for (side, label) in queue.values() {
            let bar = if std::mem::replace(&mut last_side, *side) == *side { "" } else { "| " };
            [gap, bar, label].iter().try_for_each(|part| out.write_all(part.as_bytes()))?;
            gap = if log.has_compound_states() { ", " } else { " " };
        }
        writeln!(out)?;
    }
    Ok(())
}
