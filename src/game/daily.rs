//! The puzzle of the day. A day is a date on the calendar and not a span of time, so no time zone or change of the
//! clocks can touch the series or a streak.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Kind, Origin, Summary};

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn seed(self, Kind { variant, level }: Kind) -> u64 {
        // The high bits keep the series apart from the small seeds that people give the command.
        0xda11 << 48 | (variant as u64) << 40 | (level as u64) << 32 | u64::from(self.0)
    }
}

/// The days of which some daily puzzle has been won.
pub fn days_won(games: &[Summary]) -> BTreeSet<Day> {
    let day = |game: &Summary| if let Origin::Daily(day) = game.setup.origin { Some(day) } else { None };
    games.iter().filter(|game| game.is_win()).filter_map(day).collect()
}

/// The run of days won that ends today, or yesterday while today's is still to play.
pub fn streak(won: &BTreeSet<Day>, Day(today): Day) -> usize {
    // A player who has flown west may have won tomorrow's already.
    let last = (today.saturating_sub(1)..=today + 1).rfind(|&day| won.contains(&Day(day)));
    last.map_or(0, |last| (0..=last).rev().take_while(|&day| won.contains(&Day(day))).count())
}

#[cfg(test)]
mod tests {
    use nonet_engine::{Snapshot, Variant, generate_variant, link};

    use super::*;

    #[test]
    fn a_streak_lasts_through_today_and_ends_at_a_gap() {
        let won = [3, 5, 6, 7].map(Day).into();
        assert_eq!([0, 3, 6, 7, 8, 9].map(|today| streak(&won, Day(today))), [0, 1, 3, 3, 3, 0]);
    }

    /// A change to the generator or the techniques changes the series, and players on two releases then get different
    /// puzzles. If that is meant, write the file again by running this with `NONET_BLESS=1`, and say so in the changelog.
    #[test]
    fn the_series_is_as_it_was() {
        const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/daily.txt");
        let mut series = String::new();
        for day in [20_822, 21_243].map(Day) {
            for kind in Variant::ALL.into_iter().flat_map(Kind::all_of) {
                let (rules, puzzle) = generate_variant(kind.variant, kind.level, day.seed(kind)).unwrap();
                let link = link::write(&Snapshot::new(rules, *puzzle.givens()));
                series += &format!("{} {} {} {link}\n", day.0, kind.variant.id(), kind.level.id());
            }
        }
        if std::env::var_os("NONET_BLESS").is_some() {
            std::fs::write(GOLDEN, &series).unwrap();
        }
        assert_eq!(series, std::fs::read_to_string(GOLDEN).unwrap());
    }
}
