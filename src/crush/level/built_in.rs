//! The levels that come with the package.

use std::sync::LazyLock;

use super::definition::Level;

/// Our own levels, from easy to hard. `benches/levels.py` measures their order.
pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let texts = include_str!("built_in.txt").split("---");
        texts.map(|text| text.parse().expect("a test reads each level")).collect()
    });
    &LEVELS
}
