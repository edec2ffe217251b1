//! A student's solution, with the bug that its argument names. It reads `rows cols` and a 0/1 grid.

use std::collections::VecDeque;

fn main() {
    let bug = std::env::args().nth(1).unwrap();
    if bug == "deaf" {
        loop {
            println!("(0, 0)");
        }
    }
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols, walls) = (numbers[0], numbers[1], &numbers[2..]);
    let moves: &[(i32, i32)] = match bug.as_str() {
        "no-up" => &[(1, 0), (0, -1), (0, 1)],
        "other-ties" => &[(-1, 0), (0, 1), (0, -1), (1, 0)],
        _ => &[(1, 0), (0, -1), (0, 1), (-1, 0)],
    };
    if bug == "crash" && cols > rows + 1 {
        std::process::abort();
    }
    if bug == "hang-and-say" {
        std::fs::write("hanging", "").unwrap();
    }
    if bug == "hang" && rows >= 3 || bug == "hang-and-say" {
        std::thread::sleep(std::time::Duration::from_secs(600));
    }

    if bug == "greedy" {
        let held = std::hint::black_box(vec![1_u8; 200 << 20]);
        std::thread::sleep(std::time::Duration::from_secs(600));
        drop(held);
    }

    let mut seen = vec![false; walls.len()];
    // Each entry is a row, a column and the entry that added it.
    let mut entries = vec![(0, 0, 0)];
    let mut queue = VecDeque::from([0]);
    while let Some(entry) = if bug == "dfs" { queue.pop_back() } else { queue.pop_front() } {
        let (row, col, _) = entries[entry];
        seen[(row * cols + col) as usize] = true;
        if (row, col) == (rows - 1, cols - 1) {
            let back: Vec<usize> = std::iter::successors(Some(entry), |&at| (at > 0).then(|| entries[at].2)).collect();
            back.iter().rev().for_each(|&at| println!("({}, {})", entries[at].0, entries[at].1));
            return;
        }
        for (down, right) in moves {
            let (row, col) = (row + down, col + right);
            let index = (row * cols + col) as usize;
            let is_inside = (0..rows).contains(&row) && col < cols && (col >= 0 || bug == "no-left-edge");
            if is_inside && walls.get(index) == Some(&0) && !seen[index] {
                seen[index] = bug != "marks-late";
                queue.push_back(entries.len());
                entries.push((row, col, entry));
            }
        }
    }
}
