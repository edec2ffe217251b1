//! What has to be known of a Java file to build and run it. `code` is without comments and strings.

use super::language::Language;
use super::patterns::{bare_code, matches, regex};

/// A name in any script.
const NAME: &str = r"[^\s{}()<>\[\];,.=]+";

/// With no package, and with ASCII names for its classes, as the system may not take others for files. Lines keep their
/// numbers.
pub fn portable(text: &str) -> String {
    let code = bare_code(text, Language::Java);
    let foreign: Vec<&str> = matches(&format!(r"\b(?:class|interface|enum|record)\s+({NAME})"), &code);
    let foreign: Vec<&str> = foreign.into_iter().filter(|name| !name.is_ascii()).collect();
    let (mut portable, mut from) = (String::new(), 0);
    for found in regex(&format!(r"\bpackage[ \t]+[^;\n]+;|{NAME}")).find_iter(&code) {
        let new = match foreign.iter().position(|&name| name == found.as_str()) {
            Some(index) => format!("MazelensClass{index}"),
            None if found.as_str().ends_with(';') => String::new(),
            None => continue,
        };
        portable.extend([&text[from..found.start()], &new]);
        from = found.end();
    }
    portable + &text[from..]
}

pub fn public_class(code: &str) -> Option<&str> {
    let classes = regex(&format!(r"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+({NAME})"));
    let mut names = classes.captures_iter(code).filter_map(|groups| groups.get(1));
    names.find(|name| classes_around(code, name.start()).is_empty()).map(|name| name.as_str())
}

/// `LeetCode` has a class of that name, and Java does not.
pub fn lacks_pair(code: &str) -> bool {
    code.contains("Pair") && !regex(r"\b(class|record|import[^;]*)\W+Pair\b").is_match(code)
}

pub fn main_class(code: &str) -> Option<String> {
    class_at(code, regex(r"\bvoid\s+main\s*\(").find(code)?.start())
}

/// As the runtime names it, such as `Outer$Solution`.
pub fn class_at(code: &str, at: usize) -> Option<String> {
    Some(classes_around(code, at).join("$")).filter(|name| !name.is_empty())
}

/// The outermost first.
fn classes_around(code: &str, at: usize) -> Vec<&str> {
    let (mut open, mut declared) = (Vec::new(), None);
    for groups in regex(&format!(r"\bclass\s+({NAME})|[{{}}]")).captures_iter(&code[..at]) {
        match (&groups[0], groups.get(1)) {
            (_, Some(name)) => declared = Some(name.as_str()),
            ("{", _) => open.push(declared.take()),
            _ => drop(open.pop()),
        }
    }
    open.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_dropped_and_a_foreign_class_renamed_but_not_in_strings() {
        let code =
            portable("package 백준.bfs;\n  public class 미로 { 미로 own; String name = \"미로\"; void main() {} }");
        assert_eq!(
            code,
            "\n  public class MazelensClass0 { MazelensClass0 own; String name = \"미로\"; void main() {} }"
        );
        assert_eq!(
            (public_class(&code), main_class(&code).as_deref()),
            (Some("MazelensClass0"), Some("MazelensClass0"))
        );
    }
}
