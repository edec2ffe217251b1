//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::FILES;
use super::{Audience, Describe};
use crate::format::Note;
use crate::judge::{Accepted, Remark};
use crate::maze::Notation;
use crate::testing::files_in;

/// The placeholders of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn add_placeholders(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                for variant in variants {
                    add_placeholders(&variant.value, names);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name.into())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("this test cannot follow {other:?}"),
        }
    }
}

fn in_catalogue() -> Messages {
    let mut messages = Messages::new();
    for entry in FILES.iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body) {
        if let Entry::Message(message) = entry {
            let mut names = BTreeSet::new();
            add_placeholders(&message.value.unwrap(), &mut names);
            assert!(messages.insert(message.id.name.into(), names).is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
}

fn add_uses(tokens: TokenStream, messages: &mut Messages) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        add_uses(group.stream(), messages);
        if !matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if name == "tr" && bang.as_char() == '!')
        {
            continue;
        }
        let inside: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let named = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
        let names: BTreeSet<String> = named.map(|three| three[1].clone()).collect();
        let id = inside[0].trim_matches('"');
        assert_eq!(*messages.entry(id.into()).or_insert_with(|| names.clone()), names, "{id}");
    }
}

#[test]
fn the_code_uses_every_message_and_fills_every_placeholder() {
    let mut used = Messages::new();
    for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        add_uses(std::fs::read_to_string(file).unwrap().parse().unwrap(), &mut used);
    }
    let written = in_catalogue();
    let ids: BTreeSet<&String> = used.keys().chain(written.keys()).collect();
    let differing = ids.into_iter().filter(|id| used.get(*id) != written.get(*id));
    let differing: Vec<_> = differing.map(|id| (id, used.get(id), written.get(id))).collect();
    assert!(differing.is_empty(), "in the code, and in the catalogue: {differing:?}");
}

#[test]
fn only_the_command_lines_file_names_a_flag() {
    for file in FILES.iter().filter(|file| !file.starts_with("### What only the command line says")) {
        assert_eq!(file.lines().find(|line| line.contains("--")), None);
    }
}

#[test]
fn a_remedy_is_a_flag_only_on_the_command_line() {
    let (window, command_line) = (Audience::window(Notation::default()), Audience::command_line(Notation::default()));
    let note = Note::SplitIntoMazes { count: 1200, could_be_one: true };
    assert_eq!(note.describe(window), "read 1,200 mazes, split at blank lines or text");
    assert_eq!(note.describe(command_line), note.describe(window) + "; --size RxC changes that");
    assert_eq!(Remark::CountsCells.describe(window), "It counts cells for steps: a path has one cell more.");
    assert!(Remark::CountsCells.describe(command_line).ends_with("more. If that is meant, use --format cells."));
}

#[test]
fn a_count_chooses_its_plural() {
    let said = [0, 1, 2].map(|steps| Accepted::Path { steps }.describe(Audience::window(Notation::default())));
    assert_eq!(said, ["0 steps", "1 step", "2 steps"].map(|count| format!("a shortest path, of {count}")));
}

#[test]
fn a_users_text_is_not_taken_for_a_placeholder() {
    let note = Note::SkippedLines { lines: vec![1234..1235, 1240..1243], excerpt: "{ $lines }".into() };
    assert!(
        note.describe(Audience::window(Notation::default()))
            .starts_with("skipped lines 1234 and 1240 to 1242 (\"{ $lines }\", ...), as")
    );
}
