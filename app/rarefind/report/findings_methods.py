"""A review's methods paragraph. Each sentence is there only if the project shows it to be true."""

from collections.abc import Iterable, Iterator

from rarefind import __version__
from rarefind.data.decisions import Action
from rarefind.data.ranges import total_length
from rarefind.report.findings import Findings
from rarefind.review.spans.find_table import ColumnKey, Holder
from rarefind.review.spans.rates import PER, name_of
from rarefind.review.spans.search import SEARCH_CREDIT, SearchMode
from rarefind.review.training import LEARNED_CREDIT

MOST_QUERIES = 5  # the table of searches has the rest
_WAYS = {
    "files": "{:,} labelled in the source files",
    "search": "{:,} accepted singly among search hits",
    "model": "{:,} accepted singly among proposals",
    "reading": "{:,} marked while reading",
    "audit": "{:,} found in an audit",
    "colleague": "{:,} taken from a colleague",
    "bulk": "{:,} accepted in bulk, without being judged one by one",
}


def methods(findings: Findings) -> str:
    parts = _texts, _finding, _counting, _auditing, _second_reading
    return " ".join(sentence for part in parts for sentence in part(findings))


def _texts(findings: Findings) -> Iterator[str]:
    corpus, dates = findings.corpus, findings.table.items.dates
    files = f"{len(corpus.files):,} files" if len(corpus.files) > 1 else "one file"
    dated = f", dated {' to '.join(dict.fromkeys((dates[0], dates[-1])))}" if dates else ""
    partly = " where a date is given" * bool(dates and "" in findings.table.items.date_of)
    yield (
        f"We looked for “{findings.name}” in {findings.words.sum():,} words ({files}{dated}"
        f"{partly}), using Rarefind {__version__}."
    )


def _finding(findings: Findings) -> Iterator[str]:
    table, annotations = findings.table, findings.annotations
    verdicts = [annotations.decisions[at] for at in table.state.verdicts.tolist()]
    logged = (d.model[len(SEARCH_CREDIT) :] for d in verdicts if d.model.startswith(SEARCH_CREDIT))
    searches = findings.inquiry.searches
    queries = [f"“{each}”" for each in dict.fromkeys([*(s.query for s in searches), *logged])]
    if len(queries) > MOST_QUERIES:
        queries[MOST_QUERIES - 1 :] = [f"{len(queries) - MOST_QUERIES + 1} other queries"]
    if queries:
        similar = [each.how is SearchMode.SIMILAR for each in searches]
        some = "" if all(similar) else " in some searches"
        allowing = f", allowing similar spellings{some}" if any(similar) else ""
        yield f"We searched for {_and(queries)}{allowing}."
    if description := findings.inquiry.description:
        yield f"Passages were ranked by subject, with “{description}” as the first clue."
    if any(each.model.startswith(LEARNED_CREDIT) for each in verdicts):
        yield "A model, retrained on our decisions as we went, proposed further places."
    ways = [words.format(n) for way, words in _WAYS.items() if (n := findings.how_found[way])]
    yield f"There are {len(table):,} finds: {_and(ways)}." if ways else "Nothing was found."
    if rejected := sum(each.action is Action.REJECT for each in verdicts):
        yield f"We rejected {rejected:,} other {'places' if rejected > 1 else 'place'}."
    if deferred := len(table.state.deferred):
        yield f"We left {deferred:,} undecided and uncounted."
    if guessed := int(table.guessed.sum()):
        yield f"In {guessed:,} of the finds the end is a guess that nobody has confirmed."
    if (share := total_length(table.labels.checked) / len(findings.corpus.tokens)) >= 0.001:
        yield f"Of the text, {share:.1%} was checked in full."


def _counting(findings: Findings) -> Iterator[str]:
    table, options = findings.table, findings.rates.options
    if not len(table):
        return
    grouping = "Reprints were grouped automatically, by aligning the finds letter by letter"
    if len(table.first_printings) < len(table):
        yield f"{grouping}, which leaves {len(table.first_printings):,} distinct passages."
    else:
        yield "An automatic comparison showed no find to be a reprint of another."
    for name in table.fields:
        if coded := len(table) - len(table.having(ColumnKey(Holder.FIND, name), "")):
            yield f"We coded {coded:,} of the {len(table):,} finds for “{name}”."
    assert options.by
    yield (
        f"Rates are finds per {PER:,} words{' of checked text' * bool(options.only_checked)}, by "
        f"{name_of(options.by)}, counting "
        f"{'every printing' if options.reprints else 'each passage once, at its first printing'}; "
        "their 95% intervals are Poisson intervals widened for clustering, and they are not "
        "corrected for wrong or missed finds."
    )


def _auditing(findings: Findings) -> Iterator[str]:
    total = findings.total
    if total.judged:
        yield (
            f"We judged a random sample of {total.judged:,} that had been accepted in bulk, of "
            f"which {total.judged_wrong:,} proved wrong; they count above as judged singly."
        )
    if total.read:
        yield (
            f"We read {total.read:,} short passages drawn at random from the unchecked text, "
            f"stratified by a model's score, and found in them {total.read_missed:,} that had been "
            "missed."
        )
        yield (
            f"The corrected total, reprints included, is {total.corrected}"
            f"{', a 95% interval' * (total.corrected.low < total.corrected.high)}."
        )
    if total.caveat:
        yield total.caveat


def _second_reading(findings: Findings) -> Iterator[str]:
    given = (sent.request.instructions for sent in findings.inquiry.samples)
    for definition in dict.fromkeys(filter(None, given)):
        stop = "" if definition.endswith((".", "!", "?")) else "."
        yield f"We wrote this definition for a second reader: “{definition}”{stop}"
    for sheet in findings.blind_agreement:
        _, places, agreed, _, kappa, _ = sheet.rows[0]
        if isinstance(agreed, float):
            beyond_chance = f" (Cohen's kappa {kappa:.2f})" if isinstance(kappa, float) else ""
            yield (
                f"A second reader, blind to our verdicts, agreed at {agreed:.0%} of {places:,} "
                f"places drawn at random{beyond_chance}."
            )


def _and(parts: Iterable[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last
