//! What the source code around an array says about it.

use crate::format::source::SourceText;

/// A block comment that began further back than this is not seen.
const BYTES_BEFORE: usize = 4096;

fn before<'a>(source: SourceText<'a>, text: &str) -> &'a str {
    let start = source.span(text).start;
    &source.text[source.text.floor_char_boundary(start.saturating_sub(BYTES_BEFORE))..start]
}

/// What stands before `text` on its line, such as `maze.append`.
pub fn lead<'a>(source: SourceText<'a>, text: &str) -> &'a str {
    before(source, text).rsplit(['\n', '\r']).next().unwrap_or_default().trim()
}

pub fn is_commented_out(source: SourceText, text: &str) -> bool {
    let (before, lead) = (before(source, text), lead(source, text));
    lead.contains("//")
        || lead.starts_with('#') && !lead.starts_with("#define")
        || before.rfind("/*") > before.rfind("*/")
}

/// The subscripts of `name[5][5] =` before an array.
pub fn declared_size<'a>(source: SourceText<'a>, array: &str) -> Vec<&'a str> {
    let before = source.text[..source.span(array).start].trim_end();
    let mut before = before.strip_suffix('=').map_or("", str::trim_end);
    let mut subscripts = Vec::new();
    while let Some((rest, subscript)) =
        before.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')).filter(|_| subscripts.len() < 3)
    {
        subscripts.insert(0, subscript.trim());
        before = rest.trim_end();
    }
    subscripts
}
