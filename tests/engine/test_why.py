import json

import pytest

from skilllint import api
from tests.support import run, run_json, skill_text, write, write_skill


@pytest.mark.parametrize(
    ("name", "options", "cause", "remedy"),
    [
        ("sound", [], "none", "`/new`"),
        ("suond", [], "not-found", "Did you mean `sound`?"),
        ("broken", [], "not-loaded", "double quotes"),
        ("copy", [], "shadowed", "Rename one of the two"),
        ("skills/copy", [], "shadowed", "skills/sound/SKILL.md"),
        ("manual", [], "hidden", "`/skill manual`"),
        ("cut", [], "none", "double quotes"),
        ("sound", ["--set", "skills.entries.sound.enabled=false"], "ineligible", '{"sound": {"enabled": true}}'),
        ("sound", ["--set", "skills.limits.maxSkillsInPrompt=1"], "dropped", '"maxSkillsInPrompt": 2'),
        ("sound", ["--budget", 730], "name-only", "`/skill sound`"),
        ("sound", ["--budget", 850, "--task", "bookmarks"], "shortened", "Move `bookmarks` to the start"),
        ("sound", ["--task", "join my scans"], "not-matched", "`join` and `scans`"),
        ("sound", ["--task", "post the merge"], "outranked", "`post`"),
    ],
)
def test_causes(name, options, cause, remedy):
    write("skilllint.toml", "top = 1")
    write_skill("skills/sound", "Merge PDF files into one document, " + "page by page, " * 12 + "with bookmarks")
    write_skill("skills/copy", name="sound")
    write_skill("skills/broken", more="usage: a: b")
    write_skill("skills/manual", more="disable-model-invocation: true")
    write_skill("skills/cut", "Post the merge to #general")
    answer = run_json("why", name, *options)
    assert answer["cause"] == cause
    assert remedy in " ".join(answer["remedies"])
    assert run("why", name, *options).exit_code == (cause != "none")


def test_no_command_is_offered_where_it_would_not_work():
    write_skill(more="disable-model-invocation: true\nuser-invocable: false")
    assert "/skill" not in " ".join(api.why("merge-pdf").remedies)


@pytest.mark.parametrize(
    ("tools", "own", "causes"),
    [
        ({"deny": ["read"]}, {}, ("none", "none")),
        ({"deny": ["READ", "skills_*"]}, {}, ("denied", "denied")),
        ({"deny": ["group:fs"]}, {"deny": ["skills_read"]}, ("denied", "denied")),
        ({"deny": ["skills_search"]}, {}, ("none", "denied")),
        ({"allow": ["exec"]}, {}, ("denied", "denied")),
        ({"profile": "messaging", "alsoAllow": ["read"]}, {}, ("none", "denied")),
        ({"profile": "minimal"}, {"profile": "coding"}, ("none", "none")),
    ],
)
def test_tool_policy(home, tools, own, causes):
    write_skill(home / ".openclaw/skills/merge-pdf")
    write(
        home / ".openclaw/openclaw.json", json.dumps({"tools": tools, "agents": {"entries": {"main": {"tools": own}}}})
    )
    assert tuple(api.why("merge-pdf", installed=True, task=task).cause for task in (None, "merge")) == causes


def test_one_skills_folder_is_judged_among_its_siblings():
    for number in range(80):
        write_skill(f"skills/s{number}", "Merge PDF files, " + "page by page, " * 10)
    answer = api.why("s1", "skills/s1")
    assert (answer.cause, answer) == ("shortened", api.why("s1"))
    assert "OpenClaw's default budget" in " ".join(answer.remedies)


def test_of_namesakes_the_one_at_the_path_is_meant():
    write_skill("skills/sound")
    write_skill("skills/copy", name="sound")
    assert [api.why("sound", path).cause for path in ("skills/copy", "skills")] == ["shadowed", "none"]


def test_a_skill_that_is_not_here_may_be_installed():
    assert all("--installed" in run(command, "tides").stderr for command in ("why", "search"))
    write_skill()
    assert "--installed" in api.why("tides").remedies[-1]


@pytest.mark.parametrize(("body", "cause"), [("Дай прогноз погоды.", "none"), ("Ask for the city.", "not-matched")])
def test_a_description_in_another_language_than_the_task(body, cause):
    write_skill("skills/weather", "Show the forecast for a city", body=body)
    call = "why", "weather", "--task", "какой прогноз погоды"
    output = run(*call).stdout
    assert (run_json(*call)["cause"], "No cause found" in output) == (cause, False)
    assert ("The words are in Russian" in output, '`languages = ["ru"]`' in output) == (True, True)


@pytest.mark.parametrize(("encoding", "cause"), [("cp1251", "not-matched"), ("utf-16", "not-loaded")])
def test_a_wrong_encoding_is_the_first_cause_and_the_command_mends_it(encoding, cause):
    text = skill_text(
        "bills", "Выставляет счета клиентам и следит за оплатой", body="Спроси, кому выставить счёт.\n" * 5
    )
    write("skills/bills/SKILL.md", text.encode(encoding))
    answer = api.why("bills", budget=700)
    assert (answer.cause, answer.message.startswith("The file is")) == (cause, True)
    assert "shows the line" not in " ".join(answer.remedies)
    run(*answer.remedies[0].split("`")[1].split()[1:])
    assert api.why("bills", task="счета").cause == "none"


def test_one_bad_byte_is_only_a_doubt():
    write("skills/menus/SKILL.md", skill_text("menus", "Translate the menu of a café").encode("cp1252"))
    answer = run_json("why", "menus")
    assert (answer["cause"], answer["doubts"][0].startswith("The file is not in UTF-8")) == ("none", True)


def test_a_config_key_keeps_its_case():
    write_skill()
    answer = run_json("why", "merge-pdf", "--set", "skills.entries.merge-pdf.enabled=false")
    assert answer["message"] == "skills.entries.merge-pdf.enabled is false."


@pytest.mark.parametrize(
    ("tools", "mend"),
    [
        ({"deny": ["read", "skills_read"]}, "take what covers `read` out of tools.deny."),
        ({"profile": "messaging"}, "add `read` to tools.alsoAllow and add `skills_search` to tools.alsoAllow."),
    ],
)
def test_a_denied_catalog_fails_the_budget_and_has_its_own_mend(home, tools, mend):
    write_skill(home / ".openclaw/workspace/skills/merge-pdf")
    write(home / ".openclaw/openclaw.json", json.dumps({"tools": tools}))
    assert api.why("merge-pdf", installed=True).remedies == [f"In openclaw.json, {mend}"]
    assert not api.budget(installed=True).meets_level


def test_the_mend_names_the_list_of_agents_that_the_config_has(home):
    write_skill(home / ".openclaw/workspace/skills/merge-pdf")
    write(home / ".openclaw/openclaw.json", '{agents: {list: [{id: "main", skills: []}]}}')
    assert "agents.list" in api.why("merge-pdf", installed=True).remedies[0]


def test_a_skill_outside_the_runtimes_folders(home):
    write_skill("elsewhere/merge-pdf")
    write(home / ".openclaw/openclaw.json", "{}")
    assert "does not look for skills at" in api.why("elsewhere/merge-pdf", installed=True).message
