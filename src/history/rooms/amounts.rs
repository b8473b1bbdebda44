//! Amounts as the rooms write them: `$1,250.5`, `0.10€` or `300`. They count in cents.

use crate::error::Result;
use crate::history::Money;
use crate::history::money::CENTS;
use crate::history::search::Search;
use crate::table::Chips;

const CURRENCIES: [(char, &str); 5] =
    [('$', "USD"), ('€', "EUR"), ('£', "GBP"), ('₹', "INR"), ('¥', "CNY")];

fn currency_of(sign: char) -> Option<&'static str> {
    CURRENCIES.iter().find(|it| it.0 == sign).map(|it| it.1)
}

/// The code of the first currency that `text` has a sign of.
pub fn currency_in(text: &str) -> Option<&'static str> {
    text.chars().find_map(currency_of)
}

/// The amount that all of `text` is, perhaps in parentheses.
pub fn amount(text: &str) -> Result<Option<Chips>> {
    let is_sign = |letter| matches!(letter, '(' | ')') || currency_of(letter).is_some();
    let digits = text.trim_matches(is_sign);
    let money = if digits.has(",") {
        // A comma before two digits would be a decimal one.
        let thousands = digits.rsplit(',').next().and_then(|last| last.split('.').next());
        let is_grouped = thousands.is_some_and(|group| group.len() == 3);
        Money::read(&digits.replace(',', ""))?.filter(|_| is_grouped)
    } else {
        Money::read(digits)?
    };
    money.filter(|money| money.decimals <= CENTS).map(|money| money.in_units(CENTS)).transpose()
}

/// The amount that is the first word of `text`.
pub fn leading(text: &str) -> Result<Option<Chips>> {
    amount(text.trim_ascii_start().up_to(" ").trim_end_matches([',', '.']))
}
