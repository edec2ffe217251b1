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
    ran.says(1, "bfs.cpp:22: index -1 is out of bounds\n    if (r < 0 || r > 4");
    let mended = BFS.replace("r < 0 || c > 4", "c < 0 || c > 4").replace("print(4, 4);", "print(4, 4); new int[9];");
    stress("bfs.cpp", &mended, "--problem poj-3984 --runs 20").says(0, "No failure found");
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn a_function_gets_its_driver_and_keeps_its_line_numbers() {
    let options = "--problem leetcode-64 --runs 8 --max-size 4x5";
    for (name, source) in FUNCTIONS {
        stress(name, &source.replace("EDGE", "rows - 1"), options).says(0, "No failure found");
        stress(name, &source.replace("EDGE", "rows"), options).says(1, &format!("{name}:3: "));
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
