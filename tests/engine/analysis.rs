//! Going over a finished game.

use werera::catalog;
use werera::engine::Effort;
use werera::games::Side;
use werera::study::{Analysis, AnalysisError};

use crate::playing::Playing;

fn analyse(name: &str, position: Option<&str>, turns: &str) -> Result<Analysis, AnalysisError> {
    let entry = catalog::find(name).unwrap();
    let turns: Vec<_> = turns.split_whitespace().map(str::to_owned).collect();
    let variant = entry.kind.default_variant();
    Analysis::of(entry, variant, position, &turns, &mut |_, _| true)
}

#[test]
fn a_missed_mate_is_the_worst_mistake_and_comes_with_the_better_move() {
    const START: &str = "r5k1/5ppp/8/7b/8/B7/5PPP/1R4K1 b - - 0 1";
    let analysis = analyse("senterej", Some(START), "a8a3 g1h1 a3a8").unwrap();
    assert_eq!(analysis.advantage.len(), 4);
    assert!(analysis.advantage[0].abs() < 0.5 && analysis.advantage[1] > 0.99);
    let [green, gold] = analysis.mistakes.0.map(|mistakes| mistakes[0].clone());
    assert_eq!((gold.index, gold.played.canonical.as_str()), (0, "a8a3"));
    assert_eq!((green.index, green.played.label.as_str()), (1, "Kh1"));
    assert_eq!(green.better.label, "Rb8#");
    assert!(green.missed_win);
    let sequel: Vec<_> = gold.sequel.iter().map(|turn| &turn.label).collect();
    assert_eq!(sequel, ["Rb8#"]);
}

#[test]
fn in_werera_a_move_that_ignores_a_mate_is_the_mistake() {
    let analysis = analyse("senterej", None, "b1c3 c3e4 e4c5 h7h6 c5b7").unwrap();
    assert_eq!(analysis.advantage.last(), Some(&1.0));
    assert_eq!(analysis.mistakes[Side::First], []);
    assert_eq!(analysis.mistakes[Side::Second][0].played.canonical, "h7h6");
}

#[test]
fn time_running_out_in_werera_is_nobodys_mistake() {
    let analysis = analyse("senterej", None, "e7e6 b1c3 c3d5 a7a6 end-werera").unwrap();
    let mut mistakes = analysis.mistakes.0.iter().flatten();
    assert!(mistakes.all(|mistake| mistake.index != 4));
}

#[test]
fn a_whole_game_is_followed_from_placement_to_its_result_with_steady_progress() {
    let mut playing = Playing::new("seega", "standard", None);
    let (outcome, turns) = playing.finish([&Effort::level(4, 1), &Effort::level(1, 1)]);
    assert_eq!(outcome.winner, Some(Side::First));
    let mut reports = Vec::new();
    let analysis = Analysis::of(
        playing.entry,
        "standard",
        None,
        &turns,
        &mut |done, total| {
            reports.push((done, total));
            true
        },
    );
    let analysis = analysis.unwrap();
    assert_eq!(analysis.advantage.len(), turns.len() + 1);
    assert_eq!(analysis.advantage.last(), Some(&1.0));
    let mistakes = &analysis.mistakes[Side::Second];
    assert!((1..=3).contains(&mistakes.len()));
    assert!(mistakes.is_sorted_by(|a, b| a.loss >= b.loss));
    assert!(
        mistakes
            .iter()
            .all(|it| it.played.canonical == turns[it.index])
    );
    let total = reports.len();
    assert!(
        reports
            .into_iter()
            .eq((1..=total).map(|done| (done, total)))
    );
}

#[test]
fn it_stops_when_told_to_and_refuses_an_illegal_turn() {
    let (entry, mut asked) = (catalog::find("kaseh").unwrap(), 0);
    let turns = ["c3-d4".to_owned()];
    let cancelled = Analysis::of(entry, "scattered", None, &turns, &mut |_, _| {
        asked += 1;
        false
    });
    assert_eq!((cancelled, asked), (Err(AnalysisError::Cancelled), 1));
    let refused = analyse("kaseh", None, "c3-c4");
    assert!(matches!(refused, Err(AnalysisError::Refused(_))));
}
