//! A page of Markdown on the screen: headings, paragraphs, lists, tables, code and links. Pictures are left out.

use eframe::egui::{Align, Label, RichText, Ui};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::gui::theme::{self, space, text};
use crate::gui::widgets;

#[derive(Clone, Default)]
struct Span {
    text: String,
    is_bold: bool,
    is_code: bool,
    link: Option<String>,
}

enum MarkdownBlock {
    Heading(String),
    Paragraph(Vec<Span>),
    /// An item of a list, with its number if the list is numbered.
    Item(Option<u64>, Vec<Span>),
    Code(String),
    Row(Vec<Vec<Span>>),
}

pub struct MarkdownPage(Vec<MarkdownBlock>);

fn plain(spans: Vec<Span>) -> String {
    spans.into_iter().map(|span| span.text).collect()
}

/// The anchor by which a link names this heading.
fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

impl MarkdownPage {
    /// A link for which `is_followed` is false becomes plain text.
    pub fn parse(markdown: &str, is_followed: impl Fn(&str) -> bool) -> Self {
        let (mut blocks, mut cells, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        let mut style = Span::default();
        let mut next_number = None;
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Text(text) => spans.push(Span { text: text.into_string(), ..style.clone() }),
                Event::Code(text) => spans.push(Span { text: text.into_string(), is_code: true, ..style.clone() }),
                Event::SoftBreak => spans.push(Span { text: " ".into(), ..style.clone() }),
                Event::Start(Tag::Strong | Tag::TableHead) => style.is_bold = true,
                Event::Start(Tag::Link { dest_url, .. }) => {
                    style.link = is_followed(&dest_url).then(|| dest_url.into_string());
                }
                Event::Start(Tag::List(first_number)) => next_number = first_number,
                Event::End(TagEnd::Strong) => style.is_bold = false,
                Event::End(TagEnd::Link) => style.link = None,
                Event::End(TagEnd::Image) => spans.clear(),
                Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut spans)),
                Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                    blocks.push(MarkdownBlock::Row(std::mem::take(&mut cells)));
                    style.is_bold = false;
                }
                Event::End(end) if !spans.is_empty() => match end {
                    TagEnd::Heading(_) => blocks.push(MarkdownBlock::Heading(plain(std::mem::take(&mut spans)))),
                    TagEnd::CodeBlock => blocks.push(MarkdownBlock::Code(plain(std::mem::take(&mut spans)))),
                    TagEnd::Item => {
                        blocks.push(MarkdownBlock::Item(next_number, std::mem::take(&mut spans)));
                        next_number = next_number.map(|number| number + 1);
                    }
                    TagEnd::Paragraph => blocks.push(MarkdownBlock::Paragraph(std::mem::take(&mut spans))),
                    _ => {}
                },
                _ => {}
            }
        }
        Self(blocks)
    }

    /// Scrolls to the heading at `anchor`, and returns the link that was clicked.
    pub fn show(&self, ui: &mut Ui, anchor: Option<&str>) -> Option<&str> {
        let mut clicked = None;
        ui.set_max_width(ui.available_width() - space::PAD);
        ui.spacing_mut().interact_size.y = text::BODY;
        for block in &self.0 {
            match block {
                MarkdownBlock::Heading(title) => {
                    ui.add_space(space::PAD);
                    let heading = ui.heading(title);
                    if anchor.is_some_and(|anchor| anchor == anchor_of(title)) {
                        heading.scroll_to_me(Some(Align::Min));
                    }
                }
                MarkdownBlock::Paragraph(spans) => show_spans(ui, spans, &mut clicked),
                MarkdownBlock::Item(number, spans) => drop(ui.horizontal_top(|ui| {
                    ui.label(number.map_or_else(|| "•".into(), |number| format!("{number}.")));
                    ui.vertical(|ui| show_spans(ui, spans, &mut clicked));
                })),
                MarkdownBlock::Code(code) => drop(
                    widgets::sunken_frame(ui)
                        .show(ui, |ui| ui.add(Label::new(RichText::new(code.trim_end()).monospace()).selectable(true))),
                ),
                MarkdownBlock::Row(cells) => {
                    ui.columns(cells.len(), |columns| {
                        for (ui, spans) in columns.iter_mut().zip(cells) {
                            ui.vertical(|ui| show_spans(ui, spans, &mut clicked));
                        }
                    });
                    ui.separator();
                }
            }
        }
        clicked
    }
}

fn show_spans<'a>(ui: &mut Ui, spans: &'a [Span], clicked: &mut Option<&'a str>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [0.0, 2.0].into();
        for span in spans {
            let words = match RichText::new(&span.text) {
                words if span.is_code => words.monospace(),
                words if span.is_bold => words.font(theme::bold(text::BODY)),
                words => words,
            };
            match &span.link {
                Some(link) => *clicked = ui.link(words).clicked().then_some(link.as_str()).or(*clicked),
                None => drop(ui.label(words)),
            }
        }
    });
}
