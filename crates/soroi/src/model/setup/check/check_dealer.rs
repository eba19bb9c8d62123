//! From a `[dealer]` table to one that names its kinds by id. Whether its rates or its pity can be met is found by counting.

use crate::base::say;
use crate::model::rules::{AimTest, DealerTable, Ladder, Luck, Pity, builtin, no_such_kind};
use crate::model::setup::spec::{DealerSpec, Faults};

pub(crate) fn dealer(spec: &DealerSpec, ladder: &Ladder, faults: &mut Faults) -> DealerTable {
    let luck = faults.check(&spec.luck.place, Luck::new(spec.luck.value)).unwrap_or_default();
    if !luck.is_fair() && !spec.rates.is_empty() {
        let message = say!(
            "a dealer has `luck` or `rates`, not both; each of them sets how often hands come",
            "`luck` と `rates` は同時に指定できません。どちらも役の出やすさを決めるものです"
        );
        faults.note(&spec.luck.place, message);
    }
    let kinds = || ladder.listed.iter().map(|kind| (kind.id.as_str(), &kind.name));
    let mut rates = Vec::new();
    for (words, rate) in &spec.rates {
        match builtin::find(words, kinds()) {
            Some(place) => rates.push((ladder.listed[place].id.clone(), rate.value)),
            None => faults.note(&rate.place, no_such_kind(words, kinds().map(|(id, _)| id))),
        }
    }
    let mut pity = None;
    for (words, deals) in &spec.pity {
        if pity.is_some() || !luck.is_fair() || !rates.is_empty() {
            let message = say!(
                "a dealer with `pity` has it for one aim, and has neither `luck` nor `rates`",
                "`pity` に指定できる狙いは1つで、`luck` や `rates` とは同時に指定できません"
            );
            faults.note(&deals.place, message);
        }
        let (name, test) = AimTest::read(words.trim());
        let aim = builtin::find(&name, kinds()).map(|place| (place, test));
        match aim.or_else(|| Some((builtin::find(words.trim(), kinds())?, AimTest::Contains))) {
            Some((place, test)) => {
                let deals = faults.check(&deals.place, Pity::checked_deals(deals.value.into()));
                pity = deals.map(|deals| (test.write(&ladder.listed[place].id), deals));
            }
            None => faults.note(&deals.place, no_such_kind(&name, kinds().map(|(id, _)| id))),
        }
    }
    DealerTable { luck, rates, pity }
}
