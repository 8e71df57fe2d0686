"""The models that mark starts in text.

Their times and sizes are rough: they only order a study's work and estimate the wait.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from rarefind.core.addon import Needs
from rarefind.core.methods import Catalogue, Method, Parameter
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import subtract_ranges
from rarefind.text import crf, lstm
from rarefind.text.ranker import Explanation, Ranker
from rarefind.text.rankers import RANKERS
from rarefind.text.split import Training


@dataclass(frozen=True)
class Tagger:
    model_type: type  # stored with core.codec; its `check` raises ValueError
    fit: Callable[[Training], Any]
    tag: Callable[[Any, Corpus, np.ndarray], Proposals]
    seconds: Callable[[Mapping[str, Any], float], float]  # of one core, to learn so many tokens
    bytes_per_token: int
    chunked: bool = True  # if not, it takes whole ranges, with no training set or filter
    # Entered around `fit`, for what is no part of its time: shared work, and waiting for a GPU.
    ready: Callable[[Training], AbstractContextManager[Any]] = nullcontext
    ready_seconds: Callable[[Mapping[str, Any], float], float] = lambda settings, tokens: 0
    explain: Callable[[Any, Corpus, int], Explanation] | None = None


def _fit_ranker(ranker: type[Ranker], training: Training) -> Ranker:
    split, labels = training.split, training.split.labels
    unchecked = subtract_ranges(split.text, labels.checked)
    return ranker.fit(split.corpus, labels, unchecked, split.seed)


def as_tagger(method: Method[type[Ranker]]) -> Method[Tagger]:
    ranker = method.hook
    tagger = Tagger(
        ranker,
        partial(_fit_ranker, ranker),
        ranker.propose,
        seconds=lambda settings, tokens: ranker.seconds_to_fit(tokens),
        bytes_per_token=30,
        chunked=False,
        explain=ranker.explain,
    )
    return Method(method.id, method.name, method.about, tagger, needs=method.needs)


TAGGERS = Catalogue(
    "model",
    *map(as_tagger, RANKERS),
    Method(
        "crf",
        "CRF",
        "The paper's conditional random field, over each word and the words around it.",
        Tagger(
            crf.Crf,
            crf.fit,
            crf.tag,
            seconds=lambda s, tokens: (
                tokens * (2 * s["window"] + 1) * (30 + s["iterations"]) * 2e-8
            ),
            bytes_per_token=300,
        ),
        (
            Parameter("window", "Tokens each side", "The window's size.", 5, 0, crf.MAX_WINDOW),
            Parameter("c2", "Smoothing", "The L2 penalty, c2.", 0.1, 0, 1000),
            Parameter("iterations", "Most iterations", "Of L-BFGS.", 100, 1, 10_000),
        ),
    ),
    Method(
        "lstm",
        "BiLSTM",
        "The paper's neural tagger, over GloVe vectors fitted on the training text. "
        "Slow without a GPU.",
        Tagger(
            lstm.Lstm,
            lstm.fit,
            lstm.tag,
            seconds=lambda s, tokens: 5 + tokens * min(s["epochs"], 5 + s["patience"]) * 4e-5,
            bytes_per_token=100,
            ready=lstm.ready,
            ready_seconds=lambda s, tokens: tokens * s["glove_epochs"] * 6e-6,
        ),
        (
            Parameter("hidden", "Hidden units", "In each direction.", 100, 1, 2000),
            Parameter("epochs", "Most epochs", "Training usually stops sooner.", 500, 1, 10_000),
            Parameter(
                "patience",
                "Patience",
                "Stop after so many epochs without a lower loss on training chunks held back.",
                5,
                1,
                1000,
            ),
            Parameter("dimensions", "Vector size", "Dimensions of GloVe vectors.", 200, 1, 1000),
            Parameter("glove_epochs", "Vector epochs", "Passes that fit GloVe.", 15, 1, 1000),
        ),
        needs=Needs(),
    ),
)
