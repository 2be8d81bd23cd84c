use super::{Point, point};

/// A shape as a signed distance function, so that it can be painted smoothly at any place and size.
pub enum Shape {
    /// An upright rectangle with rounded corners, by its centre and half its width and height.
    Slab {
        centre: Point,
        half: Point,
        rounding: f32,
    },
    /// A straight line with round ends.
    Line { from: Point, to: Point, width: f32 },
    /// A polygon, by its corners in order.
    Polygon(Vec<Point>),
}

impl Shape {
    /// A square with rounded corners.
    pub fn tile(centre: Point, side: f32, rounding: f32) -> Self {
        Self::Slab {
            centre,
            half: point(side, side) * 0.5,
            rounding,
        }
    }

    /// A circle.
    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::tile(centre, 2.0 * radius, radius)
    }

    /// A star whose tips lie at `outer` from its centre, and the notches between them at `inner`.
    pub fn star(centre: Point, tips: u8, inner: f32, outer: f32) -> Self {
        let corner = |n: u8| {
            let reach = if n.is_multiple_of(2) { outer } else { inner };
            centre + Point::around(f32::from(n) / f32::from(2 * tips)) * reach
        };
        Self::Polygon((0..2 * tips).map(corner).collect())
    }

    /// The top left and bottom right of a box that holds it.
    pub(super) fn bounds(&self) -> (Point, Point) {
        let around = |points: &[Point], margin: f32| {
            let extreme = |pick: fn(f32, f32) -> f32| {
                let further = |a: Point, b: Point| point(pick(a.x, b.x), pick(a.y, b.y));
                points.iter().copied().reduce(further).unwrap_or_default()
            };
            let margin = point(margin, margin);
            (extreme(f32::min) - margin, extreme(f32::max) + margin)
        };
        match *self {
            Self::Slab { centre, half, .. } => (centre - half, centre + half),
            Self::Line { from, to, width } => around(&[from, to], width / 2.0),
            Self::Polygon(ref corners) => around(corners, 0.0),
        }
    }

    /// How far each point lies outside the edge; inside, it is negative. Taking several at once
    /// lets the processor work on them side by side.
    #[inline]
    pub(super) fn distances<const N: usize>(&self, points: [Point; N]) -> [f32; N] {
        match *self {
            Self::Slab {
                centre,
                half,
                rounding,
            } => points.map(|at| {
                let x = (at.x - centre.x).abs() - half.x + rounding;
                let y = (at.y - centre.y).abs() - half.y + rounding;
                point(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - rounding
            }),
            Self::Line { from, to, width } => {
                points.map(|at| at.beside(from, to).length() - width / 2.0)
            }
            Self::Polygon(ref corners) => {
                let (xs, ys) = (points.map(|at| at.x), points.map(|at| at.y));
                let (mut nearest, mut signs) = ([f32::MAX; N], [1.0; N]);
                let mut from = corners.last().copied().unwrap_or_default();
                for &to in corners {
                    for n in 0..N {
                        let at = point(xs[n], ys[n]);
                        let way = at.beside(from, to);
                        nearest[n] = nearest[n].min(way.dot(way));
                        let is_level = (from.y > at.y) != (to.y > at.y);
                        let to_one_side = (to - from).across().dot(at - from) > 0.0;
                        let crosses = is_level & (to_one_side == (to.y > from.y));
                        signs[n] *= if crosses { -1.0 } else { 1.0 };
                    }
                    from = to;
                }
                std::array::from_fn(|n| signs[n] * nearest[n].sqrt())
            }
        }
    }
}
