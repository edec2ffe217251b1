//! What testing a program found, or why it could not be done.

use super::maze::square_of;
use super::verdicts::with_remedy;
use super::{Audience, Describe, Ruling, tr};
use crate::judge::{CaseKind, Caveat, Crash, Diagnosis, Finding, LaunchAdvice, StressError};

impl Ruling {
    pub fn of_run(diagnosis: &Diagnosis, to: Audience) -> Self {
        let (title, reason) = match diagnosis {
            Diagnosis::Judged(verdict) => return Self::of(verdict, to),
            Diagnosis::Crashed(crash) => (tr!("verdict-runtime-error"), crash.describe(to)),
            Diagnosis::TimedOut(limit) => {
                (tr!("verdict-time-limit"), tr!("timed-out", seconds = limit.as_secs_f32().to_string()))
            }
            Diagnosis::EndlessOutput => (tr!("verdict-output-limit"), tr!("endless-output")),
        };
        Self { title, reason, remarks: Vec::new() }
    }
}

impl Describe for Crash {
    fn describe(&self, _: Audience) -> String {
        match self {
            Self::SegmentationFault => tr!("crash-segmentation-fault"),
            Self::Abort => tr!("crash-abort"),
            Self::Arithmetic => tr!("crash-arithmetic"),
            Self::IllegalInstruction => tr!("crash-illegal-instruction"),
            Self::Trap => tr!("crash-trap"),
            Self::BusError => tr!("crash-bus-error"),
            Self::Killed => tr!("crash-killed"),
            Self::StackOverflow => tr!("crash-stack-overflow"),
            Self::ExitCode(code) => tr!("crash-exit-code", code = code.to_string()),
            Self::Other(status) => tr!("crash-other", status = status.to_string()),
        }
    }
}

fn case_name(kind: CaseKind) -> String {
    match kind {
        CaseKind::Open => tr!("case-open"),
        CaseKind::TwoPathsThatTie => tr!("case-two-paths"),
        CaseKind::LongestGoingLeft => tr!("case-longest-left"),
        CaseKind::LongestGoingUp => tr!("case-longest-up"),
        CaseKind::WallDownTheMiddle => tr!("case-middle-wall"),
        CaseKind::AllWalls => tr!("case-all-walls"),
        CaseKind::Random => tr!("case-random"),
    }
}

/// Which test it began as.
impl Describe for Finding {
    fn describe(&self, _: Audience) -> String {
        let test = self.test.to_string();
        let case = case_name(self.kind);
        let seed = self.seed.to_string();
        let (size, shrunk) = (self.size_when_found, self.trial.maze.size());
        if shrunk == size {
            tr!("failure-found", test = test, size = size, case = case, seed = seed)
        } else {
            tr!("failure-found-and-shrunk", test = test, size = size, case = case, seed = seed, shrunk = shrunk)
        }
    }
}

impl Describe for Caveat {
    fn describe(&self, to: Audience) -> String {
        let message = match self {
            Self::SampleHasOuterWall => tr!("caveat-outer-wall"),
        };
        with_remedy(message, Some(self.remedy()), to)
    }
}

impl Describe for StressError {
    fn describe(&self, _: Audience) -> String {
        match *self {
            Self::Cancelled => tr!("cancelled"),
            Self::NoProgram => tr!("stress-no-program"),
            Self::UnclosedQuote => tr!("stress-unclosed-quote"),
            Self::NotStarted { ref program, cause, ref advice } => {
                let advice = match advice {
                    LaunchAdvice::CheckName => tr!("launch-check-name"),
                    LaunchAdvice::Compile { compile, run } => tr!("launch-compile", compile = compile, run = run),
                    LaunchAdvice::RunAs(run) => tr!("launch-run-as", run = run),
                    LaunchAdvice::NameTheFolder => tr!("launch-name-the-folder", program = program.as_path()),
                    LaunchAdvice::CheckExecutable => tr!("launch-check-executable"),
                };
                tr!("stress-not-started", program = program.as_path(), cause = cause.to_string(), advice = advice)
            }
            Self::NotPlain => tr!("stress-not-plain"),
            Self::SampleNotCells => tr!("stress-sample-not-cells"),
            Self::SampleHasUnreadNumbers => tr!("stress-unread-numbers"),
            Self::TooLarge { size, most_cells: most } => {
                tr!("stress-too-large", size = size, most = most, square = square_of(most))
            }
            Self::NoRoomForEnds { size } => tr!("stress-no-room", size = size),
            Self::NoMazeFits => tr!("stress-no-maze-fits"),
            Self::SizeIsFixed { input, maze } => tr!("stress-size-is-fixed", input = input, maze = maze),
            Self::NotSquare { maze } => tr!("stress-not-square", maze = maze),
            Self::EndIsFixed(end) => tr!("stress-end-is-fixed", end = end),
        }
    }
}
