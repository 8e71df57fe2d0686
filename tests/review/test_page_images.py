"""Outlines against the ink on synthetic pages."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from rarefind.core.executor import InlineExecutor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.formats.texts.ocr import images
from rarefind.formats.texts.ocr.word_boxes import outlines
from rarefind.review.spans.page_images import PageImages, pages_of
from tests.formats.printed import pdf, placed, reading, zipped

# On a page of 200 by 100. The second line runs from the right.
LINES = [
    [("Ann", 10, 10), ("is", 60, 10), ("gestor-", 110, 10)],
    [("ben", 10, 40)],
    [("قال", 110, 70), ("حدثنا", 60, 70), ("زيد", 10, 70)],
]
WIDE, HIGH = 40, 10


def alto(image, scale=1, unit="pixel", sized=True):
    def box(x, y, wide=WIDE, high=HIGH):
        return 'HPOS="{}" VPOS="{}" WIDTH="{}" HEIGHT="{}"'.format(
            *np.multiply([x, y, wide, high], scale)
        )

    def line(words):
        strings = "".join(f'<String CONTENT="{word}" {box(x, y)}/>' for word, x, y in words)
        return f"<TextLine {box(10, words[0][2], 140)}>{strings}</TextLine>"

    return (
        f"<alto><Description><MeasurementUnit>{unit}</MeasurementUnit><sourceImageInformation>"
        f"<fileName>{image}</fileName></sourceImageInformation></Description><Layout>"
        f"<Page {box(0, 0, 200, 100) * sized}><TextBlock>{''.join(map(line, LINES))}</TextBlock>"
        "</Page></Layout></alto>"
    )


def page_xml(image):
    def word(text, x, y):
        return f'<Word><Coords points="{x},{y} {x + WIDE},{y + HIGH}"/>{reading(text)}</Word>'

    lines = "".join(f"<TextLine>{''.join(word(*w) for w in line)}</TextLine>" for line in LINES)
    page = f'<Page imageFilename="{image}" imageWidth="200" imageHeight="100">'
    return f"<PcGts>{page}<TextRegion>{lines}</TextRegion></Page></PcGts>"


def hocr(image):
    def word(text, x, y):
        return f"<span class='ocrx_word' title='bbox {x} {y} {x + WIDE} {y + HIGH}'>{text}</span>"

    lines = "".join(f"<span class='ocr_line'>{''.join(word(*w) for w in s)}</span>" for s in LINES)
    return f"<html><div class='ocr_page' title='image \"{image}\"; bbox 0 0 200 100'>{lines}</div>"


def scan(kind="PNG", mode="L", shade=200, **options):
    Image.new(mode, (400, 200), shade).save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


@pytest.fixture
def show(tmp_path):
    def shown(files, words="Ann", opened="", cut=lambda corpus: corpus):
        for name, content in files.items():
            (path := tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        source = Source.at(tmp_path / "data" / opened)
        corpus = cut(load(source, InlineExecutor()))
        start = corpus.text(0, len(corpus.codes)).index(words)
        finder, passage = PageImages(corpus, source, InlineExecutor()), (start, start + len(words))
        pages = map(finder.fetch, pages_of(corpus, *passage))
        return [(page, outlines(page.words, *passage)) for page in pages]

    return shown


def on_page(boxes):
    return np.round(np.multiply(boxes, [200, 100, 200, 100])).tolist()


@pytest.mark.parametrize(
    "layout",
    [
        alto("p.png"),
        alto("p.png", 12, "inch1200"),
        alto("p.png", 2.54, "mm10", sized=False),
        alto("p.png", 2, sized=False),
        page_xml("p.png"),
        hocr("p.png"),
    ],
    ids=["pixel", "inch1200", "mm10 by dpi", "unsized", "PAGE", "hOCR"],
)
def test_words_are_outlined_in_any_unit_on_an_image_of_any_size(show, layout):
    files = {"a.xml": layout, "p.png": scan(dpi=(200, 200))}
    ((page, broken),) = show(files, "is gestor-\nben")
    assert on_page(broken) == [[60, 10, 150, 20], [10, 40, 50, 50]] and not page.remark
    assert on_page(show(files, "قال حدثنا")[0][1]) == [[60, 70, 150, 80]]


def test_a_part_of_a_document_keeps_its_outlines(show):
    def second_line_on(corpus):
        whole = corpus.document(0)
        return Corpus.of([replace(whole, text=whole.text[whole.text.index("ben") :])])

    files = {"a.xml": alto("p.png"), "p.png": scan()}
    assert on_page(show(files, "زيد", cut=second_line_on)[0][1]) == [[10, 70, 50, 80]]


@pytest.mark.parametrize(
    ("text", "named", "image", "content"),
    [
        ("a.xml", "C:\\scans\\P.TIF", "p.jpg", scan("JPEG")),
        ("alto/a.xml", "p.tif", "images/p.tif", scan("TIFF", "I;16", 200 * 256)),
        ("page/a.xml", "../p", "p.jp2", scan("JPEG2000")),
        ("alto/1/a.xml", "", "scans/1/a.png", scan()),
        ("a.xml", "https://example.invalid/p%201.png", "p 1.png", scan()),
    ],
    ids=["beside", "sibling", "above", "unnamed", "address"],
)
@pytest.mark.parametrize("packed", [False, True])
def test_the_image_is_found(show, text, named, image, content, packed):
    files = {text: alto(named), image: content}
    ((page, _),) = show({"a.zip": zipped(files)}, opened="a.zip") if packed else show(files)
    assert page.copies[0][0, 0] == 200


def test_a_file_opened_alone_has_the_image_beside_it(show):
    assert show({"a.xml": alto("p.png"), "p.png": scan()}, opened="a.xml")[0][0].copies


@pytest.mark.parametrize("opened", ["in", "in/a.xml"])
def test_no_image_comes_from_outside_what_was_opened(show, opened):
    ((page, _),) = show({"in/a.xml": alto("../p.png"), "p.png": scan()}, opened=opened)
    assert not page.copies and "“p.png” is not beside a.xml" in page.remark


def test_no_link_leads_out(show, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "p.png").write_bytes(scan())
    try:
        (tmp_path / "data" / "p.png").symlink_to(tmp_path / "p.png")
    except OSError:
        pytest.skip("links cannot be made here")
    assert not show({"a.xml": alto("p.png")})[0][0].copies


def test_a_page_never_gets_the_image_of_another_issue(show):
    files = {"may/1.xml": alto("1.png"), "nov/1.xml": alto("1.png"), "nov/1.png": scan()}
    assert not show(files)[0][0].copies


def test_a_damaged_or_huge_image_is_refused(show, monkeypatch):
    assert "damaged" in show({"a.xml": alto("p.png"), "p.png": scan()[:60]})[0][0].remark
    monkeypatch.setattr(images, "MAX_PIXELS", 100)
    assert "smaller copy" in show({"a.xml": alto("p.png"), "p.png": scan()})[0][0].remark


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("drawing", ["", "0 1 -1 0 800 300 cm "], ids=["level", "sideways"])
def test_a_pdf_is_outlined_on_its_ink_however_it_is_turned_and_cropped(show, turn, drawing):
    page = drawing + placed((60, 400, "Ann Roe died on the"), (60, 388, "first of May"))
    made = pdf(page, settings=f"/Rotate {turn}/CropBox[40 300 500 600]")
    ((image, boxes),) = show({"a.pdf": made}, "Ann Roe died on the first of May")
    ink = image.copies[0].min(axis=2) < 128
    outlined = np.zeros_like(ink)
    for left, top, right, bottom in np.multiply(boxes, ink.shape[::-1] * 2).astype(int):
        outlined[top : bottom + 1, left : right + 1] = True
    assert len(boxes) == 2 and not (ink & ~outlined).any() and ink[outlined].mean() > 0.1


def test_a_find_that_crosses_pages_is_outlined_on_both_but_not_on_their_heads(show):
    bodies = ["one two three", "Ann has gestor-", "ben in May"]
    pages = [
        placed((50, 760, "THE NEWS"), (50, 700, f"{n} {n} {n}"), (50, 688, body), (90, 40, f"{n}"))
        for n, body in enumerate(bodies[:2], 1)
    ]
    last = placed((50, 760, "THE NEWS"), (50, 700, bodies[2]), (50, 688, "More."), (90, 40, "3"))
    shown = show({"a.pdf": pdf(*pages, last)}, "gestor-\nben")
    baselines = [[round(800 * (1 - box.bottom) + 2, -1) for box in boxes] for _, boxes in shown]
    assert baselines == [[690], [700]]
