import json
import shutil

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from skilllint import api
from skilllint.language.tokens import estimate_tokens
from tests.support import DESCRIPTION, run, run_json, write, write_skill


def fill(count, length=150):
    """Skills with names of 20 units."""
    for number in range(count):
        write_skill(f"skills/skill-{number:014}", ("x" * 9 + "y") * (length // 10))


def counts(budget):
    return {status: number for status, number in budget.counts.items() if number}


def test_an_entry_costs_its_escaped_utf16_length():
    write_skill("skills/group/a", "R&D 📄")
    [skill] = run_json("budget")["skills"]
    location = "~/.openclaw/workspace/skills/group/a/SKILL.md"
    assert (skill["location"], skill["shown"], skill["path"]) == (location, "R&D 📄", "skills/group/a/SKILL.md")
    assert skill["cost"] == 97 + 1 + len("R&amp;D ") + 2 + len(location)


def test_every_skill_has_a_status():
    write_skill("skills/a", more='metadata: {"openclaw": {"requires": {"bins": ["absent"]}}}')
    write_skill(".agents/skills/a")
    write_skill("skills/b", more="disable-model-invocation: true")
    write_skill("skills/c", more="usage: a: b")
    write_skill("skills/d")
    skills = run_json("budget", "--set", "skills.entries.d.enabled=false")["skills"]
    assert {skill["path"]: (skill["status"], skill["reason"]) for skill in skills} == {
        "skills/a/SKILL.md": ("full", None),
        ".agents/skills/a/SKILL.md": ("shadowed", "skills/a/SKILL.md has the same name, and wins"),
        "skills/b/SKILL.md": ("hidden", "disable-model-invocation is set, so only a user can start it"),
        "skills/c/SKILL.md": ("not-loaded", "The unquoted colon in `usage` is not valid YAML."),
        "skills/d/SKILL.md": ("ineligible", "skills.entries.d.enabled is false"),
    }


def test_each_cap_is_named():
    fill(310)
    reasons = [skill.reason for skill in api.budget(budget=10**6).skills if skill.status == "dropped"]
    caps = ["maxSkillsInPrompt", "maxSkillsLoadedPerSource", "maxCandidatesPerRoot"]
    assert [sum(cap in reason for reason in reasons) for cap in caps] == [50, 100, 10]


def test_the_room_left_is_real():
    fill(10)
    room = api.budget().room_for
    fill(10 + room)
    assert counts(api.budget()) == {"full": 10 + room}
    fill(11 + room)
    assert api.budget().fit_in_full == 0


@pytest.mark.parametrize("count", [70, 320])
def test_remedies_work_and_are_the_least_that_does(count):
    fill(count, length=200)
    raised, shortened, fewer = api.budget().remedies
    assert counts(api.budget(settings=raised.settings)) == {"full": count}
    assert json.loads(raised.message.partition('keeping what "skills" already holds: ')[2])["skills"]["limits"]
    for key, value in raised.settings.items():
        assert api.budget(settings=raised.settings | {key: value - 1}).fit_in_full < count
    assert f"to save {40 * count:,} characters" in shortened.message
    assert not shortened.sufficient
    for name in fewer.skills[1:]:
        shutil.rmtree(f"skills/{name}")
    assert not api.budget().meets_level
    shutil.rmtree(f"skills/{fewer.skills[0]}")
    assert api.budget().meets_level


@pytest.mark.parametrize(("count", "passes"), [(10, 4), (80, 3), (115, 2), (140, 1)])
def test_levels(count, passes):
    fill(count)
    codes = [
        run("budget", "--check", "--level", level).exit_code for level in ("report", "listed", "described", "full")
    ]
    assert codes == [0] * passes + [1] * (4 - passes)
    assert run("budget").exit_code == 0


def test_the_remedy_for_a_lower_level_aims_at_that_level():
    fill(140)
    write("skilllint.toml", 'budget-level = "listed"')
    [budget] = api.budget().remedies[0].settings.values()
    assert [api.budget(budget=size).meets_level for size in (budget, budget - 1)] == [True, False]


def test_the_command_line_overrides_the_configs_budget():
    write_skill()
    write("skilllint.toml", "budget = 900")
    calls = [[], ["--budget", 800], ["--set", "skills.limits.maxSkillsPromptChars=700"]]
    assert [run_json("budget", *arguments)["budget"] for arguments in calls] == [900, 800, 700]


def test_stock_skills_take_room_and_can_be_replaced():
    write_skill("skills/weather")
    alone, beside = api.budget(), api.budget(bundled=True)
    assert alone.beside_stock == beside.counts
    assert counts(beside) == {"full": 22, "shadowed": 1}
    assert {(skill.description, skill.shown) for skill in beside.skills if skill.path is None} == {(None, None)}


def test_the_answer_comes_first_and_hundreds_stay_short():
    fill(400)
    lines = run("budget").stdout.splitlines()
    assert "0 of 400 visible skills fit in full; 122 name-only; 278 dropped" in lines[0]
    assert len(lines) < 70
    assert "skill-00000000000399" in run("budget", "--all").stdout


def test_render():
    write_skill()
    assert run("budget", "--render").stdout == (
        f"<available_skills>\n  <skill>\n    <name>merge-pdf</name>\n    <description>{DESCRIPTION}</description>\n"
        "    <location>~/.openclaw/workspace/skills/merge-pdf/SKILL.md</location>\n  </skill>\n</available_skills>\n"
    )


def test_the_estimate_counts_by_script():
    assert [estimate_tokens(letter * 100) for letter in "aя发"] == [17, 24, 78]


def test_a_tokenizer_counts_exactly():
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.enable_truncation(3)
    tokenizer.save("words.json")
    write_skill()
    assert run_json("budget", "--tokenizer", "words.json")["skills"][0]["tokens"] == 4 + len(DESCRIPTION.split())
    assert "~Tokens" not in run("budget", "--tokenizer", "words.json").stdout


def test_no_part_of_a_secret_that_the_catalog_cuts_is_printed():
    write_skill(
        description="Merge PDF files with ghp_" + "R8kq2ZtVw5Lm9XcB4n" + "Hs7JdP3yGf6TaE1uWo" + ", and more" * 40
    )
    budget = next(size for size in range(500, 900) if len(api.budget(budget=size).skills[0].shown or "") > 35)
    for command in (["budget", "--render"], ["why", "merge-pdf"]):
        said = run(*command, "--budget", budget).output
        assert ("with ghp_****" in said, "R8kq" in said) == (True, False)


@pytest.mark.parametrize(
    ("options", "stream", "where"), [(["--runtime", "all"], "stdout", "in Codex"), (["--render"], "stderr", "")]
)
def test_a_failed_check_always_says_so(options, stream, where):
    fill(1 if where else 200)
    result = run("budget", "--check", *options)
    assert result.exit_code == 1
    assert f"Failed: not every visible skill is listed in full {where}".strip() in getattr(result, stream)


@pytest.mark.parametrize("conditions", [{"budget": -5}, {"context_window": 0}])
def test_the_api_refuses_what_the_command_refuses(conditions):
    write_skill()
    with pytest.raises(api.UsageError):
        api.budget(**conditions)


def test_a_window_that_cuts_is_named_and_a_budget_that_helps_is_offered():
    for number in range(100):
        write_skill(f"skills/s{number}", "x" * (50 + 2 * number))
    tight = api.budget(context_window=140_000)
    assert [r.sufficient for r in tight.remedies if r.kind == "settings"] == [False]
    assert "context window of 140,000" in " ".join(api.budget(context_window=140_000, budget=60_000).notes)
    assert "It takes a context window of" in api.budget().remedies[0].message
