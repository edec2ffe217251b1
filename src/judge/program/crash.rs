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
    ExitCode(i32),
    Other(ExitStatus),
}

const SIGBUS: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };

/// Each with its signal on Unix and its exit code on Windows.
const KNOWN: [(Crash, Option<i32>, u32); 8] = [
    (Crash::SegmentationFault, Some(11), 0xc000_0005),
    (Crash::Abort, Some(6), 0xc000_0409),
    (Crash::Arithmetic, Some(8), 0xc000_0094),
    (Crash::IllegalInstruction, Some(4), 0xc000_001d),
    (Crash::Trap, Some(5), 0x8000_0003),
    (Crash::BusError, Some(SIGBUS), 0xc000_0006),
    (Crash::Killed, Some(9), 0xc000_0017),
    (Crash::StackOverflow, None, 0xc000_00fd),
];

impl Crash {
    pub fn of(status: ExitStatus) -> Self {
        #[cfg(unix)]
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        #[cfg(not(unix))]
        let signal: Option<i32> = None;
        for (crash, its_signal, its_code) in KNOWN {
            let is_signalled = signal.is_some() && signal == its_signal;
            if is_signalled || status.code() == Some(its_code as i32) {
                return crash;
            }
        }
        status.code().map_or(Self::Other(status), Self::ExitCode)
    }
}
