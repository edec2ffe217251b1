//! What has to be known of a Java file to build and run it. `code` is without comments and strings.

use super::patterns::{first, regex};

pub fn public_class(code: &str) -> Option<&str> {
    first(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
}

/// With its final dot, or empty.
pub fn package_prefix(code: &str) -> String {
    first(r"(?m)^\s*package\s+([\w.]+)", code).map(|name| format!("{name}.")).unwrap_or_default()
}

/// `LeetCode` has a class of that name, and Java does not.
pub fn lacks_pair(code: &str) -> bool {
    code.contains("Pair") && !regex(r"\b(class|record|import[^;]*)\W+Pair\b").is_match(code)
}

/// The outermost class that has `main`.
pub fn main_class(code: &str) -> Option<&str> {
    let main = regex(r"\bvoid\s+main\s*\(").find(code)?.start();
    let is_outermost = |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let classes = regex(r"\bclass\s+(\w+)");
    let names = classes.captures_iter(&code[..main]).filter_map(|groups| groups.get(1));
    names.filter(|name| is_outermost(name.start())).last().map(|name| name.as_str())
}
