//! The words in which programs print their answers, in lower case.

/// A yes or a no must be the whole line.
pub const YES: &[&str] =
    &["yes", "true", "possible", "path found", "found", "是", "能", "可以", "有解", "가능", "はい", "可能"];
pub const NO: &[&str] =
    &["no", "none", "null", "false", "impossible", "unreachable", "[]", "否", "不能", "不可以", "いいえ"];

/// These phrases may be anywhere in a line.
#[rustfmt::skip]
pub const NO_PHRASES: &[&str] = &[
    "no path", "no solution", "no way", "no route", "not reach", "no answer",
    "无解", "無解", "无路", "没有路", "没有通路", "没有解", "没有出路", "不可能", "不可达", "无法到达", "不能到达", "无法走出",
    "走不通", "走不出", "找不到路", "未找到路", "路径不存在", "不存在路", "불가능", "경로 없", "경로가 없", "길이 없", "解なし",
    "到達できません", "経路なし", "経路がありません",
];

/// A shell says "not found" too, so it means no path only in a line that has no other words than these.
#[rustfmt::skip]
pub const AROUND_NOT_FOUND: &[&str] = &[
    "not", "found", "a", "the", "is", "was", "to", "shortest", "valid", "path", "route", "way", "solution", "exit", "goal",
    "target", "destination", "end", "answer", "result", "output", "case", "maze", "sorry",
];

/// A line with a word that ends in one of these is a failure's message, whatever number it has.
pub const FAILURE_ENDINGS: &[&str] = &["error", "exception", "traceback", "segmentation", "abort", "aborted", "killed"];

/// What IDEs add to a program's output.
pub const FOOTERS: &[&str] = &[
    "process finished",
    "process exited",
    "process returned",
    "program finished",
    "press any key",
    "请按任意键",
    "-----",
];

/// A sentence with one of these and one number gives a length.
pub const LENGTH_WORDS: &[&str] = &["step", "move", "length", "distance", "shortest", "cost"];

/// The table is indexed by `dir as usize`, and its words have no hyphens.
pub const DIRECTION_WORDS: [[&str; 2]; 8] = [
    ["down", "south"],
    ["left", "west"],
    ["right", "east"],
    ["up", "north"],
    ["downleft", "southwest"],
    ["downright", "southeast"],
    ["upleft", "northwest"],
    ["upright", "northeast"],
];

/// A character for each of down, left, right and up.
pub const DIRECTION_LETTERS: [&str; 4] = ["DLRU", "SWEN", "下左右上", "南西东北"];
/// Arrows are punctuation too, so they are moves only in a line that has nothing else.
pub const DIRECTION_ARROWS: [&str; 2] = ["↓←→↑", "V<>^"];
