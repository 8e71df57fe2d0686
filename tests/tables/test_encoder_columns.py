"""`auto` on synthetic tables that have a few measurements and an encoder's many columns."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import balanced_accuracy_score

from rarefind import AutoClassifier
from rarefind.core import codec
from rarefind.tables.classifier import Classifier

ROWS, WIDTH = 240, 600
Y, GROUPS = np.arange(ROWS) % 3, np.arange(ROWS) // 30
TRAIN = GROUPS < 5


def table(in_measurements, in_encoder):
    random = np.random.default_rng(0)
    encoded = random.normal(size=(ROWS, WIDTH)) + in_encoder * random.normal(size=(3, WIDTH))[Y]
    frame = pd.DataFrame(encoded, columns=[f"encoder_mean_1_{n}" for n in range(WIDTH)])
    frame["room"] = random.choice(["booth", "hall"], ROWS)
    frame["height"] = random.normal(size=ROWS) + in_measurements * Y
    return frame


def fitted(frame):
    return AutoClassifier().fit(frame[TRAIN], Y[TRAIN], GROUPS[TRAIN])


def test_a_faint_sign_in_every_column_is_found_and_the_model_can_be_stored():
    frame = table(0.5, 0.2)
    model = fitted(frame)
    scores = model.predict_proba(frame[~TRAIN])
    assert balanced_accuracy_score(Y[~TRAIN], scores.argmax(axis=1)) > 0.9
    assert model.classifier_.blend["ridge on the encoder"] > 0.5
    model.classifier_ = codec.unpack(codec.pack(model.classifier_), Classifier)
    model.classifier_.check()
    assert model.predict_proba(frame[~TRAIN]) == pytest.approx(scores)


def test_an_encoder_that_knows_nothing_changes_nothing():
    frame = table(2, 0)
    plain = frame[["room", "height"]]
    with_it, without = (fitted(each).predict_proba(each[~TRAIN]) for each in (frame, plain))
    assert np.array_equal(with_it, without)
