//! Telling source code from other text, and which language it is in.

use super::language::Language;
use super::patterns::{bare_code, regex};
use crate::format::page;

/// No solution is as long, and a maze may well be.
const MAX_BYTES: usize = 1 << 18;
/// The first that fits is taken.
const SIGNS: [(Language, &str); 4] = [
    (
        Language::Java,
        r"(?m)^\s*import\s+java\b|\bstatic\s+(public\s+)?void\s+main\s*\(|\bclass\s+Solution\s*\{[\s\S]*\bpublic\s+\w",
    ),
    (
        Language::Cpp,
        r"#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b|\bstd::|\bvector\s*<|\bclass\s+Solution\s*\{",
    ),
    (Language::C, r"#\s*include\s*<|\b(int|void)\s+main\s*\(|\b(int|bool|char)\s*\*\*\s*\w+\s*,"),
    (Language::Python, r"(?m)^\s*def\s+\w+\s*\(|\binput\s*\(\s*\)|\bprint\(|\bstdin\b.*\bread|^from\s+\w+\s+import\s"),
];

/// `None` for anything else, such as a problem's page that shows some code. A sample in a comment is part of the code.
pub fn language_of_text(text: &str) -> Option<Language> {
    let is_in = |&(language, signs): &(Language, &str)| {
        let code = bare_code(text, language);
        // With no heading above the input, it is only `class Solution` that looks like the heading of an answer.
        let has_heading = |sample: &page::Section| !code[..sample.input.start].trim().is_empty();
        regex(signs).is_match(&code) && !page::samples(&code).iter().any(has_heading)
    };
    SIGNS.iter().filter(|_| text.len() <= MAX_BYTES).find(|each| is_in(each)).map(|&(language, _)| language)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_told_by_its_language_and_mazes_and_pages_are_not_code() {
        for (text, language) in [
            ("#include <stdio.h>\nint main() {}", Some(Language::C)),
            ("int walk(int** grid, int rows, int* cols) {}", Some(Language::C)),
            ("/* Sample Input\n0 1\nSample Output\n1 */\n#include <cstdio>\nint main() {}", Some(Language::Cpp)),
            ("class Solution {\npublic:\n int walk(vector<int>& g) {} };", Some(Language::Cpp)),
            ("class Solution {\n    public int walk(int[][] g) {} }", Some(Language::Java)),
            ("n, m = map(int, input().split())\nprint(n)", Some(Language::Python)),
            ("class Solution:\n    def walk(self, g): pass", Some(Language::Python)),
            ("import sys\nclass Solution:\n    def walk(self, g): pass", Some(Language::Python)),
            ("print(8)", Some(Language::Python)),
            ("int maze[2][2] = {{0, 1}, {0, 0}};", None),
            ("#.#\n#S#\n", None),
            ("Sample Input\n0 1\nSample Output\n1\n#include <cstdio>\nint main() {}", None),
        ] {
            assert_eq!(language_of_text(text), language, "{text}");
        }
    }
}
