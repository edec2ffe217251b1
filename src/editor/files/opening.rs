//! The jobs that load or generate the next maze. The open maze stays until that is ready, so a bad file loses nothing.

use std::sync::Arc;

use crate::editor::document::{Document, DocumentId, Origin, is_example};
use crate::editor::events::{Event, Feedback, JobKind, Jobs, Notice};
use crate::editor::{Effect, Form, MazeSource, OpenError, Opened, Settings};
use crate::format::{Dialect, Layout, ReadFault, ReadOptions};
use crate::generate::Recipe;
use crate::judge::legal_case;
use crate::named::Named;
use crate::problem::{Problem, ProblemNote};
use crate::progress::Progress;

/// The problem of the `replaced` document stays chosen if the source is an input of it.
pub fn open(
    source: MazeSource,
    mut options: ReadOptions,
    index: usize,
    replaced: &Document,
    settings: &Settings,
    jobs: &mut Jobs,
) {
    options.follow_notation(settings.notation);
    let may_keep_problem = options == options.without_overrides() && !is_example(&source);
    let (problem, rules) =
        (replaced.origin.stated_problem().filter(|_| may_keep_problem).cloned(), settings.rules.overrides());
    jobs.start(JobKind::Opening, replaced.id(), move |progress| {
        let agrees = |opened: &Opened| {
            !opened.origin.problem_notes.iter().any(|note| matches!(note, ProblemNote::Disagrees { .. }))
        };
        let as_input = problem.and_then(|problem| source.open_as(Some(&problem), index, progress).ok()).filter(agrees);
        Ok(match as_input.map_or_else(|| source.open(None, &options, rules, index, progress).opened, Ok) {
            Ok(opened) => Event::Opened(opened),
            Err(error) => Event::OpenFailed { source, options, error },
        })
    });
}

pub fn open_as(source: MazeSource, problem: Arc<Problem>, index: usize, replaced: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Opening, replaced, move |progress| {
        let opened = source.open_as(Some(&problem), index, progress);
        let failed = |error| Event::OpenFailed { source, options: ReadOptions::default(), error };
        Ok(opened.map_or_else(failed, Event::Opened))
    });
}

/// The work of reading a document's source again, as an input of `problem` if there is one.
fn reading_again(
    problem: Option<Arc<Problem>>,
    document: &Document,
    settings: &Settings,
) -> Option<impl FnOnce(&Progress) -> Result<Opened, OpenError> + use<>> {
    let origin = &document.origin;
    let (source, options, index, rules) =
        (origin.source.clone()?, origin.options.clone(), origin.index, settings.rules.overrides());
    Some(move |progress: &Progress| source.open(problem.as_ref(), &options, rules, index, progress).opened)
}

pub fn reload(document: &Document, settings: &Settings, jobs: &mut Jobs) {
    let Some(read) = reading_again(document.origin.stated_problem().cloned(), document, settings) else { return };
    jobs.start(JobKind::Opening, document.id(), move |progress| Ok(Event::Reloaded(read(progress))));
}

pub fn read_again_as(problem: Option<Arc<Problem>>, document: &Document, settings: &Settings, jobs: &mut Jobs) {
    let Some(read) = reading_again(problem.clone(), document, settings) else { return };
    jobs.start(JobKind::Opening, document.id(), move |progress| {
        Ok(read(progress).map_or_else(|error| Event::NotReadAs(problem, error), Event::Opened))
    });
}

pub fn generate(recipe: Recipe, replaced: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Generating, replaced, move |progress| {
        let maze = recipe.generate(progress)?;
        let name = format!("{}-seed-{}.{}", recipe.kind.name(), recipe.seed, Layout::plainest_for(&maze).extension());
        let origin = Origin::untitled(name, Dialect::for_new(&maze));
        Ok(Event::Generated(Document::new(maze, origin), recipe))
    });
}

pub fn generate_input(problem: Arc<Problem>, recipe: Recipe, replaced: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Generating, replaced, move |progress| {
        let case = legal_case(&problem, recipe, progress)?.map_err(Notice::NotGenerated)?;
        let name = format!("{}-seed-{}.txt", problem.metadata.id, recipe.seed);
        Ok(Event::Generated(Document::of_case(case, problem, &name), recipe))
    });
}

/// Shows the reading dialog if its options could fix the error, and a notice otherwise.
pub fn report_open_error(source: MazeSource, options: ReadOptions, error: OpenError, feedback: &mut Feedback) {
    let is_question = matches!(&error, OpenError::Read(error) if matches!(error.fault, ReadFault::UnsurePicture(_)));
    let may_help = is_question || source.is_text() || error.line().is_some() || options != options.without_overrides();
    if may_help && !matches!(error, OpenError::NotProblemInput(..)) {
        let index = error.which_maze().map_or(0, |among| among.index);
        feedback.request(Effect::Show(Form::Reading { source, options, index, remedy: None }));
    } else {
        feedback.notify(Notice::CannotOpen { name: source.name(), error: error.into() });
    }
}
