//! Rewrites C and C++ that Visual C++ accepts and other compilers do not, and takes `freopen` out of a source.

use crate::judge::process::patterns::{matches, regex};

pub const SKIPPED_FREOPEN: &str = "-Dmazelens_reopen(name,mode,stream)=(stream)";

/// The source in standard C. Lines keep their numbers, and strings keep their encoding.
pub fn to_standard_c(bytes: &[u8], text: &str) -> Vec<u8> {
    let mut replacements: Vec<(String, &str)> = Vec::new();
    replacements.extend(matches(r"\b(void[ \t]+main)\s*\(", text).into_iter().map(|old| (old.into(), "int main")));
    if !cfg!(windows) {
        replacements.push(("%I64".into(), "%ll"));
        if !regex(r"(?m)^\s*(#\s*define\s+__int64|typedef\b[^;]*\b__int64\s*;)").is_match(text) {
            replacements.push(("__int64".into(), "long long"));
        }
    }
    // `scanf_s` takes a size after each string, which `scanf` can ignore only if it comes last.
    let has_size_in_the_middle = regex(r#"scanf_s\s*\(\s*"[^"]*%\d*[sc\[][^"]*%"#).is_match(text);
    if !has_size_in_the_middle && !regex(r"#\s*define\s+scanf").is_match(text) {
        replacements.push(("scanf_s".into(), "scanf"));
    }
    replacements.iter().fold(bytes.to_vec(), |bytes, (old, new)| replaced(&bytes, old, new))
}

/// Makes each `freopen` return its stream unchanged, provided that the compiler is given [`SKIPPED_FREOPEN`].
pub fn without_freopen(bytes: &[u8]) -> Vec<u8> {
    replaced(&replaced(bytes, "std::freopen", "freopen"), "freopen", "mazelens_reopen")
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let (mut all, mut from) = (Vec::new(), 0);
    for at in memchr::memmem::find_iter(bytes, old) {
        all.extend([&bytes[from..at], new.as_bytes()].concat());
        from = at + old.len();
    }
    all.extend(&bytes[from..]);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standard(text: &str) -> String {
        String::from_utf8(to_standard_c(text.as_bytes(), text)).unwrap()
    }

    #[test]
    fn scanf_s_is_scanf_only_where_that_reads_the_same() {
        assert_eq!(
            standard(r#"void main() { scanf_s("%d %s", &n, s, 9); }"#),
            r#"int main() { scanf("%d %s", &n, s, 9); }"#
        );
        let size_between = r#"scanf_s("%c %d", &c, 1, &n);"#;
        assert_eq!(standard(size_between), size_between);
    }
}
