import pytest

from rarefind.core.errors import UserError

BINARY = bytes(range(32)) * 4


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("scan.jpg", b"\xff\xd8\xff" + BINARY, "is a picture.*OCR"),
        ("scan", b"\x89PNG" + BINARY, "is a picture"),
        ("a.txt", r"{\rtf1 Died}", "Rich Text.*save it as"),
        ("a.rds", BINARY, r"is R data.*write\.csv"),
        ("a.xyz", BINARY, "is not text.*Export it"),
        ("a.kml", '<?xml version="1.0"?><kml/>', "outermost element is “kml”"),
    ],
)
def test_a_refusal_says_what_the_file_is_and_what_to_do(parse, name, content, message):
    with pytest.raises(UserError, match=message):
        parse(name, content)


def test_files_left_out_for_one_reason_make_one_note(save, read):
    scans = {f"scan {letter}, left.png": BINARY for letter in "abcdef"}
    notes = read(save(scans | {"a.txt": "Ann died", "b.rds": BINARY})).notes
    assert len(notes) == 2 and "b.rds is R data" in notes[0]
    assert notes[1].startswith("Left out: 6 files") and "scan a, left.png is a picture" in notes[1]
