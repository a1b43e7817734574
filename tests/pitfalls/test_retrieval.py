"""Matching by words."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skilllint.errors import UsageError
from skilllint.pitfalls.registry import Registry
from tests.pitfalls.samples import UNRELATED


def ids(registry, text, **options):
    return [pitfall.id for pitfall in registry.search(text, **options).pitfalls]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("MESHES", [1]),
        ("leaking", [1]),
        ("concurrently", [2]),
        ("how do I safely rebase my branches before a release?", [3]),
        ("429", [8]),
        ("hub", [8]),
        ("ｐｏｓｔｇｒｅｓ", [2]),
        ("résumé Éxcel", [7]),
        ("счёт", [9]),
        ("платежи", [9]),
        ("ошибка", [9]),
        ("как отправить счета клиенту", [9]),
        ("泄漏", [10]),
        ("锁", [10]),
        ("为什么我的请求总是超时", [10]),
        ("配置Postgres", [2, 10]),
    ],
)
def test_finds(registry, query, expected):
    assert sorted(ids(registry, query)) == expected


@pytest.mark.parametrize("query", ["", "the", "what is in the", "из-за", "的", "的时候", "漏泄", "?!", *UNRELATED])
def test_finds_nothing(registry, query):
    assert ids(registry, query) == []


@pytest.mark.parametrize(
    "query",
    ['"mesh', "NEAR(mesh zzz, 2)", "mesh*", "fix:mesh", "-mesh", "zzz NOT mesh", "^mesh", "zzz\0mesh", "\ud800mesh"],
)
def test_a_query_is_only_text(registry, query):
    assert ids(registry, query) == [1]


def test_a_star_is_no_wildcard(registry):
    assert ids(registry, "baby*") == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(exclude_categories=())))
def test_no_text_spoils_a_query(registry, text):
    assert 1 in ids(registry, f"{text} babylon", limit=100)


def test_the_context_outweighs_the_fix_and_the_count_breaks_ties(registry):
    often, once, in_fix = (
        registry.add(*fields).id for fields in [("redis", "aa", "bb"), ("redis", "cc", "dd"), ("ee", "ff", "redis")]
    )
    registry.add("redis", "aa", "bb")
    assert ids(registry, "redis") == [often, once, in_fix]
    assert ids(registry, "redis", limit=2) == [often, once]


def test_the_longest_query_is_answered(registry):
    assert ids(registry, "".join(map(chr, range(0x4E00, 0x4E00 + 1995))) + " mesh") == [1]


@pytest.mark.parametrize(
    ("text", "limit", "message"),
    [("x" * 2001, 5, "2,001 characters, and the limit is 2,000"), ("x", 0, "1 to 100"), ("x", 101, "1 to 100")],
    ids=["query", "low", "high"],
)
def test_limits(text, limit, message):
    with pytest.raises(UsageError, match=message):
        Registry().search(text, limit)
