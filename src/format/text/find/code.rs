//! What the source code before a literal says about it.

use crate::format::common::SourceText;
use crate::format::text::headings::words_of;

/// A declaration is looked for only this far back. The bound keeps the cost of a literal the same however long its line
/// is.
const MAX_DECLARATION_BYTES: usize = 200;

/// The text that ends just before `literal`, without the white space between them.
pub fn before<'a>(source: SourceText<'a>, literal: &str) -> &'a str {
    let before = source.text[..source.span(literal).start].trim_end();
    &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_DECLARATION_BYTES))..]
}

/// What `literal` is assigned to, such as `int maze[5][5]` or `"grid"`.
pub fn target<'a>(source: SourceText<'a>, literal: &str) -> Option<&'a str> {
    let statement = before(source, literal).rsplit(['\n', '\r', ';']).next()?;
    let (left, right) = statement.rsplit_once(['=', ':'])?;
    // The literal may be wrapped, as in `np.array(`, but must not follow another value.
    let is_own = !right.contains([',', ')', '}']);
    left.rsplit([',', '{', '}']).next().map(str::trim).filter(|_| is_own)
}

pub fn name(source: SourceText, literal: &str) -> Option<String> {
    target(source, literal).map(words_of).filter(|name| !name.is_empty())
}

/// The subscripts of `name[5][5] =` before an array.
pub fn declared_size<'a>(source: SourceText<'a>, array: &str) -> Option<[&'a str; 2]> {
    let is_subscript = |(_, inside): &(&str, &str)| !inside.contains([']', '=', '{', '}', ';']);
    let last_subscript = |text: &'a str| text.trim_end().strip_suffix(']')?.rsplit_once('[').filter(is_subscript);
    let (rest, cols) = last_subscript(before(source, array).strip_suffix('=')?)?;
    let (rest, rows) = last_subscript(rest)?;
    last_subscript(rest).is_none().then_some([rows.trim(), cols.trim()])
}

/// Follows the comments of a text from its start, one piece after another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum CommentState {
    #[default]
    AtLineStart,
    None,
    Line,
    Block,
}

impl CommentState {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Line | Self::Block)
    }

    /// The state at the end of `text`.
    pub fn after(mut self, text: &str) -> Self {
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            (self, rest) = match (self, rest) {
                (Self::Block, [b'*', b'/', rest @ ..]) => (Self::None, rest),
                (Self::Block, _) => (self, &rest[1..]),
                (_, [b'\n' | b'\r', rest @ ..]) => (Self::AtLineStart, rest),
                (Self::Line, _) | (Self::AtLineStart, [b' ' | b'\t', ..]) => (self, &rest[1..]),
                (Self::AtLineStart, [b'#', rest @ ..]) if !rest.starts_with(b"define") => (Self::Line, rest),
                (_, [b'/', b'/', rest @ ..]) => (Self::Line, rest),
                (_, [b'/', b'*', rest @ ..]) => (Self::Block, rest),
                _ => (Self::None, &rest[1..]),
            };
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_before_last_bracket(text: &str) -> Option<String> {
        name(SourceText::new(text).unwrap(), &text[text.len() - 1..])
    }

    #[test]
    fn a_literal_is_named_by_what_it_is_assigned_to() {
        assert_eq!(name_before_last_bracket("x = 1; int vis[3][3] =\n{").as_deref(), Some("int vis"));
        assert_eq!(name_before_last_bracket("k = 2, grid2 = np.array([").as_deref(), Some("grid"));
        assert_eq!(name_before_last_bracket("{\"maze\": [").as_deref(), Some("maze"));
        assert_eq!(name_before_last_bracket("a = f(1), ["), None);
    }

    #[test]
    fn comments_are_followed_however_long_they_are() {
        for text in ["a; // b ", "\n  # b", &format!("/*{}", "text\n".repeat(5000))] {
            assert!(CommentState::default().after(text).is_open(), "{text}");
        }
        for text in ["// a\nb = ", "/* a */ b", "#define M ", "a # b"] {
            assert!(!CommentState::default().after(text).is_open(), "{text}");
        }
    }
}
