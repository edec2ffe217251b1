//! What a judge asks about the open maze: a problem that was chosen, or the answer that a pasted page shows.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::Encoding;
use crate::maze::{Maze, Rules};
use crate::problem::{
    Answer, AnswerForm, AnswerTable, Breach, Case, Given, NoAnswer, Problem, ProblemNote, Question, SampleState, Unfit,
};
use crate::progress::{Cancelled, Progress};
use crate::search::{SolveError, TooManyStates};

/// All that the judge's output depends on besides the maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Asking {
    pub question: Question,
    pub given: Given,
    pub(super) around: Option<Arc<Around>>,
    /// The output is that of all the input's cases, and not of the open one alone.
    pub is_for_all: bool,
}

pub struct Output {
    pub text: Result<String, NoOutput>,
    /// Why the text is the words for no path.
    pub no_answer: Option<NoAnswer>,
    pub breach: Option<Breach>,
}

/// Why it is not known what the judge prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoOutput {
    Unfit(Unfit),
    /// There is no path, which a problem may rule out, and a sample may not show.
    NoWords {
        why: NoAnswer,
        is_promised: bool,
    },
    TooManyStates(TooManyStates),
}

impl Asking {
    pub(super) fn new(question: Question, given: Given) -> Self {
        Self { question, given, around: None, is_for_all: false }
    }

    pub fn cases_in_input(&self) -> usize {
        self.around.as_ref().map_or(1, |around| around.cases.len())
    }

    /// The whole text with `maze` as its case, if a problem writes it.
    pub(super) fn input_text(&self, maze: &Maze) -> Option<Result<String, Unfit>> {
        let (problem, case) = (self.question.problem()?, self.case(maze));
        Some(match self.around.as_deref() {
            Some(Around { before, after, .. }) => problem.write_case(&case).map(|own| format!("{before}{own}{after}")),
            None => problem.write(&[case]),
        })
    }

    /// All of its input's, where those are several.
    pub(super) fn all_cases(&self, maze: &Maze, progress: &Progress) -> Option<Vec<Case>> {
        let around = self.around.as_ref().filter(|around| around.cases.len() > 1)?;
        let input = self.question.problem()?.read(&self.input_text(maze)?.ok()?, progress).ok()?;
        Some(input.cases.get(around.cases.clone())?.to_vec())
    }

    pub fn case(&self, maze: &Maze) -> Case {
        Case { maze: maze.clone(), given: self.given.clone() }
    }

    pub fn output(&self, maze: &Maze, rules: Rules, progress: &Progress) -> Result<Output, Cancelled> {
        let (case, none) = (self.case(maze), |why| Output { text: Err(why), no_answer: None, breach: None });
        if let Err(unfit) = self.question.admit(&case) {
            return Ok(none(NoOutput::Unfit(unfit)));
        }
        let output = SolveError::split(self.work_out(&case, rules, progress))?;
        Ok(output.unwrap_or_else(|error| none(NoOutput::TooManyStates(error))))
    }

    fn work_out(&self, case: &Case, rules: Rules, progress: &Progress) -> Result<Output, SolveError> {
        let text_of = |answer: Answer| match answer {
            Answer { text: None, outcome: Err(why) } => Err(self.no_words(why)),
            Answer { text, .. } => Ok(text.unwrap_or_default()),
        };
        let own = self.question.answer(case, rules, progress)?;
        let no_answer = own.outcome.as_ref().err().copied();
        let answers = match self.is_for_all.then(|| self.all_cases(&case.maze, progress)).flatten() {
            Some(all) => {
                all.iter().map(|each| self.question.answer(each, rules, progress)).collect::<Result<_, _>>()?
            }
            None => vec![own],
        };
        let breach = self.question.problem().map(|problem| problem.breach_of_limits(case, progress)).transpose()?;
        Ok(Output { text: answers.into_iter().map(text_of).collect(), no_answer, breach: breach.flatten() })
    }

    pub(super) fn no_words(&self, why: NoAnswer) -> NoOutput {
        NoOutput::NoWords { why, is_promised: self.question.problem().is_some() }
    }
}

/// The rest of the text that a problem read its case from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Around {
    pub before: String,
    pub after: String,
    pub encoding: Encoding,
    /// Which of the text's cases this is, and which make up its input. A page may have several inputs.
    pub index: usize,
    pub cases: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Judging {
    pub asking: Option<Asking>,
    /// Of the sample that this maze is in, and the rules under which that was found.
    pub(super) sample: SampleState,
    pub(super) sample_rules: Rules,
    /// The file breaks this already, so saving does not ask about it.
    pub(super) known_breach: Option<Breach>,
    pub notes: Vec<ProblemNote>,
}

/// As a recovery copy has it. A field may be added with a default, but never renamed or removed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// Its ID and its file.
    problem: Option<[String; 2]>,
    answer: Option<AnswerTable>,
    given: Given,
    sample: SampleState,
    sample_rules: Rules,
    around: Option<Around>,
}

impl Judging {
    /// For a maze that is in no text yet.
    pub(super) fn of(problem: Arc<Problem>, given: Given) -> Self {
        Self { asking: Some(Asking::new(Question::Problem(problem), given)), ..Self::default() }
    }

    pub fn problem(&self) -> Option<&Arc<Problem>> {
        self.asking.as_ref()?.question.problem()
    }

    pub(super) fn around(&self) -> Option<&Around> {
        self.asking.as_ref()?.around.as_deref()
    }

    pub(super) fn to_stored(&self) -> serde_json::Value {
        let question = self.asking.as_ref().map(|asking| &asking.question);
        let stored = Stored {
            problem: self.problem().map(|problem| [problem.id.clone(), problem.text.clone()]),
            answer: question.filter(|question| question.problem().is_none()).map(|each| each.form().table.clone()),
            given: self.asking.as_ref().map(|asking| asking.given.clone()).unwrap_or_default(),
            sample: self.sample,
            sample_rules: self.sample_rules,
            around: self.around().cloned(),
        };
        serde_json::to_value(stored).unwrap_or_default()
    }

    pub(super) fn from_stored(stored: serde_json::Value) -> Self {
        let Stored { problem, answer, given, sample, sample_rules, around } =
            serde_json::from_value(stored).unwrap_or_default();
        let problem = problem.and_then(|[id, text]| Problem::load_unchecked(&id, &text).ok());
        let form = || AnswerForm::new(answer?, false).ok().map(|form| Question::Sample(form.into()));
        let question = problem.map(|problem| Question::Problem(problem.into())).or_else(form);
        let asking = question.map(|question| Asking { around: around.map(Arc::new), ..Asking::new(question, given) });
        Self { asking, sample, sample_rules, ..Self::default() }
    }
}
