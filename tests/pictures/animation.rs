use std::time::Duration;
use werera::games::Phrase;
use werera::view::Language;

use werera::games::Motion;
use werera::picture::{Frame, KASEH, Scene};

use crate::pixels::play;
use crate::scenes::{BOARDS, draw, scene, trace};

fn frame(scene: &Scene, millis: u64) -> Frame {
    Frame {
        scene: scene.clone(),
        delay: Duration::from_millis(millis),
    }
}

#[test]
fn every_frame_of_a_gif_shows_exactly_what_its_png_would() {
    for (painter, size, [first, second]) in BOARDS {
        let start = scene(size, &[("a1", first), ("e5", second)]);
        let mut moved = scene(size, &[("a2", first), ("e5", second)]);
        moved.last = Some(trace(Motion::Travel, "a1 a2"));
        moved.caption = Phrase::verbatim("Turn 1");
        let frames = [&start, &moved, &moved, &scene(4, &[])].map(|scene| frame(scene, 500));
        let shown = play(&painter.gif(&frames, &Language::default()));
        assert_eq!(shown.len(), frames.len());
        for ((picture, _), frame) in shown.iter().zip(&frames) {
            assert!(*picture == draw(painter, &frame.scene));
        }
    }
}

#[test]
fn a_frame_holds_only_what_changed_and_keeps_its_delay() {
    let (empty, set) = (scene(9, &[]), scene(9, &[("c3", "g")]));
    let frames = [frame(&empty, 750), frame(&set, 0), frame(&set, u64::MAX)];
    let stored: Vec<_> = play(&KASEH.gif(&frames, &Language::default()))
        .into_iter()
        .map(|(_, f)| f)
        .collect();
    let delays: Vec<_> = stored.iter().map(|frame| frame.delay).collect();
    assert_eq!(delays, [75, 2, u16::MAX]);
    assert!(stored[1].width <= 80 && stored[1].height <= 80);
    assert_eq!((stored[2].width, stored[2].height), (1, 1));
}

#[test]
fn no_frames_make_no_gif() {
    assert!(KASEH.gif(&[], &Language::default()).is_empty());
}
