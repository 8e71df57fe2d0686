"""Small synthetic corpora with planted notices, for the tests of text studies."""

import json
import random

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from rarefind.data.labels import source_labels
from rarefind.data.ranges import between, cut
from rarefind.text.chunks import labels_inside
from rarefind.text.split import Split, Training
from rarefind.text.taggers import TAGGERS

FILLER = [
    f"{a}{b}" for a in ("ba", "ko", "mi", "su", "te") for b in ("n", "l", "r", "ta", "vo", "s")
]


def documents(count=12, seed=0, paragraphs=14, noise=0.15, prefix="d"):
    """A notice opens "died on"; so, with probability `noise`, does a paragraph that is none."""
    rng = random.Random(seed)
    for number in range(count):
        text, spans = "", []
        for _ in range(paragraphs):
            words = rng.choices(FILLER, k=rng.randint(15, 40))
            draw = rng.random()
            if draw < 0.2 + 0.2 * noise:
                words[:2] = "died", "on"
            if draw < 0.2:
                words[rng.randint(6, 12)] = "funeral"
                spans.append(Span(len(text), len(text) + len(" ".join(words)), "notice"))
            text += " ".join(words) + "\n"
        fields = {"group": f"g{number // 2}"}
        yield Document(f"{prefix}{number}", text, tuple(spans), ((0, len(text)),), fields)


def write(path, texts, labelled=True):
    with path.open("w", encoding="utf-8") as file:
        for document in texts:
            line = {"id": document.id, "text": document.text, **document.fields}
            if labelled:
                line["label"] = [[span.start, span.end, span.label] for span in document.spans]
            print(json.dumps(line), file=file)
    return path


def split_of(texts, tested=3, size=25):
    """The last documents are the test side."""
    corpus = Corpus.of(texts)
    ranges = between(corpus.token_bounds)
    text, test = ranges[:-tested], ranges[-tested:]
    labels = labels_inside(source_labels(corpus, "notice"), text)
    return Split("fold 1", corpus, text, text[:, 0], labels, test, size, 0)


def training_on(split, model, **settings):
    chunks = cut(split.labels.checked, split.size)
    return Training(
        f"{model}, fold 1", split, chunks, split.size, TAGGERS[model].settings(settings)
    )
