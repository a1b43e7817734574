"""What `init` says, and what its files stand for as paths."""

import shutil

import pytest

from skilllint import api
from tests.support import fired, run, write, write_skill

TOKEN = "ghp_" + "R8kq2ZtVw5Lm9XcB4n" + "Hs7JdP3yGf6TaE1uWo"


def test_init_names_leaks_and_skills_that_do_not_load():
    write_skill("skills/leaky", body=f"Sign in with {TOKEN}.")
    write_skill("skills/broken", "Tide tables", more="a: 1\na: 2")
    write_skill(".claude/skills/group/deep", "Moon phases")
    for _ in range(2):
        output = run("init").stdout
        assert "real credential, whatever the baseline accepts: skills/leaky/SKILL.md:5." in output
        assert "Not loaded by OpenClaw: skills/broken/SKILL.md." in output
        assert ": .claude/skills/group/deep/SKILL.md." in output
        assert TOKEN[4:12] not in output


@pytest.mark.parametrize("present", [True, False])
def test_init_says_what_must_be_installed(monkeypatch, present):
    monkeypatch.setattr(shutil, "which", lambda name: name if present else None)
    write_skill()
    output = run("init").stdout
    assert "Today every visible skill is listed in full" in output
    assert ("pip install pre-commit" in output, "-m skilllint" in output) == (not present, not present)
    assert ("need `skilllint` on the PATH" in output) == present


def test_init_says_when_an_old_baseline_falls_short():
    write_skill()
    api.baseline()
    write_skill(name="Merge PDF")
    assert "that the baseline lacks" in run("init").stdout


@pytest.mark.parametrize(
    ("file", "text", "stands_for_folder"),
    [
        ("skilllint.toml", "", True),
        ("skilllint.baseline.json", '{"version": 1, "findings": []}', True),
        ("skilllint.tasks.yaml", "{}", True),
        ("pyproject.toml", "[tool.skilllint]", True),
        ("pyproject.toml", "[tool.other]", False),
    ],
)
@pytest.mark.parametrize("folder", ["", "part/"])
def test_a_setup_file_stands_for_its_folder(folder, file, text, stands_for_folder):
    write_skill("part/skills/a", name="A")
    write_skill("other/skills/b", "Tide tables")
    write(folder + file, text)
    assert api.check(folder + file, allow_empty=True).skills == stands_for_folder * (1 if folder else 2)
    assert run("check", "--allow-empty", folder + file).exit_code == stands_for_folder


def test_annotations_tell_of_the_baseline():
    write_skill("skills/a", name="A")
    api.baseline()
    assert fired() == []
    assert run("check", "--format", "github").stdout == run("check").stdout


def test_init_takes_a_hook_with_a_merge_key_and_tells_the_true_reason_for_its_level():
    write_skill()
    write("skilllint.toml", 'budget-level = "report"')
    write(".pre-commit-config.yaml", "repos:\n- repo: local\n  hooks:\n  - &a {id: a}\n  - <<: *a\n")
    assert api.init().messages[1].startswith("The config's level is `report`")
