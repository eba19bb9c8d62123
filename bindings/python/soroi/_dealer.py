"""The seeded dealer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from numbers import Integral
from threading import RLock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import SoroiError
from ._methods import RulesLike
from ._rules import Rules
from ._wire import words, write


class Dealer:
    """A seeded stock that deals and draws, fairly or with luck, rates or pity. Cards dealt stay out until a shuffle.

    Without any of those it is the rules' own dealer: their `[dealer]` table, or else a fair one. A dealer can be
    pickled or copied, and the copy goes on to deal the same cards. Threads that share one take turns, a call at a time.

    >>> dealer = Dealer(Rules(), seed=7, luck=0.5)
    >>> hand = dealer.deal()
    >>> len(dealer.draw(hand[:2])), dealer.remaining
    (3, 44)
    """

    def __init__(
        self,
        rules: RulesLike,
        seed: int,
        luck: float | None = None,
        *,
        rates: Mapping[str, float | str] | str | None = None,
        pity: Mapping[str, int] | str | None = None,
    ) -> None:
        if pity and (luck or rates):
            raise SoroiError("`pity` goes with neither `luck` nor `rates`; each of them sets how often hands come")
        if luck and rates:
            raise SoroiError("give `luck` or `rates`, not both; each of them sets how often hands come")
        self._rules = rules if isinstance(rules, Rules) else Rules(rules)
        self._native = _native.Dealer(self._rules._native, _whole("seed", seed))
        self._turn = RLock()
        if rates:
            self.rates = rates
        elif pity:
            self.pity = pity
        elif luck is not None:
            self.luck = luck

    @property
    def luck(self) -> float:
        """A deal or draw is the best of 1 + `luck` fair tries, or the worst if negative. It ends rates and pity."""
        with self._turn:
            return self._native.luck()

    @luck.setter
    def luck(self, luck: float) -> None:
        with self._turn:
            self._native.set_luck(luck)

    @property
    def rates(self) -> dict[str, float]:
        """How often a deal scores as each of some kinds, such as `{"flush": 0.1}`. Rates end any luck or pity."""
        with self._turn:
            return dict(self._native.rates())

    @rates.setter
    def rates(self, rates: Mapping[str, float | str] | str | None) -> None:
        with self._turn:
            if rates:
                self._native.set_rates(write({"rate": rates}))
            elif self.rates:
                self.luck = 0

    @property
    def pity(self) -> dict[str, int]:
        """An aim that comes at least once in so many deals, such as `{"two-pair+": 10}`. It ends any luck or rates."""
        with self._turn:
            pity = self._native.pity()
            return dict([pity] if pity else [])

    @pity.setter
    def pity(self, pity: Mapping[str, int] | str | None) -> None:
        with self._turn:
            if pity:
                self._native.set_pity(write({"pity": pity}))
            elif self.pity:
                self.luck = 0

    @property
    def misses(self) -> int:
        """How many deals in a row have missed the aim of its pity."""
        with self._turn:
            return self._native.misses()

    @misses.setter
    def misses(self, misses: int) -> None:
        with self._turn:
            self._native.set_misses(_whole("misses", misses))

    @property
    def remaining(self) -> int:
        """How many cards are in the stock."""
        with self._turn:
            return self._native.remaining()

    def shuffle(self) -> None:
        """Brings every card back to the stock."""
        with self._turn:
            self._native.shuffle()

    def deal(self, aim: str | None = None) -> tuple[str, ...]:
        """Deals a whole hand. Where the rules have a board, the player's own cards come first.

        With an aim, such as `full-house` or `flush+`, every deal that meets it is equally likely.
        """
        with self._turn:
            return tuple(self._native.draw(None, aim))

    def draw(self, keep: str | Iterable[str], aim: str | None = None) -> tuple[str, ...]:
        """Draws the cards that make a whole hand of those kept, to any aim, and returns the new ones alone."""
        with self._turn:
            return tuple(self._native.draw(words(keep), aim))

    def remove(self, cards: str | Iterable[str]) -> None:
        """Takes given cards out of the stock."""
        with self._turn:
            self._native.remove(words(cards))

    def put_back(self, cards: str | Iterable[str]) -> None:
        """Shuffles cards, such as discards, back into the stock."""
        with self._turn:
            self._native.put_back(words(cards))

    def deal_batch(self, count: float, aim: str | None = None) -> NDArray[np.uint16]:
        """Deals `count` hands into an array of card codes with a row for each.

        Each hand goes back before the next is dealt. Cards that were out of the stock stay out.
        """
        codes = np.empty((_whole("count", count), self._rules._native.deal()), np.uint16)
        with self._turn:
            self._native.deal_into(codes.reshape(-1), aim)
        return codes

    def __getstate__(self) -> dict[str, Any]:
        with self._turn:
            bias = {"luck": self.luck, "rates": self.rates, "pity": self.pity}
            return {"rules": self._rules, "saved": self._native.save(), **bias}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._rules = state["rules"]
        self._turn = RLock()
        self._native = _native.Dealer.restore(self._rules._native, state["saved"])
        self.luck = state["luck"]
        self.rates = state["rates"]
        self.pity = state.get("pity")


def _whole(name: str, number: object) -> int:
    # Such as 1e6. A larger float has lost its last digits.
    if isinstance(number, float) and number.is_integer() and number <= 2**53:
        number = int(number)
    if not isinstance(number, Integral) or not 0 <= int(number) < 2**64:
        raise SoroiError(f"{name}: {number!r} is not a whole number from 0 to {2**64 - 1}")
    return int(number)
