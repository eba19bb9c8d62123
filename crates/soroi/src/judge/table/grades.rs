//! A table of strengths in an eighth of the room, so that a long loop finds it in the processor's cache.

use rustc_hash::FxHashMap;

use super::lookup::LookupTable;
use crate::base::Arrange;
use crate::judge::strength::{Grade, Strength};

impl LookupTable<Strength> {
    /// The same table in grades, and the strength of each by its number. `None` if they are too many.
    pub(crate) fn numbered(&self) -> Option<(LookupTable<Grade>, Vec<Strength>)> {
        let mut grades: FxHashMap<Strength, u16> = self.values().map(|strength| (strength, 0)).collect();
        grades.insert(Strength::WEAKEST, 0);
        let mut strengths: Vec<Strength> = grades.keys().copied().collect();
        strengths.arrange();
        for (number, &strength) in strengths.iter().enumerate() {
            grades.insert(strength, number.try_into().ok()?);
        }
        Some((self.clone().map(|strength| Grade(grades[&strength])), strengths))
    }
}
