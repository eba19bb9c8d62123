//! Complex numbers, and the way back from a walk's frequencies to its chances.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Complex {
    pub re: f64,
    im: f64,
}

impl Complex {
    pub const ONE: Self = Self::real(1.0);

    pub const fn real(re: f64) -> Self {
        Self { re, im: 0.0 }
    }

    pub fn size_squared(self) -> f64 {
        self.re * self.re + self.im * self.im
    }

    pub fn power(self, exponent: usize) -> Self {
        let bits = (0..usize::BITS - exponent.leading_zeros()).rev();
        bits.fold(Self::ONE, |power, bit| if exponent >> bit & 1 == 1 { power * power * self } else { power * power })
    }
}

impl Add for Complex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Sub for Complex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl Mul for Complex {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { re: self.re * other.re - self.im * other.im, im: self.re * other.im + self.im * other.re }
    }
}

impl Mul<f64> for Complex {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { re: self.re * factor, im: self.im * factor }
    }
}

/// A circle of places, as many as a power of two. A walk that keeps to fewer than that never meets itself on it.
pub(super) struct Circle(Vec<Complex>);

impl Circle {
    pub fn new(places: usize) -> Self {
        let places = places.next_power_of_two().max(2);
        let root = |place: usize| (TAU * place as f64 / places as f64).sin_cos();
        Self((0..places).map(root).map(|(im, re)| Complex { re, im }).collect())
    }

    pub fn places(&self) -> usize {
        self.0.len()
    }

    /// The frequencies to find. The rest mirror them.
    pub fn frequencies(&self) -> std::ops::Range<usize> {
        0..self.places() / 2 + 1
    }

    /// What a step does to a frequency.
    pub fn turn(&self, frequency: usize, step: i64) -> Complex {
        self.0[frequency.wrapping_mul(step as usize) & (self.places() - 1)]
    }

    /// The chance of each place from `first` on, by a fast Fourier transform.
    pub fn chances(&self, mut waves: Vec<Complex>, first: i64) -> Vec<f64> {
        let places = self.places();
        for frequency in (1..places / 2).rev() {
            waves.push(Complex { im: -waves[frequency].im, ..waves[frequency] });
        }
        for place in 0..places {
            let mirrored = place.reverse_bits() >> (usize::BITS - places.ilog2());
            if place < mirrored {
                waves.swap(place, mirrored);
            }
        }
        for half in (0..places.ilog2()).map(|level| 1 << level) {
            for block in waves.chunks_exact_mut(2 * half) {
                let (evens, odds) = block.split_at_mut(half);
                for (place, (even, odd)) in evens.iter_mut().zip(odds).enumerate() {
                    let turned = *odd * self.turn(place * (places / (2 * half)), -1);
                    (*even, *odd) = (*even + turned, *even - turned);
                }
            }
        }
        (0..places).map(|place| waves[place.wrapping_add(first as usize) & (places - 1)].re / places as f64).collect()
    }
}
