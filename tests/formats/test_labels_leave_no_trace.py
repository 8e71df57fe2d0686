"""A model must find the same in a text whether or not its file holds the answers."""

import re
from pathlib import Path

import numpy as np
import pytest
import rarefind.sample_data

from rarefind.data.labels import source_labels
from rarefind.text.auto.model import Detector

SAMPLES = Path(rarefind.sample_data.__file__).parent


@pytest.mark.parametrize(
    ("files", "taught", "label", "markup"),
    [
        ("newspaper/*.xml", 12, "obit", rb"</?div\b[^>]*>"),
        ("hadith/labelled/*.mARkdown", 2, "isnad", rb"@IS[BE]@"),
    ],
    ids=["TEI", "mARkdown"],
)
def test_removing_the_label_markup_changes_no_prediction(read, parse, files, taught, label, markup):
    held_out, *others = sorted(SAMPLES.glob(files))
    training = read(*others[:taught])
    detector = Detector.fit(training, source_labels(training, label))

    tagged = parse(held_out.name, held_out.read_bytes())
    bare = parse(held_out.name, re.sub(markup, b"", held_out.read_bytes()))
    assert label in tagged.label_names and not len(bare.spans)

    expected, found = detector.propose(tagged), detector.propose(bare)
    assert np.isin(expected.starts, source_labels(tagged, label).starts).any()
    np.testing.assert_array_equal(bare.tokens.starts, tagged.tokens.starts)
    np.testing.assert_array_equal(found.starts, expected.starts)
    np.testing.assert_array_equal(found.stops, expected.stops)
    np.testing.assert_array_equal(found.scores, expected.scores)
