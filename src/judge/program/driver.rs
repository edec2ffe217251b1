//! The `main` for a solution that is only a function, as `LeetCode` and Programmers take them. The drivers in
//! `assets/drivers` read its arguments as JSON, bare or named, and write what it returns to a file as JSON.

use super::language::Language;
use super::named_files::RESULT_FILE;
use super::patterns::regex;
use crate::problem::Function;

const PYTHON: &str = include_str!("../../../assets/drivers/driver.py");
const CPP: &str = include_str!("../../../assets/drivers/driver.cpp");
const C: &str = include_str!("../../../assets/drivers/driver.c");
const JAVA: &str = include_str!("../../../assets/drivers/MazelensDriver.java");
/// What Programmers calls it.
const DEFAULT_NAME: &str = "solution";

/// The function that the judge calls.
#[derive(Debug, PartialEq, Eq)]
pub struct EntryPoint {
    name: String,
    /// As they are written.
    returns: String,
    parameters: Vec<String>,
    /// Where it is in the code.
    pub at: usize,
    is_method: bool,
    is_overloaded: bool,
    pub has_imports: bool,
}

/// Whether it is a whole program. A `main` that reads nothing, beside the problem's own function, is a self-test.
pub fn is_program(code: &str, language: Language, function: Option<&Function>) -> bool {
    let has_function = function.is_some_and(|function| entry(code, language, Some(function)).is_some());
    if language == Language::Python {
        let is_function = has_function || regex(r"(?m)^(class Solution\b|def solution\()").is_match(code);
        let reads =
            regex(r"\binput\s*\(|\bstdin[\w.]*\.read\w*\s*\(|\bin\s+(sys\.)?stdin\b|\((sys\.)?stdin\b|\bopen\(0");
        return !is_function || reads.is_match(code);
    }
    let reads = || regex(r"\bcin\s*>>|\b(scanf|getline|getchar|fgets|gets|fread)\s*\(|\bSystem\.in\b").is_match(code);
    regex(r"\bmain\s*\(").is_match(code) && (!has_function || reads())
}

/// The problem's own function. With none, one that takes a grid and that nothing in the file calls.
pub fn entry(code: &str, language: Language, function: Option<&Function>) -> Option<EntryPoint> {
    let definitions = regex(if language == Language::Python {
        r"(def)\s+(\w+)\s*\(([^)]*)\)"
    } else {
        r"([\w>*\]]+[\s*&]+)(\w+)\s*\(([^()]*)\)\s*(?:const\s*|noexcept\s*|throws[^{;]*|->[^{;]*)?\{"
    });
    let count = |name: &str| definitions.captures_iter(code).filter(|groups| &groups[2] == name).count();
    let is_method = regex(r"\b(class|struct)\s+Solution\b").is_match(code);
    let entries = definitions.captures_iter(code).map(|groups| EntryPoint {
        name: groups[2].into(),
        returns: groups[1].into(),
        parameters: groups[3].split(',').map(|parameter| parameter.trim().into()).collect(),
        at: groups.get(0).map_or(0, |whole| whole.start()),
        is_method,
        is_overloaded: false,
        has_imports: function.is_none_or(|function| function.has_imports),
    });
    let is_uncalled = |entry: &EntryPoint| regex(&format!(r"\b{}\b", entry.name)).find_iter(code).count() == 1;
    let takes_grid = |entry: &EntryPoint| {
        let first = entry.parameters[0].replace(' ', "").to_lowercase();
        language == Language::Python || ["vector<", "[]", "**", "list<"].iter().any(|sign| first.contains(sign))
    };
    let is_candidate = |entry: &EntryPoint| match function {
        Some(function) => entry.name == function.name || entry.name == DEFAULT_NAME,
        None => entry.name == DEFAULT_NAME || is_uncalled(entry) && takes_grid(entry) && !entry.name.starts_with('_'),
    };
    let wanted = function.map_or(DEFAULT_NAME, |function| &function.name);
    // A helper of the same name has further parameters.
    let rank = |entry: &EntryPoint| if entry.name == wanted { entry.parameters.len() } else { usize::MAX };
    let entry = entries.filter(is_candidate).min_by_key(rank)?;
    Some(EntryPoint { is_overloaded: count(&entry.name) > 1, ..entry })
}

impl EntryPoint {
    /// `file` is the source's name in the folder where they are built, or for Java that of the function's class.
    pub fn driver(&self, language: Language, file: &str) -> String {
        let (template, call) = match language {
            Language::Python => (PYTHON, self.name.clone()),
            Language::Java => (JAVA, self.name.clone()),
            Language::Cpp => (CPP, self.cpp_address()),
            Language::C => (C, self.c_call()),
        };
        let template = template.replace("MAZELENS_IMPORTS", if self.has_imports { "1" } else { "0" });
        let template = template.replace("MAZELENS_NOWHERE", if cfg!(windows) { "NUL" } else { "/dev/null" });
        template.replace("MAZELENS_RESULT", RESULT_FILE).replace("MAZELENS_CALL", &call).replace("MAZELENS_FILE", file)
    }

    fn cpp_address(&self) -> String {
        let address = format!("&{}{}", if self.is_method { "Solution::" } else { "" }, self.name);
        if self.is_overloaded {
            format!("mazelens::Overload<void({})>::of({address})", self.parameters.join(", "))
        } else {
            address
        }
    }

    /// C is given each list's length as a further argument, and returns a table's in the same way.
    fn c_call(&self) -> String {
        let (mut statements, mut arguments, mut count) = (Vec::new(), Vec::new(), 0_usize);
        // By place and not by name, as those are the author's own: a table is followed by its rows and its columns.
        let mut lengths_due: &[&str] = &[];
        let outputs = if self.returns.contains('*') { self.parameters.len().saturating_sub(2) } else { usize::MAX };
        for (index, parameter) in self.parameters.iter().enumerate() {
            let (depth, last) = (parameter.matches(['*', '[']).count(), count.saturating_sub(1));
            arguments.push(match (lengths_due.split_off_first(), depth) {
                (_, 1) if index >= outputs => "&mazelens_rows".into(),
                (_, 2) if index >= outputs => "&mazelens_widths".into(),
                (Some(&"rows"), 0) => format!("value{last}.count"),
                (Some(&"cols"), 0) => format!("mazelens_lengths(value{last})[0]"),
                (Some(&"cols"), 1) => format!("mazelens_lengths(value{last})"),
                _ => {
                    let kind = match depth {
                        0 => "number",
                        1 => "numbers",
                        _ if parameter.contains("char") => "strings",
                        _ => "table",
                    };
                    statements.push(format!("MazelensValue value{count} = mazelens_read();"));
                    count += 1;
                    lengths_due = &["rows", "cols"][..depth.min(2)];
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
        named_entry_of(text, language, None).map(|entry| entry.name)
    }

    fn named_entry_of(text: &str, language: Language, name: Option<&str>) -> Option<EntryPoint> {
        let code = crate::judge::program::patterns::bare_code(text, language);
        let function = name.map(|name| Function { name: name.into(), has_imports: true });
        entry(&code, language, function.as_ref()).filter(|_| !is_program(&code, language, function.as_ref()))
    }

    #[test]
    fn the_problems_own_function_is_called_whatever_else_the_file_has() {
        let cpp = "class Solution { int rec(vector<int>& v) { return 0; } int walk(vector<int>& g, int r) { return 0; }\n\
                   int walk(vector<int>& g) { return 1; } }; int main() { Solution().walk({}); }";
        let entry = named_entry_of(cpp, Language::Cpp, Some("walk")).unwrap();
        assert_eq!(entry.cpp_address(), "mazelens::Overload<void(vector<int>& g)>::of(&Solution::walk)");
        let python = "class Solution:\n  def show(self, g): pass\n  def walk(self, g):\n    input = g\nprint(Solution().walk([]))";
        assert_eq!(named_entry_of(python, Language::Python, Some("walk")).unwrap().name, "walk");
        assert_eq!(
            named_entry_of("int walk(int n) {} int main() { scanf(\"%d\", &n); }", Language::C, Some("walk")),
            None
        );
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
