"""Weka's ARFF, dense or sparse, with openSMILE's and KEEL's variations.

Parsed here: liac-arff reads no dates or trailing comments, and SciPy no strings or sparse rows.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rarefind.core.errors import UserError
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import unique_names
from rarefind.formats.tables.common.columns import (
    Cells,
    distinct,
    finite,
    floats,
    spelt_rows,
    typed_for_export,
)
from rarefind.formats.tables.common.raw_table import RawTable, check_size, to_columns
from rarefind.formats.tables.common.separators import WEKA_ESCAPES, without_weka_escapes

_QUOTED = r"""'(?>(?:[^'\\]++|\\.)*)'|"(?>(?:[^"\\]++|\\.)*)\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE | re.DOTALL)
_TOKEN = re.compile(rf"""{_QUOTED}|[^\s,{{}}%'"][^\s,{{}}%]*|\S""")
_SIMPLY_QUOTED = re.compile(r"""'[^'",\\]*'|"[^'",\\]*\"""")
_DATA = re.compile(r"@data\b", re.IGNORECASE)
_ESCAPED = str.maketrans(
    {c: f"\\{c}" for c in "\\'\"%"} | {v: f"\\{k}" for k, v in WEKA_ESCAPES.items()}
)
_ROW_NAMES = ("name", "frameIndex", "frameTime")  # openSMILE's
_GAPS = ("", "?", "<null>")

NumberedLines = Iterable[tuple[int, str]]


@dataclass(frozen=True)
class _Attribute:
    name: str
    kind: str  # numeric, nominal, string, date or unknown
    values: tuple[str, ...] = ()


def read(file: InputFile) -> RawTable:
    with file.open() as stream:
        stripped = enumerate(map(str.strip, stream), 1)
        lines = ((number, line) for number, line in stripped if line and line[0] != "%")
        attributes, output = _read_header(lines, file)
        line_numbers: list[int] = []
        rows = _rows(lines, attributes, line_numbers, file)
        tokens = to_columns(rows, len(attributes), file.name)
    check_size(file.name, len(line_numbers), len(attributes))
    columns: list[Cells | Column] = []
    for attribute, cells in zip(attributes, tokens, strict=True):
        try:
            columns.append(_column(attribute, cells))
        except ValueError as error:
            token = next(t for t in pc.unique(cells).to_pylist() if not _fits(attribute, t))
            wanted = "a number" if attribute.kind == "numeric" else "among its declared values"
            raise file.error(
                line_numbers[pc.index(cells, token).as_py()],
                f"“{_value(token)[:40]}” in “{attribute.name}” is not {wanted}. "
                "Correct it, or write ? for a missing value.",
            ) from error
    names = [attribute.name for attribute in attributes]
    text_column = file.options.text_column or ""  # to Weka's users, this is a table
    understood = replace(file.options, encoding=file.encoding, text_column=text_column)
    return RawTable(names, columns, understood, output if output in names else None)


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
    return without_weka_escapes(token[1:-1])


def _tokens(line: str) -> list[str]:
    """Up to any comment."""
    tokens = _TOKEN.findall(line)
    return tokens[: tokens.index("%")] if "%" in tokens else tokens


def _between_commas(tokens: list[str], count: int | None = None) -> list[str]:
    """Weka also splits at spaces, but other programs leave spaces in values unquoted."""
    split = [token for token in tokens if token != ","]
    commas = tokens.count(",")
    if not commas or (len(split) == count and commas + 1 != count):
        return split
    values: list[list[str]] = [[]]
    for token in tokens:
        if token == ",":
            values.append([])
        else:
            values[-1].append(token)
    return [" ".join(value) for value in values]


def _read_header(lines: NumberedLines, file: InputFile) -> tuple[list[_Attribute], str]:
    """Takes the lines down to @data. Gives the attributes, and any class that KEEL names."""
    statements: list[tuple[int, list[str]]] = []
    for number, line in lines:
        if _DATA.match(line):
            break
        if line.startswith("@"):
            statements.append((number, [line]))
        elif statements:  # a long list of values goes on
            statements[-1][1].append(line)
    else:
        raise UserError(
            f"{file.name} has no rows below an @data line, so it is not a whole ARFF file."
        )
    attributes, output = [], ""
    for number, parts in statements:
        statement = " ".join(parts)
        if statement.lower().startswith("@output"):
            output = _unquote(statement.split(None, 1)[-1].strip())
        elif statement.lower().startswith("@attribute"):
            attributes.append(_attribute(statement, number, file))
    if not attributes:
        raise UserError(f"{file.name} has no @attribute lines, so it is not a whole ARFF file.")
    check_size(file.name, 1, len(attributes))
    names = unique_names([attribute.name for attribute in attributes])
    return [replace(a, name=name) for a, name in zip(attributes, names, strict=True)], output


def _attribute(statement: str, line: int, file: InputFile) -> _Attribute:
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
    raise file.error(
        line,
        f"the attribute “{name}” has the type “{kind}”. The types that can be read are numeric, "
        "string, date and a list of values in braces.",
    )


def _rows(
    lines: NumberedLines, attributes: list[_Attribute], line_numbers: list[int], file: InputFile
) -> Iterator[list[str]]:
    """Each row's tokens, with any quotes. The line of each is added to `line_numbers`."""
    width = len(attributes)
    zeros = [_zero(attribute) for attribute in attributes]
    for number, line in lines:
        line_numbers.append(number)
        if len(row := line.split(",")) == width and _is_plain(line):
            yield row
            continue
        tokens = _tokens(line)
        if "'" in tokens or '"' in tokens:
            raise file.error(number, "a quotation mark is not closed.")
        if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":
            file.note("the weights given to its rows are not used.")
            tokens = tokens[: -4 if tokens[-4] == "," else -3]
        if tokens[:1] == ["{"]:
            row = zeros.copy()
            pairs = [token for token in tokens[1:-1] if token != ","]
            indices = [int(i) if re.fullmatch("[0-9]{1,9}", i) else width for i in pairs[::2]]
            if tokens[-1] != "}" or len(pairs) % 2 or max(indices, default=0) >= width:
                raise file.error(
                    number, f"a sparse row is like {{0 2.5, 3 yes}}, with indices below {width}."
                )
            for index, token in zip(indices, pairs[1::2], strict=True):
                row[index] = token
        elif len(row := _between_commas(tokens, width)) != width:
            raise file.error(
                number,
                f"this row has {len(row)} values, but {width} attributes are declared. "
                "Correct it, and quote any value that holds a comma.",
            )
        yield row


def _is_plain(line: str) -> bool:
    """Whether every comma separates two values. Such rows are read four times as fast."""
    if "'" in line or '"' in line:
        line = _SIMPLY_QUOTED.sub("", line)
    return not any(mark in line for mark in "%{}'\"")


def _zero(attribute: _Attribute) -> str:
    """What a sparse row leaves out."""
    if attribute.kind == "numeric":
        return "0"
    return _quote(attribute.values[0]) if attribute.values else "?"


def _value(token: str) -> str:
    """Empty if it is missing."""
    return "" if token.strip() in _GAPS else _unquote(token.strip())


def _fits(attribute: _Attribute, token: str) -> bool:
    try:
        _column(attribute, pa.chunked_array([[token]]))
    except ValueError:
        return False
    return True


def _column(attribute: _Attribute, tokens: Cells) -> Column:
    """Raises ValueError if a token does not fit."""
    name = attribute.name
    if attribute.kind == "numeric":
        bare = pc.utf8_trim(tokens, " \t'\"")
        numbers = floats(pc.if_else(pc.is_in(bare, pa.array(_GAPS)), None, bare))
        return Column(name, finite(numbers), identifies=name in _ROW_NAMES)
    codes, found = distinct(tokens, trim=False)
    values = list(map(_value, found))
    used = dict.fromkeys(filter(None, values))
    names = tuple(value for value in attribute.values or used if value in used)
    if len(names) < len(used):
        raise ValueError(name)
    positions = {value: code for code, value in enumerate(names)}
    codes = np.array([*(positions.get(value, -1) for value in values), -1], np.int32).take(codes)
    column = Column(name, None, codes, names)
    return replace(column, identifies=attribute.kind in ("string", "date") and not column.is_prose)


def _quote(text: str) -> str:
    plain = re.fullmatch(r"[\w.+*!-]+", text)
    return text if plain else f"'{text.translate(_ESCAPED)}'"


def _declare(column: Column, is_label: bool) -> tuple[str, Column]:
    """Its type, and the column as it is to be spelt. Weka classifies only a nominal attribute."""
    if column.numbers is not None:
        return "numeric", column
    codes, names = column.categories()
    quoted = tuple(map(_quote, names))
    free = ((column.identifies or column.is_prose) and not is_label) or not names
    return "string" if free else f"{{{','.join(quoted)}}}", Column(column.name, None, codes, quoted)
