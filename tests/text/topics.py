"""Synthetic news, whose stories begin alike and differ in what they are about."""

import random
import textwrap

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from tests.text.corpora import FILLER

FIRES = ["flames", "burned", "smoke", "engines", "blaze", "ruins"]
ARABIC = str.maketrans("abdefgiklmnorstuvz", "ابدثفغيكلمنورستظطز")
LAYOUTS = {
    "a paragraph each": lambda sentences: " ".join(sentences) + "\n",
    "several paragraphs": lambda sentences: "\n".join(sentences) + "\n\n",
    "wrapped lines": lambda sentences: textwrap.fill(" ".join(sentences), 44) + "\n\n",
    "no paragraphs": lambda sentences: " ".join(sentences) + " Ends here. ",
    "Arabic": lambda sentences: " ".join(sentences).lower().translate(ARABIC) + "\n",
}


def documents(count=20, seed=0, layout="a paragraph each"):
    """One story in ten is of a fire, which shows only after its first sentence."""
    rng = random.Random(seed)
    others = [["".join(rng.sample(FILLER, 2)) for _ in range(6)] for _ in range(25)]
    for number in range(count):
        text, spans, of_fire = "", [], rng.randrange(10)
        for place in range(10):
            topic = FIRES if place == of_fire else rng.choice(others)
            sentences = [rng.choices(FILLER, k=rng.randint(20, 60))]
            for _ in range(rng.randint(2, 4)):
                words = rng.choices(FILLER, k=rng.randint(9, 14)) + rng.sample(topic, 2)
                sentences.append(rng.sample(words, len(words)))
            story = LAYOUTS[layout]([" ".join(words).capitalize() + "." for words in sentences])
            if place == of_fire:
                spans.append(Span(len(text), len(text) + len(story.rstrip()), "fire"))
            text += story
        yield Document(f"d{number}", text, tuple(spans), ((0, len(text)),))


def corpus(**options):
    return Corpus.of(documents(**options))
