//! Reads any bytes as a maze file, a page and a problem. The last byte chooses the options.

#![no_main]

use mazelens::internals::format::{LetterUse, ReadOptions, Role, decode, read, read_one, text_of};
use mazelens::internals::i18n::{Audience, Describe};
use mazelens::internals::maze::{End, RuleOverrides, Size};
use mazelens::internals::problem::{GivenOptions, built_in, load_mazes, parse_problem, read_input, write_input};
use mazelens::internals::progress::Progress;

/// Writing a larger maze back only slows the search down.
const MAX_WRITTEN_CELLS: usize = 4096;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choice, bytes)) = data.split_last() {
        check(bytes, &options(choice));
        check_as_problem(bytes, choice);
    }
});

/// As a pasted page, as a problem's file, and as the input of a built-in problem.
fn check_as_problem(bytes: &[u8], choice: u8) {
    let (progress, text) = (Progress::default(), decode(bytes).0);
    // Solving a board that a few digits have made huge only slows the search down.
    let is_small = !text.as_bytes().windows(4).any(|digits| digits.iter().all(u8::is_ascii_digit));
    if !is_small {
        return;
    }
    if choice < 16 {
        let scope = GivenOptions {
            options: &ReadOptions::default(),
            rules: RuleOverrides::default(),
            has_chosen_neighbours: false,
        };
        let _ = load_mazes(bytes, None, scope, None, &progress);
        let _ = parse_problem("fuzzed", &text, &progress);
    }
    let problem = &built_in()[usize::from(choice) % built_in().len()];
    if let Ok(input) = read_input(problem, &text, &progress) {
        let written = write_input(problem, &input.cases[..1]).expect("what a problem reads, it can write");
        let again = read_input(problem, &written, &progress).expect("what a problem writes, it can read");
        assert_eq!(again.cases[0].maze, input.cases[0].maze);
    }
}

fn options(choice: u8) -> ReadOptions {
    let mut options = ReadOptions::default();
    match choice {
        0..16 => {}
        16..32 => {
            options.costs = choice & 1 == 1;
            options.letters = [None, Some(LetterUse::Keys), Some(LetterUse::Portals)][usize::from(choice % 3)];
        }
        32..48 => options.size = Some(Size::clamped(u32::from(choice & 3) + 1, u32::from(choice >> 2 & 3) + 1)),
        48..128 => options.roles.push((char::from(choice).into(), Role::Wall)),
        128..224 => options.roles.push((char::from(choice - 96).into(), Role::Mark(End::Start))),
        224.. => options.ends[0] = Some([i64::from(choice & 3), i64::from(choice >> 2 & 3)]),
    }
    options
}

fn check(bytes: &[u8], options: &ReadOptions) {
    let (progress, audience) = (Progress::default(), Audience::command_line(options.notation));
    let all = read(bytes, options, &progress);
    let last = read_one(bytes, options, usize::MAX, &progress);
    match (&all, &last) {
        (Ok(all), Ok(last)) => assert_eq!(all.mazes.last().map(|each| &each.maze), Some(&last.mazes[0].maze)),
        (Ok(_), Err(error)) => panic!("every maze is read, but not the last alone: {error:?}"),
        (Err(error), _) => assert!(!error.describe(audience).is_empty()),
    }
    let Ok(reading) = last.map(|contents| contents.take_first()) else { return };
    let (maze, dialect) = (&reading.maze, &reading.dialect);
    assert!(maze.size().contains(maze.start) && maze.size().contains(maze.goal));
    assert!(reading.notes.iter().all(|note| !note.describe(audience).is_empty()));
    assert!(reading.used.windows(2).all(|pair| pair[0].end <= pair[1].start));
    if let Some(text) = text_of(bytes, &progress) {
        assert!(reading.used.iter().all(|span| text.get(span.clone()).is_some()));
    }
    if maze.size().cells() <= MAX_WRITTEN_CELLS && dialect.losses(maze).is_empty() {
        let (options, index) = dialect.reread_options(maze.size());
        let saved = dialect.to_bytes(maze).expect("writing to memory cannot fail");
        let again = read_one(&saved, &options, index, &progress).expect("what is saved with no warning opens");
        assert_eq!((&again.mazes[0].maze.walls, &again.mazes[0].maze.costs), (&maze.walls, &maze.costs));
    }
}
