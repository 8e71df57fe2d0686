"""How far a second reader agrees with the sender, on the finds and on each category."""

from collections.abc import Hashable, Iterator, Sequence

from rarefind.evaluation.charts import Cell, Sheet
from rarefind.evaluation.kappa import agreement
from rarefind.review.second_reader.sending import SentSample

COLUMNS = ("Question", "Places", "Agreed", "95% interval", "Kappa", "Its 95% interval")
FOOTNOTE = (
    "Kappa is Cohen's: 0 is chance and 1 full agreement. There is none where either of you always "
    "gave the same answer. Categories are compared where you both accepted and coded a place. "
    "Settling the differences changes none of this."
)


def agreement_sheet(sent: SentSample, reader: str) -> Sheet:
    pairs = sent.readings[reader].pairs.values()
    both = [(pair.ours, pair.theirs, pair.in_bulk) for pair in pairs if pair.ours]
    judged = [(ours.is_find, theirs.is_find) for ours, theirs, in_bulk in both if not in_bulk]
    rows = [agreement_row(f"Is it “{sent.request.label}”?", judged)]
    for field, categories in sent.request.fields.items():
        values = ((ours.values.get(field), theirs.values.get(field)) for ours, theirs, _ in both)
        coded = [(ours, theirs) for ours, theirs in values if ours and theirs]
        rows += [agreement_row(field, coded), *_each_category(field, categories, coded)]
    title = (
        f"Agreement with {reader}, who judged {len(pairs):,} of {len(sent.places):,} places blind"
    )
    bulk = len(both) - len(judged)
    unjudged = f"Finds that you accepted in bulk ({bulk:,}) count only for the categories. "
    return Sheet(title, COLUMNS, tuple(rows), unjudged * bool(bulk) + FOOTNOTE)


def _each_category(
    field: str, categories: Sequence[str], coded: list[tuple[str, str]]
) -> Iterator[tuple[Cell, ...]]:
    """Against all the others together. Of two, that would say the same again."""
    used = dict.fromkeys(value for pair in coded for value in pair)
    for each in dict.fromkeys([*categories, *used]):
        if each in used and len(used) > 2:
            yield agreement_row(f"{field}: {each}", [(a == each, b == each) for a, b in coded])


def agreement_row(question: str, pairs: Sequence[tuple[Hashable, Hashable]]) -> tuple[Cell, ...]:
    if not pairs:
        return question, 0, None, "", None, ""
    found = agreement(*zip(*pairs, strict=True))
    cells: list[Cell] = [question, found.count]
    for figure in (found.share, found.kappa):
        cells += [figure[0], f"{figure[1]:.2f} to {figure[2]:.2f}"] if figure else [None, ""]
    return tuple(cells)
