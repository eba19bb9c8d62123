//! The draws of each size from a stock, each with the smaller ones within it.

/// The draws of one size. Their classes are places among those that the stock has.
pub(super) struct Draws {
    pub ways: Vec<f64>,
    /// For each draw, its classes from the lowest, and the smaller draw that lacks each of them.
    pub classes: Vec<u16>,
    pub without: Vec<u32>,
    /// The larger draw that adds a class, which is no lower than any of its own, lies this far past that class's number.
    offsets: Vec<u32>,
}

impl Draws {
    /// The draws of every size up to `most`.
    pub fn up_to(most: usize, copies: &[usize]) -> Vec<Self> {
        let with_ways = |ways| Self { ways, classes: Vec::new(), without: Vec::new(), offsets: Vec::new() };
        let mut all = vec![with_ways(vec![1.0])];
        for size in 0..most {
            let (mut larger, mut offsets, smaller) = (with_ways(Vec::new()), Vec::new(), &all[size]);
            for (draw, &ways) in smaller.ways.iter().enumerate() {
                let own = &smaller.classes[draw * size..][..size];
                let held = |class: usize| own.iter().filter(|&&other| usize::from(other) == class).count();
                let last = own.last().map_or(0, |&last| usize::from(last));
                let first = last + usize::from(held(last) == copies[last]);
                offsets.push((larger.ways.len() as u32).wrapping_sub(first as u32));
                for (class, &copies) in copies.iter().enumerate().skip(first) {
                    let repeats = if class == last { held(last) } else { 0 };
                    larger.ways.push(ways * (copies - repeats) as f64 / (repeats + 1) as f64);
                    larger.classes.extend(own.iter().copied().chain([class as u16]));
                    let with_class = |&within: &u32| all[size - 1].offsets[within as usize].wrapping_add(class as u32);
                    larger
                        .without
                        .extend(smaller.without[draw * size..][..size].iter().map(with_class).chain([draw as u32]));
                }
            }
            all[size].offsets = offsets;
            all.push(larger);
        }
        all
    }
}
