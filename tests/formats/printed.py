"""Synthetic files in the historians' formats."""

import io
import zipfile

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc"'
ODF = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {"o": "office", "t": "text", "d": "drawing", "s": "svg-compatible"}.items()
)


def zipped(parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def docx(body, notes=""):
    return zipped(
        {
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/footnotes.xml": f"<w:footnotes {WORD}>{notes}</w:footnotes>",
        }
    )


def odt(body):
    return zipped({"content.xml": f"<o:document-content {ODF}>{body}</o:document-content>"})


def alto(*pages):
    """Here and below, a page is a list of lines."""

    def line(text):
        words = "<SP/>".join(f'<String CONTENT="{word}" WC="0.9"/>' for word in text.split())
        return f'<TextLine HPOS="5" HEIGHT="20">{words}</TextLine>'

    blocks = (f"<Page><TextBlock>{''.join(map(line, page))}</TextBlock></Page>" for page in pages)
    return f'<alto xmlns="urn:alto"><Layout>{"".join(blocks)}</Layout></alto>'


def reading(text):
    return f"<TextEquiv><Unicode>{text}</Unicode></TextEquiv>"


def page_xml(*pages):
    regions = ("".join(f"<TextLine>{reading(line)}</TextLine>" for line in page) for page in pages)
    return (
        f"<PcGts>{''.join(f'<Page><TextRegion>{r}</TextRegion></Page>' for r in regions)}</PcGts>"
    )


def hocr(*pages):
    def line(text):
        words = "".join(f"<span class='ocrx_word'>{word}</span>" for word in text.split())
        return f"<span class='ocr_line' title='bbox 5 0 90 20'>{words}</span>"

    body = "".join(f"<div class='ocr_page'><p>{''.join(map(line, p))}</p></div>" for p in pages)
    return f'<?xml version="1.0"?><html><body>{body}</body></html>'


def placed(*lines):
    """A PDF page from (x, y, text), in the order in which they are to be drawn."""
    return " ".join(f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in lines)


def pdf(*pages, settings=""):
    """A page is its lines, or what `placed` gives. `settings` go into each page's dictionary."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 600 800]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in pages:
        drawn = f"BT /F 10 Tf 12 TL 50 750 Td {' '.join(f'({line}) Tj T*' for line in page)} ET"
        drawn = page if isinstance(page, str) else drawn
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>{contents}{settings}>>"
        )
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream")
    out, table = io.StringIO(), f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    out.write("%PDF-1.4\n")
    for number, body in enumerate(objects, 1):
        table += f"{out.tell():010} 00000 n \n"
        out.write(f"{number} 0 obj\n{body}\nendobj\n")
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{out.tell()}\n%%EOF\n"
    return (out.getvalue() + table + trailer).encode()
