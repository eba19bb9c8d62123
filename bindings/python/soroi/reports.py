"""The types of results. Generated from the JSON schema by bindings/generate; do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ._result import Hand, Result, Table

CountBy = Literal["scores", "contains"]

Rivals = Literal["good", "dealt"]

MoveKind = Literal["play", "discard"]


@dataclass(frozen=True, kw_only=True, repr=False)
class OddsReport(Table["OddsRow"]):
    """How often each kind comes, exactly."""

    _rows_field = "hands"

    total: int
    """The number of deals."""
    consistent: bool
    """Whether, above `high-card`, no kind is scored more often than the one below it."""
    hands: tuple[OddsRow, ...]
    """A row for each kind that some deal contains, strongest first."""
    out_of_order: tuple[OutOfOrder, ...]
    """The neighbours of which the upper is scored more often than the lower."""
    paradox: bool
    """Whether those neighbours are out of order either way round."""
    aim: AimReport | None = None
    """The chance of the aim, if there is one."""
    vs: Comparison | None = None
    """The odds under the other rules."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""
    by: CountBy | None = None
    """What the request counted by, if it said."""
    csv: str | None = None
    """The rows as CSV, if asked for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class OddsRow(Result):
    """One kind's exact odds."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    count: int
    """The fair deals that score as this kind."""
    contained: int
    """The fair deals that contain it, whatever they score as."""
    contained_probability: Fraction | float
    """Their share of the fair deals."""
    probability: Fraction | float
    """The chance of scoring as this kind, under the luck, the rates or the pity asked for."""
    fair_probability: Fraction
    """The same chance in a fair deal."""
    or_better: int
    """The fair deals that score as this kind or a better one."""
    or_better_probability: Fraction | float
    """The chance of this kind or a better one, under the luck, the rates or the pity asked for."""
    adjusted_contained_probability: float | None = None
    """By `contains`, under luck, rates or pity: the chance of containing it with that dealer."""
    fraction: Fraction | None = None
    """With `fractions`: `count` out of all deals."""
    or_better_fraction: Fraction | None = None
    """The same for `or_better`."""
    contained_fraction: Fraction | None = None
    """The same for `contained`."""
    vs: VsRow | None = None
    """The same kind under the other rules, if they have it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class VsRow(Result):
    """A kind's odds under the second set of rules."""

    count: int
    """The fair deals that score as this kind there."""
    probability: Fraction | float
    """Its chance there, under the luck, the rates or the pity asked for."""
    moved: int
    """How many places higher it ranks here than there, among the kinds that both have. Negative is lower."""


@dataclass(frozen=True, kw_only=True, repr=False)
class OutOfOrder(Result):
    """Two neighbours on the ladder, of which the upper is the more common."""

    upper: str
    """The id of the higher kind."""
    lower: str
    """The id of the kind below it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class AimReport(Result):
    """The chance of an aim under best play, draw by draw."""

    id: str
    """The aim, as a request takes it."""
    name: str
    """The same in words."""
    exact: bool
    """Whether every chance is exactly that of best play."""
    after: tuple[float, ...]
    """The chance with no draw, with one, and so on."""
    sampled: tuple[Sampled | None, ...]
    """For each of those, how it was sampled, or null if it is exact."""
    fair: AimReport | None = None
    """The same chances in a fair game, where the dealer is not fair."""
    discard_limits: tuple[int, ...]
    """The most cards that may be exchanged at each draw."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Sampled(Result):
    """How a figure was found by playing games from a seed. Best play can only do better than its strategy."""

    low: float
    """The low end of a 95% interval for what the strategy is truly worth."""
    high: float
    """The high end of that interval."""
    trials: int
    """The number of games."""
    seed: int
    """The seed that gives them."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Comparison(Table["OddsRow"]):
    """The odds under a second set of rules."""

    _rows_field = "hands"

    total: int
    """The number of deals."""
    hands: tuple[OddsRow, ...]
    """A row for each kind that some deal contains, in these rules' own order."""
    rules: RulesSummary
    """The rules, in brief."""
    beats: Beats | None = None
    """How a deal under the first rules fares against one under these, if both rank hands alike."""
    aim: AimReport | None = None
    """The chance of the aim, if there is one."""
    luck: float
    """The luck of their dealer; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """Their dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""


@dataclass(frozen=True, kw_only=True, repr=False)
class RulesSummary(Result):
    """The rules that a report was made under, in brief."""

    name: str
    """The name of the preset or file that the rules started from. It may be empty."""
    deck_size: int
    """The cards in the deck, copies and jokers included."""
    wilds: int
    """How many of them are wild."""
    deal: int
    """The cards that a player has in the end, the board included."""
    score: int
    """The cards that count."""
    board: int
    """How many of the cards dealt are shared."""
    use_hole: int | None
    """Exactly how many of a player's own cards play, where the rules say."""
    draws: int
    """How many times a player may exchange cards."""
    low: bool
    """Whether the lower ranks win within a kind."""
    split_pot: bool
    """Whether a second, low ladder takes half of the pot."""
    notes: tuple[str, ...]
    """Sentences on what may surprise whoever wrote the rules, such as a kind that they leave no room for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Beats(Result):
    """A deal from one deck against a deal from another, kickers counted."""

    exact: bool
    """Whether every deal of both decks was judged."""
    win_probability: float
    """The chance that the deal under the first rules is the stronger."""
    tie_probability: float
    """The chance that the two are equal."""
    loss_probability: float
    """The chance that it is the weaker."""
    margin: float | None = None
    """For a sample, a 95% margin that holds for each of the chances."""
    trials: int | None = None
    """The deals that were sampled from a deck."""
    seed: int | None = None
    """The seed of that sample."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Rate(Result):
    """How often the dealer was told to deal one kind."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    rate: float
    """The chance that a deal scores as it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PityReport(Result):
    """The aim that the dealer promises, and how soon."""

    aim: str
    """The aim, as a request takes it."""
    name: str
    """The same in words."""
    deals: int
    """Any so many deals in a row have one that meets it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Known(Result):
    """What a request said of the deal, with cards as Soroi writes them."""

    held: tuple[str, ...]
    """The cards that the player holds."""
    board: tuple[str, ...]
    """The shared cards dealt so far."""
    dead: tuple[str, ...]
    """The cards that are out of the deck."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SimulateReport(Table["SimulateRow"]):
    """How often each kind came in a seeded sample."""

    _rows_field = "hands"

    trials: int
    """The number of deals."""
    seed: int
    """The seed that gives these deals."""
    hands: tuple[SimulateRow, ...]
    """A row for each kind that some deal contains, strongest first."""
    ranked_by_sample: bool
    """Whether the ladder's order came from a sample, and not from exact counts."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""
    csv: str | None = None
    """The rows as CSV, if asked for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SimulateRow(Result):
    """One kind's share of a sample."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    count: int
    """The trials that scored as this kind."""
    probability: float
    """Their share of the trials."""
    low: float
    """The low end of a 95% interval for the true chance."""
    high: float
    """The high end of that interval."""
    exact_probability: float | None = None
    """The exact chance under the luck, the rates or the pity asked for, where it is quick to count."""
    exact_fair_probability: float | None = None
    """The exact chance in a fair deal, where it is quick to count."""
    fair: Estimate | None = None
    """A fair sample of the same size, where the deal is not fair and there is no exact chance."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Estimate(Result):
    """A chance found by sampling."""

    probability: float
    """The share of the sample."""
    low: float
    """The low end of a 95% interval for the true chance."""
    high: float
    """The high end of that interval."""


@dataclass(frozen=True, kw_only=True, repr=False)
class HandReport(Hand):
    """The best hand among some cards."""

    hand: str
    """The id of the kind scored."""
    name: str
    """Its name."""
    ranks: tuple[str, ...]
    """The ranks as played, most telling first."""
    cards: tuple[str, ...]
    """The cards that count, in the same order."""
    strength: int
    """The higher wins. Any suit tie-break is included."""
    played: tuple[Played, ...]
    """What each of the cards that count does."""
    pay: float | None = None
    """What the kind pays for a stake of one, where the rules say."""
    low: HandReport | None = None
    """Only where the pot is split: the best low hand, or null if the cards make none."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Played(Result):
    """One of the cards that count in a hand."""

    card: str
    """The card held."""
    plays_as: str
    """The card that it stands for: itself, unless it has a choice."""
    wild: bool
    """Whether it had a choice of faces, as a joker or `9_` has."""
    kicker: bool
    """Whether it only breaks ties, and is no part of the kind."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ShowdownReport(Table["HandReport"]):
    """Who wins, with what, and why."""

    _rows_field = "players"

    winners: tuple[int, ...]
    """The seats that win, from 0. Several share the win. Where the pot is split, they win the high half."""
    low_winners: tuple[int, ...] | None = None
    """Only where the pot is split: the seats that win the low half, which are none if nobody has a low."""
    shares: tuple[float, ...] | None = None
    """Only where the pot is split: each seat's share of it."""
    players: tuple[HandReport, ...]
    """Each player's best hand, by seat."""
    reason: str
    """One sentence on why the best hand won, or why the best hands tied. A split pot has one for each half."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ReachReport(Table["ReachRow"]):
    """What a hand is close to."""

    _rows_field = "reaches"

    hand: str
    """The id of the kind that the hand scores as it stands."""
    name: str
    """That kind's name."""
    reaches: tuple[ReachRow, ...]
    """Each stronger kind within two cards, strongest first."""
    lamps: tuple[str, ...]
    """The ids of the lamps that are lit, in the order that they claim an out."""
    marks: dict[str, str]
    """For each unseen card that is an out, the id of the first lamp that it is an out for."""
    lamp_details: tuple[LampRow, ...]
    """More on each of `lamps`, in the same order."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ReachRow(Result):
    """A kind above the one scored that needs only one or two more cards."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    need: int
    """The fewest unseen cards that would make it: 1 or 2."""
    using: tuple[str, ...]
    """The held cards that serve in some nearest way to make it."""
    outs: tuple[str, ...]
    """The unseen cards that lower the need. Copies are listed once."""
    outs_left: int
    """How many unseen cards those are, counting each copy."""
    keep: tuple[str, ...]
    """The best hold for it."""
    probability: Fraction | float
    """The chance that one draw to that hold contains it, under the luck or the rates asked for."""
    fair_probability: Fraction
    """The same chance in a fair draw: `ways` out of `total`."""
    ways: int
    """The draws to that hold that contain it."""
    total: int
    """All the draws to that hold."""
    lamp: str | None
    """The id of the lamp that it lights, if it is near enough to light one."""
    fraction: Fraction | None = None
    """With `fractions`: `ways` out of `total`."""


@dataclass(frozen=True, kw_only=True, repr=False)
class LampRow(Result):
    """A hint to light."""

    id: str
    """`straight-flush`, `flush`, `straight`, `bigger-group`, `second-group`, `pair`, or another kind's id."""
    name: str
    """Its name."""
    reaches: tuple[str, ...]
    """The ids of the reaches that light it."""
    outs: tuple[str, ...]
    """The outs of those reaches."""
    outs_left: int
    """How many unseen cards those are, counting each copy."""
    using: tuple[str, ...]
    """The held cards that serve them."""


@dataclass(frozen=True, kw_only=True, repr=False)
class HoldReport(Table["HoldRow"]):
    """The ways to hold a hand."""

    _rows_field = "holds"

    holds: tuple[HoldRow, ...]
    """The holds, best first. Of equal ones, the one that keeps more cards is first, then the one with higher
    cards."""
    choices: int
    """How many holds there are, whatever `top` left out."""
    grade: HoldGrade | None = None
    """With `keep`: how that hold compares with the best."""
    exact: bool
    """Whether every value is exactly that of best play. If not, each hold has `sampled`."""
    discard_limits: tuple[int, ...]
    """The most cards that may be exchanged at each draw, the first being this one."""
    goal: HoldGoal
    """What `value` measures."""
    goal_name: str
    """The same in words."""
    players: int | None = None
    """Where the goal is the pot: how many play, the holder included."""
    against: Rivals | None = None
    """How the rivals for it play."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class HoldRow(Table["HoldOutcome"]):
    """One choice of cards to keep, and all that can come of it."""

    _rows_field = "hands"

    keep: tuple[str, ...]
    """The cards kept."""
    discard: tuple[str, ...]
    """The cards thrown away. They are not drawn again."""
    value: float
    """What the hold is worth, under the luck or the rates asked for."""
    fair_value: float
    """What it is worth in a fair draw."""
    loss: float
    """What it gives up against the best hold."""
    total: int
    """The ways that the next draw can fall."""
    hands: tuple[HoldOutcome, ...]
    """A row for each kind that some draw scores as, strongest first. There are none if more draws follow, or if
    a hand of over ten cards has too many holds to count them."""
    sampled: Sampled | None = None
    """How `value` was sampled, unless it is exact. The best holds get the most games."""
    fair_sampled: Sampled | None = None
    """How `fair_value` was sampled, where the dealer is not fair and it is not exact."""
    endings: SampledEndings | None = None
    """Where there are no `hands`, the best three holds have a sample of how they end."""
    fraction: Fraction | None = None
    """With `fractions`, an aim and one draw: `fair_value` in lowest terms."""


@dataclass(frozen=True, kw_only=True, repr=False)
class HoldOutcome(Result):
    """How often a hold ends as one kind."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    count: int
    """The fair draws that score as this kind."""
    probability: Fraction | float
    """Its chance, under the luck or the rates asked for."""
    fair_probability: Fraction
    """Its chance in a fair draw."""
    fraction: Fraction | None = None
    """With `fractions`: `count` out of all draws."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SampledEndings(Table["SampledEnding"]):
    """How a sample of games ended."""

    _rows_field = "hands"

    trials: int
    """The number of games."""
    seed: int
    """The seed that gives them."""
    hands: tuple[SampledEnding, ...]
    """A row for each kind that some game ended as, strongest first."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SampledEnding(Result):
    """How often a sample of games ended as one kind."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    probability: float
    """Its share of the games."""
    low: float
    """The low end of a 95% interval for the true chance."""
    high: float
    """The high end of that interval."""


@dataclass(frozen=True, kw_only=True, repr=False)
class HoldGrade(Result):
    """How a hold compares with the best."""

    keep: tuple[str, ...]
    """The cards kept."""
    best: bool
    """Whether no hold is worth more. Where values are sampled, it is whether the sample cannot tell the two
    apart."""
    value: float
    """What the hold is worth."""
    cost: float
    """What it gives up against the best."""
    best_keep: tuple[str, ...]
    """What the best hold keeps."""
    best_value: float
    """What that is worth."""


HoldGoal = Literal["aim", "pay", "points", "winning"]


@dataclass(frozen=True, kw_only=True, repr=False)
class PaybackReport(Table["PaybackRow"]):
    """What a video-poker game returns under best play."""

    _rows_field = "hands"

    return_: float
    """The mean pay for a stake of one."""
    sampled: Sampled | None = None
    """How it was sampled, as it is where there are several draws."""
    variance: float
    """The variance of that pay."""
    hands: tuple[PaybackRow, ...]
    """A row for each kind that some deal contains, strongest first."""
    rules: RulesSummary
    """The rules, in brief."""
    exact: bool
    """Whether the figures are exactly those of best play."""
    discard_limits: tuple[int, ...]
    """The most cards that may be exchanged at each draw."""
    bet: int
    """How many coins the pays are for."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    fair_return: float | None = None
    """Under luck or rates, the return without them."""
    fair_sampled: Sampled | None = None
    """How that was sampled, if it was."""
    aim: PaybackAim | None = None
    """The game as played for the aim."""
    vs: PaybackComparison | None = None
    """The game under the other rules."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PaybackRow(Result):
    """One kind's part in the return."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    pay: float
    """What it pays for the whole bet."""
    probability: float
    """The chance that a game ends with it."""
    low: float | None = None
    """The low end of a 95% interval for that chance, if it is sampled."""
    high: float | None = None
    """The high end of that interval."""
    contribution: float
    """What it adds to the return."""
    fair_probability: float | None = None
    """Under luck or rates, its chance without them."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PaybackAim(Table["PaybackRow"]):
    """A game in which every hold is the likeliest to meet an aim, and of equal ones the one that pays best."""

    _rows_field = "hands"

    aim: str
    """The aim, such as `straight-flush+`."""
    name: str
    """The aim in words."""
    probability: float
    """The chance that such a game ends with it."""
    best_play_probability: float
    """The same chance under best play."""
    return_: float
    """The mean pay for a stake of one."""
    cost: float
    """How much less that is than under best play."""
    variance: float
    """The variance of the pay."""
    hands: tuple[PaybackRow, ...]
    """The same rows as under best play."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PaybackComparison(Table["PaybackRow"]):
    """What a second set of rules returns under best play."""

    _rows_field = "hands"

    return_: float
    """The mean pay for a stake of one."""
    sampled: Sampled | None = None
    """How it was sampled, as it is where there are several draws."""
    variance: float
    """The variance of that pay."""
    hands: tuple[PaybackRow, ...]
    """A row for each kind that some deal contains, in these rules' own order."""
    rules: RulesSummary
    """The rules, in brief."""
    bet: int
    """How many coins their pays are for."""
    luck: float
    """The luck of their dealer; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """Their dealer's rates, if it has any."""


@dataclass(frozen=True, kw_only=True, repr=False)
class DealReport(Table["Deal"]):
    """Hands dealt from one seed."""

    _rows_field = "deals"

    seed: int
    """The seed that gives these hands."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    aim: str | None = None
    """The aim that every deal meets, if one was asked for."""
    deals: tuple[Deal, ...]
    """The hands, in the order dealt."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(Hand):
    """One hand, as it was dealt and as it scores."""

    hand: str
    """The id of the kind scored."""
    name: str
    """Its name."""
    ranks: tuple[str, ...]
    """The ranks as played, most telling first."""
    cards: tuple[str, ...]
    """The cards that count, in the same order."""
    strength: int
    """The higher wins. Any suit tie-break is included."""
    played: tuple[Played, ...]
    """What each of the cards that count does."""
    pay: float | None = None
    """What the kind pays for a stake of one, where the rules say."""
    low: HandReport | None = None
    """Only where the pot is split: the best low hand, or null if the cards make none."""
    dealt: tuple[str, ...]
    """The cards in the order dealt. Where the rules have a board, the player's own come first."""
    seed: int
    """The seed of the run of deals that this one belongs to."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    aim: str | None = None
    """The aim that every deal meets, if one was asked for."""
    forced: bool | None = None
    """Under pity: whether this deal was made to meet its aim."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TuneReport(Result):
    """The luck at which an aim has a wanted chance."""

    luck: float
    """The luck, nearest to 0, that gives the chance."""
    aim: str
    """The aim, such as `two-pair+`."""
    name: str
    """The aim in words."""
    probability: float
    """The aim's chance at that luck."""
    fair_probability: float
    """Its chance in a fair deal."""
    sampled: Sampled | None = None
    """How the chance at that luck was sampled, unless it is exact."""
    fair_sampled: Sampled | None = None
    """The same for the fair chance."""
    discard_limits: tuple[int, ...]
    """The limit on discards at each draw that comes before these chances. It is empty where they are those of
    the deal."""
    notes: tuple[str, ...]
    """Sentences on what was tuned, and how."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""


@dataclass(frozen=True, kw_only=True, repr=False)
class EquityReport(Table["EquityRow"]):
    """How the pot is shared."""

    _rows_field = "players"

    exact: bool
    """Whether every deal was counted."""
    total: int
    """The number of deals, or of trials in a sample."""
    players: tuple[EquityRow, ...]
    """Each player's results, by seat."""
    seed: int | None = None
    """The seed of a sample."""
    margin: float | None = None
    """For a sample, a 95% margin that holds for any one of its chances."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class EquityRow(Table["Ending"]):
    """One player's share of the pot. Shares and chances follow the ranges' weights; exact counts ignore them.
    Where the pot is split, the wins, ties and `hands` are those of the high half."""

    _rows_field = "hands"

    range: str
    """The hand or range."""
    combinations: int
    """The ways to deal it once the board, the dead cards and the named hands are out."""
    equity: float
    """The share of the pot."""
    low: float | None = None
    """For a sample, the low end of a 95% interval for that share."""
    high: float | None = None
    """The high end of that interval."""
    wins: int
    """The deals won outright."""
    ties: int
    """The deals whose pot is shared."""
    win_probability: float
    """The chance of winning outright."""
    tie_probability: float
    """The chance of sharing the pot."""
    hands: tuple[Ending, ...]
    """Each kind that the player can end with, strongest first."""
    drawn: tuple[float, ...] = ()
    """The cards that the player takes at each draw, on average: all 0 for one who stands pat, and none without
    draws."""
    outs: tuple[str, ...] | None = None
    """The last cards that win outright, if one card is to come, every hand is named, and this one trails."""
    split_outs: tuple[str, ...] | None = None
    """The last cards that give a share of the pot, whenever there are `outs` to list."""
    spelled_out: tuple[str, ...] | None = None
    """The classes of hand that words such as `15%` came to, best first."""
    scoops: int | None = None
    """Where the pot is split: the deals in which the player takes all of it."""
    scoop_probability: float | None = None
    """The chance of that."""
    high_equity: float | None = None
    """The share of the whole pot won with the high hand, which takes all when nobody has a low."""
    low_equity: float | None = None
    """The share of the whole pot won with the low hand. The two add up to `equity`."""
    low_probability: float | None = None
    """The chance of ending with a low."""
    low_hands: tuple[Ending, ...] | None = None
    """Each kind of low that the player can end with, strongest first."""
    starting_hands: tuple[StartingHandRow, ...] | None = None
    """With `by_hand`: each class of hand in a range, best first. A player with known cards has none."""
    made: tuple[Ending, ...] | None = None
    """With `by_hand` and a board: each kind made so far, and its exact share of the hands left in the range."""
    low_made: tuple[Ending, ...] | None = None
    """The same for the low half."""
    next_cards: tuple[NextCardRow, ...] | None = None
    """With `by_hand` and a board that is begun but not finished: the equity after each card that can come next."""
    win_fraction: Fraction | None = None
    """With `fractions`, where every deal is counted and weighs the same: `wins` out of them all."""
    tie_fraction: Fraction | None = None
    """The same for `ties`."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Ending(Result):
    """How often a player ends with one kind."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    probability: float
    """The chance of ending with it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class StartingHandRow(Result):
    """The equity of a class of hands, such as `AKs`, `77` or `AAKKds`."""

    hand: str
    """The word for it in a range."""
    row: str | None
    """For two ordinary cards, the rank of its row in the usual grid: the higher if it is suited, else the lower."""
    column: str | None
    """The rank of its column."""
    combinations: int
    """The ways to deal those of its hands that are in the range, once the known cards are out."""
    equity: float
    """The share of the pot that the player wins with it."""
    low: float | None = None
    """For a sample, the low end of a 95% interval for that share."""
    high: float | None = None
    """The high end of that interval."""


@dataclass(frozen=True, kw_only=True, repr=False)
class NextCardRow(Result):
    """A player's equity once one more card is on the board."""

    card: str
    """The card."""
    equity: float
    """The share of the pot once it has come."""
    change: float
    """How much more that is than now."""
    low: float | None = None
    """If it was sampled, the low end of a 95% interval for that share."""
    high: float | None = None
    """The high end of that interval."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TableReport(Table["TableRow"]):
    """How hands fare at a table."""

    _rows_field = "hands"

    players: int
    """How many play."""
    exact: bool
    """Whether every table was counted."""
    trials: int | None = None
    """The tables in a sample."""
    seed: int | None = None
    """The seed of a sample."""
    margin: float | None = None
    """For a sample, a 95% margin that holds for any one of its chances."""
    split: float
    """The chance that more than one player takes some of the pot."""
    hands: tuple[TableRow, ...]
    """A row for each kind that someone ended with, strongest first."""
    low_hands: tuple[TableRow, ...] | None = None
    """The same for the low half of a split pot. The last row is of the hands that have no low."""
    drawn: tuple[float, ...]
    """The cards that a player takes at each draw, on average."""
    bad_beat: BadBeatReport | None = None
    """How often the bad beat comes, if one was asked about."""
    vs: TableReport | None = None
    """The same table under the other rules."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""
    csv: str | None = None
    """The rows as CSV, if asked for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TableRow(Result):
    """How one kind fares at a table."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    probability: float
    """The chance that a given player ends with it."""
    someone: float
    """The chance that at least one player does."""
    wins: float
    """The chance that the best hand at the table is of this kind."""
    beaten: float
    """The chance that someone has it and loses."""
    holds_up: float
    """The mean share of the whole pot of a player who has it."""
    holds_up_margin: float | None = None
    """For a sample, a 95% margin for that share."""


@dataclass(frozen=True, kw_only=True, repr=False)
class BadBeatReport(Result):
    """How often a hand, or a better one, loses."""

    id: str
    """The id of the least hand's kind."""
    name: str
    """Its name."""
    cards: tuple[str, ...]
    """That hand, or nothing if any of the kind counts."""
    both_hole_cards: bool
    """Whether the loser and the winner must each play two hole cards."""
    probability: float
    """The chance at one table."""
    low: float | None = None
    """For a sample, the low end of a 95% interval for it."""
    high: float | None = None
    """The high end of that interval."""


@dataclass(frozen=True, kw_only=True, repr=False)
class RulesReport(Table["KindInfo"]):
    """The rules in force: as a file to edit, and spelled out for a user interface."""

    _rows_field = "hands"

    name: str
    """The name of the preset or file that the rules started from. It may be empty."""
    deck_size: int
    """The cards in the deck, copies and jokers included."""
    wilds: int
    """How many of them are wild."""
    deal: int
    """The cards that a player has in the end, the board included."""
    score: int
    """The cards that count."""
    board: int
    """How many of the cards dealt are shared."""
    use_hole: int | None
    """Exactly how many of a player's own cards play, where the rules say."""
    draws: int
    """How many times a player may exchange cards."""
    low: bool
    """Whether the lower ranks win within a kind."""
    split_pot: bool
    """Whether a second, low ladder takes half of the pot."""
    notes: tuple[str, ...]
    """Sentences on what may surprise whoever wrote the rules, such as a kind that they leave no room for."""
    max_discards: int
    """The most cards that a player may exchange at the first draw."""
    discard_limits: tuple[int, ...]
    """The same for each draw that the rules have."""
    ace_low: bool
    """Whether the top rank also plays below the lowest."""
    toml: str
    """The rules file, which loads back to the same rules."""
    file: dict[str, Any]
    """The same file as JSON, as a request's `rules` takes it."""
    ranks: tuple[str, ...]
    """The names of the ranks, from low to high."""
    suits: tuple[SuitInfo, ...]
    """The suits, from low to high."""
    cards: tuple[CardInfo, ...]
    """Every rank of every suit, suit by suit, then the joker and any odd cards. A card that the deck lacks has
    no copies."""
    hands: tuple[KindInfo, ...]
    """The ladder, strongest first. It ends with `high-card`."""
    low_hands: tuple[KindInfo, ...]
    """The ladder that takes the low half of a split pot, if there is one."""
    usual_ladders: UsualLadders
    """Ladders of low hands made for this deck and size of hand, to put in a rules file."""
    set_aside: tuple[SetAsideInfo, ...]
    """The `optional` hands that do not fit the deck or the deal. They stay in `toml` and `file`."""
    conventions: tuple[str, ...]
    """The conventions in force, a sentence each: the length of a straight, the low ace, ties and odd cards."""
    has_points: bool
    """Whether anything gives chips, so that a play has points."""
    plays: int
    """How many plays a round for points has."""
    targets: tuple[float, ...]
    """The points that its rounds ask for, if the rules say."""
    chips: tuple[float, ...]
    """The chips of each rank, if the ranks have any."""
    marks: tuple[Named, ...]
    """The marks that a card may have, each with the name of its first bonus."""
    marked_cards: tuple[str, ...]
    """The deck's cards that have marks."""
    bonuses: tuple[BonusInfo, ...]
    """Every bonus, on or off."""
    builtin_hands: tuple[Named, ...]
    """The kinds whose id alone brings a pattern."""
    presets: tuple[Named, ...]
    """The presets."""
    priced_presets: tuple[str, ...]
    """The ids of the presets that have pays, as video poker does."""
    points_presets: tuple[str, ...]
    """The ids of those that have points."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SuitInfo(Result):
    """A suit."""

    name: str
    """Its name in a card, such as `s`."""
    symbol: str | None
    """Its symbol, such as ♠ or ★, if it has one."""


@dataclass(frozen=True, kw_only=True, repr=False)
class CardInfo(Result):
    """A card, and how many of it the deck has."""

    name: str
    """The card as Soroi writes it."""
    rank: int | None
    """Its rank's place in `ranks`. A joker or an odd card has none."""
    suit: int | None
    """Its suit's place in `suits`. A joker or an odd card has none."""
    copies: int
    """How many the deck has."""
    wild: bool
    """Whether it is wild."""
    label: str
    """Its name for people: that of its `[[card]]` table, or else `name`."""
    ranks: tuple[int, ...]
    """The places in `ranks` of those that it may stand for."""
    suits: tuple[int, ...]
    """The places in `suits` of those that it may stand for."""


@dataclass(frozen=True, kw_only=True, repr=False)
class KindInfo(Result):
    """A kind on the ladder."""

    id: str
    """The kind's id."""
    name: str
    """Its name."""
    pay: float | None
    """What it pays for a stake of one, where the rules say."""
    points: KindPoints | None = None
    """What a play of it starts from, where the rules give points."""
    pattern: dict[str, Any]
    """Its pattern keys, spelled out even if it is built in."""
    example: tuple[str, ...] | None
    """Cards that make it. There are none if no deal contains it."""
    meaning: str
    """What it takes, in a sentence."""


@dataclass(frozen=True, kw_only=True, repr=False)
class KindPoints(Result):
    """What a play of some kind starts from."""

    chips: float
    """The chips, at its level."""
    mult: float
    """The multiplier, at its level."""
    level: int
    """The level, from 1."""


@dataclass(frozen=True, kw_only=True, repr=False)
class UsualLadders(Result):
    """Low hands as a rules file's tables."""

    low: tuple[dict[str, Any], ...]
    """The `hand` tables of a game in which the lowest hand wins. They go with `game.low`."""
    low_half: tuple[dict[str, Any], ...]
    """The `low_hand` tables of a split pot."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SetAsideInfo(Result):
    """A hand that is kept in the rules, but is not on the ladder."""

    id: str
    """The hand's id."""
    name: str
    """Its name."""
    reason: str
    """Why it does not fit."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Named(Result):
    """Something to pick from a list."""

    id: str
    """The id that requests and files use."""
    name: str
    """The name for people."""


@dataclass(frozen=True, kw_only=True, repr=False)
class BonusInfo(Result):
    """A `[[bonus]]` table."""

    id: str
    """The id that `bonus` takes."""
    name: str
    """Its name."""
    meaning: str
    """What it does, in a sentence or two."""
    marks: tuple[str, ...]
    """The marks that it is for."""
    active: bool
    """Whether it is on without being named."""
    times_on: int
    """How many times it is on."""


@dataclass(frozen=True, kw_only=True, repr=False)
class RoundReport(Table["RoundSeat"]):
    """A round as one seat sees it."""

    _rows_field = "seats"

    seed: int
    """The seed that gives this round. Whoever has it can work out every card."""
    phase: RoundPhase
    """What the round is waiting for."""
    turn: int | None
    """The seat that is to exchange, if one is."""
    draws_left: tuple[int, ...]
    """The most cards that this seat may exchange at each draw that it has yet to make. `hold` takes the list as
    `discard_limits`, with its length as `draws`."""
    stock: int
    """How many cards are in the stock."""
    board: tuple[str, ...]
    """The shared cards."""
    dead: tuple[str, ...]
    """The cards that this seat knows it cannot draw, as `reach` and `hold` take them."""
    seats: tuple[RoundSeat, ...]
    """What this seat can see of each seat."""
    showdown: ShowdownReport | None
    """The result, once the round is over."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    record: tuple[dict[str, Any], ...] | None = None
    """With `record`: the actions so far, each computer's as the exchange that it made. They replay in any later
    release."""


RoundPhase = Literal["deal", "exchange", "showdown", "over"]


@dataclass(frozen=True, kw_only=True, repr=False)
class RoundSeat(Result):
    """One player. Until the showdown, `cards`, `drawn` and `hand` are null to every other seat."""

    cards: tuple[str, ...] | None
    """The player's own cards. A card that was drawn lies where the discard did."""
    drawn: tuple[str, ...] | None
    """Those of them that came in the last exchange."""
    hand: HandReport | None
    """The best hand among them and the board."""
    exchanged: int | None
    """How many cards the player exchanged at their last turn, once they have had one."""
    exchanges: tuple[int, ...]
    """The same for each of their turns so far."""
    unadvised: bool
    """Whether the computer stood pat here because it could not work out the best hold."""
    misses: int | None = None
    """Under pity: how many of the player's deals in a row have missed its aim, this one included. It is hidden
    with the cards."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SweepReport(Table["SweepRow"]):
    """The odds of each deck in a family."""

    _rows_field = "rows"

    varied: tuple[SweepSetting, ...]
    """What was varied, in the order given."""
    rows: tuple[SweepRow, ...]
    """A row for each deck, the first setting changing slowest."""
    swaps: tuple[SweepSwap, ...]
    """Each place where one step of a setting makes two kinds change places by rarity."""
    by: CountBy
    """What the kinds are ordered by."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SweepSetting(Result):
    """A setting that was varied."""

    name: str
    """Its name, such as `suits`."""
    values: tuple[int, ...]
    """The values that it took."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SweepRow(Table["OddsRow"]):
    """One deck: its odds, or else its `error`."""

    _rows_field = "hands"

    settings: dict[str, int]
    """The value of each varied setting, by name."""
    total: int | None = None
    """The number of deals."""
    hands: tuple[OddsRow, ...] | None = None
    """A row for each kind that some deal contains, in the order of the ladder."""
    order: tuple[str, ...] | None = None
    """The ids of those kinds, as ranking by rarity orders them."""
    order_probabilities: tuple[float, ...] | None = None
    """For each of those, the chance that it is ranked by: that of scoring as it once the ladder is in this
    order, or else that of containing it."""
    order_fractions: tuple[Fraction, ...] | None = None
    """With `fractions`: the same in lowest terms."""
    ties: tuple[tuple[str, ...], ...] | None = None
    """Each run of neighbours in `order` whose chances are exactly equal."""
    paradox: bool | None = None
    """Whether some neighbours in `order` are out of order either way round."""
    consistent: bool | None = None
    """Whether, above `high-card`, no kind in `hands` is scored more often than the one below it."""
    luck: float | None = None
    """The luck of the rules' own dealer, which `hands` follow. The order is always that of a fair deal."""
    rates: tuple[Rate, ...] | None = None
    """The same dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    rules: RulesSummary | None = None
    """The rules, in brief."""
    file: dict[str, Any] | None = None
    """This deck's rules, as a rules file written as JSON."""
    error: ApiError | None = None
    """Why these rules cannot be built or counted."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ApiError(Result):
    """Why a request got no answer."""

    kind: ApiErrorKind
    """The broad cause."""
    message: str
    """What is wrong and how to mend it. It is safe to print."""
    faults: tuple[ApiFault, ...]
    """Every fault in a set of rules. Empty for other kinds of error."""
    code: str
    """The exact cause, such as `unknown-card`, for a program to match on. It never changes between releases."""


ApiErrorKind = Literal["input", "rules", "over-budget", "unsupported", "cancelled"]


@dataclass(frozen=True, kw_only=True, repr=False)
class ApiFault(Result):
    """One thing that is wrong with a set of rules, and where."""

    key: str
    """The key at fault, such as `deck.suits` or `hand[2].groups`. Empty for a fault of syntax."""
    line: int | None
    """The line in the rules file, from 1, if the value came from TOML."""
    column: int | None
    """The column in that line, in characters from 1."""
    message: str
    """What is wrong, without the place."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SweepSwap(Result):
    """Two kinds that change places between two decks that are one step apart."""

    rises: str
    """The id of the kind that is the higher after the step."""
    falls: str
    """The id of the kind that it passes."""
    setting: str
    """The name of the setting that changes."""
    from_: int
    """The place in `rows` of the deck before the step."""
    to: int
    """The place of the deck after it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PriceReport(Table["PriceTable"]):
    """Pay tables for a wanted return."""

    _rows_field = "tables"

    target: float
    """The return that was asked for."""
    tables: tuple[PriceTable, ...]
    """The best few, nearest to the target first. There is at least one."""
    varied: tuple[str, ...]
    """The ids of the kinds whose pays were varied, strongest first. Empty for a table from nothing."""
    exhaustive: bool
    """Whether every table was weighed or ruled out, so that none is nearer."""
    out_of_reach: bool
    """Whether the target is missed even with every varied row as high as it can go."""
    rules: RulesSummary
    """The rules, in brief."""
    bet: int
    """How many coins the pays are for."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PriceTable(Table["PaybackRow"]):
    """One table of pays, and what it returns under best play."""

    _rows_field = "hands"

    return_: float
    """The mean pay for a stake of one."""
    variance: float
    """The variance of that pay."""
    hands: tuple[PaybackRow, ...]
    """A row for each kind that some deal contains, strongest first."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SessionReport(Table["ResultPercentile"]):
    """How many games in a row go. A result is the credits at the end, less those at the start."""

    _rows_field = "percentiles"

    games: int
    """How many games are played, unless the credits run out."""
    exact: bool
    """Whether every figure is exact. If not, there is `sampled`."""
    return_: float | None = None
    """With pays: what one game pays for its stake, in the long run."""
    mean: float | None = None
    """With pays: the mean result."""
    ahead: float | None = None
    """With pays: the chance of ending above the start."""
    bankroll: float | None = None
    """The bankroll that was given, or else the safe one."""
    ruin: float | None = None
    """The chance of falling under one credit from that."""
    risk: float | None = None
    """The risk that was asked about."""
    safe_bankroll: float | None = None
    """The least whole bankroll that goes broke with no more than that chance."""
    percentiles: tuple[ResultPercentile, ...]
    """With pays: the results at 1, 5, 25, 50, 75, 95 and 99 sessions in a hundred."""
    spread: tuple[ResultBand, ...]
    """With pays: every result, in bands of one width from the lowest, for a chart."""
    aim: SessionAim | None = None
    """How the aim comes, if there is one."""
    sampled: SessionSample | None = None
    """How far off the figures may be, where one game is known only from a sample."""
    rules: RulesSummary
    """The rules, in brief."""
    discard_limits: tuple[int, ...]
    """The most cards that may be exchanged at each draw."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    pity: PityReport | None = None
    """The dealer's pity, if it has any."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ResultPercentile(Result):
    """A result that some share of sessions do not pass."""

    percent: int
    """That share, in a hundred."""
    result: float
    """The least such result."""


@dataclass(frozen=True, kw_only=True, repr=False)
class ResultBand(Result):
    """Some neighbouring results."""

    from_: float | None
    """The lowest of them, or null if the band takes all that are lower."""
    to: float | None
    """The highest, or null if it takes all that are higher."""
    probability: float
    """The chance of ending with one of them."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SessionAim(Result):
    """How an aim comes in a session. A drought is the longest run of games without it, were all the games
    played."""

    id: str
    """The aim, as a request takes it."""
    name: str
    """The same in words."""
    probability: float
    """Its chance in one game, in the long run."""
    at_least_once: float
    """The chance of meeting it before the games or the credits run out."""
    drought_median: int
    """The least length that the drought stays within half the time."""
    drought_95: int
    """The same for 95% of the time."""
    droughts: tuple[DroughtRow, ...]
    """Evenly spaced lengths of drought, for a chart."""


@dataclass(frozen=True, kw_only=True, repr=False)
class DroughtRow(Result):
    """One length of drought."""

    length: int
    """The length, in games."""
    probability: float
    """The chance that the drought is no longer."""


@dataclass(frozen=True, kw_only=True, repr=False)
class SessionSample(Result):
    """The sample that a session rests on, and a 95% margin for each figure. One that the report lacks has 0."""

    trials: int
    """The number of games in it."""
    seed: int
    """The seed that gives them."""
    mean: float
    """The margin of `mean`."""
    ahead: float
    """That of `ahead`."""
    ruin: float
    """That of `ruin`."""
    probability: float
    """That of the aim's `probability`."""
    at_least_once: float
    """That of the aim's `at_least_once`."""


@dataclass(frozen=True, kw_only=True, repr=False)
class StrategyReport(Table["StrategyRow"]):
    """A strategy card. The player takes the first line that any part of the hand fits."""

    _rows_field = "lines"

    line: int | None = None
    """With `cards`: the line that applies, from 1."""
    text: str | None = None
    """Its words."""
    keep: tuple[str, ...] | None = None
    """The cards that it keeps."""
    grade: HoldGrade | None = None
    """How the request's `keep`, or else the card's, compares with best play."""
    lines: tuple[StrategyRow, ...]
    """The lines. The last keeps as little as the rules allow."""
    return_: float
    """The mean pay for a stake of one, exactly, to a player who follows the card to the letter."""
    best_return: float
    """The same under best play."""
    slips: tuple[StrategySlip, ...]
    """The few hands on which the card loses most, the worst first."""
    rules: RulesSummary
    """The rules, in brief."""
    luck: float
    """The dealer's luck; 0 is fair."""
    rates: tuple[Rate, ...] | None = None
    """The dealer's rates, if it has any."""
    notes: tuple[str, ...]
    """How to read the card: which part to keep when several fit a line, and what its words mean."""


@dataclass(frozen=True, kw_only=True, repr=False)
class StrategyRow(Result):
    """One line of a strategy card."""

    line: int
    """Its number, from 1."""
    text: str
    """The cards to keep, in a player's words."""
    example: tuple[str, ...]
    """A hand that goes by it, with the cards to keep first. It is empty for a last line that no hand reaches."""
    keep: tuple[str, ...]
    """Those cards."""
    probability: float
    """The chance that a deal goes by it."""


@dataclass(frozen=True, kw_only=True, repr=False)
class StrategySlip(Result):
    """A hand on which a card does worse than best play."""

    cards: tuple[str, ...]
    """The hand."""
    line: int
    """The line that applies, from 1."""
    keep: tuple[str, ...]
    """What that keeps."""
    best_keep: tuple[str, ...]
    """What best play keeps."""
    cost: float
    """How much less the card's hold pays on average, for a stake of one."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PointsReport(Table["PlayReport"]):
    """The best plays of a hand."""

    _rows_field = "plays"

    plays: tuple[PlayReport, ...]
    """The plays, best first. One that only adds idle cards to another is left out."""
    cards: tuple[str, ...]
    """The hand."""
    bonuses: tuple[str, ...]
    """The names of the bonuses that were switched on by name."""
    rules: RulesSummary
    """The rules, in brief."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PlayReport(Result):
    """Some cards that are played for points."""

    cards: tuple[str, ...]
    """The cards played, in the order in which to lay them. Those that score come first."""
    hand: str
    """The id of the kind that they score as."""
    name: str
    """Its name."""
    points: float
    """Chips times the multiplier, rounded down."""
    chips: float
    """The chips in the end."""
    mult: float
    """The multiplier in the end."""
    level: int
    """The kind's level."""
    exact: bool
    """Whether the points are at most 2^53. Past that only their first 13 digits or so are right."""
    scored: tuple[str, ...]
    """The cards that score."""
    held: tuple[str, ...]
    """The cards held, in the order in which to hold them."""
    steps: tuple[PlayStep, ...]
    """The arithmetic, from the kind to the last bonus."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PlayStep(Result):
    """One line of a play's arithmetic. It adds chips, adds to the multiplier, and then multiplies that."""

    by: StepBy
    """What acts."""
    card: str | None = None
    """The card, if one acts."""
    place: int | None = None
    """Its place in the play's `cards`, or in `held`."""
    bonus: str | None = None
    """The id of the bonus, if one acts."""
    name: str
    """The name of the kind or the bonus. It is empty for a card's own chips."""
    again: int
    """How many times the card has acted before."""
    acts: int
    """1, or more where a card's many repeats stand as one step. That has only totals."""
    add_chips: float
    """The chips added."""
    add_mult: float
    """What is added to the multiplier."""
    times: float
    """What the multiplier is multiplied by."""
    chips: float
    """The chips so far."""
    mult: float
    """The multiplier so far."""


StepBy = Literal["hand", "scored", "held", "bonus"]


@dataclass(frozen=True, kw_only=True, repr=False)
class PlanReport(Table["PlanMove"]):
    """What the rest of a round is worth, and how to begin it."""

    _rows_field = "moves"

    exact: bool
    """Whether `value` is exactly that of best play."""
    value: float
    """The chance of reaching the target or, without one, the mean points."""
    goal: PlanGoal
    """What `value` measures."""
    target: float | None
    """The target, if there is one."""
    sampled: Sampled | None = None
    """How `value` was sampled, unless it is exact."""
    strategy: str | None = None
    """How the rounds were played, if any figure is sampled."""
    moves: tuple[PlanMove, ...]
    """For a hand, its moves, best first. A sample has only the few that were best in a first trial."""
    targets: tuple[TargetRow, ...]
    """The chance of each target, when it is played for. With no hand and none given, they are the rules' own,
    and some round figures from the spread."""
    spread: PointsSpread | None = None
    """With neither a hand nor a target, how a round's points are spread."""
    plays: int
    """The plays that are left."""
    discard_limits: tuple[int, ...]
    """The most cards that may be thrown at each discard that is left."""
    bonuses: tuple[str, ...]
    """The names of the bonuses that were switched on by name."""
    vs: PlanReport | None = None
    """The same round under the other rules."""
    rules: RulesSummary
    """The rules, in brief."""
    known: Known
    """The cards that were given."""
    notes: tuple[str, ...]
    """Sentences that a reader of the figures should see."""


PlanGoal = Literal["target", "points"]


@dataclass(frozen=True, kw_only=True, repr=False)
class PlanMove(Result):
    """A move, and what the round is then worth."""

    action: MoveKind
    """What it does."""
    cards: tuple[str, ...]
    """The cards that leave the hand. Those of a play are in the order in which to lay them."""
    keep: tuple[str, ...]
    """Those that stay."""
    value: float
    """The chance of the target, or the mean points with its own."""
    loss: float
    """What it gives up against the best move."""
    hand: str | None = None
    """For a play, the id of its kind."""
    name: str | None = None
    """Its name."""
    points: float | None = None
    """The play's own points."""
    sampled: Sampled | None = None
    """How `value` was sampled, unless it is exact."""


@dataclass(frozen=True, kw_only=True, repr=False)
class TargetRow(Result):
    """The chance of one target."""

    target: float
    """The points."""
    value: float
    """The chance of reaching them."""
    exact: bool
    """Whether it is exactly that of best play."""
    sampled: Sampled | None = None
    """How it was sampled, unless it is exact."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PointsSpread(Result):
    """The points of a sample of rounds, each played for the most points on average."""

    games: int
    """The number of rounds."""
    seed: int
    """The seed that gives them."""
    margin: float
    """A 95% margin for the share of any one bar."""
    mean: float
    """Their mean points."""
    least: float
    """The fewest."""
    most: float
    """The most."""
    quantiles: tuple[PointsQuantile, ...]
    """The points that a twentieth of the rounds stay within, a quarter, and so on."""
    bars: tuple[PointsBar, ...]
    """The rounds by their points, from the fewest."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PointsQuantile(Result):
    """The points that some share of the rounds stay within."""

    share: float
    """The share."""
    points: float
    """The points."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PointsBar(Result):
    """The rounds whose points lie between two figures."""

    from_: float
    """The fewest points. The first bar starts at the least of all."""
    to: float
    """The most. The last bar ends at the most of all."""
    probability: float
    """Their share of the rounds."""


@dataclass(frozen=True, kw_only=True, repr=False)
class PointsRoundReport(Table["PlayReport"]):
    """A round of plays, as its player sees it."""

    _rows_field = "history"

    seed: int
    """The seed that gives this round. Whoever has it can work out every card."""
    phase: PointsRoundPhase
    """Whether it goes on, and how it ended."""
    hand: tuple[str, ...]
    """The cards held. One that was drawn lies where the one that it replaced did."""
    drawn: tuple[str, ...]
    """Those of them that came last."""
    stock: int
    """How many cards are in the stock."""
    dead: tuple[str, ...]
    """The cards that are gone, as `plan` takes them."""
    plays_left: int
    """How many plays are left. `plan` takes this as `plays`."""
    discards_left: tuple[int, ...]
    """The most cards that may be thrown at each discard that is left. `plan` takes the list as `discard_limits`,
    with its length as `draws`."""
    points: float
    """The points so far."""
    target: float | None
    """The target, if there is one."""
    needed: float | None
    """The points that it still needs."""
    history: tuple[PlayReport, ...]
    """The plays so far."""


PointsRoundPhase = Literal["turn", "won", "lost", "over"]
