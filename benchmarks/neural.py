"""`neural` beside `auto`: exact starts, exact ends among the right starts, and time.

python -m benchmarks.neural DATA_FOLDER [--parts isnad,obit,ship] [--folds 10]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import rarefind
from rarefind.data.labels import source_labels
from rarefind.evaluation.charts import Sheet
from rarefind.report.sheets import as_markdown

TASKS = {"isnad": "isnads/labelled", "obit": "dispatch", "ship": "wires"}
COLUMNS = ("Label", "Model", "P", "R", "F1", "Exact ends", "Seconds")


def exact_ends(predictions, corpus, label: str) -> float:
    right = predictions[predictions["label"] & predictions["predicted"]]
    origins = right["document"].map(dict(zip(corpus.ids, corpus.text_bounds, strict=False)))
    gold = source_labels(corpus, label)
    stops = gold.stops[gold.starts.searchsorted(corpus.token_at(origins + right["start"]))]
    return (corpus.token_stop(origins + right["end"]) == stops).mean()


def study(data: Path, label: str, folds: int) -> Iterator[tuple]:
    corpus = rarefind.load(data / TASKS[label])
    for model in ("auto", "neural"):
        began = time.perf_counter()
        results = rarefind.run(corpus, label=label, models=[model], folds=folds)
        seconds = round(time.perf_counter() - began)
        scores = [results.scores[0][key] for key in ("precision", "recall", "f1")]
        yield label, model, *scores, exact_ends(results.predictions, corpus, label), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default=",".join(TASKS))
    parser.add_argument("--folds", type=int, default=10)
    arguments = parser.parse_args()
    for label in arguments.parts.split(","):
        rows = tuple(study(arguments.data, label, arguments.folds))
        print(as_markdown(Sheet(label, COLUMNS, rows)), flush=True)


if __name__ == "__main__":
    main()
