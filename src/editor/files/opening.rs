//! The jobs that make the next maze. The open one stays until that is ready, so a bad file costs nothing.

use crate::editor::event::Event;
use crate::editor::feedback::Feedback;
use crate::editor::identity::DocumentId;
use crate::editor::jobs::{JobKind, Jobs};
use crate::editor::prompt::Notice;
use crate::editor::source::Origin;
use crate::editor::{Effect, Form, MazeSource, OpenError, Settings};
use crate::format::ReadOptions;
use crate::generate::Recipe;

pub fn open(
    source: MazeSource,
    mut options: ReadOptions,
    index: usize,
    settings: &Settings,
    replaced: DocumentId,
    jobs: &mut Jobs,
) {
    options.follow_notation(settings.notation);
    jobs.start(JobKind::Opening, replaced, move |progress| {
        Ok(match source.open(&options, index, progress) {
            Ok(opened) => Event::Opened(opened),
            Err(error) => Event::Refused { source, options, error },
        })
    });
}

pub fn reload(origin: &Origin, replaced: DocumentId, jobs: &mut Jobs) {
    let Some(source) = origin.source.clone() else { return };
    let options = origin.options.clone();
    let index = origin.index;
    jobs.start(JobKind::Opening, replaced, move |progress| Ok(Event::Reloaded(source.open(&options, index, progress))));
}

pub fn generate(recipe: Recipe, replaced: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Generating, replaced, move |progress| Ok(Event::Generated(recipe.generate(progress)?, recipe)));
}

/// Offers the reading dialog where that could settle it.
pub fn explain_refusal(source: MazeSource, options: ReadOptions, error: OpenError, feedback: &mut Feedback) {
    if source.is_text() || error.line().is_some() || options != options.untouched() {
        let index = error.among().map_or(0, |among| among.index);
        feedback.request(Effect::Show(Form::Reading { source, options, index, remedy: None }));
    } else {
        feedback.notify(Notice::CannotOpen { name: source.name(), error: error.into() });
    }
}
