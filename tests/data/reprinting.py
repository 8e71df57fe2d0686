"""Synthetic reprints: notices with misread letters, set among other words."""

from dataclasses import replace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from rarefind.data.labels import source_labels


def misread(text, rate, random):
    """Each letter is at that rate replaced, dropped or followed by another."""
    letters = [letter for letter in text if letter.isalpha()]
    read = list(text)
    for at in np.flatnonzero(random.random(len(text)) < rate).tolist():
        if text[at].isalpha():
            other = letters[random.integers(len(letters))]
            while other == text[at]:
                other = letters[random.integers(len(letters))]
            read[at] = (other, other, "", text[at] + other)[random.integers(4)]
    return "".join(read)


def printed(notices, ends, random):
    """A corpus and its labels. Each notice is followed by a paragraph of shuffled words.

    `ends` are "known", "unknown", or "guessed" at between half and twice the true length.
    """
    words, documents = " ".join(notices[:200]).split(), []
    for number, notice in enumerate(notices):
        rest = " ".join([words[at] for at in random.integers(len(words), size=40).tolist()])
        documents.append(Document(str(number), f"{notice}\n{rest}", (Span(0, len(notice), "n"),)))
    corpus = Corpus.of(documents)
    labels = source_labels(corpus, "n")
    if ends == "known":
        return corpus, labels
    sizes = (labels.stops - labels.starts) * 2 ** random.uniform(-1, 1, len(notices))
    stops = np.minimum(labels.starts + sizes.astype(int) + 1, corpus.token_bounds[1:])
    guesses = np.column_stack([labels.starts, stops])[: len(notices) * (ends == "guessed")]
    return corpus, replace(labels, stops=np.full(len(notices), -1), guesses=guesses)


def formula_notices(count, random):
    """Invented notices that share every word but their names and an age."""

    def names(count):
        syllables = [a + b for a in "bdghklmnprstvw" for b in ("a", "el", "in", "or", "us")]
        return ["".join(random.choice(syllables, 3)).title() for _ in range(count)]

    given, families = names(200), names(2000)
    return [
        f"Died on Monday last, at the residence of {given[kin % 200]} {families[family]}, in this "
        f"city, {given[name % 200]} {families[family]}, aged {age % 80 + 1} years. The friends of "
        "the family are invited to attend the funeral."
        for name, kin, family, age in random.integers(2000, size=(count, 4)).tolist()
    ]
