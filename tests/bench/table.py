"""Prints a Markdown table a row at a time, so that a long run shows its figures as they come."""


class Table:
    def __init__(self, *headings: str) -> None:
        print()
        self.row(*headings)
        self.row(*["---"] * len(headings))

    def row(self, *cells: str | float) -> None:
        print("|", " | ".join(map(written, cells)), "|", flush=True)


def written(cell: str | float) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,.0f}" if cell >= 100 else f"{cell:.3g}"
