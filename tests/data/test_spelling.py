import numpy as np
import pytest

from rarefind.data.spelling import class_spellings, counterparts


@pytest.mark.parametrize(
    ("name", "known", "expected"),
    [
        ("TRUE", ["false", "true"], "true"),
        ("1.0", ["1", "10"], "1"),
        ("01", ["1", "10"], "1"),
        ("1.50", ["1.5", "15"], "1.5"),
        ("Self employed", ["self-employed"], "self-employed"),
        ("\u200fstraße", ["STRASSE"], "STRASSE"),
        ("Aa", ["AA", "Aa", "aa"], "Aa"),
        ("a  b", ["a b", "A B"], "a b"),
        ("aA", ["AA", "Aa", "aa"], None),
        ("1.0", ["1", "01"], None),
        ("10", ["1"], None),
        ("4-", ["4"], None),
        ("1-2", ["12"], None),
        ("-1", ["1"], None),
        ("M", ["male"], None),
    ],
)
def test_counterparts(name, known, expected):
    assert [*known, None][counterparts([name], known)[0]] == expected


@pytest.mark.parametrize(
    ("column", "classes"),
    [
        ("yes yes Yes no NO no", {"yes", "no"}),
        ("Y y y N", {"y", "N"}),
        ("H* h* L*", {"H*", "h*", "L*"}),
        ("AABB AaBb aabb wild", {"AABB", "AaBb", "aabb", "wild"}),
        ("LHL% lhl% HLH hlh", {"LHL%", "lhl%", "HLH", "hlh"}),
        ("Aaa AAA Baa", {"Aaa", "AAA", "Baa"}),
        ("T t N n", {"T", "t", "N", "n"}),
        ("M M m F F f", {"M", "F"}),
        ("iPhone iPhone iphone IPhone iPHONE Web", {"iPhone", "Web"}),
        ("eBay eBay ebay McDonald McDonald Mcdonald", {"eBay", "McDonald"}),
        ("aB Ab ABc abC", {"aB", "Ab", "ABc", "abC"}),
        ("AABB aabb aabbccDd aabbccdd", {"AABB", "aabb", "aabbccDd", "aabbccdd"}),
        ("CDe cde CcDee ccDEe ccdee", {"CDe", "cde", "CcDee", "ccDEe", "ccdee"}),
        ("Polish polish", {"Polish", "polish"}),
        ("3 03", {"3", "03"}),
    ],
)
def test_class_spellings(column, classes):
    names, codes = np.unique(column.split(), return_inverse=True)
    assert set(class_spellings(codes, names.tolist()).values()) == classes
