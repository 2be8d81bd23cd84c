use super::{Point, point};

/// The straight lines that stand for one Bézier curve.
const STEPS: u8 = 10;

/// A line through a drawing, as points close enough together to look smooth.
#[derive(Clone, Debug)]
pub struct Curve(pub Vec<Point>);

impl Curve {
    /// Reads one run of SVG path data, with the absolute commands `M`, `L`, `Q`, `C` and `Z`.
    pub fn path(data: &str) -> Self {
        let mut points: Vec<Point> = Vec::new();
        let operands = data.split(char::is_alphabetic).skip(1);
        for (command, operands) in data.matches(char::is_alphabetic).zip(operands) {
            let numbers = operands.split([' ', ',']).flat_map(str::parse);
            let numbers: Vec<f32> = numbers.collect();
            let (pairs, _) = numbers.as_chunks();
            let given = pairs.iter().map(|&[x, y]| point(x, y));
            match command {
                "Q" | "C" => {
                    let controls: Vec<_> =
                        points.last().copied().into_iter().chain(given).collect();
                    let steps = (1..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
                    points.extend(steps.map(|along| bezier(&controls, along)));
                }
                "Z" => points.extend(points.first().copied()),
                _ => points.extend(given),
            }
        }
        Self(points)
    }

    /// A closed curve from its left half, reflected in the upright line through a drawing's middle.
    pub fn symmetric(left_half: &str) -> Self {
        let Self(mut points) = Self::path(left_half);
        let right: Vec<_> = points.iter().map(|p| point(100.0 - p.x, p.y)).collect();
        points.extend(right.into_iter().rev());
        points.extend(points.first().copied());
        Self(points)
    }

    /// The closed curve that `at` traces as it is given each part of a full turn.
    pub fn round(steps: u8, at: impl Fn(f32) -> Point) -> Self {
        let turns = (0..=steps).map(|step| f32::from(step) / f32::from(steps));
        Self(turns.map(at).collect())
    }

    /// An ellipse with these half-axes.
    pub fn ellipse(centre: Point, wide: f32, high: f32) -> Self {
        Self::round(48, |turns| {
            let way = Point::around(turns);
            centre + point(way.x * wide, way.y * high)
        })
    }

    /// A circle.
    pub fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::ellipse(point(x, y), radius, radius)
    }

    /// The same curve with every point moved.
    pub fn map(&self, moved: impl Fn(Point) -> Point) -> Self {
        Self(self.0.iter().copied().map(moved).collect())
    }
}

/// De Casteljau's construction.
fn bezier(controls: &[Point], along: f32) -> Point {
    let mut points = controls.to_vec();
    while points.len() > 1 {
        let between = |&[from, to]: &[Point; 2]| from + (to - from) * along;
        points = points.array_windows().map(between).collect();
    }
    points.pop().unwrap_or_default()
}
