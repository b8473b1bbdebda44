//! A step's answers, marked: how many are right, and the simplest that is not.

use super::judge::{Hint, Verdict, expected, judge};
use super::{Request, Step};

/// The simplest case that a program does not answer rightly.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its place among the requests.
    pub place: usize,
    /// The right answer, or of several the nearest to the program's.
    pub expected: String,
    /// The keys of the messages that state the rule.
    pub hints: Vec<String>,
}

/// How a program did in one step.
#[derive(Clone, Debug)]
pub struct Marks {
    /// How many answers are right.
    pub right: usize,
    /// Whether every answer is `skip`.
    pub skipped: bool,
    /// The first answer that is wrong or missing, unless the step is skipped.
    pub failure: Option<Failure>,
    /// The place of the first line that is no answer to any request of the step.
    pub stray: Option<usize>,
}

/// Marks the `answers` to `requests`, which come simplest first. Some answers may be missing.
pub fn mark(requests: &[Request], answers: &[String]) -> Marks {
    let verdicts: Vec<_> = requests.iter().zip(answers).map(|(it, got)| judge(it, got)).collect();
    let count = |wanted: Verdict| verdicts.iter().filter(|&it| *it == wanted).count();
    let skipped = !verdicts.is_empty() && count(Verdict::Skip) == verdicts.len();
    let place = verdicts.iter().take_while(|&it| *it == Verdict::Right).count();
    let failure = requests.get(place).filter(|_| !skipped).map(|request| Failure {
        place,
        expected: expected(request, answers.get(place).map_or("", String::as_str)),
        hints: hints(request.step(), &verdicts[place..]),
    });
    let stray = verdicts.iter().position(|it| matches!(it, Verdict::Unreadable | Verdict::Prompt));
    Marks { right: count(Verdict::Right), skipped, failure, stray }
}

/// What to say about the first of `verdicts`.
///
/// One wrong answer may have several causes, so the one that also explains the most others is
/// named. Unless it explains them all, the step's whole rule follows.
fn hints(step: Step, verdicts: &[Verdict]) -> Vec<String> {
    let of_step = |kind: &str| format!("{kind}-{}", step.name());
    let causes = match verdicts.first() {
        Some(Verdict::Wrong(causes)) => causes,
        Some(Verdict::Skip) => return vec!["hint-some-skipped".into(), of_step("rule")],
        Some(Verdict::Prompt) => return vec!["hint-prompt".into()],
        Some(Verdict::Unreadable) => return vec![of_step("answer")],
        _ if step == Step::Turn => return vec!["hint-empty".into(), "hint-bounds".into()],
        _ if super::Exercise::Crush.steps().contains(&step) => return vec!["hint-bounds".into()],
        _ => return vec![of_step("rule")],
    };
    let wrong = verdicts.iter().filter_map(|verdict| match verdict {
        Verdict::Wrong(causes) => Some(causes),
        _ => None,
    });
    let explained = |cause: &Hint| wrong.clone().filter(|causes| causes.contains(cause)).count();
    // Of equally good causes the first is the most precise, and `max_by_key` takes the last.
    let best = causes.iter().rev().max_by_key(|cause| explained(cause));
    let is_whole = best.is_some_and(|cause| explained(cause) == wrong.clone().count());
    let named = best.map(|cause| format!("hint-{cause}"));
    named.into_iter().chain((!is_whole).then(|| of_step("rule"))).collect()
}
