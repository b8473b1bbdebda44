//! What must hold for any text that is read as hand histories.

use pokercrush::history::{History, Ledger, Passage, Splitter};
use pokercrush::parallel::Job;

fn passages(pieces: &[&str]) -> Vec<Passage> {
    let mut splitter = Splitter::default();
    let mut passages: Vec<_> = pieces.iter().flat_map(|piece| splitter.read(piece)).collect();
    passages.extend(splitter.finish());
    passages
}

fn hands(passages: &[Passage]) -> Vec<History> {
    passages.iter().filter_map(|passage| passage.history().ok()).collect()
}

pub fn exercise(text: &str) {
    let whole = passages(&[text]);
    let found = hands(&whole);
    if let Some((front, back)) = text.split_at_checked(text.len() / 2) {
        assert_eq!(hands(&passages(&[front, back])), found);
    }
    for history in &found {
        assert!(history.check().iter().all(|fault| fault.ends_with('.')));
        assert!(history.actions().len() <= 10_000);
        assert_eq!(History::new(history.record().clone()).as_ref(), Ok(history));
        if let Ok(phh) = history.to_phh() {
            assert_eq!(hands(&passages(&[&phh])).len(), 1, "{phh}");
        }
    }
    // Long odds are cancelled at their first poll, as by Ctrl-C.
    let mut ledger = Ledger::default();
    if let Ok(errors) = ledger.read(&Job::watched(Some(1), &|_, _| false), &whole) {
        assert_eq!(errors.len() + found.len(), whole.len());
        assert!(ledger.rows.iter().all(|row| row.all_in_net.is_finite()));
    }
}
