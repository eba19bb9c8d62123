//! Matching: as many comers as can be, each to a seat of its own.

/// Sixteen seats. For each, it has the seats that its holder would take, or none.
#[derive(Default)]
pub(crate) struct Seats([u16; 16]);

impl Seats {
    /// Seats a comer who would take any of some seats, if need be by moving others to other seats of theirs.
    ///
    /// One who takes 0 or 1 sits in 0. Another who takes only 0 then moves the first to 1.
    pub fn take(&mut self, wanted: u16) -> bool {
        self.take_untried(wanted, &mut 0)
    }

    fn take_untried(&mut self, wanted: u16, tried: &mut u16) -> bool {
        let mut open = wanted & !*tried;
        *tried |= wanted;
        while open != 0 {
            let seat = open.trailing_zeros() as usize;
            if self.0[seat] == 0 || self.take_untried(self.0[seat], tried) {
                self.0[seat] = wanted;
                return true;
            }
            open &= open - 1;
        }
        false
    }
}
