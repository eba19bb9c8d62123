//! Aims under a set of rules.

use super::rules::{Aim, AimTest, Rules};
use crate::base::{Error, Result, quote, say};

impl Rules {
    /// Reads an aim: a kind's id or name, alone, before `+` or after `exactly:`.
    ///
    /// # Errors
    /// The ladder has no such kind.
    pub fn aim(&self, text: &str) -> Result<Aim> {
        let text = text.trim();
        let (name, test) = AimTest::read(text);
        // A kind's own name may end in a plus.
        let as_named = |error| self.kind(text).map(Aim::containing).map_err(|_| error);
        self.kind(&name).map(|kind| Aim::new(kind, test)).or_else(as_named)
    }
}

impl Aim {
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        if rules.kinds().get(self.kind().index()) != Some(self.kind()) {
            let aim = quote(&self.to_string());
            return Err(Error::conflict(say!(
                "the aim {aim} was read under other rules",
                "狙い {aim} は別のルールのものです"
            )));
        }
        Ok(())
    }

    /// The order of kinds that [`hits`](Self::hits) needs counted: the aim, then the kinds above it.
    /// There is none if the scored counts tell all.
    pub(crate) fn probe(&self, rules: &Rules) -> Option<Vec<usize>> {
        let index = self.kind().index();
        (self.is_contained() && index < rules.patterned_kinds().len())
            .then(|| [index].into_iter().chain(0..index).collect())
    }
}
