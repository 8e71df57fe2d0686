"""A labels file is a source too, wherever it lies."""

import pytest

from rarefind.core.errors import UserError
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.formats.writing import write_table
from rarefind.speech.items import text_column


def test_an_export_never_replaces_the_labels_file(tmp_path):
    (tmp_path / "sounds").mkdir()
    labels = tmp_path / "labels.csv"
    labels.write_text("file,label\na.wav,sad\n")
    source = Source((str(tmp_path / "sounds"),), speech=SpeechOptions(labels=str(labels)))
    with pytest.raises(UserError, match="being read"):
        write_table(labels, Table((text_column("label", ["sad"]),)), source)
    assert labels.read_text() == "file,label\na.wav,sad\n"
