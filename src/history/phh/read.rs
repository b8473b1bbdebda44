//! From the text of one hand to its history.

use super::actions::{self, Action};
use super::fields::{Fields, Number, gathered, required};
use super::{CALLS_IN_FULL, GAMES, HERO, NO_VENUE, TRUE_BLINDS};
use crate::error::{Error, Result, quoted, refuse};
use crate::history::record::{Seat, check_amount};
use crate::history::{Deed, Event, History, Record, Replay, Time};
use crate::language::Language;
use crate::poker::Players;
use crate::table::{Chips, Limit, listed_big_blind};

/// The numbers of a hand, before its unit is known.
struct Numbers {
    stacks: Vec<Number>,
    antes: Vec<Number>,
    blinds: Vec<Number>,
    /// The two least bets, and the bring-in.
    bets: [Number; 3],
    finishing: Option<Vec<Number>>,
    winnings: Option<Vec<Number>>,
}

struct Reader {
    record: Record,
    now: Replay,
    calls_in_full: bool,
}

fn units(number: Number, decimals: u8) -> Result<Chips> {
    let infinite = || Error::Parse("only a stack may be inf".into());
    number.money.ok_or_else(infinite)?.in_units(decimals)
}

impl Numbers {
    fn read(fields: &Fields, record: &Record) -> Result<Self> {
        let stacks = required("starting_stacks", fields.numbers("starting_stacks", None)?)?;
        let by_seat = |name| fields.numbers(name, Some(stacks.len()));
        let forced = |name| {
            let mut amounts = required(name, by_seat(name)?)?;
            if let [first, second] = &mut amounts[..] {
                std::mem::swap(first, second);
            }
            Ok::<_, Error>(amounts)
        };
        let one = |name| required(name, fields.number(name)?);
        let is_stud = record.variant.is_stud();
        let [small, big] =
            if record.limit == Limit::Fixed { ["small_bet", "big_bet"] } else { ["min_bet"; 2] };
        let is_ours = fields.flag(CALLS_IN_FULL)? && by_seat(TRUE_BLINDS)?.is_some();
        let blinds = if is_ours { TRUE_BLINDS } else { "blinds_or_straddles" };
        Ok(Self {
            antes: forced("antes")?,
            blinds: if is_stud { Vec::new() } else { forced(blinds)? },
            bets: [one(small)?, one(big)?, one(if is_stud { "bring_in" } else { small })?],
            finishing: by_seat("finishing_stacks")?,
            winnings: by_seat("winnings")?,
            stacks,
        })
    }

    fn all(&self) -> impl Iterator<Item = &Number> {
        let results = self.finishing.iter().chain(&self.winnings).flatten();
        self.stacks.iter().chain(&self.antes).chain(&self.blinds).chain(&self.bets).chain(results)
    }
}

/// What the fields say besides the numbers and the actions.
fn described(fields: &Fields) -> Result<Record> {
    let code = required("variant", fields.text("variant")?)?;
    let Some(&(_, variant, limit)) = GAMES.iter().find(|game| game.0 == code) else {
        refuse!(Parse, "it is of another game: PHH has no variant {}", quoted(code));
    };
    let date = [fields.count("year")?, fields.count("month")?, fields.count("day")?];
    let [hour, minute, second] = fields.clock("time")?.unwrap_or_default();
    let owned = |text: Option<&str>| text.filter(|it| !it.is_empty()).map(String::from);
    Ok(Record {
        id: owned(fields.label("hand")?),
        time: match date {
            [Some(year), Some(month), Some(day)] => {
                Some(Time([year, month, day, hour, minute, second]))
            }
            _ => None,
        },
        zone: owned(fields.text("time_zone_abbreviation")?),
        currency: owned(fields.text("currency")?.or(fields.text("currency_symbol")?)),
        hero: fields.count(HERO).ok().flatten().and_then(|it| (it as usize).checked_sub(1)),
        ..Record::blank(fields.text("venue")?.unwrap_or(NO_VENUE), variant, limit)?
    })
}

fn seats(fields: &Fields, stacks: &[Number], decimals: u8) -> Result<Vec<Seat>> {
    let names = fields.texts("players")?.unwrap_or_else(|| vec![""; stacks.len()]);
    if names.len() != stacks.len() {
        refuse!(Parse, "it has {} players, and {} starting_stacks", names.len(), stacks.len());
    }
    let seat = |(number, (name, stack)): (usize, (&str, &Number))| {
        let name = if name.is_empty() {
            Players::numbered(number + 1, Language::ENGLISH)
        } else {
            name.into()
        };
        let stack = stack.money.map(|stack| stack.in_units(decimals)).transpose()?;
        if stack.is_some_and(|stack| stack <= 0) {
            refuse!(Parse, "a starting stack must be above 0");
        }
        Ok(Seat { name, stack, paid: 0, cashed: None })
    };
    gathered(names.into_iter().zip(stacks).enumerate().map(seat))
}

impl Reader {
    fn push(&mut self, event: Event) -> Result<()> {
        self.record.events.push(event);
        self.now.step(&self.record, event)
    }

    fn left(&self, seat: usize) -> Chips {
        self.now.betting.stacks()[seat].max(0)
    }

    fn post(&mut self, antes: &[Chips], blinds: &[Chips], trims_antes: bool) -> Result<()> {
        antes.iter().copied().try_for_each(check_amount)?;
        let staked = antes.iter().copied().min().filter(|_| trims_antes).unwrap_or(0);
        for (seat, &ante) in antes.iter().enumerate() {
            let ante = ante.min(self.left(seat));
            let parts = [Deed::Ante(ante.min(staked)), Deed::Dead(ante - ante.min(staked))];
            let mut parts = parts.into_iter().filter(|part| part.amount() > 0);
            parts.try_for_each(|part| self.push(Event::By(seat, part)))?;
        }
        // Between two players, the button posts first.
        for seat in (0..blinds.len()).map(|place| if blinds.len() == 2 { 1 - place } else { place })
        {
            let (full, chips) = (blinds[seat], blinds[seat].abs().min(self.left(seat)));
            match full {
                0 => {}
                ..0 => self.push(Event::By(seat, Deed::Live(chips)))?,
                _ => self.push(Event::By(seat, Deed::Blind { chips, full }))?,
            }
        }
        Ok(())
    }

    /// Whether `deed` of `seat` is the first of a new street.
    fn opens_street(&self, seat: usize, deed: Deed) -> bool {
        match deed {
            Deed::Dealt(_) if self.record.variant.is_stud() => {
                self.now.hands[seat].len() >= self.record.hand_size(self.now.round)
            }
            Deed::Discard(_) => self.now.round == 0 || self.now.drawn.contains(seat),
            _ => false,
        }
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let (record, betting) = (&self.record, &self.now.betting);
        let (seat, deed) = match action {
            Action::Board(cards) => {
                let board = self.now.board().followed_by(cards)?;
                while self.now.round < self.record.last_round()
                    && self.record.board_size(self.now.round) < board.len()
                {
                    self.push(Event::Street)?;
                }
                return self.push(Event::Board(0, board));
            }
            Action::CheckOrCall(seat) => (seat, Deed::Call(betting.to_call(seat).max(0))),
            Action::BringIn(seat) => {
                let chips = record.bring_in.min(self.left(seat));
                if !self.calls_in_full {
                    self.record.bring_in = chips;
                }
                (seat, Deed::BringIn(chips))
            }
            Action::Raise(seat, total) => (seat, Deed::Raise(units(total, record.decimals)?)),
            Action::ShowAll(seat) => (seat, Deed::Show(self.now.hands[seat])),
            Action::Plain(seat, deed) => (seat, deed),
        };
        if self.opens_street(seat, deed) {
            self.push(Event::Street)?;
        }
        self.push(Event::By(seat, deed))
    }

    /// What each seat was paid: as the record says, or else as the table would.
    fn paid(&self, numbers: &Numbers) -> Result<Vec<Chips>> {
        let (record, end) = (&self.record, &self.now);
        let in_units = |all: &[Number]| gathered(all.iter().map(|&it| units(it, record.decimals)));
        let is_known = |all: &[Number]| all.iter().all(|number| number.money.is_some());
        let seats = 0..record.seats.len();
        if let Some(stacks) =
            numbers.finishing.as_ref().filter(|it| is_known(it) && is_known(&numbers.stacks))
        {
            let paid = |(seat, stack)| stack - record.playable(seat) + end.put_in[seat];
            return Ok(seats.zip(in_units(stacks)?).map(paid).collect());
        }
        let (mut end, is_finished) = (end.clone(), end.is_finished(record));
        let winnings: Vec<Chips> = in_units(numbers.winnings.as_deref().unwrap_or_default())?;
        let is_awarded = winnings.iter().any(|&won| won != 0);
        if is_finished || is_awarded {
            end.close_round();
        }
        let returned = seats.map(|seat| end.returned(record, seat));
        Ok(match winnings.iter().sum::<Chips>() {
            // Some count a bet that nobody called among the winnings.
            sum if is_awarded && sum > end.betting.pot() => winnings,
            _ if is_awarded => returned.zip(winnings).map(|(back, won)| back + won).collect(),
            _ => is_finished
                .then(|| end.settlement(record))
                .flatten()
                .unwrap_or_else(|| returned.collect()),
        })
    }
}

pub fn read(text: &str) -> Result<History> {
    let fields = Fields::read(text)?;
    let mut record = described(&fields)?;
    let numbers = Numbers::read(&fields, &record)?;
    let written = required("actions", fields.texts("actions")?)?;
    let mut actions = Vec::with_capacity(written.len());
    for text in written {
        actions.extend(actions::read(text, numbers.stacks.len())?);
    }
    let raises =
        actions.iter().filter_map(|it| if let Action::Raise(_, to) = it { Some(to) } else { None });
    let decimals = numbers.all().chain(raises).map(|it| it.decimals).max().unwrap_or(0);
    let in_units = |all: &[Number]| gathered(all.iter().map(|&it| units(it, decimals)));
    let (antes, mut blinds, bets) =
        (in_units(&numbers.antes)?, in_units(&numbers.blinds)?, in_units(&numbers.bets)?);

    (record.decimals, record.bets) = (decimals, [bets[0], bets[1]]);
    record.seats = seats(&fields, &numbers.stacks, decimals)?;
    record.bring_in = if record.variant.is_stud() { bets[2] } else { 0 };
    let listed = if let [second, first] = blinds[..] {
        listed_big_blind(&[first, second])
    } else {
        listed_big_blind(&blinds)
    };
    record.big_blind = listed.filter(|_| !blinds.contains(&bets[0])).unwrap_or(bets[0]);

    let (now, calls_in_full) = (Replay::new(&record)?, fields.flag(CALLS_IN_FULL)?);
    if !calls_in_full {
        // By the standard, a call matches the largest bet.
        for (seat, (blind, ante)) in blinds.iter_mut().zip(&antes).enumerate() {
            *blind = (*blind).min((record.playable(seat) - ante).max(0));
        }
    }
    let mut reader = Reader { record, now, calls_in_full };
    reader.post(&antes, &blinds, fields.flag("ante_trimming_status")?)?;
    actions.into_iter().try_for_each(|action| reader.act(action))?;
    for (seat, paid) in reader.paid(&numbers)?.into_iter().enumerate() {
        reader.record.seats[seat].paid = paid;
    }
    History::ending(reader.record, reader.now)
}
