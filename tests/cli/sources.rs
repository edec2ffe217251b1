//! Source files, built with the tools on the machine.

use super::{Folder, Ran, finish};

const BFS: &str = include_str!("../programs/bfs.cpp");
/// Each solves `leetcode-64` as that judge takes it, with no `main`. `EDGE` is the last row, or one past it.
const FUNCTIONS: [(&str, &str); 4] = [
    (
        "sum.c",
        "int minPathSum(int** g, int rows, int* cols) {
            for (int r = 0; r <= EDGE; r++) for (int c = 0; c < *cols; c++)
                g[r][c] += r && c ? (g[r-1][c] < g[r][c-1] ? g[r-1][c] : g[r][c-1]) : r ? g[r-1][c] : c ? g[r][c-1] : 0;
            return g[rows - 1][*cols - 1];
        }",
    ),
    (
        "sum.cpp",
        "class Solution { public: int minPathSum(vector<vector<int>>& g) { int rows = g.size(), cols = g[0].size();
            for (int r = 0; r <= EDGE; r++) for (int c = 0; c < cols; c++)
                g[r][c] += r && c ? min(g[r-1][c], g[r][c-1]) : r ? g[r-1][c] : c ? g[r][c-1] : 0;
            return g.back().back();
        } };",
    ),
    (
        "sum.java",
        "class Solution { public int minPathSum(int[][] g) { int rows = g.length, cols = g[0].length;
            for (int r = 0; r <= EDGE; r++) for (int c = 0; c < cols; c++)
                g[r][c] += r * c > 0 ? Math.min(g[r-1][c], g[r][c-1]) : r > 0 ? g[r-1][c] : c > 0 ? g[r][c-1] : 0;
            return g[rows - 1][cols - 1];
        } }",
    ),
    (
        "sum.py",
        "def solution(g: List[List[int]]) -> int:
            for r, c in product(range((rows := len(g)) and EDGE + 1), range(len(g[0]))):
                g[r][c] += min(g[r-1][c], g[r][c-1]) if r and c else g[r-1][c] if r else g[r][c-1] if c else 0
            return g[-1][-1]",
    ),
];

fn stress(name: &str, source: &str, options: &str) -> Ran {
    Folder::new().with(name, source).run(&format!("stress --seed 1 {options} -- {name}"), "")
}

#[test]
#[ignore = "needs g++"]
fn a_read_outside_an_array_is_traced_to_its_line() {
    let ran = stress("bfs.cpp", BFS, "--problem poj-3984");
    ran.says(1, "bfs.cpp:22: index -1 is out of bounds for an array of 5\n    if (r < 0 || r > 4");
    let mended = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("print(4, 4);", "print(4, 4); new int[9];");
    stress("bfs.cpp", &mended, "--problem poj-3984 --runs 20").says(0, "No failure found");
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn a_function_gets_its_driver_and_keeps_its_line_numbers() {
    let options = "--problem leetcode-64 --runs 8 --max-size 4x5";
    for (name, source) in FUNCTIONS {
        stress(name, &source.replace("EDGE", "rows - 1"), options).says(0, "No failure found");
        stress(name, &source.replace("EDGE", "rows"), options).says(
            1,
            &format!("{name}:3: {}", if name == "sum.c" { "" } else { "index 1 is out of bounds for an array of 1" }),
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn a_compilers_errors_are_shown_and_are_no_verdict() {
    for name in ["a.c", "a.cpp", "a.java", "a.py"] {
        let ran = stress(name, "public static void main(int oops) { oops oops }\nint main( {", "");
        ran.says(2, &format!("{name} does not compile")).says(2, "oops");
    }
}

#[test]
fn a_chosen_compiler_is_the_one_that_is_run() {
    let folder = Folder::new().with("bfs.cpp", BFS);
    let mut command = folder.command("stress --compiler");
    finish(command.arg(env!("CARGO_BIN_EXE_mazelens")).args(["--", "bfs.cpp"]), "").says(2, "unexpected argument '-w'");
    folder.run("stress --compiler nowhere -- bfs.cpp", "").says(2, "nowhere was not found");
}

// Windows has further places to look in.
#[cfg(unix)]
#[test]
fn with_no_compiler_it_says_what_to_install() {
    let folder = Folder::new().with("bfs.cpp", BFS);
    finish(folder.command("stress -- bfs.cpp").env("PATH", folder.path("none")), "").says(2, "install g++");
}

/// The right solution of `leetcode-64` in one language.
fn function(name: &str) -> String {
    FUNCTIONS.iter().find(|(own, _)| *own == name).unwrap().1.replace("EDGE", "rows - 1")
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn a_function_is_judged_by_what_it_returns_whatever_else_its_file_has() {
    let with = |name: &'static str, old: &str, new: &str| {
        assert!(function(name).contains(old), "{old}");
        (name, function(name).replacen(old, new, 1))
    };
    let cpp_extras =
        "int unused(vector<int>& v) { return 0; } int minPathSum(vector<vector<int>>& g, int) { return 0; }";
    let java_extras = "public static void main(String[] a) { BigInteger.ONE.negate(); } int minPathSum(int[][] g, int r) { return 0; }";
    for (name, source) in [
        with("sum.c", "{", "{ printf(\"%d rows\\n\", rows);"),
        ("sum.c", function("sum.c").replace("rows", "m").replace("cols", "n") + " int main() { puts(\"ok\"); }"),
        with("sum.cpp", "public:", &format!("public: {cpp_extras}")),
        with("sum.cpp", "int rows", "stringstream text; assert(!g.empty()); cout << 7; int rows"),
        with(
            "sum.java",
            "class Solution {",
            &format!("package 力扣; class Other {{}} class Solution {{ {java_extras}"),
        ),
        with("sum.java", "int rows", "System.out.println(7); int rows"),
        with("sum.py", "for r, c", "input = deepcopy(g); print(ascii_lowercase)\n            for r, c"),
        ("sum.py", function("sum.py") + "\nprint(solution([[1]]))"),
    ] {
        stress(name, &source, "--problem leetcode-64 --runs 5 --max-size 4x5 --time-limit 20")
            .says(0, "No failure found");
    }
    stress("sum.cpp", "class Solution { int other(vector<int>& g) { return 0; } };", "--problem leetcode-64")
        .says(2, "no function minPathSum");
}

#[test]
#[ignore = "needs g++"]
fn a_judge_that_supplies_no_headers_leaves_their_names_free() {
    let source = "#include <vector>\nusing namespace std;\nint map[9], y1;\nint solution(vector<vector<int> > maps) { return map[y1]; }";
    stress("game.cpp", source, "--problem programmers-1844").says(1, "Wrong answer");
}

#[test]
#[ignore = "needs g++"]
fn old_and_new_dialects_are_built() {
    let right = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4");
    let options = "--problem poj-3984 --runs 3 --time-limit 20";
    let visual = right.replace("int main()", "__int64 unused;\nvoid main()").replace("scanf(", "scanf_s(");
    let of_2023 = right.replace("int main() {", "#include <string>\nint main() { std::string().contains('a');");
    for source in [visual, of_2023] {
        stress("bfs.cpp", &source, options).says(0, "No failure found");
    }
    let of_1998 = "#include <iostream>\nusing namespace std;\nint next;\nint main() { cout << next; }";
    stress("old.cpp", of_1998, options).says(1, "Wrong answer");
}

#[test]
#[ignore = "needs g++"]
fn files_that_a_program_names_are_supplied_in_a_folder_of_its_own() {
    let reopened = "int main() { freopen(\"maze.in\", \"r\", stdin); freopen(\"maze.out\", \"w\", stdout);";
    let source = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("int main() {", reopened);
    let folder = Folder::new().with("bfs.cpp", source).with("maze.out", "mine");
    let ran = folder.run("stress --problem poj-3984 --runs 5 --time-limit 20 -- bfs.cpp", "");
    ran.says(0, "No failure found").says(0, "maze.in and maze.out");
    assert_eq!(folder.read("maze.out"), "mine");
}

#[test]
#[ignore = "needs python3"]
fn python_that_cannot_be_run_is_not_accused() {
    let options = "stress --problem boj-2178 --runs 3 -- a.py";
    let in_utf16: Vec<u8> = "\u{feff}input()\nprint(0)\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    Folder::new().with("a.py", in_utf16).run(options, "").says(1, "Wrong answer");
    Folder::new().with("a.py", b"input()\n\n# \xc3\xd4\xb9\xac\n").run(options, "").says(2, "does not compile");
    for source in ["n = raw_input()\n", "n = input()\nprint n\n"] {
        Folder::new().with("a.py", source).run(options, "").says(2, "Python 2");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_log_is_not_taken_for_the_answer() {
    let logged = "int main() { FILE *log = fopen(\"route.log\", \"w\"); fputs(\"began\", log); fclose(log);";
    let source = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("int main() {", logged);
    stress("bfs.cpp", &source, "--problem poj-3984 --runs 3 --time-limit 20").says(0, "No failure found");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn a_program_ends_when_mazelens_is_killed_and_its_folder_goes_at_the_next_start() {
    let wait_until = |is_so: &dyn Fn() -> bool| {
        for _ in (0..3000).take_while(|_| !is_so()) {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(is_so());
    };
    let source = "import os, time\nopen(os.environ['REPORT'], 'w').write(f'{os.getpid()} ')\ntime.sleep(600)\n";
    let (folder, temporary) = (Folder::new().with("a.py", source).with("report", ""), Folder::new());
    let command = |arguments| {
        let mut command = folder.command(arguments);
        command.env("TMPDIR", temporary.path("")).env("REPORT", folder.path("report"));
        command
    };
    let folders_after_another_start = || {
        finish(&mut command("stress --runs 1 -- echo 8"), "").says(0, "No failure found");
        temporary.path("").read_dir().unwrap().count()
    };
    let mut mazelens = command("stress --time-limit 600 -- a.py").spawn().unwrap();
    wait_until(&|| folder.read("report").ends_with(' '));
    assert_eq!(folders_after_another_start(), 1);
    mazelens.kill().unwrap();
    mazelens.wait().unwrap();
    let state = || std::fs::read_to_string(format!("/proc/{}/stat", folder.read("report").trim())).unwrap_or_default();
    wait_until(&|| !state().contains(") S") && !state().contains(") R"));
    assert_eq!(folders_after_another_start(), 0);
}

#[test]
#[ignore = "needs gcc"]
fn a_blamed_line_has_the_compilers_warnings_and_is_not_called_a_bad_index() {
    let source =
        "#include <stdio.h>\nint main() { short cell; int rows, cols;\nscanf(\"%d %d %1d\", &rows, &cols, &cell);\n}";
    let ran = stress("a.c", source, "--problem boj-2178 --runs 1");
    ran.says(1, "a.c:3: this 4-byte write goes outside the 2-byte variable cell")
        .says(1, "warns about this line: format");
}

#[test]
#[ignore = "needs g++"]
fn the_users_flags_reach_the_compiler() {
    let source = format!(
        "#include <last.h>\n{}",
        BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("print(4, 4)", "print(LAST, SIDE - 1)")
    );
    let folder = Folder::new().with("bfs.cpp", source).with("last.h", "const int LAST = 4;");
    let with = |flags: &str| {
        finish(folder.command("stress --problem poj-3984 --runs 3 --compiler-flags").args([flags, "--", "bfs.cpp"]), "")
    };
    with("-I. -DSIDE=5").says(0, "No failure found");
    with("-I . -DSIDE=5 -std=c++98").says(2, "does not compile");
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_file_whose_name_is_worked_out_is_never_one_of_the_users() {
    let reopened = "#define OPEN(name) freopen(#name \".in\", \"r\", stdin), std::freopen(#name \".out\", \"w\", stdout)\nint main() { OPEN(maze);";
    let source = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("int main() {", reopened);
    let folder = Folder::new().with("bfs.cpp", source).with("maze.out", "mine");
    let folder = folder
        .with("a.py", "name = 'maze'\nopen(name + '.out', 'w')\nopen(name + '.in')")
        .with("b.py", "open('maze.out', 'w')");
    let stress = |program: &str| folder.run(&format!("stress --problem poj-3984 --runs 5 {program}"), "");
    stress("-- bfs.cpp").says(0, "skipped those calls");
    stress("-- a.py").says(2, "whose name");
    stress("-- python3 b.py").says(2, "source file alone");
    stress("--compiler-flags=-std=c++17 -- b.py").says(2, "does not compile");
    assert_eq!(folder.read("maze.out"), "mine");
}
