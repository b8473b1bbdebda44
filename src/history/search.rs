//! Finding words in a line. On text this short, `str`'s searchers spend most of their time
//! getting ready.

pub trait Search {
    /// What comes before the first `mark`, and after it.
    fn cut(&self, mark: &str) -> Option<(&str, &str)>;

    /// The same for each `mark`, from the last.
    fn cuts_back(&self, mark: &str) -> impl Iterator<Item = (&str, &str)>;

    /// What comes before the first `mark`, or else all.
    fn up_to(&self, mark: &str) -> &str;

    #[inline]
    fn cut_back(&self, mark: &str) -> Option<(&str, &str)> {
        self.cuts_back(mark).next()
    }

    #[inline]
    fn has(&self, mark: &str) -> bool {
        self.cut(mark).is_some()
    }
}

#[inline(always)]
fn cuts<'t>(text: &'t str, mark: &str) -> impl DoubleEndedIterator<Item = (&'t str, &'t str)> {
    let (bytes, mark) = (text.as_bytes(), mark.as_bytes());
    let places = bytes.windows(mark.len()).enumerate();
    let found = places.filter(move |&(_, it)| it[0] == mark[0] && it == mark);
    found.map(move |(place, _)| (&text[..place], &text[place + mark.len()..]))
}

impl Search for str {
    #[inline(always)]
    fn cut(&self, mark: &str) -> Option<(&str, &str)> {
        cuts(self, mark).next()
    }

    #[inline(always)]
    fn cuts_back(&self, mark: &str) -> impl Iterator<Item = (&str, &str)> {
        cuts(self, mark).rev()
    }

    #[inline(always)]
    fn up_to(&self, mark: &str) -> &str {
        self.cut(mark).map_or(self, |parts| parts.0)
    }
}
