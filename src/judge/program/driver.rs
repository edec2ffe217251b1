//! The `main` for a solution that is only a function, as `LeetCode` and Programmers take them. The drivers in
//! `assets/drivers` read its arguments as JSON, bare or named, and print what it returns as JSON.

use super::language::Language;
use super::patterns::regex;

const PYTHON: &str = include_str!("../../../assets/drivers/driver.py");
const CPP: &str = include_str!("../../../assets/drivers/driver.cpp");
const C: &str = include_str!("../../../assets/drivers/driver.c");
const JAVA: &str = include_str!("../../../assets/drivers/MazelensDriver.java");
/// What Programmers calls it.
const USUAL_NAME: &str = "solution";

/// The function that the judge calls.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    name: String,
    /// As they are written.
    returns: String,
    parameters: Vec<String>,
    is_method: bool,
}

/// Without comments and what is in quotes.
pub fn bare_code(text: &str, language: Language) -> String {
    let pattern = if language == Language::Python {
        r#"(?s)""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*"#
    } else {
        r#"(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#
    };
    regex(pattern).replace_all(text, " ").into()
}

pub fn has_main(code: &str, language: Language) -> bool {
    if language == Language::Python {
        let is_function = regex(r"(?m)^(class Solution\b|def solution\()").is_match(code);
        return !is_function || regex(r"\binput\b|\bstdin\b|\bopen\(0").is_match(code);
    }
    regex(r"\bmain\s*\(").is_match(code)
}

/// It takes a grid, and nothing in the file calls it.
pub fn entry(code: &str, language: Language) -> Option<Entry> {
    let definitions = regex(if language == Language::Python {
        r"(def)\s+(\w+)\s*\(([^)]*)\)"
    } else {
        r"([\w>*\]]+[\s*&]+)(\w+)\s*\(([^()]*)\)\s*(?:const\s*|throws[^{;]*)?\{"
    });
    let is_method = regex(r"\b(class|struct)\s+Solution\b").is_match(code);
    let entries = definitions.captures_iter(code).map(|groups| Entry {
        name: groups[2].into(),
        returns: groups[1].into(),
        parameters: groups[3].split(',').map(|parameter| parameter.trim().into()).collect(),
        is_method,
    });
    let is_uncalled = |entry: &Entry| regex(&format!(r"\b{}\b", entry.name)).find_iter(code).count() == 1;
    let takes_grid = |entry: &Entry| {
        let first = entry.parameters[0].replace(' ', "").to_lowercase();
        language == Language::Python || ["vector<", "[]", "**", "list<"].iter().any(|sign| first.contains(sign))
    };
    let is_candidate = |entry: &Entry| entry.name == USUAL_NAME || is_uncalled(entry) && takes_grid(entry);
    let is_public = |entry: &Entry| !entry.name.starts_with('_');
    entries.filter(is_candidate).filter(is_public).min_by_key(|entry| entry.name != USUAL_NAME)
}

impl Entry {
    /// `file` is the source's name in the folder where they are built.
    pub fn driver(&self, language: Language, file: &str) -> String {
        let (template, call) = match language {
            Language::Python => (PYTHON, self.name.clone()),
            Language::Java => (JAVA, self.name.clone()),
            Language::Cpp if self.is_method => (CPP, format!("&Solution::{}", self.name)),
            Language::Cpp => (CPP, self.name.clone()),
            Language::C => (C, self.c_call()),
        };
        template.replace("MAZELENS_CALL", &call).replace("MAZELENS_FILE", file)
    }

    /// C is given each list's length as a further argument, and returns a table's in the same way.
    fn c_call(&self) -> String {
        let (mut statements, mut arguments, mut count) = (Vec::new(), Vec::new(), 0_usize);
        let mut follows_list = false;
        for parameter in &self.parameters {
            let name = parameter.rsplit([' ', '*']).next().unwrap_or("").to_lowercase();
            let (depth, last) = (parameter.matches(['*', '[']).count(), count.saturating_sub(1));
            let is_length = std::mem::take(&mut follows_list);
            arguments.push(match depth {
                1 if name.starts_with("return") => "&mazelens_rows".into(),
                2 if name.starts_with("return") => "&mazelens_widths".into(),
                0 if is_length => format!("value{last}.count"),
                0 if count > 0 && name.contains("col") => format!("mazelens_lengths(value{last})[0]"),
                1 if count > 0 && name.contains("col") => format!("mazelens_lengths(value{last})"),
                _ => {
                    let kind = match depth {
                        0 => "number",
                        1 => "numbers",
                        _ if parameter.contains("char") => "strings",
                        _ => "table",
                    };
                    statements.push(format!("MazelensValue value{count} = mazelens_read();"));
                    count += 1;
                    follows_list = depth > 0;
                    format!("mazelens_{kind}(value{})", count - 1)
                }
            });
        }
        let printer = if self.returns.contains('*') {
            "table"
        } else if self.returns.contains("bool") {
            "truth"
        } else {
            "number"
        };
        format!("{} mazelens_print_{printer}({}({}))", statements.join(" "), self.name, arguments.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry_of(text: &str, language: Language) -> Option<String> {
        let code = bare_code(text, language);
        entry(&code, language).filter(|_| !has_main(&code, language)).map(|entry| entry.name)
    }

    #[test]
    fn the_entry_is_the_function_that_nothing_calls() {
        let cpp = "class Solution { bool ok(vector<int>& v) { return 1; } // walk() main()\n\
                   public: int walk(vector<vector<int>>& g) { if (ok(g[0])) { return 1; } } };";
        assert_eq!(entry_of(cpp, Language::Cpp).as_deref(), Some("walk"));
        let python = "class Solution:\n  def __init__(self): pass\n  def walk(self, g):\n    \"\"\"input\"\"\"\n    def f(x): pass\n    f(1)";
        assert_eq!(entry_of(python, Language::Python).as_deref(), Some("walk"));
    }

    #[test]
    fn a_program_that_reads_its_own_input_gets_no_driver() {
        assert_eq!(entry_of("def solution(g): pass\nprint(solution(input()))", Language::Python), None);
        assert_eq!(entry_of("int f(int** g) {} int main() {}", Language::C), None);
    }
}
