import json

import pytest

from skilllint import api
from tests.support import fired, run, run_json, write, write_skill

RUSSIAN = "Сверяет счета поставщиков с выпиской и готовит список расхождений"
CHINESE = "核对供应商发票与银行流水"


def names(query, **options):
    return [result.name for result in api.search(query, **options).results]


def tasks(text):
    write("skilllint.tasks.yaml", text)


def test_russian_word_forms():
    write_skill("skills/invoices", RUSSIAN)
    assert names("сверь счета") == ["invoices"]
    assert names("сверить выписку") == []
    answer = run_json("why", "invoices", "--task", "сверить выписку")
    assert answer["cause"] == "not-matched"
    assert "`выписку` and `выпиской` are different word forms" in answer["message"]
    assert "`сверить` and `Сверяет`" in answer["message"]
    assert [miss["kind"] for miss in run_json("search", "счёта")["near_misses"]] == ["form"]


@pytest.mark.parametrize("task", ["发票", "帮我看看这张发票"])
def test_a_buried_chinese_keyword(task):
    write_skill("skills/invoices", CHINESE)
    assert names(task) == []
    assert "Set the keyword `发票` apart" in api.why("invoices", task=task).remedies[0]


def test_another_language():
    write_skill("skills/sverka", RUSSIAN)
    [miss] = api.search("compare the invoices with my statement").near_misses
    assert (miss.kind, miss.message) == ("language", "The words are in English, and the description is not.")


def test_a_title_is_vague():
    write_skill(description="Финансовый помощник")
    assert fired() == ["description-vague"]


def test_search_shows_where_words_scored():
    write_skill("skills/a", "Tide tables", body="Ask for the harbour.")
    write_skill("skills/hidden", "Tide tables", "disable-model-invocation: true")
    answer = run_json("search", "tides harbour zebra")
    [result] = answer["results"]
    assert [(m["word"], m["description"] > 0, m["file"] > 0) for m in result["matches"]] == [
        ("tides", True, True),
        ("harbour", False, True),
    ]
    assert result["score"] == pytest.approx(sum(m["description"] + m["file"] for m in result["matches"]))
    assert answer["unmatched"] == ["zebra"]
    assert run_json("search", "harbour", "--no-bodies")["results"] == []


def test_search_limits():
    for number in range(210):
        write_skill(f"skills/s{number:03}", "Tide tables " + "\\" * 500, body="x " * 9000 * (number == 0))
    answer = api.search("S209")
    assert (answer.results[0].name, answer.results[0].exact) == ("s209", True)
    assert answer.coverage == {"bodyIndexed": 210, "metadataOnly": 0, "truncatedBodies": 1}
    assert (len(names("tide")), len(names("tide", limit=20)), api.search("tide").has_more) == (5, 14, True)
    assert [run("search", *call).exit_code for call in ([" "], ["a" * 1001], ["a", "--limit", 21])] == [2, 2, 2]


def test_a_failing_phrase_names_the_winner_and_the_mend():
    write_skill("skills/tide-tables", "Tide tables for a harbour")
    write_skill("skills/sailing", "Sailing times for a harbour")
    tasks("tide-tables:\n  find:\n    - tide\n    - sailing from the harbour\n  avoid: [harbour tables, rent]\n")
    assert run("test", "--top", 1).exit_code == 1
    results = run_json("test", "skills/tide-tables", "--top", 1)["results"]
    assert [(r["line"], r["passed"], r["rank"]) for r in results] == [
        (3, True, 1),
        (4, False, 2),
        (5, False, 1),
        (5, True, None),
    ]
    assert results[1]["winners"] == ["sailing"]
    assert results[1]["remedies"] == ["Add to the description `sailing`, if it names the task."]


def test_words_that_the_budget_cuts_are_told():
    write_skill(description="Merge PDF files into one document. " + "More words here. " * 12 + "Also bookmarks.")
    tasks("merge-pdf: [merge with bookmarks]")
    write("skilllint.toml", "budget = 720")
    result = run("test")
    assert result.exit_code == 0
    assert "The budget cuts `bookmarks` from what the model sees." in result.stdout
    assert "Fit is judged by the config's `budget`." in result.stdout


def test_an_unknown_skill_is_an_error_but_one_outside_the_paths_is_not():
    write_skill()
    write_skill("other/skills/tides", "Tide tables")
    tasks("merge-pfd: [merge]\ntides: [tide]\n")
    [result] = api.test("skills").results
    assert (result.skill, result.passed, result.remedies) == ("merge-pfd", False, ["Did you mean `merge-pdf`?"])


def test_no_phrases_is_exit_2_except_in_a_hook():
    write_skill()
    assert [run("test").exit_code, run("test", "--allow-empty").exit_code] == [2, 0]


@pytest.mark.parametrize(
    ("file", "document", "expected"),
    [
        ("evals/evals.json", {"skill_name": "x", "evals": [{"id": 1, "prompt": "merge " * 300}]}, [True]),
        (
            "evals/trigger_eval.json",
            [{"query": "merge", "should_trigger": True}, {"query": "a tide", "should_trigger": False}],
            [True, False],
        ),
        ("triggers.json", {"should_trigger": ["merge"], "should_not_trigger": ["tide"]}, [True, False]),
        ("evals/evals.json", {"cases": [{"input": "x"}], "evals": 3}, []),
        ("triggers.json", ["cron", 1], []),
    ],
)
def test_evaluation_files(file, document, expected):
    write_skill()
    write(f"skills/merge-pdf/{file}", "\ufeff" + json.dumps(document))
    report = api.test(allow_empty=True)
    assert ([result.wanted for result in report.results], report.failed) == (expected, 0)


def test_broken_json_is_a_warning():
    write_skill()
    write("skills/merge-pdf/evals/evals.json", '{\n"evals": [,]}')
    result = run("test")
    assert (result.exit_code, "evals/evals.json:2: not valid JSON" in result.stdout) == (0, True)
    assert [(f.path, f.line, f.severity) for f in api.check().findings] == [
        ("skills/merge-pdf/evals/evals.json", 2, "warning")
    ]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("a:\n  - merge: now\n", ":2: Expected a phrase"),
        ("a: merge\n", ":1: Expected a list of phrases"),
        ("a:\n  avoids: [x]\n", "Did you mean `avoid`?"),
        ("a: [x]\na: [y]\n", ":2: `a` appears twice"),
        ("a:\n  - post to #general\n", ":2: `#` cuts this phrase"),
        ("a:\n\t- x\n", ":2: Not valid YAML"),
    ],
)
def test_a_wrong_task_file_is_exit_2(text, error):
    write_skill()
    tasks(text)
    result = run("test")
    assert (result.exit_code, error in result.stderr) == (2, True)


def test_phrases_inform_the_rules():
    write_skill("skills/invoices", RUSSIAN)
    tasks("\ufeffinvoices:\r\n  - сверь счета\r\n")
    assert fired() == []
    tasks("invoices: [сверить выписку]")
    assert fired() == ["keyword-unmatchable"]
    tasks("invoices: [список расхождений]")
    assert fired() == ["keyword-first"]
    tasks("invoices: [check the invoices for me]")
    assert [(f.rule, f.severity) for f in api.check().findings] == [("language-mismatch", "error")]


@pytest.mark.parametrize(
    ("name", "description", "unrelated"),
    [
        ("fin-proc-v2", RUSSIAN, True),
        ("sverka", RUSSIAN, False),
        ("pdfmerge", "Merge PDF files", False),
        ("zorp", "Merge PDF files", True),
    ],
)
def test_name_unrelated(name, description, unrelated):
    write_skill(f"skills/{name}", description)
    tasks(f"{name}: [{description}]")
    assert ("name-unrelated" in fired()) is unrelated


@pytest.mark.parametrize(
    ("description", "task", "by_chance"),
    [
        ("Generate an SDK or a CLI from an OpenAPI file", "scaffold a python sdk", False),
        ("Прогноз погоды на неделю", "закажи пиццу на дом", True),
        ("Подбирает мне рецепт из того, что есть", "что мне приготовить", True),
        ("Zeigt das Wetter für die Woche", "bestelle eine Pizza für die Kinder und mich", True),
        ("Tide tables about any harbour", "tell me about pizza", True),
        ("Прогноз погоды на неделю", "прогноз на завтра", False),
        ("Keep a todo list", "add milk to my todo", False),
        ("Fill in form 1099", "1099 deadline", False),
        ("Объясняет, что это значит", "что это", False),
    ],
)
def test_function_words_alone_rank_a_skill_but_do_not_find_it(description, task, by_chance):
    write_skill("skills/own", description)
    tasks(f"own:\n  find: [{task}]\n  avoid: [{task}]")
    assert [result["by_chance"] for result in run_json("search", task)["results"]] == [by_chance]
    wanted, avoided = api.test().results
    assert (wanted.rank, wanted.passed, avoided.passed) == (1, not by_chance, by_chance)
    assert ("by chance" in wanted.message) is by_chance
    assert api.why("own", task=task).cause == ("not-matched" if by_chance else "none")
    assert api.assess("skills/own").tasks[0].passed is not by_chance


def test_advice_leaves_out_function_words_and_marks_a_winner_by_chance():
    write_skill("skills/alarm", "Ставит будильник")
    write_skill("skills/diff", "Сравнивает файлы", body="Проверь, есть ли отличия.")
    answer = api.why("alarm", task="разбудишь ли мне сына")
    assert "prefers `diff` (by chance, on `ли`)" in answer.message
    assert answer.remedies[0] == "Add to the description the task's own words among `разбудишь` and `сына`."


@pytest.mark.parametrize(
    ("description", "query", "difference"),
    [
        ("Готовит отчёт", "отчет", "spellings: the search tells `е` and `ё` apart"),
        ("Готовит отчет", "отчёт", "spellings: the search tells `е` and `ё` apart"),
        ("Find a café", "cafe", "spellings: the search tells accents apart"),
        ("Готовит отчёты", "отчет", "word forms"),
        ("Ищет музей", "музеи", "word forms"),
    ],
)
def test_a_spelling_is_not_a_word_form(description, query, difference):
    write_skill("skills/own", description)
    assert difference in api.search(query).near_misses[0].message
    assert difference in api.why("own", task=query).message


def test_unrelated_skills_in_another_language_are_no_near_misses():
    write_skill()
    write_skill("skills/weather", "Show the forecast for a city", body="Скажи, будет ли дождь.")
    answer = api.search("есть ли билеты на поезд")
    assert (answer.near_misses, "The words are in Russian" in answer.notes[0]) == ([], True)
    assert [miss.skill for miss in api.search("будет ли дождь").near_misses] == ["weather"]


def test_phrases_for_an_agent():
    write_skill()
    tasks("merge-pdf: [merge]")
    assert run("test", "--format", "agent").stdout == "ok: 1 of 1 phrase passes, judged by the top 5 of the search.\n"
    tasks("merge-pdf:\n" + "".join(f"  - tide {number}\n" for number in range(100)))
    output = run("test", "--format", "agent").stdout
    assert output.startswith(
        "skilllint.tasks.yaml:2: failed: `tide 0` must find `merge-pdf`. No word matches it. help:"
    )
    assert (len(output) < 4200, "0 of 100 phrases pass," in output, "not shown" in output) == (True, True, True)


def test_a_namesake_in_another_project_does_not_answer_for_the_phrases():
    for project in "ab":
        write_skill(f"{project}/skills/merge-pdf")
        write(f"{project}/skilllint.tasks.yaml", f"merge-pdf: [bake cake {project}]")
    assert sorted((r.phrase, r.passed) for r in api.test().results) == [("bake cake a", False), ("bake cake b", False)]


def test_the_phrases_of_an_excluded_skill_are_passed_over():
    write_skill()
    write_skill("skills/tides", "Tide tables for a harbour")
    write("skilllint.toml", 'exclude = ["skills/tides"]')
    tasks("merge-pdf: [merge these files]\ntides: [high tide]")
    assert [(result.skill, result.passed) for result in api.test().results] == [("merge-pdf", True)]


def test_a_task_without_a_word_to_search_by():
    write_skill()
    assert "no word to search by" in api.why("merge-pdf", task="the ???").remedies[0]
