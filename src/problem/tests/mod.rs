mod files;
mod inputs;
mod pages;

use super::*;
use crate::progress::without_progress;

fn by_id(id: &str) -> &'static Problem {
    built_in_by_id(id).unwrap()
}

/// `rest` is the file after its title.
fn problem(rest: &str) -> Problem {
    without_progress(|progress| parse_problem("test", &format!("title = 'Test'\n{rest}"), progress))
}

fn cases(problem: &Problem, input: &str) -> Vec<Case> {
    without_progress(|progress| read_input(problem, input, progress)).cases
}

fn output(problem: &Problem, input: &str) -> String {
    let answer = |case: &Case| without_progress(|progress| right_answer(&problem.answer, case, progress)).text.unwrap();
    cases(problem, input).iter().map(answer).collect()
}

fn sample_of(problem: &Problem) -> (&str, &str) {
    let sample = &problem.samples[0];
    (&sample.test.text, sample.output.as_ref().unwrap())
}
