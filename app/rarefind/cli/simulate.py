"""`rarefind simulate`: replay the review loop against known labels."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rarefind.cli.console import print_json, print_notes, print_sheet, working
from rarefind.cli.sources import add_source_arguments, source_from, without_copies
from rarefind.core.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", type=Path, metavar="DATA", help="labelled texts, a table or recordings")
    add("--label", metavar="L", help="the span type to find, or a table's class column")
    add("--target", metavar="CLASS", help="the class to find in a table or recordings")
    add("--known", type=int, default=5, metavar="N", help="true examples to start from (5)")
    add("--model", default="auto", metavar="M", help="the ranker to learn with, for texts (auto)")
    add("--seed", type=int, default=0, metavar="N", help="chooses those examples (0)")
    add("--json", action="store_true", help="print JSON")
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from rarefind.data.corpus import Corpus
    from rarefind.evaluation.charts import Sheet
    from rarefind.evaluation.folds import check_seed
    from rarefind.experiments.datasets import load_for
    from rarefind.review.rows.simulate import RowReviewer
    from rarefind.review.simulate import RECALLS, Reviewer, simulate
    from rarefind.review.spans.simulate import SpanReviewer
    from rarefind.text.rankers import AUTO, RANKERS

    check_seed(arguments.seed)
    if not (arguments.label or arguments.target):
        raise UserError("Say what to find: a span type with --label, or a class with --target.")
    model = RANKERS[arguments.model].id
    source = without_copies(source_from(arguments, arguments.data))
    with working() as executor:
        source, data = load_for(source, executor, arguments.label)
        start = arguments.known, arguments.seed
        print_notes(data.notes)
        reviewer: Callable[[], Reviewer]
        if isinstance(data, Corpus):
            name = data.span_type(arguments.target or arguments.label)
            reviewer = partial(SpanReviewer, data, name, *start, model)
        elif arguments.target is None or model != AUTO:
            raise UserError(
                f"{source.name} is a table. Name the class to find with --target; "
                "rows are ranked by auto."
            )
        else:
            name = arguments.target
            is_tier = data.speech and arguments.label == data.speech.target
            label = arguments.label if arguments.label and not is_tier else data.default_label()
            reviewer = partial(RowReviewer, data, label, name, *start)
        result = executor.call(simulate, reviewer)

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
    title = f"Finding the {result.targets:,} of “{name}”, from {arguments.known:,} known"
    footnote = (
        f"The review ended with {len(result.finds):,} found in {result.decisions:,} decisions."
    )
    print_sheet(Sheet(title, ("Found", "Decisions", "For each"), rows, footnote))
    return 0
