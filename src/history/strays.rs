//! What text is, that is no hand which can be read.

/// Words by which the histories of other rooms are known.
const OTHER_ROOMS: &[(&str, &str)] = &[
    ("full tilt", "Full Tilt"),
    ("fulltilt", "Full Tilt"),
    ("888poker", "888poker"),
    ("#game no", "888poker"),
    ("pacific hand history", "888poker"),
    ("betfair", "Betfair"),
    ("hand history for game", "partypoker"),
    ("partypoker", "partypoker"),
    ("<session", "iPoker"),
    ("ipoker", "iPoker"),
    ("ignition hand", "Ignition"),
    ("bovada hand", "Bovada"),
    ("bodog", "Bodog"),
    ("coinpoker", "CoinPoker"),
    ("unibet", "Unibet"),
    ("betonline", "BetOnline"),
    ("everleaf", "Everleaf"),
    ("stage #", "Absolute Poker"),
    ("history for hand", "Ongame"),
    ("game started at", "the Winning Poker Network"),
    ("game hand #", "the Winning Poker Network"),
];

const SUMMARIES: &[&str] =
    &["pokerstars tournament #", "tournament #", "winamax poker - tournament summary"];

pub const OTHER_LANGUAGE: &str = "in another language, and only English is read";

/// What the text with this `start` is.
pub fn described(start: &str) -> String {
    let lower = start.to_lowercase();
    let is_summary = |line: &str| SUMMARIES.iter().any(|words| line.starts_with(words));
    if lower.lines().any(is_summary) {
        return "this is a tournament summary, which holds no hand".into();
    }
    if let Some((_, room)) = OTHER_ROOMS.iter().find(|room| lower.contains(room.0)) {
        return format!(
            "this is from another room, {room}; PokerStars, GGPoker and Winamax are read"
        );
    }
    let is_header = |line: &&str| line.bytes().filter(u8::is_ascii_digit).count() > 16;
    let headers: String = lower.lines().filter(is_header).collect();
    match ["PokerStars", "Winamax"].into_iter().find(|it| headers.contains(&it.to_lowercase())) {
        Some(room) => format!("this is text of {room} {OTHER_LANGUAGE}"),
        None if lower.starts_with("seat ") || lower.contains("\n*** ") => {
            "this is part of a hand without its first line, or a hand of another room".into()
        }
        None => "this is no hand history of PokerStars, GGPoker or Winamax, and no PHH".into(),
    }
}
