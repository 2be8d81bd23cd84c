use std::ops::{Add, Mul, Sub};

/// A place or a displacement, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The point at `x` and `y`.
#[inline]
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// One unit from the origin, `turns` of a full circle clockwise from straight up.
    pub fn around(turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        point(sin, -cos)
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction, one unit long. No displacement stays none.
    pub fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// Turned a quarter of a circle clockwise.
    #[inline]
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    /// The way to here from the nearest point of the line between two others.
    #[inline]
    pub fn beside(self, from: Self, to: Self) -> Self {
        let (line, here) = (to - from, self - from);
        let along = here.dot(line) * line.dot(line).max(f32::EPSILON).recip();
        here - line * along.clamp(0.0, 1.0)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
