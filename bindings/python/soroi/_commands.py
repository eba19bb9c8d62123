"""Each command as a function. Generated from the JSON schema by bindings/generate; do not edit."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NoReturn

from . import reports
from ._methods import RulesLike
from ._rules import ask, built_rules
from ._shortcut import function_shortcut
from ._wire import given

__all__ = [
    "deal",
    "describe",
    "equity",
    "evaluate",
    "hold",
    "odds",
    "payback",
    "plan",
    "play_round",
    "points",
    "points_round",
    "price",
    "reach",
    "session",
    "showdown",
    "simulate",
    "strategy",
    "sweep",
    "table",
    "tune",
]


def odds(
    *,
    held: str | Iterable[str] | None = None,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    pity: Mapping[str, int | str] | str | None = None,
    aim: str | None = None,
    vs: RulesLike | None = None,
    seed: int | str | None = None,
    csv: bool = False,
    by: reports.CountBy | None = None,
    only: str | Iterable[str] | None = None,
    fractions: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.OddsReport:
    """Counts how often each kind of hand comes, exactly.

    held: Cards that are part of the deal; the rest is drawn.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    luck: The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    pity: An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the
    one to the other.

    aim: An aim, such as `flush`, whose chance is wanted under best play after each draw.

    vs: Other rules to set beside these, with the same cards, luck, rates and pity, and any change to the
    draws.

    seed: The seed for any figure that has to be sampled. Without one, a seed is picked and reported.

    csv: Whether the report also holds its rows as CSV.

    by: With `contains`, the answer is about containing each kind, and says nothing of how they should rank.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    fractions: Whether exact chances also come as fractions in lowest terms.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("odds", given(locals()), reports.OddsReport)


def simulate(
    *,
    trials: int | str | None = None,
    seed: int | str | None = None,
    held: str | Iterable[str] | None = None,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    pity: Mapping[str, int | str] | str | None = None,
    csv: bool = False,
    only: str | Iterable[str] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.SimulateReport:
    """Deals at random and tallies the kinds. With `order: "rarity"`, the ladder is ranked from the sample.

    trials: How many deals to make; a million if absent.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    held: Cards that are part of the deal; the rest is drawn.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    luck: The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    pity: An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the
    one to the other.

    csv: Whether the report also holds its rows as CSV.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("simulate", given(locals()), reports.SimulateReport)


@function_shortcut(built_rules)
def evaluate(
    cards: str | Iterable[str],
    *,
    board: str | Iterable[str] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.HandReport:
    """Finds the best hand among any number of cards.

    cards: The player's cards.

    board: The shared cards dealt so far.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("eval", given(locals()), reports.HandReport)


def showdown(
    hands: Iterable[str | Iterable[str]],
    *,
    board: str | Iterable[str] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.ShowdownReport:
    """Compares hands: who wins, with what, and why.

    hands: Each player's own cards, by seat.

    board: The shared cards dealt so far.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("showdown", given(locals()), reports.ShowdownReport)


def reach(
    cards: str | Iterable[str],
    *,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    only: str | Iterable[str] | None = None,
    fractions: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.ReachReport:
    """Finds what a hand is close to, which cards help, and what to keep.

    cards: The cards held.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    luck: The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    fractions: Whether exact chances also come as fractions in lowest terms.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("reach", given(locals()), reports.ReachReport)


def hold(
    cards: str | Iterable[str],
    *,
    keep: str | int | Iterable[str | int] | None = None,
    aim: str | None = None,
    players: int | str | None = None,
    against: reports.Rivals | None = None,
    draws_made: int | str | None = None,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    top: int | str | None = None,
    seed: int | str | None = None,
    only: str | Iterable[str] | None = None,
    fractions: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.HoldReport:
    """Ranks every way to hold a hand: by an aim; without one, by points or else by pay; without those, by the
    share of the pot. With several draws, a hold is valued by best play through them all.

    cards: The cards to choose from.

    keep: The cards that someone kept of them, to be graded. An empty list, or `none`, keeps nothing.

    aim: `flush` is a hand that contains a flush, `flush+` scores that or better, and `exactly:flush` just
    that.

    players: How many play for the pot, the holder included; two if absent.

    against: How the rivals for the pot play; well if absent.

    draws_made: How many of the rules' draws the holder has made already. Rivals still make them all.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    luck: The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    top: How many holds to report; all of them if absent.

    seed: The seed for any figure that has to be sampled. Without one, a seed is picked and reported.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    fractions: Whether exact chances also come as fractions in lowest terms.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("hold", given(locals()), reports.HoldReport)


def payback(
    *,
    bet: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    aim: str | None = None,
    vs: RulesLike | None = None,
    seed: int | str | None = None,
    only: str | Iterable[str] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.PaybackReport:
    """Finds what a video-poker game returns under best play. The rules must have pays.

    bet: How many coins the pays are for; one if absent.

    luck: The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    aim: An aim, such as `royal-flush`, to find what always holding for it costs.

    vs: Other rules to set beside these, with the same luck and rates, and any change to the draws. The bet is
    theirs too, unless they are a preset.

    seed: The seed for the sample that several draws call for. Without one, a seed is picked and reported.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("payback", given(locals()), reports.PaybackReport)


def deal(
    *,
    seed: int | str | None = None,
    count: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    pity: Mapping[str, int | str] | str | None = None,
    aim: str | None = None,
    held: str | Iterable[str] | None = None,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.DealReport:
    """Deals hands, each from a full deck less any cards that are known.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    count: How many hands to deal; one if absent.

    luck: The dealer's luck, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    pity: An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the
    one to the other.

    aim: Deals only hands that meet this aim, such as `full-house`, `flush+` or `exactly:two-pair`, all
    equally likely.

    held: Cards that are part of every deal; the rest is drawn.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("deal", given(locals()), reports.DealReport)


def tune(
    aim: str,
    chance: float | str,
    *,
    held: str | Iterable[str] | None = None,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    seed: int | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.TuneReport:
    """Finds the luck at which an aim has a wanted chance: after the draws if the request gives `draws` or
    `max_discards`, and otherwise in the deal.

    aim: `flush` is a hand that contains a flush, `flush+` scores that or better, and `exactly:flush` just
    that. It is required.

    chance: The wanted chance, as `0.25` or `25%`. It is required.

    held: Cards that are part of the deal; the rest is drawn.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    seed: The seed for a chance that has to be sampled. Without one, a seed is picked and reported.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("tune", given(locals()), reports.TuneReport)


def equity(
    ranges: Iterable[str | Iterable[str]],
    *,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    by_hand: bool = False,
    exact: bool = False,
    trials: int | str | None = None,
    seed: int | str | None = None,
    only: str | Iterable[str] | None = None,
    fractions: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.EquityReport:
    """Finds each player's share of the pot: exactly, or by sampling where that is over budget.

    ranges: Each player's hand or range, by seat.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    by_hand: Adds each starting hand's equity, what each player has made so far, and what each next card does.

    exact: Counts every deal, however long that takes.

    trials: Samples this many deals, even where counting is quick.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    fractions: Whether exact chances also come as fractions in lowest terms.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("equity", given(locals()), reports.EquityReport)


def table(
    *,
    players: int | str | None = None,
    bad_beat: str | None = None,
    both_hole_cards: bool = False,
    board: str | Iterable[str] | None = None,
    dead: str | Iterable[str] | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    vs: RulesLike | None = None,
    exact: bool = False,
    trials: int | str | None = None,
    seed: int | str | None = None,
    only: str | Iterable[str] | None = None,
    csv: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.TableReport:
    """Deals whole tables from one deck, at which everyone plays well and nobody folds: which hands win, and
    which are beaten.

    players: How many play, from 2 to 23; two if absent.

    bad_beat: The least hand whose loss is a bad beat: a kind, some cards, or ranks such as `AAAJJ`.

    both_hole_cards: Whether a bad beat needs the loser and the winner each to play two hole cards.

    board: The shared cards dealt so far.

    dead: Cards that are out of the deck.

    luck: The luck of every seat, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    vs: Other rules to set beside these, with the same players, dealer and cards.

    exact: Counts every table, however long that takes.

    trials: Samples this many tables, even where counting is quick.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    csv: Whether the report also holds its rows as CSV.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("table", given(locals()), reports.TableReport)


def describe(
    *,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.RulesReport:
    """Describes the rules in force, and lists the presets.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("rules", given(locals()), reports.RulesReport)


def play_round(
    *,
    seed: int | str | None = None,
    seats: int | str | None = None,
    seat: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    pity: Mapping[str, int | str] | str | None = None,
    misses: Iterable[int] | str | None = None,
    dead: str | Iterable[str] | None = None,
    actions: Iterable[Mapping[str, Any]] | None = None,
    record: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.RoundReport:
    """Replays a round of draw poker from its seed and the actions so far, and shows it as one seat sees it.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    seats: How many play; two if absent.

    seat: The seat that is looking, from 0; the first if absent.

    luck: The luck of every seat's deal and draw, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    pity: An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the
    one to the other.

    misses: Under pity, seat by seat: how many deals in a row have missed its aim, as the last round's seats
    had it.

    dead: Cards that everyone knows are out of the deck.

    actions: What has been done so far, in order.

    record: Whether the report lists the actions as they were taken, to be stored. That shows every seat's
    discards.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("round", given(locals()), reports.RoundReport)


def sweep(
    *,
    vary: Mapping[str, Iterable[int] | str | int] | Iterable[str] | str | None = None,
    by: reports.CountBy | None = None,
    only: str | Iterable[str] | None = None,
    fractions: bool = False,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.SweepReport:
    """Counts larger and smaller versions of a deck, and finds the order that the hands take in each.

    vary: What to vary, of `ranks`, `suits`, `decks`, `jokers`, `deal` and `score`: a map from name to values,
    or a list such as `suits=3..8` and `ranks=7,10,13`. It is required.

    by: With `contains`, kinds are ordered by how rarely a deal contains them, as they are by default if the
    rules' own order is.

    only: The kinds whose rows to keep; all of them if absent. No figure changes.

    fractions: Whether exact chances also come as fractions in lowest terms.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("sweep", given(locals()), reports.SweepReport)


def price(
    *,
    return_: float | str | None = None,
    vary: str | Iterable[str] | None = None,
    bet: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.PriceReport:
    """Finds whole-number pay tables that come nearest to a return without passing it.

    return_: The wanted return, as `0.97` or `97%`. It is required.

    vary: The kinds whose pays may change. Without any, a whole table is made from nothing.

    bet: How many coins the pays, old and new, are for; one if absent.

    luck: The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("price", given(locals()), reports.PriceReport)


def session(
    *,
    games: int | str | None = None,
    bankroll: float | str | None = None,
    risk: float | str | None = None,
    aim: str | None = None,
    bet: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    pity: Mapping[str, int | str] | str | None = None,
    seed: int | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.SessionReport:
    """Follows many games in a row, each for one credit: where the credits end, and how long an aim stays away.
    The games are played for the pays or, without any, for the aim.

    games: How many games to play; a hundred if absent.

    bankroll: The credits at the start. Play stops when less than one is left; if absent, it never does.

    risk: A chance of going broke, such as 5%, to find the bankroll for. Unless another is given, the session
    starts with that.

    aim: An aim, such as `four-of-a-kind+`, whose droughts are wanted.

    bet: How many coins the pays are for, which together are one credit; one if absent.

    luck: The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    pity: An aim that is to come at least once in so many deals, in place of luck: `AIM=N`, or a map from the
    one to the other.

    seed: The seed for a game that has to be sampled. Without one, a seed is picked and reported.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("session", given(locals()), reports.SessionReport)


def strategy(
    *,
    lines: int | str | None = None,
    cards: str | Iterable[str] | None = None,
    keep: str | int | Iterable[str | int] | None = None,
    bet: int | str | None = None,
    luck: float | str | None = None,
    rate: Mapping[str, float | str] | Iterable[str] | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.StrategyReport:
    """Makes a strategy card for a video-poker game, and says which of its lines applies to a hand. The rules
    must have pays. The last few cards are remembered, so asking about hand after hand is quick.

    lines: The most lines that the card may have; as many as are worth learning if absent.

    cards: A hand to look up on the card.

    keep: The cards that someone kept of it, to be graded in place of the card's own hold. An empty list, or
    `none`, keeps nothing.

    bet: How many coins the pays are for; one if absent.

    luck: The luck of the deal and of the draw, in place of the rules' `[dealer]`; 0 is fair.

    rate: How often kinds are to come, in place of luck: a map from id to rate, or a list of `KIND=10%`.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("strategy", given(locals()), reports.StrategyReport)


def points(
    cards: str | Iterable[str],
    *,
    play: str | int | Iterable[str | int] | None = None,
    top: int | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.PointsReport:
    """Lists the plays of a hand that score most, each with its arithmetic.

    cards: The hand. A card may have marks, as in `Kh.glass`.

    play: Some of those cards, to score that play alone.

    top: How many plays to report; ten if absent.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("points", given(locals()), reports.PointsReport)


def plan(
    *,
    cards: str | Iterable[str] | None = None,
    target: float | str | Iterable[float] | None = None,
    dead: str | Iterable[str] | None = None,
    top: int | str | None = None,
    vs: RulesLike | None = None,
    vs_bonus: str | Iterable[str] | None = None,
    trials: int | str | None = None,
    seed: int | str | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.PlanReport:
    """Plans a round of plays and discards: the next move, and the chance of a target or the points to expect.

    cards: The hand. Without one, the round is still to be dealt.

    target: The points still needed. Of several, the moves are for the first. Without any, the goal is the
    most points.

    dead: Cards that are gone.

    top: How many moves to report; all that were valued if absent.

    vs: Other rules to set beside these, with the same plays, discards, cards and targets.

    vs_bonus: The bonuses that the other side has switched on, or `none`. Without `vs`, it has these rules
    otherwise.

    trials: Samples this many rounds for each figure, even where it could be exact.

    seed: The seed for any figure that is sampled. Without one, a seed is picked and reported.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("plan", given(locals()), reports.PlanReport)


def points_round(
    *,
    seed: int | str | None = None,
    target: float | str | None = None,
    dead: str | Iterable[str] | None = None,
    actions: Iterable[Mapping[str, Any]] | None = None,
    rules: RulesLike | None = None,
    rules_text: str | None = None,
    ranks: str | int | Iterable[str | int] | None = None,
    suits: str | int | Iterable[str | int] | None = None,
    deck: str | int | Iterable[str | int] | None = None,
    decks: int | str | None = None,
    jokers: int | str | None = None,
    add: str | int | Iterable[str | int] | None = None,
    remove: str | int | Iterable[str | int] | None = None,
    wild: str | int | Iterable[str | int] | None = None,
    deal: int | str | None = None,
    score: int | str | None = None,
    draws: int | str | None = None,
    max_discards: int | str | Iterable[int] | None = None,
    discard_limits: Iterable[int] | str | None = None,
    ace_low: bool | None = None,
    wrap: bool | None = None,
    with_: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    place: str | Iterable[str] | None = None,
    pay: Mapping[str, float] | Iterable[str] | str | None = None,
    to_one: bool = False,
    plays: int | str | None = None,
    level: Mapping[str, int] | Iterable[str] | str | None = None,
    bonus: str | Iterable[str] | None = None,
    fair: bool = False,
    order: Literal["listed", "rarity", "contains"] | None = None,
    suit_tiebreak: Literal["off", "after-kickers", "before-kickers", True, False] | None = None,
    side: Literal["high", "low"] | None = None,
    lang: Literal["en", "ja"] | None = None,
    effort: Literal["normal", "quick"] | None = None,
    threads: int | str | None = None,
    **unknown: NoReturn,
) -> reports.PointsRoundReport:
    """Replays a round of plays and discards from its seed and the moves so far.

    seed: The same seed gives the same cards. Without one, a seed is picked and reported.

    target: The points that win the round. Without them, it goes on to the last play.

    dead: Cards that are out of the deck from the start.

    actions: What has been done so far, in order.

    The other keywords change the rules, or say how to answer; see `Settings`.
    """
    return ask("points-round", given(locals()), reports.PointsRoundReport)
