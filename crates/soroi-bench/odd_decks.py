"""Times everyday commands on a plain deck and on six odd ones, and prints how many times slower each odd one is.

`python3 crates/soroi-bench/odd_decks.py target/release/soroi`. A time is the processor's, for the whole command.
"""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

FIVE, EIGHT = "Ad 3h 5d 7s 8d", "As Ks 7s 4s 9h 9d 3c Jd"
JOBS = {
    "standard": [
        f"eval {FIVE}",
        "deal -n 10000",
        "odds --threads 1",
        "odds --deal 8 --threads 1",
        "odds --deal 13 --threads 1",
        "odds --luck 1 --threads 1",
        "simulate -n 10000000 --threads 1",
        "tune --aim flush+ --chance 5% --threads 1",
        f"reach {FIVE}",
        f"reach {EIGHT} --deal 8",
        f"reach {EIGHT} Qh Tc 6d 6h 5s --deal 13",
        f"hold {EIGHT} --deal 8 --aim flush+",
        f"hold {EIGHT} --deal 8 --aim full-house+ --draws 3 --threads 1",
        f"hold {FIVE} --players 2 --threads 1",
    ],
    "jacks-or-better": [
        f"hold {FIVE}",
        f"hold {FIVE} --draws 2 --threads 1",
        "payback --threads 1",
        "price --return 97% --vary full-house,flush --threads 1",
        "strategy",
        "session --games 1000 --bankroll 100 --threads 1",
    ],
    "holdem": [
        "showdown AsKs QhQd --board Ah7c3d",
        "odds --threads 1",
        "simulate -n 10000000 --threads 1",
        "equity AsKs QhQd --threads 1",
        "equity AsKs QQ+ --threads 1",
        "equity AsKs QQ+ --board Ah7c3d --threads 1",
        "equity AsKs random --threads 1",
        "equity QQ+,AKs 33+,A3s+,KQo --threads 1",
        "equity AsKs random random -n 2000000 --threads 1",
        "table --players 6 --threads 1",
    ],
    "omaha": ["odds --threads 1", "equity AsAhKsKh JdTd9c8c --threads 1"],
    "omaha-hi-lo": ["equity AsAh4s3h Ad4d5cKc --threads 1"],
    "balatro": [
        f"points {EIGHT}",
        f"plan {EIGHT} --target 260 --plays 1 --draws 1 --threads 1",
        "plan --target 600 -n 2000 --threads 1",
    ],
}
ODD_FLAGS = ["--jokers=2", "--wild=2", "--suits=5", "--suit-tiebreak=before-kickers", "--add=9_,K_,Bug,Blank"]
RAINBOW = "[[hand]]\nid = 'rainbow-run'\nrun = 4\nrainbow = true\nbelow = 'straight'"


def spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: list[str]) -> float | None:
    """The best of a few runs, or None if the command is refused."""
    times: list[float] = []
    while len(times) < 3 or (len(times) < 5 and sum(times) < 0.2):
        before = spent()
        if subprocess.run(command, capture_output=True, check=False).returncode:
            return None
        times.append(spent() - before)
    return min(times)


def survey(soroi: str, tangled: Path) -> None:
    print("plain s, then times slower with:", *ODD_FLAGS, "and a rainbow")
    for preset, jobs in JOBS.items():
        tangled.write_text(f"base = '{preset}'\n{RAINBOW}", encoding="utf-8")
        decks = [[preset], *([preset, flag] for flag in ODD_FLAGS), [str(tangled)]]
        for job in jobs:
            plain, *odd = (seconds([soroi, *job.split(), "--rules", *deck]) for deck in decks)
            if plain is None:
                sys.exit(f"{job} is refused under {preset}")
            ratios = (f"{time / plain:7.1f}" if time else "refused" for time in odd)
            print(f"{plain:.3f}", *ratios, f" {preset}: {job}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        survey(sys.argv[1], Path(folder, "tangled.toml"))
