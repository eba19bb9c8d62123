"""Sweeps ranks by suits, and plots where the flush, the straight and the full house change places.

Usage: python crossover.py [PICTURE]
"""

import sys
from itertools import product
from multiprocessing import Pool

from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Patch

import soroi

KINDS = ("full-house", "flush", "straight")
RANKS, SUITS = range(6, 21), range(3, 9)


def rarest_first(rules: soroi.Rules) -> str:
    odds = rules.odds()
    return " > ".join(odds[kind].name for kind in sorted(KINDS, key=lambda kind: odds[kind].count))


def main(picture: str = "crossover.png") -> None:
    sizes = list(product(RANKS, SUITS))
    decks = [soroi.Rules({"deck": {"ranks": f"1-{r}", "suits": s}, "game": {"ace_low": True}}) for r, s in sizes]
    with Pool() as pool:
        orders = dict(zip(sizes, pool.map(rarest_first, decks), strict=True))

    colours = {order: colormaps["Set2"](place) for place, order in enumerate(sorted(set(orders.values())))}
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.scatter(*zip(*orders, strict=True), c=[colours[order] for order in orders.values()], marker="s", s=600)
    axes.annotate("52", (13, 4), ha="center", va="center")
    axes.set(xlabel="Ranks", ylabel="Suits", xticks=RANKS, ylim=(2.4, 8.6), title="Five-card hands, rarest first")
    keys = [Patch(color=colour, label=order) for order, colour in colours.items()]
    figure.legend(handles=keys, loc="outside lower center", ncols=2)
    figure.savefig(picture)

    for suits in SUITS:
        print(f"13 ranks, {suits} suits: {orders[13, suits]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
