"""Weka's ARFF, dense or sparse, with openSMILE's and KEEL's variations."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rarefind.core.errors import UserError
from rarefind.core.processes import usable_cores
from rarefind.data.table import Column, Table
from rarefind.formats.decoding import decode
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.names import unique_names
from rarefind.formats.tables.common.columns import (
    Cells,
    distinct,
    finite,
    floats,
    spelt_rows,
    typed_for_export,
)
from rarefind.formats.tables.common.raw_table import Grid, check_size, from_rows
from rarefind.formats.tables.regular_rows import Dialect, TextFile, read_regular

_QUOTED = r"""'(?>(?:[^'\\]++|\\.)*)'|"(?>(?:[^"\\]++|\\.)*)\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE | re.DOTALL)
_TOKEN = re.compile(rf"""{_QUOTED}|[^\s,{{}}%'"][^\s,{{}}%]*|\S""")
_DATA = re.compile(rb"(?:\A|[\r\n])[ \t]*@data\b[^\r\n]*(?:\r\n?|\n)", re.IGNORECASE)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_ESCAPED = str.maketrans(
    {c: f"\\{c}" for c in "\\'\"%"} | {v: f"\\{k}" for k, v in _ESCAPES.items()}
)
_ROW_NAMES = ("name", "frameIndex", "frameTime")  # openSMILE's
_GAPS = ("?", "<null>")


@dataclass(frozen=True)
class _Attribute:
    name: str
    kind: str  # numeric, nominal, string, date or unknown
    values: tuple[str, ...] = ()


def read(passage: InputFile) -> Grid:
    file = TextFile(passage)
    marker = _DATA.search(file.head) or _DATA.search(b"".join(file.blocks(0, 1 << 24)))
    if not marker:
        raise UserError(
            f"{passage.name} has no rows below an @data line, so it is not a whole ARFF file."
        )
    header = lines_of(decode(marker.string[: marker.end()], passage.name, "utf-8"))
    attributes, output = _read_header(header, passage)
    check_size(passage.name, 1, len(attributes))
    names = unique_names([attribute.name for attribute in attributes])
    attributes = [replace(a, name=name) for a, name in zip(attributes, names, strict=True)]
    columns = _read_quickly(file, marker.end(), attributes)
    if columns is None:
        lines = lines_of(file.text())[len(header) - 1 :]
        columns = _read_carefully(lines, len(header), attributes, passage)
    check_size(passage.name, len(columns[0]), len(columns))
    text_column = passage.options.text_column or ""  # to Weka's users, this is a table
    understood = replace(passage.options, encoding=file.encoding, text_column=text_column)
    return Grid(names, list(columns), understood, output if output in names else None)


def write(path: Path, table: Table) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        stream.write("@relation rarefind\n\n")
        label = table.default_label()
        declared = [_declare(column, column.name == label) for column in typed_for_export(table)]
        stream.writelines(f"@attribute {_quote(c.name)} {kind}\n" for kind, c in declared)
        stream.write("\n@data\n")
        rows = spelt_rows([column for _, column in declared], "?")
        stream.writelines(",".join(row) + "\n" for row in rows)


def _unquote(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _tokens(line: str) -> list[str]:
    """Up to any comment."""
    tokens = _TOKEN.findall(line)
    return tokens[: tokens.index("%")] if "%" in tokens else tokens


def _between_commas(tokens: list[str], count: int | None = None) -> list[str]:
    """Weka also splits at spaces, but other programs leave spaces in values unquoted."""
    split = [token for token in tokens if token != ","]
    if "," not in tokens or len(split) == count:
        return split
    values: list[list[str]] = [[]]
    for token in tokens:
        if token == ",":
            values.append([])
        else:
            values[-1].append(token)
    return [" ".join(value) for value in values]


def _read_header(lines: list[str], passage: InputFile) -> tuple[list[_Attribute], str]:
    statements: list[tuple[int, list[str]]] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("@"):
            statements.append((number, [line]))
        elif line and not line.startswith("%") and statements:  # a long list of values goes on
            statements[-1][1].append(line)
    attributes, output = [], ""
    for number, parts in statements:
        statement = " ".join(parts)
        if statement.lower().startswith("@output"):
            output = _unquote(statement.split(None, 1)[-1].strip())
        elif statement.lower().startswith("@attribute"):
            attributes.append(_attribute(statement, number, passage))
    if not attributes:
        raise UserError(f"{passage.name} has no @attribute lines, so it is not a whole ARFF file.")
    return attributes, output


def _attribute(statement: str, line: int, passage: InputFile) -> _Attribute:
    match = _ATTRIBUTE.match(statement)
    name, tokens = (_unquote(match[1]), _tokens(match[2])) if match else ("", [])
    if tokens[:1] == ["{"] and "}" in tokens:
        values = _between_commas(tokens[1 : tokens.index("}")])
        return _Attribute(
            name, "nominal", tuple(dict.fromkeys(map(_unquote, filter(None, values))))
        )
    kind = tokens[0].lower().partition("[")[0] if tokens else ""
    if kind in ("numeric", "real", "integer"):
        return _Attribute(name, "numeric")
    if kind in ("string", "date", "unknown"):
        return _Attribute(name, kind)
    raise passage.error(
        line,
        f"the attribute “{name}” has the type “{kind}”. The types that can be read are numeric, "
        "string, date and a list of values in braces.",
    )


def _plain_block(block: bytes) -> tuple[bytes, str]:
    """Without its comment lines. Raises ValueError if Arrow would read it otherwise than Weka."""
    if b"%" in block:
        block = re.sub(rb"\n%[^\r\n]*", b"\n", b"\n" + block)
    quotes = [quote for quote in "'\"" if quote.encode() in block]
    awkward = ["%", "{", "\\", *(q + after for q in quotes for after in ("?", " ", "<", q))]
    if len(quotes) > 1 or any(
        text.encode() in block for text in awkward + [f" {q}" for q in quotes]
    ):
        raise ValueError
    return block, "".join(quotes) or '"'


def _read_quickly(file: TextFile, start: int, attributes: list[_Attribute]) -> list[Column] | None:
    """None leaves it, and any message, to the careful reader."""
    numeric = {index for index, each in enumerate(attributes) if each.kind == "numeric"}
    gaps = [" " * spaces + gap for gap in ("", *_GAPS) for spaces in (0, 1)]
    dialect = Dialect(len(attributes), ",", numeric, gaps, skip_empty=True)
    cells = read_regular(file, start, dialect, _plain_block)
    try:
        with ThreadPoolExecutor(usable_cores()) as pool:
            return cells and list(pool.map(partial(_column, raw=True), attributes, cells))
    except ValueError:
        return None


def _read_carefully(
    lines: list[str], first_line: int, attributes: list[_Attribute], passage: InputFile
) -> list[Column]:
    numbered = [
        (n, line) for n, line in enumerate(lines, first_line) if line.strip()[:1] not in "%"
    ]
    check_size(passage.name, len(numbered), len(attributes))
    cells = from_rows(list(_rows(numbered, attributes, passage)), len(attributes))
    columns = []
    for attribute, values in zip(attributes, cells, strict=True):
        try:
            columns.append(_column(attribute, values, raw=False))
        except ValueError as error:
            found = pc.unique(values).drop_null().to_pylist()
            value = next(value for value in found if not _fits(attribute, value))
            wanted = "a number" if attribute.kind == "numeric" else "among its declared values"
            raise passage.error(
                numbered[pc.index(values, value).as_py()][0],
                f"“{value[:40]}” in “{attribute.name}” is not {wanted}. "
                "Correct it, or write ? for a missing value.",
            ) from error
    return columns


def _rows(
    lines: list[tuple[int, str]], attributes: list[_Attribute], passage: InputFile
) -> Iterator[list[str | None]]:
    width = len(attributes)
    zeros = ["0" if a.kind == "numeric" else next(iter(a.values), None) for a in attributes]
    for number, line in lines:
        tokens = _tokens(line)
        if "'" in tokens or '"' in tokens:
            raise passage.error(number, "a quotation mark is not closed.")
        if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":
            passage.note("the weights given to its rows are not used.")
            tokens = tokens[: -4 if tokens[-4] == "," else -3]
        if tokens[:1] == ["{"]:
            row = zeros.copy()
            pairs = [token for token in tokens[1:-1] if token != ","]
            indices = [int(i) if re.fullmatch("[0-9]{1,9}", i) else width for i in pairs[::2]]
            if tokens[-1] != "}" or len(pairs) % 2 or max(indices, default=0) >= width:
                raise passage.error(
                    number, f"a sparse row is like {{0 2.5, 3 yes}}, with indices below {width}."
                )
            for index, token in zip(indices, pairs[1::2], strict=True):
                row[index] = _value(token)
            yield row
            continue
        values = _between_commas(tokens, width)
        if len(values) != width:
            raise passage.error(
                number,
                f"this row has {len(values)} values, but {width} attributes are declared. "
                "Correct it, and quote any value that holds a comma.",
            )
        yield [_value(token) for token in values]


def _value(token: str) -> str | None:
    return None if not token or token in _GAPS else _unquote(token)


def _fits(attribute: _Attribute, value: str) -> bool:
    try:
        _column(attribute, pa.chunked_array([[value]]), raw=False)
    except ValueError:
        return False
    return True


def _column(attribute: _Attribute, cells: Cells, raw: bool) -> Column:
    """Raises ValueError if a cell does not fit. `raw` cells still have their spaces and gaps."""
    name = attribute.name
    if attribute.kind == "numeric":
        return Column(name, finite(floats(cells)), identifies=name in _ROW_NAMES)
    codes, found = distinct(cells, trim=raw)
    gaps = _GAPS if raw else ()
    used = set(found).difference(gaps)
    names = tuple(value for value in attribute.values or found if value in used)
    if len(names) < len(used):
        raise ValueError(name)
    positions = {value: code for code, value in enumerate(names)}
    codes = np.array([*(positions.get(value, -1) for value in found), -1], np.int32).take(codes)
    return Column(name, None, codes, names, identifies=attribute.kind in ("string", "date"))


def _quote(text: str) -> str:
    plain = re.fullmatch(r"[\w.+*!-]+", text)
    return text if plain else f"'{text.translate(_ESCAPED)}'"


def _declare(column: Column, is_label: bool) -> tuple[str, Column]:
    """Its type, and the column as it is to be spelt. Weka classifies only a nominal attribute."""
    if column.numbers is not None:
        return "numeric", column
    codes, names = column.categories()
    quoted = tuple(map(_quote, names))
    free = (column.identifies and not is_label) or not names
    return "string" if free else f"{{{','.join(quoted)}}}", Column(column.name, None, codes, quoted)
