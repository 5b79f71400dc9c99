"""Prints tables/unicode.txt, given one CPython for each Unicode version, oldest first.

    python3 oracles/python/record_unicode.py python3.10 python3.11 ... > tables/unicode.txt
"""
import itertools
import subprocess
import sys

QUESTION = (
    "import unicodedata as u;"
    "print(u.unidata_version[:-2], *map(u.category, map(chr, range(0x110000))))"
)


def ask(program: str) -> tuple[str, list[str]]:
    version, *categories = subprocess.check_output([program, "-I", "-c", QUESTION], text=True).split()
    return version, categories


def main() -> None:
    versions, databases = zip(*map(ask, sys.argv[1:]))

    def describe(history: tuple[str, ...]) -> str:
        unassigned = history.count("Cn")
        is_newer = 0 < unassigned < len(history)
        return f"{history[-1]} {versions[unassigned]}" if is_newer else history[-1]

    print(f"# Unicode {versions[-1]} as CPython's unicodedata gives it, by oracles/python/record_unicode.py.")
    print("# A line starts a run of code points: the first of them, their general category, and the")
    print(f"# version that assigned them, if that is after {versions[0]}.")
    first = 0
    for description, run in itertools.groupby(map(describe, zip(*databases))):
        print(f"{first:04X} {description}")
        first += len(list(run))


main()
