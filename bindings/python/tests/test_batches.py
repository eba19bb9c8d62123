"""Arrays of hands, and the dealer."""

import pickle
from typing import Any

import numpy as np
import pandas as pd
import pytest

import soroi

MANY = 20_001


def judged_until_fast(rules: soroi.Rules, hands: Any) -> Any:
    """The strengths, once a million hands have brought the fast judge in."""
    return rules.judge_batch(np.tile(hands, (50, 1))).strengths[: len(hands)]


@pytest.mark.parametrize(
    "settings",
    [{}, {"rules": "holdem"}, {"suits": 5, "jokers": 2}, {"suit_tiebreak": True}, {"deal": 13, "score": 13}],
)
def test_a_batch_scores_as_its_hands_do_alone(settings: dict[str, Any]) -> None:
    rules = soroi.Rules(**settings)
    hands = soroi.Dealer(rules, seed=3).deal_batch(MANY)
    kinds, strengths = rules.judge_batch(hands)
    for row in range(0, MANY, 200):
        alone = rules.evaluate(rules.decode(hands[row]))
        assert (rules.kinds[kinds[row]], int(strengths[row])) == (alone.hand, alone.strength)
    if hands.shape[1] <= 8:
        assert np.array_equal(judged_until_fast(rules, hands), strengths)


@pytest.mark.parametrize("width", [2, 5, 6, 8, 9])
def test_a_batch_need_not_be_of_whole_deals(width: int) -> None:
    rules, hands = soroi.Rules("holdem"), soroi.Dealer(soroi.Rules(deal=9), seed=3).deal_batch(MANY)[:, :width]
    strengths = rules.judge_batch(hands).strengths
    assert strengths[::200].tolist() == [rules.evaluate(hand).strength for hand in rules.decode(hands[::200])]
    assert np.array_equal(judged_until_fast(rules, hands), strengths)
    # The fast judge is there now, for a batch of any length.
    assert rules.judge_batch(hands[:3]).strengths.tolist() == strengths[:3].tolist()


def test_strengths_subtract() -> None:
    rules = soroi.Rules("eight-card")
    strengths = rules.judge_batch(rules.encode(["2c 3d 4h 5s 7c 8d 9h Js", "7s 8s 9s Ts Js Qs Ks As"])).strengths
    assert (strengths[:1] - strengths[1:])[0] == int(strengths[0]) - int(strengths[1]) < 0


def test_hands_encode_as_rows_and_decode_back() -> None:
    rules, hands = soroi.Rules(), (("As", "Kd"), ("As", "2c"), ("9h", "9s"))
    texts = [" ".join(hand) for hand in hands]
    for same in (
        hands,
        texts,
        iter(texts),
        ["AsKd", *texts[1:]],
        pd.Series(texts),
        pd.DataFrame(hands),
        np.array(hands),
    ):
        assert rules.decode(rules.encode(same)) == hands
    assert rules.decode(rules.encode(pd.Series(["As", "Kd"]))) == hands[0]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [(["As", "Kd Qh"], "row 1: .*2 cards"), (["As Kd", "Qh Qh"], "row 1: "), (pd.Series(["As Kd", None]), "row 1: ")],
)
def test_a_bad_hand_is_named_with_its_row(hands: Any, cause: str) -> None:
    with pytest.raises(soroi.SoroiError, match=cause):
        soroi.Rules().encode(hands)


def test_any_integer_array_will_do() -> None:
    rules = soroi.Rules()
    hands = soroi.Dealer(rules, seed=3).deal_batch(MANY)
    expected = rules.judge_batch(hands).strengths
    for same in (hands.astype(np.int64), hands.astype(">u2"), np.asfortranarray(hands), hands[:, ::-1], hands.tolist()):
        assert np.array_equal(rules.judge_batch(same).strengths, expected)
    assert rules.judge_batch(hands[:0]).kinds.shape == (0,)
    assert rules.kinds[rules.judge_batch([rules.encode("As Ad")]).kinds[0]] == "one-pair"


@pytest.mark.parametrize(
    ("code", "cause"), [(-1, "-1 is not"), (2**16, "65536 is not"), (700, "700"), (513, "Blank"), (4, "not in")]
)
def test_a_bad_card_is_named_with_its_row(code: int, cause: str) -> None:
    rules = soroi.Rules(jokers=1)
    hands = soroi.Dealer(rules, seed=3).deal_batch(MANY).astype(np.int64)
    hands[12_345, 2] = code
    for batch in (hands, np.tile(hands, (50, 1))):
        with pytest.raises(soroi.SoroiError, match=f"row 12345: .*{cause}"):
            rules.judge_batch(batch)


@pytest.mark.parametrize("hands", [[1, 2], [[1.5, 2]], [["As"]], [[1], [2, 3]], [[]], [[0, 0]]])
def test_what_is_no_batch_is_refused(hands: Any) -> None:
    with pytest.raises(soroi.SoroiError):
        soroi.Rules().judge_batch(hands)


def test_a_batch_is_dealt_as_the_command_deals() -> None:
    rules = soroi.Rules("five-suit")
    hands = soroi.Dealer(rules, seed=9, luck=1.5).deal_batch(20)
    assert [rules.decode(hand) for hand in hands] == [deal.dealt for deal in rules.deal(seed=9, luck=1.5, count=20)]


def test_a_batch_leaves_out_the_cards_that_are_out() -> None:
    rules = soroi.Rules(decks=2, ranks="T-A")
    dealer = soroi.Dealer(rules, seed=9)
    dealer.remove("As As Ks")
    hands = rules.decode(dealer.deal_batch(500))
    assert {card for hand in hands for card in hand} == set(rules.decode(rules.deck)) - {"As"}
    assert (max(hand.count("Ks") for hand in hands), dealer.remaining) == (1, 37)


@pytest.mark.parametrize("tilt", [{}, {"luck": 2}, {"rates": "flush=50%"}, {"pity": "flush=2"}])
def test_a_pickled_dealer_goes_on_with_the_same_cards(tilt: dict[str, Any]) -> None:
    dealer = soroi.Dealer(soroi.Rules(add="Bug 9_", order="rarity"), seed=5, **tilt)
    hand = dealer.deal()
    dealer.put_back(hand[3:])
    resumed = pickle.loads(pickle.dumps(dealer))
    assert (resumed.luck, resumed.rates, resumed.remaining) == (dealer.luck, dealer.rates, 51)
    assert (resumed.draw(hand[:3]), resumed.deal(), resumed.deal()) == (
        dealer.draw(hand[:3]),
        dealer.deal(),
        dealer.deal(),
    )


def test_rates_and_luck_end_each_other() -> None:
    dealer = soroi.Dealer("standard", seed=1, luck=2)
    dealer.rates = {"Full house": "100%"}
    assert (dealer.rates, dealer.luck, soroi.evaluate(dealer.deal()).hand) == ({"full-house": 1}, 0, "full-house")
    assert soroi.evaluate(dealer.deal("flush")).hand == "flush"
    dealer.luck = 1
    assert dealer.rates == {}
    with pytest.raises(soroi.SoroiError, match="not both"):
        soroi.Dealer("standard", seed=1, luck=2, rates={"flush": 0.1})


def test_pity_comes_when_the_count_is_up() -> None:
    dealer = soroi.Dealer("standard", seed=1, pity="Royal flush=10")
    dealer.deal_batch(9)
    dealer = pickle.loads(pickle.dumps(dealer))
    dealer.rates = None
    assert (dealer.pity, dealer.misses) == ({"royal-flush": 10}, 9)
    assert soroi.evaluate(dealer.deal()).hand == "royal-flush"
    with pytest.raises(soroi.SoroiError, match="pity"):
        soroi.Dealer("standard", seed=1, luck=2, pity={"flush": 3})


def test_the_dealer_keeps_count() -> None:
    dealer = soroi.Dealer(soroi.Rules(), seed=1)
    hand = dealer.deal()
    with pytest.raises(soroi.SoroiError, match="not in the stock"):
        dealer.remove(hand[0])
    dealer.put_back(hand[:2])
    assert dealer.remaining == 49
    with pytest.raises(soroi.SoroiError, match="seed"):
        soroi.Dealer(soroi.Rules(), seed=-1)


def test_a_batch_that_is_shared_among_cores_keeps_its_order_and_names_its_first_bad_row() -> None:
    rules = soroi.Rules("holdem")
    hands = soroi.Dealer(rules, seed=3).deal_batch(MANY)
    strengths, many = rules.judge_batch(hands).strengths, np.tile(hands, (50, 1))
    assert np.array_equal(rules.judge_batch(many).strengths, np.tile(strengths, 50))
    many[[400_000, 530_000], 2] = 700
    with pytest.raises(soroi.SoroiError, match="row 400000: 700"):
        rules.judge_batch(many)
