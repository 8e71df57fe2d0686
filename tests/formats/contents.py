"""What was read, as plain values to compare."""

import math


def cells(table):
    def values(column):
        if column.numbers is not None:
            return [None if math.isnan(number) else number for number in column.numbers.tolist()]
        return [column.text(row) or None for row in range(len(column))]

    return {column.name: values(column) for column in table.columns}


def typed(column):
    return [column.text(row) for row in range(len(column))]


def quotes(corpus):
    return [(d.text[s.start : s.end], s.label) for d in corpus.documents() for s in d.spans]


def checked_text(corpus):
    return [corpus.text(start, end) for start, end in corpus.checked]


def texts(corpus):
    return [document.text for document in corpus.documents()]
