//! Clocks, and lengths of time.

use rand::rngs::StdRng;
use werera::games::Phrase;
use werera::table::{Span, TimeControl};

use crate::run::{Target, is_worded};

const SEEDS: &str = "3d|12h|5d+1d|10+5|0.5+0|2.5+1|100s+2|none|no clock|3 days|90 min|20s|1,5 h|1h 30min|\
    2 weeks per move|5 days + 12 hours|１０＋５|1d/turn.|30d+30d|5 secs|2w3d4h5m6s";

fn check((): &(), text: &str, _: &mut StdRng) -> bool {
    // Nothing takes a length of centuries, which is no longer exact.
    if let Some(span) = Span::read(text, Some(Span::days(1))) {
        assert!(span >= Span::ZERO);
        assert!(span > Span::days(36_500) || Span::read(&span.to_string(), None) == Some(span));
    }
    let Some(clock) = TimeControl::read(text) else {
        return false;
    };
    assert_eq!(TimeControl::read(&clock.to_string()), Some(clock));
    is_worded(&Phrase::new("verbatim").with("text", clock));
    if let TimeControl::PerTurn(start) | TimeControl::Bank(start, _) | TimeControl::Live(start, _) =
        clock
    {
        assert!(TimeControl::RANGE.contains(&start));
    }
    true
}

#[test]
fn any_text_is_a_clock_that_reads_back_as_itself_or_is_none() {
    let seeds = SEEDS.split('|').map(|text| ((), text.to_owned())).collect();
    Target {
        name: "clocks",
        seeds,
        longest: 500,
        quick: 3000,
        check,
    }
    .fuzz();
}

#[test]
fn a_decimal_loses_no_second() {
    assert_eq!(Span::read("4.1h", None), Some(Span::minutes(246)));
    for seconds in 5..600 {
        let clock = TimeControl::Live(Span::seconds(seconds), Span::ZERO);
        assert_eq!(TimeControl::read(&clock.to_string()), Some(clock));
    }
}

#[test]
fn a_comma_that_may_mark_thousands_is_not_taken_for_a_decimal_point() {
    assert_eq!(Span::read("1,440 min", None), None);
    assert_eq!(Span::read("1,25 h", None), Some(Span::minutes(75)));
}
