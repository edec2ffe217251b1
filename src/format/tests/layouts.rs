//! Finding the grid and splitting it.

use super::*;
use crate::maze::SizeError;

/// One text of each kind, all of the same maze.
pub const SAMPLE_TEXTS: &[&str] = &[
    "0 1 0 0\n0 0 1 0\n1 0 0 0\n",
    "0100\n0010\n1000",
    "0 1 0 0\r\n0 0 1 0\r\n1 0 0 0\r\n",
    "0 1 0 0\r0 0 1 0\r1 0 0 0\r",
    "\u{feff}0\t1\t0\t0\n0\t0\t1\t0\n1\t0\t0\t0\n",
    "0\u{a0}1\u{a0}0\u{a0}0\n0\u{a0}0\u{a0}1\u{a0}0\n1\u{a0}0\u{a0}0\u{a0}0\n",
    "0\u{3000}1\u{3000}0\u{3000}0\n0\u{3000}0\u{3000}1\u{3000}0\n1\u{3000}0\u{3000}0\u{3000}0\n",
    "0,1,0,0,\n0,0,1,0,\n1,0,0,0,\n",
    "0，1，0，0\n0，0，1，0\n1，0，0，0\n",
    "\"0\";\"1\";\"0\";\"0\"\n\"0\";\"0\";\"1\";\"0\"\n\"1\";\"0\";\"0\";\"0\"\n",
    "0.0 1.0 0.0 0.0\n0.0 0.0 1.0 0.0\n1.0 0.0 0.0 0.0\n",
    "0.000e+00 1.000e+00 0.000e+00 0.000e+00\n0.000e+00 0.000e+00 1.000e+00 0.000e+00\n1.000e+00 0.000e+00 0.000e+00 0.000e+00\n",
    "'0e+00','1e+00','0e+00','0e+00'\n'0e+00','0e+00','1e+00','0e+00'\n'1e+00','0e+00','0e+00','0e+00'\n",
    "    0 1 0 0\n    0 0 1 0\n    1 0 0 0\n",
    "0 1 0 0\n\n0 0 1 0\n\n1 0 0 0\n",
    "int maze[3][4] = {\n  {0, 1, 0, 0},\n  {0, 0, 1, 0},\n  {1, 0, 0, 0},\n};\n",
    "int maze[3][4] = {0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0};",
    "int maze[3][4] = {\n 0, 1, 0, 0,\n 0, 0, 1, 0,\n 1, 0, 0, 0,\n};",
    "int[][] maze = new int[][] {{0,1,0,0},{0,0,1,0},{1,0,0,0}};",
    "maze = [[0, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]]",
    "maze = [\n  '.#..',\n  '..#.',\n  '#...',\n]\n",
    "String maze =\n  \".#..\\n\" +\n  \"..#.\\n\" +\n  \"#...\";\n",
    "String maze = \".#..\"\n  + \"..#.\"\n  + \"#...\";\n",
    "char *maze =\n  \".#..\\n\"\n  \"..#.\\n\"\n  \"#...\\n\";\nprintf(\"Usage: solve\\nor else\\n\");\n",
    "char *maze = \".#..\"\n  \"..#.\"\n  \"#...\";\n",
    "maze = '0 1 0 0\\n0 0 1 0\\n1 0 0 0'\n",
    "solve(\".#..\\n..#.\\n#...\")\n",
    "maze = \"\"\"0 1 0 0\n0 0 1 0\n1 0 0 0\"\"\"\n",
    "m = []\nm.append([0,1,0,0])\nm.append([0,0,1,0])\nm.append([1,0,0,0])\n",
    "g.push_back(\".#..\");\ng.push_back(\"..#.\");\ng.push_back(\"#...\");\n",
    "m := [][]int{\n[]int{0,1,0,0},\n[]int{0,0,1,0},\n[]int{1,0,0,0},\n}",
    "val m = arrayOf(\nintArrayOf(0,1,0,0),\nintArrayOf(0,0,1,0),\nintArrayOf(1,0,0,0)\n)",
    "m = [[0,1,0,0],[0,0,1,0],[1,0,0,0]]\nseen = [[0]*4 for _ in range(3)]\nint far[9][9] = {{0}};\n",
    "[[0 1 0 0]\n [0 0 1 0]\n [1 0 0 0]]\n",
    "array([[0., 1., 0., 0.],\n       [0., 0., 1., 0.],\n       [1., 0., 0., 0.]])",
    "{\"maze\": [[0,1,0,0],[0,0,1,0],[1,0,0,0]]}",
    "3 4\n0 1 0 0\n0 0 1 0\n1 0 0 0\n",
    "1\n3 4\n.#..\n..#.\n#...\n",
    "My maze\n```\n.#..\n..#.\n#...\n```\nThanks!\n",
    "// 1 is a wall\n0 1 0 0\n0 0 1 0\n1 0 0 0\n-------\n",
    "Sample Input\n0 1 0 0\n0 0 1 0\n1 0 0 0\nSample Output\n(0, 0)\n(1, 0)\n(1, 1)\n",
    "type octile\nheight 3\nwidth 4\nmap\n.@..\n..@.\n@...\n",
];

fn skipped(line: usize, text: &str) -> Note {
    Note::SkippedLines { lines: std::iter::once(line..line + 1).collect(), excerpt: text.into() }
}

#[test]
fn every_spelling_is_the_same_maze() {
    let (moving_ai, others) = SAMPLE_TEXTS.split_last().unwrap();
    plainly(MAZE, others);
    noted(MAZE, moving_ai, &Note::MovingAiMoves);
}

#[test]
fn each_row_may_have_a_comment() {
    plainly(MAZE, &["0 1 0 0  // row 0\n0 0 1 0  // row 1\n1 0 0 0  // row 2\n"]);
}

#[test]
fn a_row_that_is_computed_is_refused_and_not_dropped() {
    refused_at("m = [\n [0]*4,\n [0,1,1,0],\n [0,0,1,0],\n [0] * 4,\n]\n", [2, 5], ReadFault::RepeatedRow);
    refused_at("m = [\n '#'*4,\n '#..#',\n '#..#',\n '#'*4\n]\n", [2, 5], ReadFault::RepeatedRow);
}

#[test]
fn column_numbers_and_sizes_are_not_marks() {
    noted(MAZE, "0,1,2,3\n0,1,0,0\n0,0,1,0\n1,0,0,0\n", &Note::LeftOutLabels);
    noted(".#/../#.", "3 2\n0 1\n0 0\n1 0\n0 0\n", &skipped(5, "0 0"));
    refused_at("3 2\n0 1\n0 0\n", [1, 1], ReadFault::HeaderContradicted { stated: [3, 2], found: [2, 2] });
    let mazes = all("1 3\n0 1 0\n2 2\n0 1\n0 0\n0 0\n", &ReadOptions::default());
    assert_eq!(mazes, [drawn(".#."), drawn(".#/..")]);
}

#[test]
fn other_encodings_do_no_harm() {
    let units = || "\u{feff}0 1 0 0\r\n0 0 1 0\r\n1 0 0 0\r\n".encode_utf16();
    let gbk_title = [&b"\xc3\xd4\xb9\xac\n"[..], SAMPLE_TEXTS[0].as_bytes()].concat();
    for bytes in [units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect(), gbk_title]
    {
        assert_eq!(reading(bytes).maze, drawn(MAZE));
    }
}

#[test]
fn blocks_are_two_to_a_cell_and_empty_spreadsheet_cells_are_floor() {
    assert_eq!(
        reading("██████████\n      ██  \n██  ██    \n██████████\n").maze.walls,
        drawn("#####/...#./#.#../#####").walls
    );
    plainly("S#../..#./#..G", &["S,X,,\n,,X,\nX,,,G\n"]);
}

#[test]
fn headers_are_read_as_the_body_shows() {
    plainly("####/S..G", &["1\n2 4\n# # # #\nS . . G\n"]);
    plainly("###/S.G/###", &["1\n3\n# # #\nS o G\n# # #\n"]);
    assert_eq!(reading("4 3\n0100\n0010\n1000\n").maze, drawn(MAZE));
    plainly(".#./.../#..", &["3\n0 1 0\n0 0 0\n1 0 0\n"]);
    plainly(".#.S/..#./#G..", &["3 4\n1 4\n3 2\n.#..\n..#.\n#...\n"]);
    plainly(".#.S/..#./#G..", &["3 4 1 4 3 2\n.#..\n..#.\n#...\n"]);
    noted(".#.S/..#./#G..", "3 4\n0 3\n2 1\n0 1 0 0\n0 0 1 0\n1 0 0 0\n", &Note::HeaderCountsFromZero);
    noted(".../S#./.G.", "3 3\n1 0\n2 1\n...\n.#.\n...\n", &Note::HeaderCountsFromZero);
    refused_at(
        "5 4\n0 1 0 0\n0 0 1 0\n1 0 0 0\n",
        [1, 1],
        ReadFault::HeaderContradicted { stated: [5, 4], found: [3, 4] },
    );
    noted(MAZE, "17 250 9\n0 1 0 0\n0 0 1 0\n1 0 0 0\n", &skipped(1, "17 250 9"));
}

#[test]
fn a_file_may_hold_several_mazes() {
    let (both, plain) = ([drawn(".#/.."), drawn("../#.")], ReadOptions::default());
    assert_eq!(all("2\n2 2\n.#\n..\n2 2\n..\n#.\n", &plain), both);
    assert_eq!(all("0 1\n0 0\n\n0 0\n1 0\n", &plain), both);
    let walled = all("1 1 1\n1 0 1\n1 1 1\n\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", &plain);
    assert_eq!(walled.iter().map(Maze::size).collect::<Vec<_>>(), [Size::clamped(3, 3), Size::clamped(3, 4)]);
    assert_eq!(reading("0 1\n0 0\n\n0 0\n1 0\n").notes, [Note::SplitIntoMazes { count: 2, could_be_one: true }]);
    assert_eq!(all("0 1 0\n0 0 0 1\n0", &ReadOptions { size: Some(Size::clamped(2, 2)), ..plain }), both);
}

#[test]
fn a_typo_in_the_last_row_does_not_drop_it() {
    refused_at("0 1 0 0\n0 0 1 0\n1 0 O 0\n", [3, 5], odd_cell(2, 2, "O"));
}

#[test]
fn short_rows_are_padded_only_where_a_space_is_floor() {
    plainly("#####/#S.../#.#G#/#####", &["#####\n#S\n# #G#\n#####\n", "##### \n#S   \n# #G#\n#####\n"]);
    refused_at("0 1 0 0\n0 0 1\n1 0 0 0\n", [2, 6], ReadFault::RaggedRow { cells: 3, width: 4 });
    refused_at("0100\n0010\n100\n", [3, 4], ReadFault::RaggedRow { cells: 3, width: 4 });
}

#[test]
fn thin_walls_become_blocks() {
    let walls = drawn("#.###/#...#/###.#/#...#/###.#").walls;
    for text in
        ["+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n", "o   o---o\n|       |\no---o   o\n|       |\no---o   o\n"]
    {
        assert_eq!(reading(text).maze.walls, walls, "{text}");
    }
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(refusal("").fault, ReadFault::Empty);
    assert_eq!(refusal("Dear reader,\nthis letter is not a maze at all.\nYours truly\n").fault, ReadFault::NoMaze);
    assert_eq!(refusal([0_u8, 159, 146, 150, 0, 7, 1, 2].repeat(50)).fault, ReadFault::Binary);
    assert_eq!(refusal("0".repeat(70_000)).fault, ReadFault::Size(SizeError::SideTooLong(1, 70_000)));
    for text in ["[".repeat(1_000_000), "[[0, 1], [0, 0], [1,".into(), "99999 99999\n0 1\n0 0\n".into()] {
        assert!(with(text, &ReadOptions::default()).is_err());
    }
}

#[test]
fn a_row_of_spaces_between_solid_walls_is_a_corridor() {
    assert_eq!(reading("#####\n#####\n     \n#####\n#####\n").maze.walls, drawn("#####/#####/...../#####/#####").walls);
    assert_eq!(all("###\n# #\n###\n   \n###\n# #\n###\n", &ReadOptions::default()).len(), 2);
}

#[test]
fn numbers_above_a_drawing_are_neither_its_header_nor_its_rows() {
    for above in ["2\n1 3 -4\n3 2 -7", "2\n1 3 0.5\n3 2 1.5", "3x7# 01"] {
        assert_eq!(
            reading(format!("{above}\n#######\n#S  # #\n# #  G#\n#######\n")).maze,
            drawn("#######/#S..#.#/#.#..G#/#######")
        );
    }
}
