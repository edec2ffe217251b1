//! The files that a program reads and writes by name, as many contests ask it to.

use super::error::ProgramError;
use super::language::Language;
use super::patterns::{regex, without_comments};

/// What a driver writes a function's result to, apart from all that the function prints.
pub const RESULT_FILE: &str = "mazelens_result";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NamedFiles {
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
}

impl NamedFiles {
    pub fn of_driver() -> Self {
        Self { inputs: Vec::new(), outputs: vec![RESULT_FILE.into()] }
    }

    /// One in another folder is refused, as it cannot be supplied and must not be written over.
    pub fn in_source(text: &str, language: Language) -> Result<Self, ProgramError> {
        let code = without_comments(text, language);
        let opening = regex(concat!(
            r"\b(f?(?:re)?open|[io]fstream\s+\w+|\w+\.open|File(?:Reader|Writer|InputStream|OutputStream)?|Print(?:Writer|Stream))",
            r#"\s*\(\s*r?["']([^"'\n]+)["']\s*(?:,\s*(?:mode\s*=\s*)?["'](\w))?"#
        ));
        // The line may be one that only the author's own build has.
        let may_be_unused =
            code.contains("ONLINE_JUDGE") || regex(r"(?m)^\s*#\s*if|\bif\b.*\bexists?\b").is_match(&code);
        let mut files = Self::default();
        for groups in opening.captures_iter(&code) {
            let (opener, name) = (&groups[1], groups[2].replace(r"\\", r"\"));
            let name = name.trim_start_matches("./");
            let is_written = groups.get(3).map_or_else(|| writes(opener, name), |mode| mode.as_str() != "r");
            if name.starts_with("/dev/") || name.eq_ignore_ascii_case("con") {
                continue;
            }
            if name.contains('/') || name.starts_with('.') || cfg!(windows) && name.contains(['\\', ':']) {
                if !may_be_unused {
                    return Err(ProgramError::FileElsewhere { name: name.into() });
                }
            } else if is_written {
                files.outputs.push(name.into());
            } else {
                files.inputs.push(name.into());
            }
        }
        files.inputs.retain(|name| !files.outputs.contains(name));
        Ok(files)
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.outputs.is_empty()
    }
}

/// As `a.out`, `output.txt` and `fout` do, and `route.log` does not.
pub fn says_out(name: &str) -> bool {
    regex(r"(^f?|[^a-z])out|Out|(^|[^A-Z])OUT").is_match(name)
}

/// For an opening with no mode. Only `File` and `stream.open` serve both ways, so only there do the names decide.
fn writes(opener: &str, name: &str) -> bool {
    if opener == "File" || opener.contains('.') {
        return says_out(opener) || says_out(name);
    }
    ["ofstream", "FileWriter", "FileOutput", "Print"].iter().any(|writer| opener.starts_with(writer))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str, language: Language) -> [Vec<String>; 2] {
        let NamedFiles { inputs, outputs } = NamedFiles::in_source(text, language).unwrap();
        [inputs, outputs]
    }

    #[test]
    fn files_are_found_in_every_language_and_not_in_comments() {
        for (text, language) in [
            ("freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\",\"w\",stdout); // fopen(\"b\", \"r\")", Language::C),
            ("ifstream cin(\"a.in\"); ofstream cout(\"a.out\");", Language::Cpp),
            ("new FileReader(\"a.in\"); new PrintWriter(\"a.out\");", Language::Java),
            ("sys.stdin = open('a.in')\nsys.stdout = open('./a.out', 'w') # open('b')", Language::Python),
        ] {
            assert_eq!(names(text, language), [["a.in"], ["a.out"]], "{text}");
        }
    }

    #[test]
    fn out_within_a_word_does_not_make_an_output() {
        for (text, language) in [
            ("ifstream routes(\"route.in\"); ofstream answer(\"route.out\");", Language::Cpp),
            ("fin.open(\"route.in\"); fout.open(\"route.out\");", Language::Cpp),
            ("new File(\"route.in\"); new File(\"route.out\");", Language::Java),
            ("open('route.in')\nopen('route.out', 'w')", Language::Python),
        ] {
            assert_eq!(names(text, language), [["route.in"], ["route.out"]], "{text}");
        }
    }

    #[test]
    fn a_file_in_another_folder_is_refused_unless_the_judge_would_skip_it() {
        let line = "freopen(\"/home/me/out.txt\", \"w\", stdout);";
        assert!(matches!(NamedFiles::in_source(line, Language::C), Err(ProgramError::FileElsewhere { .. })));
        assert_eq!(
            NamedFiles::in_source(&format!("#ifndef ONLINE_JUDGE\n{line}\n#endif"), Language::C),
            Ok(NamedFiles::default())
        );
    }
}
