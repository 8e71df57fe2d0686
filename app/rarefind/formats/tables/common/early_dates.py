"""Dates before 1900 in XLSX, which LibreOffice and Google Sheets write as negative days.

Calamine takes every count of days below one for a time of day.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from math import floor

from lxml import etree

_PARSER = etree.XMLParser(resolve_entities=False)


def early_dates(workbook: bytes, sheet: str) -> Iterator[tuple[int, int, date]]:
    """Each negative number of a sheet as a date, after its row and column, counted from 0."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as parts:
        if "xl/workbook.xml" not in parts.namelist():
            return
        book = etree.fromstring(parts.read("xl/workbook.xml"), _PARSER)
        links = etree.fromstring(parts.read("xl/_rels/workbook.xml.rels"), _PARSER)
        listed = next(each for each in book.iter("{*}sheet") if each.get("name") == sheet)
        link = listed.xpath("string(@*[local-name() = 'id'])")
        target = next(each.get("Target", "") for each in links if each.get("Id") == link)
        is_mac = any(each.get("date1904") in ("1", "true") for each in book.iter("{*}workbookPr"))
        origin = date(1904, 1, 1) if is_mac else date(1899, 12, 30)
        with parts.open(posixpath.join("xl", target).lstrip("/")) as stream:
            for _, cell in etree.iterparse(stream, tag="{*}c", resolve_entities=False):
                days = cell.findtext("{*}v", "")
                if days[:1] == "-" and (at := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))):
                    column = sum(26**i * (ord(c) - 64) for i, c in enumerate(reversed(at[1])))
                    with suppress(ValueError, OverflowError):
                        yield int(at[2]) - 1, column - 1, origin + timedelta(floor(float(days)))
                cell.clear()
