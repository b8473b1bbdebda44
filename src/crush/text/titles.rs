//! Telling a row, even one with a slip in it, from the text above a grid.

use super::rows::{number_in, words};
use crate::crush::Grid;

/// `2024-03-05`, `5/3/2024` or `5.3.2024`.
fn is_date(word: &str) -> bool {
    let sizes: Vec<_> = word.split(['-', '/', '.']).map(str::len).collect();
    word.chars().all(|letter| letter.is_ascii_digit() || "-/.".contains(letter))
        && (matches!(sizes[..], [1 | 2, 1 | 2, 4]) || (sizes == [4, 2, 2] && word.contains('-')))
}

/// Whether a line is, or could have been meant as, a row: it has more numbers than other words,
/// or it has no word of three letters, and more digits than letters.
pub fn might_be_a_row(text: &str) -> bool {
    let words: Vec<_> =
        words(text).map(|(word, _)| if is_date(word) { "date" } else { word }).collect();
    let numbers = words.iter().filter(|word| number_in(word).is_some()).count();
    if numbers > words.len() - numbers || (numbers > 0 && words.iter().all(|word| word.len() == 1))
    {
        return true;
    }
    let count =
        |kind: fn(char) -> bool| words.iter().map(|word| word.matches(kind).count()).sum::<usize>();
    let mut runs = words.iter().flat_map(|word| word.split(|letter: char| !letter.is_alphabetic()));
    let is_empty_cells =
        count(|letter| letter == '.') > 0 && count(|letter| !"./[]".contains(letter)) == 0;
    let has_word = runs.any(|run| run.chars().count() >= 3);
    is_empty_cells || (!has_word && count(char::is_numeric) > count(char::is_alphabetic))
}

/// The list of rows that starts on a line like `grid = [[2, 4, 4],` or `array([[2, 4, 4],`.
pub fn after_label(text: &str) -> Option<&str> {
    let (label, list) = text.split_at(text.find('[')?);
    let is_label = label.trim().is_empty() || label.trim_end().ends_with(['=', ':', '(']);
    let inside = list[1..].trim();
    (is_label && (inside.is_empty() || inside.starts_with('['))).then_some(list)
}

/// Whether a title holds cells that could be a row on top of `grid`.
pub fn holds_a_row(title: &str, grid: &Grid) -> bool {
    let width = grid.shape().cols();
    // One or two digits are in many a title, and are cells only after a label.
    if width < 3 && !title.contains([':', '=']) {
        return false;
    }
    let fits = |row: Option<Vec<u8>>| {
        let rows = row.into_iter().chain(grid.rows().take(1).map(<[u8]>::to_vec));
        Grid::from_rows(&rows.collect::<Vec<_>>()).is_ok_and(|both| both.shape().rows() == 2)
    };
    let pieces: Vec<_> = words(title)
        .flat_map(|(word, _)| {
            if is_date(word) { "date" } else { word }.split([':', '=', '[', ']', '(', ')', '/'])
        })
        .filter(|piece| !piece.is_empty())
        .collect();
    pieces.iter().any(|piece| piece.len() == width && fits(Grid::read_row(piece).ok()))
        || pieces
            .windows(width)
            .any(|cells| fits(cells.iter().map(|cell| number_in(cell)).collect()))
}

/// Whether a title names `count` columns, and leaves the one before them to the row numbers.
pub fn names_columns(title: &str, count: usize) -> bool {
    let title = title.replace('"', "");
    if let Some(separator) = title.chars().next().filter(|first| ",;\t".contains(*first)) {
        return title.split(separator).filter(|name| !name.is_empty()).count() == count;
    }
    let is_short =
        |name: &str| name.len() == 1 || name.ends_with(|last: char| last.is_ascii_digit());
    let names: Vec<_> = words(&title).map(|(name, _)| name).collect();
    let has_corner = names.first().is_some_and(|first| !is_short(first));
    let names = &names[usize::from(has_corner)..];
    count > 1 && names.len() == count && names.iter().all(|name| is_short(name))
}
