/// Some places in bundles that have the same key, in the order that the keys are met.
pub(super) fn bundled<K: PartialEq>(places: &[usize], key: impl Fn(usize) -> K) -> Vec<(K, Vec<usize>)> {
    let mut bundles: Vec<(K, Vec<usize>)> = Vec::new();
    for (key, place) in places.iter().map(|&place| (key(place), place)) {
        match bundles.iter_mut().find(|(other, _)| *other == key) {
            Some((_, places)) => places.push(place),
            None => bundles.push((key, vec![place])),
        }
    }
    bundles
}
