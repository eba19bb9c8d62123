"""The seeded dealer."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING

import numpy as np

from . import _native
from ._errors import SoroiError
from ._rules import Rules, RulesLike
from ._wire import words

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Dealer:
    """A seeded stock that deals and draws, fairly or with luck. Cards dealt stay out until it is shuffled.

    >>> dealer = Dealer(Rules(), seed=7, luck=0.5)
    >>> hand = dealer.deal()
    >>> len(dealer.draw(hand[:2])), dealer.remaining
    (3, 44)
    """

    def __init__(self, rules: RulesLike, seed: int, luck: float = 0) -> None:
        rules = rules if isinstance(rules, Rules) else Rules(rules)
        self._deal = rules._native.deal()
        self._native = _native.Dealer(rules._native, _whole("seed", seed))
        self.luck = luck

    @property
    def luck(self) -> float:
        """A deal or draw is the best of 1 + `luck` fair tries, or the worst if it is negative."""
        return self._native.luck()

    @luck.setter
    def luck(self, luck: float) -> None:
        self._native.set_luck(luck)

    @property
    def remaining(self) -> int:
        """How many cards are in the stock."""
        return self._native.remaining()

    def shuffle(self) -> None:
        """Brings every card back to the stock."""
        self._native.shuffle()

    def deal(self) -> tuple[str, ...]:
        """Deals a whole hand. Where the rules have a board, the player's own cards come first."""
        return self.draw(())

    def draw(self, keep: str | Iterable[str]) -> tuple[str, ...]:
        """Draws the cards that make a whole hand of those kept, and returns the new ones alone."""
        return tuple(self._native.draw(words(keep)))

    def remove(self, cards: str | Iterable[str]) -> None:
        """Takes given cards out of the stock."""
        self._native.remove(words(cards))

    def put_back(self, cards: str | Iterable[str]) -> None:
        """Shuffles cards, such as discards, back into the stock."""
        self._native.put_back(words(cards))

    def deal_batch(self, count: float) -> NDArray[np.uint16]:
        """Shuffles and deals `count` times, into an array of card codes with a row for each hand."""
        codes = np.empty((_whole("count", count), self._deal), np.uint16)
        self._native.deal_into(codes.reshape(-1))
        return codes


def _whole(name: str, number: object) -> int:
    # Such as 1e6. A larger float has lost its last digits.
    if isinstance(number, float) and number.is_integer() and number <= 2**53:
        number = int(number)
    if not isinstance(number, Integral) or not 0 <= int(number) < 2**64:
        raise SoroiError(f"{name}: {number!r} is not a whole number from 0 to {2**64 - 1}")
    return int(number)
