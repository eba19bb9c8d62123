"""The same rules, seed and rates give the same answers from the command and from every binding.

Each binding's program takes the fields of a `Game` in order. It prints the odds as JSON; a line for each deal, with its
kind, its low kind or a dash, and its cards; the two hands' shares of the pot; and, if there is an aim for it, the best
hold of the first hand, with its value and any interval, sampled from seed 0.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pytest
from programs import CSHARP, ROOT, TARGET, lines

import soroi

PROGRAMS: dict[str, list[str | Path]] = {
    "c": [TARGET / "c/parity"],
    "javascript": ["node", ROOT / "bindings/wasm/tests/parity.js"],
    **CSHARP,
}


class Game(NamedTuple):
    settings: dict[str, Any]
    seed: int = 7
    luck: float | None = None
    rates: str = ""
    aim: str = ""
    deals: int = 50
    hold_aim: str = ""
    first: str = "4h 6h 9h Kh 5c"
    second: str = "As Ad 7c 8d Js"
    board: str = ""


GAMES = {
    "five suits": Game({"suits": 5, "order": "rarity"}, hold_aim="flush"),
    "a board": Game(
        {"rules": "holdem", "jokers": 2}, 2**64 - 1, 1.5, first="As Joker", second="Kd Kc", board="2c 7d 9s"
    ),
    "bad luck": Game({"rules": "eight-card", "remove": "2 3 Ks", "decks": 2}, 2**53 + 1, -0.5),
    "odd cards": Game({"add": "9_ _h Bug Blank", "deal": 6}, luck=1, hold_aim="flush+", first="4h 9_ _h Kh 5c Blank"),
    "low": Game({"rules": "deuce-to-seven"}, luck=0.5, hold_aim="nine-low+"),
    "a split pot": Game({"rules": "stud-hi-lo"}, first="As 2d 3c 4h 8s Kd Kc", second="Ah 2c 3d 4s 8h Qd Jc"),
    "the rules' luck": Game({"rules": {"dealer": {"luck": 3}}}, hold_aim="flush"),
    "the rules' rates": Game({"rules": {"dealer": {"rates": {"flush": "30%"}}}}, hold_aim="flush"),
    "the rules' pity": Game({"rules": {"dealer": {"pity": {"flush": 4}}}}, hold_aim="flush"),
    "fair despite the rules": Game({"rules": {"dealer": {"rates": {"flush": "30%"}}}}, luck=0, hold_aim="flush"),
    "rates": Game({"jokers": 1}, rates="flush=0.3,full-house=0.05", hold_aim="straight+"),
    "exact draws": Game({"draws": 3, "max-discards": "3,2,1"}, hold_aim="flush"),
    "sampled draws": Game(
        {"rules": "three-card", "draws": 2, "max-discards": 1},
        luck=0.2,
        hold_aim="flush",
        first="4h 6h Kc",
        second="As Ad 7c",
    ),
    "chosen deals": Game({"suits": 6, "add": "Bug"}, aim="exactly:straight-flush"),
}


def counts(odds: dict[str, Any]) -> str:
    return str([(row["id"], int(row["count"]), int(row["contained"])) for row in odds["hands"]])


def shares(of_split_pot: Any, winners: Any) -> str:
    return " ".join(f"{share:.2f}" for share in of_split_pot or [(seat in winners) / len(winners) for seat in (0, 1)])


def hold(value: float, sampled: Any, keep: Any) -> str:
    figures = [value, sampled["low"], sampled["high"]] if sampled else [value] * 3
    return " ".join(["sampled" if sampled else "exact", *(f"{figure:.9f}" for figure in figures), *keep])


@cache
def from_command(name: str) -> list[str]:
    game, settings = GAMES[name], GAMES[name].settings
    if isinstance(settings.get("rules"), dict):
        file = TARGET / "parity-rules.json"
        file.write_text(json.dumps(settings["rules"]))
        settings = settings | {"rules": file}

    def ask(*words: str, **flags: object) -> list[str]:
        given = (f"--{flag}={value}" for flag, value in (settings | flags).items() if value not in (None, ""))
        return lines(TARGET / "debug/soroi", *words, "--json", *given)

    def report(*words: str, **flags: object) -> Any:
        return json.loads("".join(ask(*words, **flags)))

    dealt = map(
        json.loads, ask("deal", seed=game.seed, luck=game.luck, rate=game.rates, aim=game.aim, count=game.deals)
    )
    deals = [" ".join([deal["hand"], (deal.get("low") or {"hand": "-"})["hand"], *deal["dealt"]]) for deal in dealt]
    assert len(set(deals)) == game.deals
    pot = report("showdown", game.first, game.second, board=game.board)
    answers = [counts(report("odds")), *deals, shares(pot.get("shares"), pot["winners"])]
    if game.hold_aim:
        best = report("hold", game.first, aim=game.hold_aim, luck=game.luck, rate=game.rates, seed="0")["holds"][0]
        assert ("sampled" in best) == (name == "sampled draws")
        answers.append(hold(best["value"], best.get("sampled"), best["keep"]))
    return answers


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("binding", PROGRAMS)
def test_a_program_agrees_with_the_command(binding: str, name: str) -> None:
    given = ["" if argument is None else argument for argument in GAMES[name][1:]]
    odds, *others = lines(*PROGRAMS[binding], json.dumps(GAMES[name].settings), *given)
    assert [counts(json.loads(odds)), *(line.rstrip() for line in others)] == from_command(name)


@pytest.mark.parametrize("name", GAMES)
def test_python_agrees_with_the_command(name: str) -> None:
    game = GAMES[name]
    rules = soroi.Rules(**game.settings)
    answers = [counts({"hands": rules.odds().records()})]
    batch = soroi.Dealer(rules, game.seed, game.luck, rates=game.rates).deal_batch(game.deals, game.aim or None)
    for cards in rules.decode(batch):
        hand = rules.evaluate(cards)
        answers.append(" ".join([hand.hand, hand.low.hand if hand.low else "-", *cards]))
    pot = rules.showdown([game.first, game.second], board=game.board)
    answers.append(shares(pot.shares, pot.winners))
    if game.hold_aim:
        best = rules.hold(game.first, aim=game.hold_aim, luck=game.luck, rate=game.rates, seed=0)[0]
        answers.append(hold(best.value, best.sampled and vars(best.sampled), best.keep))
    assert answers == from_command(name)
