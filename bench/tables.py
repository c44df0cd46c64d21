"""Results as Markdown, ready for the docs."""

from collections.abc import Sequence


def print_table(header: Sequence[object], *rows: Sequence[object]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)
