use std::fmt;
use std::sync::{Arc, OnceLock};

use super::board_canvas::BoardCanvas;
use super::grid::{Grid, HEIGHT, WIDTH};
use super::look::{Figure, Look};
use super::paint::{Cache, Canvas, Drawing, Palette, Sprite, animation};
use super::{Frame, Scene, border, marks, plates};
use crate::games::Translate;

/// What a board may cost a phone to fetch.
const MOST_BYTES: usize = 60_000;

/// Draws one game's pictures, and keeps whatever can be used again.
pub struct Painter {
    pub(super) look: Look,
    palette: OnceLock<Arc<Palette>>,
    boards: Cache<Grid, Canvas>,
    sprites: Cache<(Figure, u32), Sprite>,
}

impl Painter {
    pub(super) const fn new(look: Look) -> Self {
        Self {
            look,
            palette: OnceLock::new(),
            boards: Cache::new(),
            sprites: Cache::new(),
        }
    }

    /// The scene as an indexed PNG. Whatever lies off the board is left out.
    pub fn png(&self, scene: &Scene, language: &dyn Translate) -> Vec<u8> {
        self.canvas(scene, language).compact_png(MOST_BYTES)
    }

    /// The frames as a GIF that loops, each holding only what has changed. With none, it is empty.
    pub fn gif(&self, frames: &[Frame], language: &dyn Translate) -> Vec<u8> {
        animation(
            frames
                .iter()
                .map(|f| (self.canvas(&f.scene, language), f.delay)),
        )
    }

    /// The scene in the game's palette, which is the same for every scene.
    fn canvas(&self, scene: &Scene, language: &dyn Translate) -> Canvas {
        let grid = Grid::new(scene.board.size, scene.bottom);
        let empty = self.boards.get_or_make(grid, || self.empty_board(grid));
        let mut board_canvas = BoardCanvas {
            canvas: Canvas::clone(&empty),
            grid,
            painter: self,
        };
        border::caption(&mut board_canvas, scene, language);
        plates::draw(&mut board_canvas, scene, language);
        marks::around_pieces(&mut board_canvas, scene, |board_canvas| {
            for stack in &scene.board.stacks {
                if let Some(centre) = grid.centre(stack.square) {
                    (self.look.stack)(board_canvas, stack, centre);
                }
            }
        });
        board_canvas.canvas
    }

    /// A figure that is `pixels` wide.
    pub(super) fn sprite(&self, figure: Figure, pixels: u32) -> Arc<Sprite> {
        self.sprites.get_or_make((figure, pixels), || {
            let mut drawing = Drawing::new(pixels);
            (self.look.figure)(&mut drawing, figure);
            drawing.finish(self.palette())
        })
    }

    fn empty_board(&self, grid: Grid) -> Canvas {
        let palette = Arc::clone(self.palette());
        let mut canvas = Canvas::new(WIDTH, HEIGHT, self.look.border, palette);
        (self.look.board)(&mut canvas, grid);
        border::coordinates(&mut canvas, grid);
        canvas
    }

    pub(super) fn palette(&self) -> &Arc<Palette> {
        self.palette.get_or_init(|| {
            let look = &self.look;
            let mut inks = vec![look.border, border::LETTERING, plates::ground(look)];
            inks.extend(look.grounds);
            inks.extend((look.inks)());
            inks.extend(marks::inks(look));
            Arc::new(Palette::new(&inks))
        })
    }
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}
