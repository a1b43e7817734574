"""The commands across runtimes. The conformance suite covers what each one lists."""

import pytest

from skilllint import api
from skilllint.runtimes import RUNTIME_IDS
from tests.support import findings_in, run, run_json, skill_text, write, write_skill

DESCRIBED = {"features.omit_skill_descriptions": False}


def test_a_fault_names_each_runtime_and_the_config_narrows_that():
    content = "\ufeff" + skill_text()
    [finding] = findings_in(content)
    assert finding.message.endswith("Codex skips this file; OpenClaw, Claude Code, OpenCode and Gemini CLI load it.")
    assert findings_in(content, runtimes=["openclaw", "gemini"]) == []


def test_a_bracket_that_all_repair_is_a_warning_but_not_with_crlf():
    content = skill_text(description="[beta] Merge PDF files: scans too")
    assert [finding.severity for finding in findings_in(content)] == ["warning"]
    [finding] = findings_in(content.replace("\n", "\r\n"))
    assert (finding.severity, "Claude Code ignores the whole front matter" in finding.message) == ("error", True)


def test_a_right_key_of_one_runtime_is_never_a_finding():
    keys = 'when_to_use: For scans\nargument-hint: "[a]"\nallowed-tools: [Read]\ncontext: fork\nmode: x\nagents: [a]\n'
    content = skill_text(more=keys + "command-dispatch: tool\nmetadata:\n  short-description: Merge")
    assert [findings_in(content, runtimes=[runtime]) for runtime in RUNTIME_IDS] == [[]] * 5
    misspelt = skill_text(more="when-to-use: For scans")
    assert [len(findings_in(misspelt, runtimes=[runtime])) for runtime in ("claude-code", "codex")] == [1, 0]


def test_a_group_folder_hurts_only_the_runtimes_that_read_there():
    write_skill(".agents/skills/group/a")
    [finding] = api.check().findings
    assert (
        "Gemini CLI does not find this skill; OpenClaw, Codex and OpenCode load it; Claude Code does not"
        in finding.message
    )


def test_side_by_side():
    write_skill(more="disable-model-invocation: true")
    answers = run_json("budget", "--runtime", "all")["runtimes"]
    assert [answer["skills"][0]["status"] for answer in answers] == ["hidden", "hidden", "name-only", "full", "full"]
    row = next(line for line in run("budget", "--runtime", "all").stdout.splitlines() if line.startswith("merge-pdf"))
    assert row.split()[1:] == ["hidden", "hidden", "name-only", "full", "full"]


def test_installed_covers_the_runtimes_that_are_there(home):
    assert [run("budget", "--installed", "--runtime", runtime).exit_code for runtime in (*RUNTIME_IDS, "all")] == [
        2
    ] * 6
    write_skill(home / ".codex/skills/a")
    assert [budget.runtime for budget in api.budgets(installed=True)] == ["codex"]


@pytest.mark.parametrize(
    ("runtime", "options"),
    [("claude-code", {"budget": 300}), ("codex", {}), ("codex", {"context_window": 8000, "settings": DESCRIBED})],
)
def test_the_remedy_is_in_the_runtimes_own_settings(runtime, options):
    for number in range(12):
        write_skill(f"skills/s{number}")
    remedy = api.budget(runtime=runtime, **options).remedies[0]
    assert api.budget(runtime=runtime, settings={**options.get("settings", {}), **remedy.settings}).fit_in_full == 12


@pytest.mark.parametrize(
    ("runtime", "options", "budget"),
    [
        ("claude-code", {}, 30_000),
        ("claude-code", {"context_window": 200_000}, 6000),
        ("claude-code", {"settings": {"model": "claude-sonnet-4-6[1m]"}}, 40_000),
        ("codex", {}, 5440),
        ("codex", {"context_window": 500_000}, 10_000),
        ("codex", {"budget": 50_000}, 10_000),
        ("gemini", {}, None),
    ],
)
def test_budgets(runtime, options, budget):
    write_skill()
    assert api.budget(runtime=runtime, **options).budget == budget


def test_what_is_not_known_is_said():
    write_skill()
    write_skill("skills/copy", name="merge-pdf")
    assert "not known" in api.budget(runtime="claude-code", settings={"model": "other"}).notes[0]
    assert "race" in api.budget(runtime="opencode").notes[0]


def test_why_and_search():
    write_skill()
    answers = [api.why("merge-pdf", runtime=runtime, task="merge") for runtime in RUNTIME_IDS]
    assert [answer.cause for answer in answers] == ["none", "none", "name-only", "none", "none"]
    assert "`omit_skill_descriptions = false` under `[features]`" in answers[2].remedies[0]
    assert "Only OpenClaw has a skill search" in run("search", "merge", "--runtime", "codex").stderr
    write("skilllint.toml", 'runtimes = ["codex", "openclaw"]')
    assert (run_json("budget")["runtime"], len(run_json("search", "merge")["results"])) == ("codex", 1)


def test_a_name_only_override_is_its_own_remedy():
    write_skill()
    write_skill("skills/tides", "Tide tables for a harbour")
    options = {"runtime": "claude-code", "settings": {"skillOverrides.tides": "name-only"}}
    mend = "Delete skillOverrides.tides from Claude Code's settings."
    assert [(remedy.message, remedy.sufficient) for remedy in api.budget(**options).remedies] == [(mend, True)]
    assert api.why("tides", **options).remedies[0] == mend


def test_why_takes_the_name_where_the_runtime_goes_by_the_folder():
    write_skill("skills/pdf-tools", name="merge-pdf")
    assert api.why("merge-pdf", runtime="claude-code").cause == "none"


def test_gemini_joins_the_lists_of_disabled_skills(home):
    write_skill(".gemini/skills/merge-pdf")
    write(home / ".gemini/settings.json", '{"skills": {"disabled": ["merge-pdf"]}}')
    write(".gemini/settings.json", '{"skills": {"disabled": ["other"]}}')
    assert api.why("merge-pdf", runtime="gemini", installed=True).cause == "ineligible"


def test_settings_may_be_empty_or_hold_half_an_emoji(home):
    write_skill(home / ".claude/skills/merge-pdf")
    write(home / ".claude.json", '{"history": "hi \\ud83d"}')
    write(".claude/settings.local.json", "")
    assert api.why("merge-pdf", runtime="claude-code", installed=True).cause == "none"


@pytest.mark.parametrize(("gap", "status"), [(" ", "full"), ("\t", "not-loaded")])
def test_openclaw_repairs_no_other_key_after_a_tab(gap, status):
    write_skill(more=f"read_when:{gap}a: b")
    assert api.budget().skills[0].status == status
