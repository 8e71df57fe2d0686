import pytest

NAMED = {
    "1861-12-03 Lincoln.txt": "1861-12-03",
    "Lincoln 1st Sept. 1862.txt": "1862-09-01",
    "Lincoln_18631208.txt": "1863-12-08",
    "1864 message (2).txt": "1864",
    "no 7 - December 4, 1865 FINAL v2.txt": "1865-12-04",
    "diary_march_1665.txt": "1665-03",
    "diary 1665-04.txt": "1665-04",
    "diary 1710-11.txt": "1710",
    "Herald 23.3.1879.txt": "1879-03-23",
    "Marshall 1801.txt": "1801",
    "1866/letter 12.txt": "1866",
    "1867/02/28/front.txt": "1867-02-28",
    "scans 2019/Ann 1868.txt": "1868",
    "1869-02-31.txt": "1869-02",
    "notes.txt": "",
}


def texts(names):
    return {name: f"The text of {name}" for name in names}


def test_texts_are_dated_by_their_names(save, read):
    corpus = read(save(texts(NAMED)))
    assert dict(zip(corpus.fields["file"], corpus.fields["date"], strict=True)) == NAMED
    assert any("from the names of files (14)" in note for note in corpus.notes)


def test_a_catalogue_comes_before_the_name(save, read):
    listed = {"list.csv": "file,date\na 1861.txt,1799\nb 1862.txt,\n"}
    assert read(save(texts(["a 1861.txt", "b 1862.txt"]) | listed)).fields["date"] == (
        "1799",
        "1862",
    )


@pytest.mark.parametrize(
    "names",
    [
        ["item 0412.txt", "item 1500.txt", "item 1733.txt", "item 2950.txt"],
        ["scan 2019-05-02 a.txt", "scan 2019-05-02 b.txt"],
    ],
)
def test_serial_numbers_and_the_day_of_scanning_are_no_dates(save, read, names):
    assert "date" not in read(save(texts(names))).fields
