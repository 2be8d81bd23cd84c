//! Decoded pictures, and questions to ask of them.

use std::ops::Range;

use image::{Rgb, RgbImage, imageops};
use werera::games::Square;

/// The board's top left corner and its side, in pixels.
const CORNER: (u32, u32) = (74, 48);
const SPAN: u32 = 672;

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// Each frame of a GIF as a viewer shows it, with the frame as it is stored.
pub fn play(gif: &[u8]) -> Vec<(RgbImage, gif::Frame<'static>)> {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    options.skip_frame_decoding(true);
    let decoder = options.read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let palette = decoder.global_palette().unwrap().to_vec();
    let (palette, _) = palette.as_chunks();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let show = |frame: gif::Frame<'static>| {
        assert_eq!(
            (&frame.palette, frame.dispose),
            (&None, gif::DisposalMethod::Keep)
        );
        // Unlike `gif`, this insists on the closing code and on the exact number of pixels.
        let mut lzw = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, frame.buffer[0]);
        let entries = lzw.decode(&frame.buffer[1..]).unwrap();
        assert_eq!(
            entries.len(),
            usize::from(frame.width) * usize::from(frame.height)
        );
        for (y, row) in (frame.top..).zip(entries.chunks(frame.width.into())) {
            for (x, &entry) in (frame.left..).zip(row) {
                if Some(entry) != frame.transparent {
                    screen.put_pixel(x.into(), y.into(), Rgb(palette[usize::from(entry)]));
                }
            }
        }
        (screen.clone(), frame)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

pub fn part(picture: &RgbImage, xs: Range<u32>, ys: Range<u32>) -> RgbImage {
    let (width, height) = (xs.end - xs.start, ys.end - ys.start);
    imageops::crop_imm(picture, xs.start, ys.start, width, height).to_image()
}

/// The band above the board.
pub fn band(picture: &RgbImage) -> RgbImage {
    part(picture, 0..picture.width(), 0..CORNER.1 - 4)
}

/// The left and the right plate under the board.
pub fn plates(picture: &RgbImage) -> [RgbImage; 2] {
    [0..410, 410..820].map(|xs| part(picture, xs, 752..820))
}

/// The middle `share` of a square, on a board of `size` seen from the first side.
pub fn square(picture: &RgbImage, size: u8, square: Square, share: f32) -> RgbImage {
    let size = u32::from(size);
    let cell = SPAN / size / 2 * 2;
    let inset = (cell as f32 * (1.0 - share) / 2.0) as u32;
    let side = |corner: u32, line: u32| {
        let start = corner + (SPAN - cell * size) / 2 + cell * line;
        start + inset..start + cell - inset
    };
    let row = size - 1 - u32::from(square.rank);
    part(
        picture,
        side(CORNER.0, square.file.into()),
        side(CORNER.1, row),
    )
}

/// The names of the squares whose middles differ, in order.
pub fn changed_squares(one: &RgbImage, other: &RgbImage, size: u8) -> String {
    let all = (0..size).flat_map(|file| (0..size).map(move |rank| Square { file, rank }));
    let changed = all.filter(|&at| square(one, size, at, 0.7) != square(other, size, at, 0.7));
    changed
        .map(|at| at.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn changed_pixels(one: &RgbImage, other: &RgbImage) -> usize {
    let pairs = one.pixels().zip(other.pixels());
    pairs.filter(|(one, other)| one != other).count()
}

/// The mean grey, out of 255.
pub fn lightness(picture: &RgbImage) -> usize {
    let grey = imageops::grayscale(picture);
    grey.iter().map(|&level| usize::from(level)).sum::<usize>() / grey.len()
}
