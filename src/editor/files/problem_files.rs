//! A problem's own file: loading one, and writing the open maze's reading and rules as one.

use std::io::Write;
use std::path::PathBuf;

use crate::editor::document::{Document, DocumentId};
use crate::editor::events::{Event, JobKind, Jobs, Notice};
use crate::editor::{OpenError, Settings, Status, file_name};
use crate::format::decode;
use crate::problem::{Case, ProblemDraft, parse_problem};
use crate::storage;

fn stem(file: &std::path::Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn load(file: PathBuf, document: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Opening, document, move |progress| {
        let name = file_name(&file);
        Ok(Event::ProblemLoaded(match storage::read_file(&file, progress) {
            Err(error) => Err(Notice::CannotOpen { name, error: OpenError::File(error).into() }),
            Ok(bytes) => match parse_problem(&stem(&file), &decode(&bytes).0, progress) {
                Ok(problem) => Ok(problem.into()),
                Err(error) => Err(Notice::BadProblem { name, error: error.into() }),
            },
        }))
    });
}

/// Writes a problem file whose sample is the open maze.
pub fn save(file: PathBuf, document: &Document, settings: &Settings, jobs: &mut Jobs) {
    let (maze, origin) = (document.maze().clone(), document.origin.clone());
    let (own_answer, own_rules) = (settings.path_format.answer_table(settings.notation), settings.rules.overrides());
    jobs.start(JobKind::Exporting, document.id(), move |progress| {
        let (title, open_case) = (stem(&file), origin.case.as_ref());
        let draft = if let Some(problem) = origin.stated_problem() {
            ProblemDraft::of_problem(problem, maze.rules, &title)
        } else {
            let answer = open_case.map_or(&own_answer, |open_case| &open_case.problem.answer.table);
            ProblemDraft::of_reading(&title, &maze.with_overrides(own_rules), &origin.dialect, origin.count > 1, answer)
        };
        let text = draft
            .finish(&open_case.map_or_else(|| Case::new(maze.clone(), 0), |open_case| open_case.case(&maze)), progress);
        if let Err(error) = parse_problem(&title, &text, progress) {
            return Ok(Event::Exported(Err(Notice::ProblemNotMade(error.into()))));
        }
        let name = file_name(&file);
        Ok(Event::Exported(match storage::write_file(&file, |out| out.write_all(text.as_bytes())) {
            Ok(()) => Ok(Status::Saved { name }),
            Err(error) => Err(Notice::NotWritten { name, error }),
        }))
    });
}
