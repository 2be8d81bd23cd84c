//! The published figures for Seega's placement, from the rules that the bot plays by.

use werera::games::seega::{Grid, Position};
use werera::games::{Bits, Rules, Side, Square};

/// Every way to choose `count` of `stations`.
fn choices(stations: u32, count: u32, chosen: u32, visit: &mut impl FnMut(u32)) {
    if count == 0 {
        visit(chosen);
    } else if stations.count() >= count {
        let (first, others) = (u32::only(stations.lowest()), stations.without_lowest());
        choices(others, count - 1, chosen | first, visit);
        choices(others, count, chosen, visit);
    }
}

/// Where each station goes under each rotation and reflection but the one that changes nothing.
fn symmetries() -> Vec<[u32; 32]> {
    let symmetry = |code: u8| {
        let mut images = [0; 32];
        for square in Square::all(5) {
            let flip = |line: u8, bit: u8| if code & bit == 0 { line } else { 4 - line };
            let (a, b) = (flip(square.file, 1), flip(square.rank, 2));
            let (file, rank) = if code & 4 == 0 { (a, b) } else { (b, a) };
            images[usize::from(u32::station(square))] =
                u32::only(u32::station(Square { file, rank }));
        }
        images
    };
    (1..8).map(symmetry).collect()
}

/// Plays the twelve turns that leave Grey on `grey`.
fn place(grey: u32) -> Position<u32> {
    let mut position = Position::<u32>::start(false);
    while position.is_placing() {
        let wanted = if position.to_move() == Side::First {
            grey
        } else {
            !grey
        };
        let mut stations = (wanted & position.free()).squares();
        let (one, other) = (stations.next().unwrap(), stations.next().unwrap());
        position = position.after(position.pair_on(&[one, other].map(u32::square)).unwrap());
    }
    position
}

#[test]
fn red_can_move_after_323_170_of_the_339_106_distinct_placements() {
    let symmetries = symmetries();
    let free = Position::<u32>::start(false).free();
    let (mut all, mut distinct, mut playable) = (0, 0, 0);
    choices(free, free.count() / 2, 0, &mut |grey| {
        all += 1;
        let image = |images: &[u32; 32]| {
            grey.squares()
                .map(|at| images[usize::from(at)])
                .sum::<u32>()
        };
        if symmetries.iter().all(|images| image(images) >= grey) {
            let position = place(grey);
            assert_eq!(
                (position.to_move(), position.stones(Side::First)),
                (Side::Second, grey)
            );
            distinct += 1;
            playable += u32::from(position.ending().is_none());
        }
    });
    assert_eq!((all, distinct, playable), (2_704_156, 339_106, 323_170));
}
