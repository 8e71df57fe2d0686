"""`rarefind simulate`: replay the review loop against known labels."""

import argparse
from pathlib import Path

from rarefind.cli.console import print_json, print_notes, print_sheet, working
from rarefind.cli.sources import add_source_arguments, source_from
from rarefind.core.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", type=Path, metavar="DATA", help="labelled texts: a file, folder or ZIP")
    add("--label", required=True, metavar="L", help="the span type to find")
    add("--known", type=int, default=5, metavar="N", help="true examples to start from (5)")
    add("--model", default="auto", metavar="M", help="the ranker to learn with (auto)")
    add("--seed", type=int, default=0, metavar="N", help="chooses those examples (0)")
    add("--json", action="store_true", help="print JSON")
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from rarefind.data.corpus import Corpus
    from rarefind.evaluation.charts import Sheet
    from rarefind.evaluation.folds import check_seed
    from rarefind.experiments.datasets import load
    from rarefind.review.simulate import RECALLS, simulate
    from rarefind.text.rankers import RANKERS

    check_seed(arguments.seed)
    model = RANKERS[arguments.model].id
    source = source_from(arguments, arguments.data)
    with working() as executor:
        corpus = load(source, executor)
        if not isinstance(corpus, Corpus):
            raise UserError(f"{source.name} is a table. A review is simulated on labelled texts.")
        print_notes(corpus.notes)
        name = corpus.span_type(arguments.label)
        result = executor.call(simulate, corpus, name, arguments.known, arguments.seed, model)

    needed = {recall: result.decisions_to(recall) for recall in RECALLS}
    if arguments.json:
        print_json(
            {
                "label": name,
                "targets": result.targets,
                "decisions_to_recall": {str(recall): count for recall, count in needed.items()},
                "decisions": result.decisions,
                "found": len(result.finds),
            }
        )
        return 0
    rows = tuple(
        (f"{recall:.0%}", count or "not reached", count and count / result.targets)
        for recall, count in needed.items()
    )
    title = f"Finding the {result.targets:,} starts of “{name}”, from {arguments.known:,} known"
    footnote = (
        f"The review ended with {len(result.finds):,} found in {result.decisions:,} decisions."
    )
    print_sheet(Sheet(title, ("Found", "Decisions", "For each start"), rows, footnote))
    return 0
