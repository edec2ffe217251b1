//! Headings and names that say what the grid after them is.

/// The words are also looked for inside others, as Chinese and Japanese have no spaces.
const INPUT_WORDS: [&str; 5] = ["input", "输入", "輸入", "入力", "입력"];
const ANSWER_WORDS: [&str; 11] =
    ["output", "answer", "solution", "solved", "result", "path", "输出", "輸出", "出力", "출력", "答案"];
const OTHER_WORDS: [&str; 9] = ["found", "sheet", "sample", "example", "expected", "shortest", "maze", "with", "the"];
/// The words for a sample in Chinese, Korean and Japanese.
const SAMPLE_WORDS: [&str; 6] = ["样例", "示例", "範例", "例", "예제", "サンプル"];
/// The labels of a page's buttons, which are copied with it.
pub const BUTTONS: [&str; 5] = ["copy", "复制", "複製", "복사", "コピー"];
const MAZE_NAMES: [&str; 7] = ["maze", "grid", "map", "maps", "board", "labyrinth", "input"];
const ANSWER_NAMES: [&str; 9] = ["visited", "vis", "seen", "dist", "distance", "sol", "ans", "expected", "route"];
/// A longer line is not a heading.
const MAX_HEADING_BYTES: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announcement {
    Maze,
    Answer,
}

/// What a line announces, if it is a heading and nothing more: `Sample Output 1`, but not `Case 2 (generator output)`.
pub fn of_heading(line: &str) -> Option<Announcement> {
    if line.len() > MAX_HEADING_BYTES || !line.contains(char::is_alphabetic) {
        return None;
    }
    let line = line.to_lowercase();
    let (heading, value) = line.split_once([':', '：']).unwrap_or((&line, ""));
    let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    let announcement = match (has(&INPUT_WORDS), has(&ANSWER_WORDS)) {
        (true, false) => Announcement::Maze,
        (false, true) => Announcement::Answer,
        _ => return None,
    };
    let known = INPUT_WORDS.iter().chain(&ANSWER_WORDS).chain(&OTHER_WORDS).chain(&SAMPLE_WORDS).chain(&BUTTONS);
    let rest = known.fold(heading.to_owned(), |rest, word| rest.replace(word, ""));
    (!rest.contains(char::is_alphabetic) && !value.contains(char::is_alphanumeric)).then_some(announcement)
}

/// What stands before a heading that has run into the end of `line`, as it does when a page is copied.
pub fn text_before(line: &str) -> Option<&str> {
    let tail = line.ceil_char_boundary(line.len().saturating_sub(MAX_HEADING_BYTES));
    let mut letters = line[tail..].match_indices(char::is_alphabetic).map(|(at, _)| tail + at);
    let at = letters.find(|&at| of_heading(&line[at..]).is_some())?;
    // A last word in small letters, or one in brackets, belongs to its line.
    let is_own_word =
        line[..at].ends_with(['(', '（']) || line[..at].ends_with(' ') && line[at..].starts_with(char::is_lowercase);
    (!is_own_word).then_some(&line[..at])
}

pub fn of_name(name: &str) -> Option<Announcement> {
    let has = |names: &[&str]| name.split(' ').any(|word| names.contains(&word));
    if has(&ANSWER_NAMES) || has(&ANSWER_WORDS) {
        Some(Announcement::Answer)
    } else {
        has(&MAZE_NAMES).then_some(Announcement::Maze)
    }
}

/// The words of identifiers, in small letters with a space between: `startPos2` gives `start pos`.
pub fn words_of(identifiers: &str) -> String {
    let (mut words, mut previous) = (String::new(), ' ');
    for c in identifiers.chars() {
        let starts_word = !previous.is_alphabetic() || previous.is_lowercase() && c.is_uppercase();
        if c.is_alphabetic() {
            words.extend((starts_word && !words.is_empty()).then_some(' '));
            words.extend(c.to_lowercase());
        }
        previous = c;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_has_no_other_words() {
        for line in ["Sample Output 1", "## answer:", "输出样例：", "Solved maze"] {
            assert_eq!(of_heading(line), Some(Announcement::Answer), "{line}");
        }
        assert_eq!(of_heading("入力例 1"), Some(Announcement::Maze));
        for line in ["Case 2 (generator output)", "Output: 4", "input and output"] {
            assert_eq!(of_heading(line), None, "{line}");
        }
        assert_eq!(text_before("..GSample Output"), Some("..G"));
        assert_eq!(text_before("Case 2 (generator output)"), None);
    }

    #[test]
    fn a_name_is_judged_by_its_words() {
        assert_eq!(of_name(&words_of("int myMaze2[3][4]")), Some(Announcement::Maze));
        assert_eq!(of_name(&words_of("solved_maze")), Some(Announcement::Answer));
        assert_eq!(of_name(&words_of("division")), None);
    }
}
