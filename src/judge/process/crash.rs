//! How a program ended, if not with exit code 0.

use std::process::ExitStatus;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    SegmentationFault,
    Abort,
    Arithmetic,
    IllegalInstruction,
    Trap,
    BusError,
    Killed,
    StackOverflow,
    FailedAssertion,
    UncaughtException,
    HeapCorruption,
    /// On Windows, the exit code of `abort()`, which a program may also give itself.
    AbortOrThree,
    ExitCode(i32),
    Other(ExitStatus),
}

#[cfg(unix)]
const SIGNALS: [(i32, Crash); 7] = [
    (11, Crash::SegmentationFault),
    (6, Crash::Abort),
    (8, Crash::Arithmetic),
    (4, Crash::IllegalInstruction),
    (5, Crash::Trap),
    (if cfg!(target_os = "linux") { 7 } else { 10 }, Crash::BusError),
    (9, Crash::Killed),
];

const WINDOWS_CODES: [(u32, Crash); 13] = [
    (3, Crash::AbortOrThree),
    (0xc000_0005, Crash::SegmentationFault),
    (0xc000_0409, Crash::Abort),
    (0xc000_0094, Crash::Arithmetic),
    (0xc000_0095, Crash::Arithmetic),
    (0xc000_001d, Crash::IllegalInstruction),
    (0x8000_0003, Crash::Trap),
    (0xc000_0006, Crash::BusError),
    (0xc000_0017, Crash::Killed),
    (0xc000_00fd, Crash::StackOverflow),
    (0xc000_0374, Crash::HeapCorruption),
    // Visual C++'s and GCC's own codes for an exception.
    (0xe06d_7363, Crash::UncaughtException),
    (0x2047_4343, Crash::UncaughtException),
];

impl Crash {
    /// `errors` is what the program wrote to standard error.
    pub fn of(status: ExitStatus, errors: &str) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            let known = SIGNALS.into_iter().find(|&(each, _)| each == signal);
            return known.map_or(Self::Other(status), |(_, crash)| crash);
        }
        match status.code() {
            Some(code) if cfg!(windows) => Self::of_windows_code(code, errors),
            Some(code) => Self::ExitCode(code),
            None => Self::Other(status),
        }
    }

    fn of_windows_code(code: i32, errors: &str) -> Self {
        match WINDOWS_CODES.into_iter().find(|&(each, _)| each == code as u32).map(|(_, crash)| crash) {
            Some(Self::Abort | Self::AbortOrThree) if errors.contains("Assertion") => Self::FailedAssertion,
            Some(Self::Abort | Self::AbortOrThree) if errors.contains("terminate called after throwing") => {
                Self::UncaughtException
            }
            known => known.unwrap_or(Self::ExitCode(code)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abort_on_windows_is_told_by_what_the_program_wrote() {
        let of = |code: u32, errors| Crash::of_windows_code(code as i32, errors);
        assert_eq!(of(3, "Assertion failed: n > 0, file a.c, line 4"), Crash::FailedAssertion);
        assert_eq!(of(0xc000_0409, "terminate called after throwing an instance of 'int'"), Crash::UncaughtException);
        assert_eq!(
            [of(3, ""), of(1, "Assertion"), of(0xc000_0374, "")],
            [Crash::AbortOrThree, Crash::ExitCode(1), Crash::HeapCorruption]
        );
    }
}
