//! Tests that the catalogue matches the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::files;
use super::{Audience, Describe, Locale, problem_about, sentence};
use crate::format::Note;
use crate::judge::{Accepted, Remark};
use crate::maze::Notation;
use crate::named::Named;
use crate::problem::built_in;
use crate::testing::files_in;

/// The placeholders of each message, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Variants that each language chooses for itself.
const PLURAL_KEYS: [&str; 2] = ["one", "other"];

/// What a message does with its placeholders.
#[derive(Debug, Default, PartialEq, Eq)]
struct Uses {
    shown: BTreeSet<String>,
    /// Each placeholder that selects a variant, with the key of that variant.
    choices: BTreeSet<(String, String)>,
}

fn variable(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name.into()),
        InlineExpression::StringLiteral { .. } => None,
        other => panic!("this test cannot follow {other:?}"),
    }
}

impl Uses {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.shown.extend(variable(inline));
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    for variant in variants {
                        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                            variant.key;
                        self.choices.insert((variable(selector).unwrap(), key.into()));
                        self.add(&variant.value);
                    }
                }
            }
        }
    }

    fn names(&self) -> BTreeSet<String> {
        self.shown.iter().chain(self.choices.iter().map(|(name, _)| name)).cloned().collect()
    }

    /// A language with no plural chooses by the number 1 instead.
    fn without_plurals(mut self) -> Self {
        self.choices.retain(|(_, key)| key != "1" && !PLURAL_KEYS.contains(&key.as_str()));
        self
    }
}

fn in_catalogue(locale: Locale) -> BTreeMap<String, Uses> {
    let mut messages = BTreeMap::new();
    for entry in files(locale).into_iter().flat_map(|file| fluent_syntax::parser::parse(file).unwrap().body) {
        if let Entry::Message(message) = entry {
            let mut uses = Uses::default();
            uses.add(&message.value.unwrap());
            assert!(messages.insert(message.id.name.into(), uses).is_none(), "{} is there twice", message.id.name);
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
    let written: Messages = in_catalogue(Locale::English).into_iter().map(|(id, uses)| (id, uses.names())).collect();
    let ids: BTreeSet<&String> = used.keys().chain(written.keys()).collect();
    let differing = ids.into_iter().filter(|id| used.get(*id) != written.get(*id));
    let differing: Vec<_> = differing.map(|id| (id, used.get(id), written.get(id))).collect();
    assert!(differing.is_empty(), "in the code, and in the catalogue: {differing:?}");
}

#[test]
fn every_message_is_translated_with_the_same_placeholders() {
    let mut chinese = in_catalogue(Locale::Chinese);
    for (id, english) in in_catalogue(Locale::English) {
        let translated = chinese.remove(&id).unwrap_or_else(|| panic!("{id} has no translation"));
        assert!(translated.names().is_subset(&english.names()), "{id}");
        assert_eq!(translated.without_plurals(), english.without_plurals(), "{id}");
    }
    assert_eq!(chinese.into_keys().next(), None);
}

/// A message that selects by a name would give its default text for a choice that it lacks.
#[test]
fn every_choice_has_its_own_text() {
    fn check<T: Named>(ids: &[&str]) {
        let (catalogue, names) = (in_catalogue(Locale::English), T::ALL.iter().map(|choice| choice.name()));
        for &id in ids {
            let keys: BTreeSet<&str> = catalogue[id].choices.iter().map(|(_, key)| key.as_str()).collect();
            assert_eq!(keys, names.clone().collect(), "{id}");
        }
    }
    check::<crate::format::Layout>(&["layout"]);
    check::<crate::generate::Generator>(&["generator", "generator-label"]);
    check::<crate::problem::PathFormat>(&["format", "format-label"]);
    check::<crate::render::picture::Paper>(&["paper"]);
    check::<crate::search::ExerciseKind>(&["question"]);
    check::<crate::search::step::Heuristic>(&["heuristic", "heuristic-label"]);
    check::<crate::search::step::MarkTime>(&["mark-on"]);
}

#[test]
fn every_built_in_problem_is_described_in_chinese() {
    Locale::Chinese.make_current();
    for problem in built_in() {
        assert!(problem_about(problem).ends_with('。'), "{}", problem.metadata.id);
    }
}

#[test]
fn a_chinese_system_gets_chinese_sentences() {
    assert_eq!(
        ["zh-Hans-CN", "zh_TW", "zu-ZA"].map(Locale::nearest_to),
        [Locale::Chinese, Locale::Chinese, Locale::English]
    );
    Locale::Chinese.make_current();
    let clause = Accepted::Path { steps: 1200 }.describe(Audience::window(Notation::default()));
    assert_eq!(sentence(&sentence(&clause)), "是一条最短路径，共 1,200 步。");
}

#[test]
fn only_the_command_lines_file_names_a_flag() {
    for file in Locale::ALL.iter().flat_map(|&locale| files(locale)).filter(|file| !file.contains("\nnote-line =")) {
        assert_eq!(file.lines().find(|line| line.contains("--")), None);
    }
}

#[test]
fn a_remedy_is_a_flag_only_on_the_command_line() {
    let (window, command_line) = (Audience::window(Notation::default()), Audience::command_line(Notation::default()));
    let note = Note::SplitIntoMazes { count: 1200, could_be_one: true };
    assert_eq!(note.describe(window), "the file was read as 1,200 mazes, split at blank lines or text");
    assert_eq!(note.describe(command_line), note.describe(window) + "; use --size RxC to change that");
    assert_eq!(
        Remark::CountsCells.describe(window),
        "You counted cells, not steps. A path has one more cell than it has steps."
    );
    assert!(Remark::CountsCells.describe(command_line).ends_with("steps. If that is meant, use --format cells."));
}

#[test]
fn a_count_chooses_its_plural() {
    let said = [0, 1, 2].map(|steps| Accepted::Path { steps }.describe(Audience::window(Notation::default())));
    assert_eq!(said, ["0 steps", "1 step", "2 steps"].map(|count| format!("it is a shortest path, with {count}")));
}

#[test]
fn a_users_text_is_not_taken_for_a_placeholder() {
    let note = Note::SkippedLines { lines: vec![1234..1235, 1240..1243], excerpt: "{ $lines }".into() };
    assert!(
        note.describe(Audience::window(Notation::default()))
            .starts_with("lines 1234 and 1240 to 1242 (\"{ $lines }\", ...) were skipped")
    );
}
