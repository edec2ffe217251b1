//! From a source file to the commands that run it, with the tools on the machine.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::blame::SourceFile;
use super::compiler::Compiler;
use super::driver::{self, EntryPoint};
use super::error::ProgramError;
use super::java;
use super::language::Language;
use super::named_files::NamedFiles;
use super::patterns::{bare_code, regex};
use super::run::{Exit, Run};
use super::visual_cpp::{SKIPPED_FREOPEN, to_standard_c, without_freopen};
use crate::problem::Function;
use crate::progress::Progress;

/// Judges define this, and solutions use it to leave out their own test files.
const ONLINE_JUDGE: &str = "-DONLINE_JUDGE";
/// All but those that most right solutions have too.
const WARNING_FLAGS: [&str; 7] = [
    "-fsyntax-only",
    "-Wall",
    "-Wno-sign-compare",
    "-Wno-unused",
    "-Wno-parentheses",
    "-Wno-char-subscripts",
    "-Wno-misleading-indentation",
];
/// A container then says which index it was given. That is too slow for every test.
const VERBOSE_LIBRARY: &str = "-D_GLIBCXX_DEBUG";
const PYTHON_BAD_INDEX: &str = include_str!("../../../assets/drivers/bad_index.py");
/// The program then needs none of its compiler's DLLs, and has the stack that it would have on Linux.
const SYSTEM_FLAGS: &[&str] = if cfg!(windows) { &["-static", "-Wl,--stack,268435456"] } else { &[] };
/// Tried in turn where the compiler's own standard fails. Older judges still take `gets` and a global `next`, and Dev-C++
/// has the standards of 1990 and 1998 as its own.
const OTHER_CPP_STANDARDS: &[&str] = &["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];
const OTHER_C_STANDARDS: &[&str] = &["-std=gnu11", "-std=gnu89"];
/// What Windows answers for a command that is not installed, as the Microsoft Store's stand-in for Python does.
const NOT_INSTALLED: i32 = 9009;
/// The first of these that the compiler can link is used.
const CHECK_FLAGS: [(Checks, &[&str]); 3] = [
    (Checks::Sanitizers, &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]),
    (Checks::Traps, &["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"]),
    (Checks::Traps, &["-fstack-protector-all"]),
];
const LIBRARY_CHECKS: [&str; 2] = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];
const JAVA_DRIVER: &str = "MazelensDriver";
/// `LeetCode` imports these. They go on the first line, so that the others keep their numbers.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; ";
const JAVA_PAIR: &str = include_str!("../../../assets/drivers/Pair.java");
const PYTHON_SYNTAX_CHECK: &str = "import sys, tokenize; sys.tracebacklimit = 0; \
    compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec'); print(sys.executable)";

/// What a second build of C or C++ looks out for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    /// They say what went wrong, and where.
    Sanitizers,
    /// They only stop the program.
    Traps,
}

#[derive(Default)]
pub struct Commands {
    pub command: Vec<OsString>,
    pub checked: Option<(Checks, Vec<OsString>)>,
    /// The compiler's arguments for its warnings. Like the next, they are used only once a line is blamed.
    pub warnings: Option<Vec<OsString>>,
    pub verbose: Option<VerboseRun>,
}

/// A way to run the program in which a bad index is given with its value.
pub struct VerboseRun {
    /// The compiler's arguments, if it has to be built first.
    pub build: Option<Vec<OsString>>,
    pub command: Vec<OsString>,
}

pub struct Builder<'a> {
    pub compiler: &'a Compiler,
    pub folder: &'a Path,
    /// Where the user keeps the source, with any files that it includes.
    pub home: &'a Path,
    /// What the problem's judge calls.
    pub function: Option<&'a Function>,
    pub progress: &'a Progress,
}

fn words<const N: usize>(parts: [&[&str]; N]) -> Vec<OsString> {
    parts.concat().into_iter().map(OsString::from).collect()
}

fn count_errors(report: &str) -> usize {
    report.matches("error").count().max(1)
}

impl Builder<'_> {
    /// `bytes` are the file's own. Java's source gets the name of its class.
    pub fn build(&self, source: &mut SourceFile, bytes: &[u8]) -> Result<(Commands, NamedFiles), ProgramError> {
        let language = source.language;
        let text = if language == Language::Java { java::portable(&source.text) } else { source.text.clone() };
        let (code, file) = (bare_code(&text, language), source.shown_name.clone());
        let no_entry = || match self.function {
            Some(function) => ProgramError::NoSuchFunction { file, name: function.name.clone() },
            None => ProgramError::NoEntry { file },
        };
        let entry = (!driver::is_program(&code, language, self.function))
            .then(|| driver::entry(&code, language, self.function).ok_or_else(no_entry));
        let entry = entry.transpose()?;
        let files = if entry.is_some() { NamedFiles::of_driver() } else { NamedFiles::in_source(&text, language)? };
        let built = match language {
            Language::C | Language::Cpp if files.skips_freopen => {
                self.native(source, &without_freopen(bytes), entry.as_ref())
            }
            Language::C | Language::Cpp => self.native(source, bytes, entry.as_ref()),
            Language::Java => self.java(source, [&text, &code], entry.as_ref()),
            Language::Python => self.python(source, bytes, &code, entry.as_ref()),
        };
        Ok((built?, files))
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), ProgramError> {
        std::fs::write(self.folder.join(name), contents).map_err(|error| ProgramError::NoFolder(error.into()))
    }

    /// Runs the tool in the folder.
    fn tool(&self, source: &SourceFile, arguments: &[OsString]) -> Result<Run, ProgramError> {
        let ran = self.compiler.run(arguments, self.folder, self.progress)?;
        match ran.exit {
            Exit::Finished => Ok(ran),
            Exit::Crashed(status) if status.code() == Some(NOT_INSTALLED) => {
                Err(ProgramError::NoTools(source.language))
            }
            _ => {
                let errors = [ran.output, ran.errors].concat().replace(&source.name, &source.shown_name);
                Err(ProgramError::NotBuilt { file: source.shown_name.clone(), errors })
            }
        }
    }

    fn native(&self, source: &SourceFile, bytes: &[u8], entry: Option<&EntryPoint>) -> Result<Commands, ProgramError> {
        self.write(&source.name, to_standard_c(bytes, &source.text))?;
        let mut main = source.name.as_str();
        if let Some(entry) = entry {
            main = if source.language == Language::C { "mazelens_driver.c" } else { "mazelens_driver.cpp" };
            self.write(main, entry.driver(source.language, &source.name))?;
        }
        let (language, other_standards) =
            if source.language == Language::C { ("c", OTHER_C_STANDARDS) } else { ("c++", OTHER_CPP_STANDARDS) };
        // The user's flags come last, so that they prevail.
        let arguments = |flags: &[&str]| {
            let own = words([
                flags,
                &[ONLINE_JUDGE, SKIPPED_FREOPEN],
                SYSTEM_FLAGS,
                &["-x", language, main, "-x", "none", "-lm", "-iquote"],
            ]);
            [own, vec![self.home.into()], self.compiler.flags.clone()].concat()
        };
        // The compiler's arguments, and the command that runs what they build.
        let recipe = |name: &str, flags: &[&str]| {
            // Named without its folder, whose characters an old compiler may not take.
            let binary = Path::new(name).with_extension(env::consts::EXE_EXTENSION);
            let build = [arguments(&[&["-w"], flags].concat()), vec!["-o".into(), binary.clone().into()]].concat();
            (build, vec![self.folder.join(binary).into()])
        };
        let compile = |name: &str, flags: &[&str]| {
            let (build, command) = recipe(name, flags);
            self.tool(source, &build).map(|_| command)
        };
        let both = |standard: &[&str]| {
            let checked = |(checks, flags): (Checks, &[&str])| {
                Some((checks, compile("mazelens_checked", &[standard, flags, &LIBRARY_CHECKS].concat()).ok()?))
            };
            // The usual checks are built beside the program, which takes as long.
            let (command, first) = std::thread::scope(|scope| {
                let first = scope.spawn(|| checked(CHECK_FLAGS[0]));
                (compile("mazelens_program", &[standard, &["-O2"]].concat()), first.join().ok().flatten())
            });
            let command = command?;
            let verbose = (first.is_some() && source.language == Language::Cpp).then(|| {
                let (build, command) =
                    recipe("mazelens_verbose", &[standard, CHECK_FLAGS[0].1, &[VERBOSE_LIBRARY]].concat());
                VerboseRun { build: Some(build), command }
            });
            let checked = first.or_else(|| CHECK_FLAGS[1..].iter().copied().find_map(checked));
            Ok(Commands { command, checked, warnings: Some(arguments(&[standard, &WARNING_FLAGS].concat())), verbose })
        };
        let mut built = both(&[]);
        for standard in other_standards.iter().filter(|_| !self.compiler.has_chosen_standard()) {
            let Err(ProgramError::NotBuilt { errors, .. }) = &built else { break };
            match both(&[standard]) {
                // The fewest errors are the program's own, and not those of a standard that it was not written for.
                Err(ProgramError::NotBuilt { errors: others, .. })
                    if others.contains(standard) || count_errors(&others) >= count_errors(errors) => {}
                better => built = better,
            }
        }
        built
    }

    fn java(
        &self,
        source: &mut SourceFile,
        [text, code]: [&str; 2],
        entry: Option<&EntryPoint>,
    ) -> Result<Commands, ProgramError> {
        let public_class = java::public_class(code).unwrap_or("Main");
        source.name = format!("{public_class}.java");
        let mut files = vec![source.name.clone()];
        let class = if let Some(entry) = entry {
            self.write(&source.name, [if entry.has_imports { JAVA_IMPORTS } else { "" }, text].concat())?;
            files.push(format!("{JAVA_DRIVER}.java"));
            self.write(&files[1], entry.driver(Language::Java, &java::class_at(code, entry.at).unwrap_or_default()))?;
            if java::lacks_pair(code) {
                self.write("Pair.java", JAVA_PAIR)?;
                files.push("Pair.java".into());
            }
            JAVA_DRIVER.into()
        } else {
            self.write(&source.name, text)?;
            java::main_class(code).unwrap_or_else(|| public_class.into())
        };
        let files: Vec<&str> = files.iter().map(String::as_str).collect();
        let arguments = words([&["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", "."], &files]);
        self.tool(source, &[&arguments[..], &self.compiler.flags].concat())?;
        let beside_compiler = self.compiler.path.with_file_name("java").with_extension(env::consts::EXE_EXTENSION);
        let mut command = vec![if beside_compiler.is_file() { beside_compiler.into() } else { "java".into() }];
        command.extend(words([&[
            "-Xss256m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=true",
            "-cp",
        ]]));
        command.extend([self.folder.into(), class.into()]);
        Ok(Commands { command, ..Commands::default() })
    }

    fn python(
        &self,
        source: &SourceFile,
        bytes: &[u8],
        code: &str,
        entry: Option<&EntryPoint>,
    ) -> Result<Commands, ProgramError> {
        let uses = |name: &str| {
            regex(&format!(r"\b{name}\s*\(")).is_match(code)
                && !regex(&format!(r"\b{name}\s*=|def {name}\b")).is_match(code)
        };
        if uses("raw_input") || uses("xrange") || regex(r"(?m)^\s*print[ \t]+[\w-]").is_match(code) {
            return Err(ProgramError::PythonTwo { file: source.shown_name.clone() });
        }
        self.write(&source.name, bytes)?;
        // A version manager's stand-in for the interpreter is slow to start, so it is asked for the real one.
        let check = words([&["-X", "utf8", "-c", PYTHON_SYNTAX_CHECK, &source.name]]);
        let interpreter = self.tool(source, &[&self.compiler.flags[..], &check].concat())?.output;
        // Where it is, it can import the files beside it. But Python cannot read it there if it is in UTF-16.
        let own = self.home.join(&source.shown_name);
        let is_readable = std::fs::read(&own).is_ok_and(|own| !own.contains(&0));
        let mut main = if is_readable { own } else { self.folder.join(&source.name) };
        if let Some(entry) = entry {
            main = self.folder.join("mazelens_driver.py");
            self.write("mazelens_driver.py", entry.driver(Language::Python, &source.name))?;
        }
        self.write("mazelens_bad_index.py", PYTHON_BAD_INDEX)?;
        let python = [words([&[interpreter.trim(), "-B", "-Xutf8"]]), self.compiler.flags.clone()].concat();
        let files =
            [self.folder.join("mazelens_bad_index.py"), self.folder.join(&source.name), main].map(OsString::from);
        let verbose = VerboseRun { build: None, command: [&python, &files[..]].concat() };
        Ok(Commands { command: [&python, &files[2..]].concat(), verbose: Some(verbose), ..Commands::default() })
    }
}
