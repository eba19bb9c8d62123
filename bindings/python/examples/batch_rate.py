"""Compares `Rules.judge_batch` with Rust's `FastJudge::grade_cards`, on the same hands.

Python shares a batch among all the cores that it may use, and Rust's call uses one. Under `taskset -c 0` each has one.
Install a release build of the package first. Each figure is the best of several passes.
"""

import subprocess
from functools import partial
from pathlib import Path
from timeit import repeat

import soroi

HANDS, SEED, PASSES, TURNS = 2_000_000, 1, 10, 10


def rust_rate(preset: str) -> float:
    command = ["cargo", "run", "--quiet", "--release", "--package", "soroi", "--example", "batch_rate"]
    arguments = [preset, str(HANDS), str(SEED), str(PASSES)]
    return float(subprocess.check_output([*command, "--", *arguments], cwd=Path(__file__).parent))


def best_rates(preset: str) -> tuple[float, float]:
    """Rust's and Python's. They take turns, so that a busy spell slows both."""
    rules = soroi.Rules(preset)
    judge = partial(rules.judge_batch, soroi.Dealer(rules, SEED).deal_batch(HANDS))
    turns = [(rust_rate(preset), HANDS / min(repeat(judge, number=1, repeat=PASSES))) for _ in range(TURNS)]
    return max(rust for rust, _ in turns), max(python for _, python in turns)


if __name__ == "__main__":
    for preset in ("standard", "holdem", "five-suit"):
        rust, python = best_rates(preset)
        print(f"{preset:10} Rust {rust / 1e6:4.0f}M/s  Python {python / 1e6:4.0f}M/s  ratio {python / rust:.2f}")
