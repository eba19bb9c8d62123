"""Each command, and what its results are made of."""

import inspect
import pickle
import pydoc
from fractions import Fraction
from math import comb
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
import pandas as pd
import pytest

import soroi

FOUR_HEARTS = "2h 6h 9h Kh 4c"
QUESTIONS: dict[str, dict[str, Any]] = {
    "odds": {"vs": "five-suit"},
    "simulate": {"trials": 1000, "seed": 1, "luck": 1},
    "evaluate": {"cards": FOUR_HEARTS},
    "showdown": {"hands": [FOUR_HEARTS, ["As", "Ad"]]},
    "reach": {"cards": FOUR_HEARTS},
    "hold": {"cards": FOUR_HEARTS, "aim": "flush"},
    "points": {"cards": "Kh.glass Kd 2c", "bonus": ["joker"], "level": {"one-pair": 2}},
    "plan": {"cards": "2h 6h 9h Kh 4c 4d 8s As", "target": [300, 600], "trials": 20, "seed": 7},
    "points_round": {"deck": "As Ks Qs Js Ts 9s 8s 7s", "seed": 7, "actions": [{"action": "play", "cards": "As"}]},
    "payback": {"ranks": "9-A", "pay": {"flush": 6}},
    "deal": {"seed": 1, "count": 3},
    "tune": {"aim": "two-pair+", "chance": Fraction(1, 4)},
    "equity": {"ranges": ["AsKs", "QQ"], "board": "2c 7d 9s"},
    "table": {"players": 3, "draws": 0, "trials": 100, "seed": 1},
    "describe": {},
    "play_round": {"seed": 1, "actions": [{"action": "deal"}]},
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_command_is_a_function_and_a_method_whose_result_tabulates_and_pickles(name: str) -> None:
    result = getattr(soroi, name)(**QUESTIONS[name])
    preset = "holdem" if name == "equity" else "balatro" if name.startswith(("points", "plan")) else "standard"
    assert getattr(soroi.Rules(preset), name)(**QUESTIONS[name]) == result
    assert pickle.loads(pickle.dumps(result)) == result
    assert result._repr_html_().count("<tr>") - 1 == len(pd.DataFrame(result.records())) > 0


@pytest.mark.parametrize("name", soroi._commands.__all__)
def test_every_function_and_method_reaches_the_engine_and_shows_its_settings(name: str) -> None:
    assert name in soroi.__all__
    for ask in (getattr(soroi, name), getattr(soroi.Rules(), name)):
        parameters = inspect.signature(ask).parameters
        assert set(get_type_hints(soroi.Settings)) < set(parameters) < set(get_type_hints(ask))
        with pytest.raises(soroi.SoroiError, match=r"jokerz.*jokers"):
            ask(*(None for each in parameters.values() if each.kind == each.POSITIONAL_OR_KEYWORD), jokerz=1)


def test_a_whole_table_shares_a_royal_on_the_board() -> None:
    table = soroi.Rules("holdem").table(players=6, board="As Ks Qs Js Ts", trials=20)
    assert (table.split, len(table), table["royal-flush"].wins) == (1, 1, 1)
    assert table["royal-flush"].holds_up == pytest.approx(1 / 6)


def test_the_best_hold_for_a_pot_expects_the_rival_to_draw() -> None:
    rules = soroi.Rules(ranks="2 4 7 K A")
    drawing, dealt = rules.hold("As Ad 7h 4c 2d")[0], rules.hold("As Ad 7h 4c 2d", against="dealt")[0]
    assert drawing.keep == dealt.keep == ("As", "Ad")
    assert drawing.value < 0.5 < 0.7 < dealt.value


def test_help_explains_each_setting() -> None:
    assert "jokers: How many jokers there are." in pydoc.render_doc(soroi.Settings)
    assert get_type_hints(soroi.Rules.__init__)["jokers"] == int | str | None


def test_counts_are_integers_of_any_size() -> None:
    odds = soroi.odds(suits=16, ranks="1-32", deal=30, rules={"hand": [{"id": "one-pair"}]})
    assert odds.total == sum(row.count for row in odds) == comb(512, 30) > 2**128
    assert odds["high-card"].count == comb(32, 30) * 16**30


def test_fair_chances_are_fractions() -> None:
    odds = soroi.odds(vs=soroi.Rules(suits=5))
    assert odds["flush"].probability == Fraction(5108, 2598960)
    assert sum(row.probability for row in odds) == odds[-1].or_better_probability == 1
    assert f"{odds['flush'].probability:.3%}" == "0.197%"
    assert (other := odds["flush"].vs) and other.probability == Fraction(6385, comb(65, 5))
    assert soroi.reach(FOUR_HEARTS)["flush"].probability == Fraction(9, 47)
    assert soroi.hold(FOUR_HEARTS, aim="flush")[0]["flush"].probability == Fraction(9, 47)


def test_luck_leaves_only_the_fair_chance_exact() -> None:
    nothing = soroi.odds(luck=1)["high-card"]
    assert nothing.fair_probability == Fraction(1302540, 2598960)
    assert nothing.probability == pytest.approx(float(nothing.fair_probability) ** 2)


def test_records_are_numbers_to_pandas() -> None:
    frame = pd.DataFrame(soroi.odds().records()).set_index("id")
    assert (frame["count"].dtype, frame["probability"].dtype) == (np.int64, np.float64)
    assert frame.loc["full-house", "count"] == 3744


def test_rows_are_found_by_id() -> None:
    odds = soroi.odds(with_="flush-house", decks=np.int64(3))
    assert "flush-house" in odds and "flush-five" not in odds
    with pytest.raises(KeyError, match="full-house"):
        odds["fullhouse"]


def test_names_stay_text_in_a_notebook() -> None:
    name = "<img src=x> & co"
    rules = soroi.Rules({"name": name, "hand": [{"id": "pair", "name": name, "groups": [2]}, {"id": "flush"}]})
    for shown in (rules, rules.odds(), rules.evaluate("As Ad"), rules.showdown(["As Ad", "2c 3c"])):
        assert "<img" not in shown._repr_html_()
        assert "&lt;img src=x&gt; &amp; co" in shown._repr_html_()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "shift_jis"])
def test_rules_load_from_a_file(tmp_path: Path, encoding: str) -> None:
    path = tmp_path / "rules.toml"
    path.write_text('format = 1\nname = "五つ"\n[deck]\nsuits = 5\n', encoding=encoding)
    assert soroi.Rules(path).describe().name == "五つ"
    assert soroi.odds(rules=str(path), jokers=1).total == comb(66, 5)
    assert (other := soroi.odds(vs=path).vs) and other.total == comb(65, 5)


def test_rules_keep_their_language() -> None:
    rules = pickle.loads(pickle.dumps(soroi.Rules(lang="ja")))
    assert soroi.Rules(rules, jokers=1).evaluate("As Joker").name == "ワンペア"
    assert soroi.evaluate("As Ad", rules=rules, lang="en").name == "One pair"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"held": "As Zq"}, "`Zq`"),
        ({"suit": 5}, "suits"),
        ({"luck": float("nan")}, "float"),
        ({"jokers": -1}, "jokers"),
        ({"held": object()}, "object"),
        ({"rules": "five-suits"}, "five-suit"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(arguments: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause) as caught:
        soroi.odds(**arguments)
    assert isinstance(caught.value, soroi.SoroiError)


def test_an_error_has_a_code() -> None:
    with pytest.raises(soroi.SoroiError) as caught:
        soroi.odds(held="As As")
    assert caught.value.code == "repeated-card"


def test_faults_have_places_and_survive_pickling() -> None:
    with pytest.raises(soroi.RulesError) as caught:
        soroi.Rules.from_toml("format = 1\n[deck]\nsuits = 99")
    (fault,) = pickle.loads(pickle.dumps(caught.value)).faults
    assert (fault.key, fault.line) == ("deck.suits", 3)


def test_a_result_prints_as_a_table() -> None:
    heading, royal, *_, summary = str(soroi.odds()).splitlines()
    assert royal.startswith("royal-flush") and royal[: heading.index("count") + 5].endswith(" 4")
    assert summary.startswith("total: 2598960")


def test_a_rules_file_may_be_json(tmp_path: Path) -> None:
    path = tmp_path / "five.json"
    path.write_text('{"deck": {"suits": 5}}')
    assert soroi.odds(rules=str(path)).total == 8259888
    assert soroi.Dealer(path, seed=1).remaining == 65


@pytest.mark.parametrize("change", [{"ranks": "1-10"}, {"decks": 2}, {"score": 3}])
def test_a_change_acts_on_built_rules_as_on_their_preset(change: dict[str, Any]) -> None:
    preset = "standard" if "ranks" in change else "five-suit-faces"
    assert soroi.Rules(preset).odds(**change) == soroi.odds(rules=preset, **change)


def test_a_card_and_a_session_read_as_objects() -> None:
    game = soroi.Rules("three-card", draws=1, ranks=6, pay={"flush": 5})
    card = game.strategy(cards="Ah 9h Kc", keep=[])
    assert card.line and card.lines[card.line - 1].text == card.text
    assert card.grade and not card.grade.best and card.grade.best_keep == card.keep == ("Ah", "9h")
    session = game.session(games=20, bankroll=3, aim="flush", pity={"exactly:flush": 4})
    assert sum(band.probability for band in session.spread) == pytest.approx(1)
    assert session.spread[0].from_ == -3 and session.aim and session.aim.drought_95 <= 3
