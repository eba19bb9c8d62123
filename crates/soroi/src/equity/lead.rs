use crate::judge::Strength;

/// The best strength so far, and the set of players who have it.
#[derive(Clone, Copy)]
pub(crate) struct Lead(pub Strength, pub usize);

impl Lead {
    pub const NOBODY: Self = Self(Strength::WEAKEST, 0);

    #[inline(always)]
    pub fn after(self, seat: usize, strength: Strength) -> Self {
        let earlier = if strength > self.0 { 0 } else { self.1 };
        Self(self.0.max(strength), earlier | usize::from(strength >= self.0) << seat)
    }
}
