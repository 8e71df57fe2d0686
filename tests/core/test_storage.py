import io
import zipfile
from dataclasses import dataclass
from uuid import uuid4

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from rarefind.core import cache, codec
from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.methods import Catalogue, Method, Parameter
from tests.core.jobs import Numbers


@given(arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_side=0)), st.booleans())
def test_any_array_is_packed_exactly(values, transposed):
    values = values.T if transposed else values
    again = codec.unpack(codec.pack(Numbers(values)), Numbers).values
    assert (again.dtype, again.shape) == (values.dtype, values.shape)
    assert again.tobytes() == values.tobytes()


@dataclass(frozen=True, eq=False)
class Several:
    values: list[np.ndarray]


TYPES = arrays.scalar_dtypes() | st.just(np.dtype([("start", "i4"), ("known", "?")]))


@given(st.lists(arrays.arrays(TYPES, arrays.array_shapes(min_side=0, min_dims=0))))
def test_any_arrays_are_cached_exactly(values):
    values = [*values, *(each.T for each in values), *(np.atleast_1d(v)[::2] for v in values)]
    again = cache.store(uuid4().hex, Several(values)).values
    assert not any(each.flags.writeable for each in again)
    assert [(a.dtype, a.shape, a.tobytes()) for a in again] == [
        (a.dtype, a.shape, a.tobytes()) for a in values
    ]


def test_a_wide_table_holds_few_files_open():
    before = len(psutil.Process().open_files())
    kept = cache.store("wide", Several([np.arange(5)] * 2000))
    assert cache.key_of(kept) == "wide"
    assert len(psutil.Process().open_files()) <= before + 1


def test_a_pickled_array_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(codec.VALUE, '{"values": 0}')
        with archive.open("0.npy", "w") as member:
            np.save(member, np.array([{}], object))
    with pytest.raises(ValueError, match="OBJECT"):
        codec.unpack(packed.getvalue(), Numbers)


def test_a_damaged_cache_entry_is_computed_again():
    cache.folder("damaged").mkdir(parents=True)
    (cache.folder("damaged") / codec.VALUE).write_text('{"values": 0}')
    assert cache.cached("damaged", Numbers, lambda: Numbers(np.ones(3))).values.sum() == 3
    assert cache.fetch("damaged", Numbers).values.sum() == 3


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("old")
    with pytest.raises(UserError, match="No space"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("list.csv", "old")]


def test_settings_are_checked_and_mistakes_named():
    method = Method("svm", "SVM", "", None, (Parameter("c", "Cost", "", 1.0, 0.1, 10),))
    assert (method.settings(), method.settings({"c": 2})) == ({"c": 1.0}, {"c": 2.0})
    for given_values in ({"c": 11}, {"c": "big"}, {"c": True}, {"c": float("nan")}):
        with pytest.raises(UserError, match=r"from 0\.1 to 10"):
            method.settings(given_values)
    with pytest.raises(UserError, match="It has: c"):
        method.settings({"k": 1})
    with pytest.raises(UserError, match="Choose from svm"):
        Catalogue("model", method)["tree"]
