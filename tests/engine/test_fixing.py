import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skilllint import api
from skilllint.engine.checking import Checker
from skilllint.engine.fixing import fixed
from skilllint.runtimes import RUNTIME_IDS, get_runtime
from skilllint.skills.model import INVALID_YAML, Kind, Place, Style
from skilllint.skills.reading import parse_skill
from skilllint.skills.writing import scalar
from tests.conformance.generate import awkward_file
from tests.support import DESCRIPTION, findings_in, fired, run, skill_text, write, write_skill

SKILL = Path("skills/merge-pdf/SKILL.md")
PLACE = Place("/skills/merge-pdf/SKILL.md", "/skills")
KEPT = "# a comment\nversion: 1.10 # stays\n"
LONG = f"{DESCRIPTION}. It keeps the order that you give, and reports the number of pages when it is done. "
LONG += "It can also add bookmarks for each source file."


def after_fix(content, **options):
    write(SKILL, content)
    api.fix(**options)
    once = SKILL.read_bytes()
    assert api.fix(**options).changes == []
    return once.decode()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("usage: run it: now", 'usage: "run it: now"'),
        ("usage: a: b  # note", 'usage: "a: b"  # note'),
        ("argument-hint: [a] [b]", 'argument-hint: "[a] [b]"'),
        ('usage: "say "hi" now"', "usage: 'say \"hi\" now'"),
        ('usage: "C:\\Users"', "usage: 'C:\\Users'"),
        ("metadata:\n  a: b: c\n  d: @e", 'metadata:\n  a: "b: c"\n  d: "@e"'),
        ("metadata:\n\ta: 1\n\tb:\n\t\t- c", "metadata:\n  a: 1\n  b:\n    - c"),
        ('usage: "a\nb"', 'usage: "a\n  b"'),
        ("license: MIT\n author: x", "license: MIT\nauthor: x"),
        ('usage: "a b",', 'usage: "a b"'),
        ("usage: 'the user\\'s file'", 'usage: "the user\'s file"'),
        ('usage: "a \\"b\\"",', 'usage: "a \\"b\\""'),
        ("usage: 'in 'C:\\docs\\' too'", "usage: \"in 'C:\\\\docs\\\\' too\""),
        ("license：MIT", "license: MIT"),
        ("license:\xa0MIT", "license: MIT"),
        ("user_invocable: false", "user-invocable: false"),
    ],
)
def test_safe_fixes_change_only_what_they_must(before, after, ending):
    before, after = (skill_text(more=KEPT + line).replace("\n", ending) for line in (before, after))
    assert after_fix(before) == after


@pytest.mark.parametrize(
    ("before", "description"),
    [
        ("\ufeff\n\n" + skill_text(), DESCRIPTION),
        (skill_text().replace("description: ", "Description:"), DESCRIPTION),
        (skill_text().replace("\n---\n", "\n...\n"), DESCRIPTION),
        (skill_text().encode("utf-16"), DESCRIPTION),
        (skill_text(description=">-\n  Merge PDF:\n  all 👩‍💻"), '"Merge PDF: all 👩‍💻"'),
        (skill_text(description="\n  Merge PDF\n  files"), "Merge PDF files"),
        (skill_text(description="Merge PDF files for #accounts"), '"Merge PDF files for #accounts"'),
    ],
)
def test_safe_fixes_of_the_file_and_description(before, description):
    assert after_fix(before) == skill_text(description=description)


@pytest.mark.parametrize(
    "content",
    [
        skill_text(name="Merge PDF"),
        skill_text(description=LONG),
        skill_text(description="Merge PDF files # maybe a comment"),
        skill_text(description="> # a comment\n  Merge PDF\n  files"),
        skill_text(description='"Merge" or "split"'),
        skill_text(more="a: 1\na: 2"),
        skill_text(more="<<<<<<< ours\nusage: a: b\n=======\nusage: a: c\n>>>>>>> theirs"),
        skill_text(more="usage: a: b", body="Caf\xe9\n").encode("cp1252"),
    ],
)
def test_what_needs_judgement_is_left(content):
    before = write(SKILL, content).read_bytes()
    assert (api.fix().changes, SKILL.read_bytes()) == ([], before)


@pytest.mark.parametrize(
    "more",
    [
        "paths: [*.py, *.ts]",
        "metadata:\n  openclaw:\n    requires:\n      bins: [jq, @acme/cli]",
        'metadata: { "openclaw": { "emoji": "x" "always": true } }',
        "metadata:\n  openclaw:\n    requires:\n\tbins: [jq]",
    ],
)
def test_no_fix_guesses_at_a_structure(more):
    (finding,) = findings_in(skill_text(more=more))
    assert (finding.fix, api.fix(unsafe=True).changes) == (None, [])


@pytest.mark.parametrize(
    ("description", "kept"),
    [
        ("Use this skill when the user does not want to upload PDF files", "not want"),
        ("Use this skill when the user no longer wants to receive PDF files", "no longer"),
        ("Merge PDF files. It keeps the order of the pages that you give it. Not an editor.", "Not an editor"),
        ("Use this skill before you are about to delete PDF files", "before"),
        ("Delete old PDF files and their copies (never the signed ones) when a clerk asks for a cleanup", "never"),
        ("Send PDF files to the vendors in the ledger and log each, but only with approval of a manager", "approval"),
        ("Your agent can't merge PDF files without this skill, which joins them. It also needs qpdf 11.", "merge PDF"),
    ],
)
def test_no_rewording_turns_the_meaning(description, kept):
    after = after_fix(skill_text(description=description), unsafe=True, config=api.Config(max_description=80))
    assert kept in after.split("---")[1]


def test_unsafe_fixes():
    before = skill_text(
        "Merge PDF", "This skill should be used whenever the user wants to merge PDF files into one document"
    )
    assert after_fix(before, unsafe=True) == skill_text()
    russian = skill_text(description="Сверяет счета поставщиков с выпиской")
    assert after_fix(russian.encode("cp1251"), unsafe=True) == russian


def test_shortening_moves_the_rest_below_the_title():
    kept, _, moved = LONG.rpartition(". ")
    after = after_fix(skill_text(description=LONG, body="# Merge\n\nAsk.\n"), unsafe=True)
    assert after == skill_text(description=kept + ".", body=f"# Merge\n\n{moved}\n\nAsk.\n")


def test_moved_text_starts_no_command():
    assert "!`" not in after_fix(skill_text(description=LONG + " Never !`run` this."), unsafe=True)


def test_shortening_keeps_task_words_and_reports_a_fall():
    write_skill(description=LONG)
    write_skill("skills/count", "Count the pages of a book")
    write("skilllint.tasks.yaml", "merge-pdf: [add bookmarks]")
    assert api.fix(unsafe=True, write=False).falls == []
    assert b"bookmarks" in api.fix(unsafe=True, write=False).changes[0].after.split(b"---")[1]
    write("skilllint.toml", "max-description = 40")
    write("skilllint.tasks.yaml", "merge-pdf: [reports number pages]")
    assert "`merge-pdf` falls from rank 1 to 2" in run("check", "--diff", "--unsafe-fixes").stdout


def test_shortening_says_what_guidance_it_moves():
    write_skill(description=f"{DESCRIPTION}. Use when (1) printing, (2) mailing. Use only if the user owns every file.")
    write("skilllint.toml", "max-description = 40")
    [change] = api.fix(unsafe=True).changes
    assert change.fixes == ["Shorten the description, moving a trigger and an exclusion to the body"]


def test_a_russian_wind_up_is_dropped():
    wind_up = "Этот навык предназначен для того, чтобы помогать пользователю в тех случаях, когда ему нужно не забыть"
    before = skill_text(description=f"{wind_up} о чём-то важном, и позволяет создавать заметки и списки покупок")
    assert "keyword-first" in [finding.rule for finding in findings_in(before)]
    assert "\ndescription: Создавать заметки и списки покупок\n" in after_fix(before, unsafe=True)


@pytest.mark.parametrize(
    "description",
    [
        "Create, update, list, search and delete PDF files",
        "This skill should only be used if the user explicitly asks to merge PDF files",
    ],
)
def test_no_fix_is_offered_for_an_opening_without_filler(description):
    [finding] = findings_in(skill_text(description=description))
    assert (finding.rule, finding.fix) == ("keyword-first", None)


def test_a_change_of_name_shows_both_and_warns():
    write_skill(name="joiner")
    said = run("check", "--fix", "--unsafe-fixes").stdout
    assert "from `joiner` to `merge-pdf`, so runtime settings keyed by the old name no longer apply." in said


@pytest.mark.parametrize("name", ["name: 合并文件工具pdf\n", ""])
def test_no_name_is_made_of_a_scrap_of_the_folder(name):
    write("skills/合并文件工具pdf/SKILL.md", f"---\n{name}description: {DESCRIPTION}\n---\nAsk.\n")
    [finding] = api.check().findings
    assert (finding.fix, "name: pdf" in finding.help) == (None, False)


def test_a_folder_that_fits_need_not_be_shortened():
    assert "Shorten the name." in [finding.help for finding in findings_in(skill_text("a" * 65))]


def test_renaming_the_key_of_the_requirements_is_unsafe():
    before = skill_text(more="metadata:\n  clawdis:\n    requires:\n      bins: [qpdf]")
    assert after_fix(before) == before
    assert after_fix(before, unsafe=True) == before.replace("clawdis", "openclaw")


def test_diff_writes_nothing():
    before = write_skill(more="usage: a: b").read_bytes()
    result = run("check", "--diff")
    assert (result.exit_code, SKILL.read_bytes()) == (1, before)
    assert '-usage: a: b\n+usage: "a: b"\n' in result.stdout
    assert [run("check", "--fix").exit_code, run("check", "--diff").exit_code] == [0, 0]


@pytest.mark.skipif(os.name == "nt", reason="needs modes and links")
def test_mode_and_links_are_kept():
    target = write("skills/merge-pdf/real.txt", skill_text(more="usage: a: b"))
    target.chmod(0o750)
    SKILL.symlink_to("real.txt")
    other = write_skill("skills/other", "Tide tables", "usage: a: b")
    Path("twin").hardlink_to(other)
    api.fix()
    assert (SKILL.is_symlink(), target.stat().st_mode & 0o777, other.samefile("twin")) == (True, 0o750, True)
    assert "unquoted-colon" not in fired()
    assert sorted(os.listdir(SKILL.parent)) == ["SKILL.md", "real.txt"]


@given(st.randoms(use_true_random=False), st.booleans())
def test_any_fix_settles_and_keeps_the_other_fields(random, unsafe):
    checker, data = Checker(api.Config(max_description=12)), awkward_file(random, "merge-pdf").encode()
    before = parse_skill(PLACE, data)
    result, _ = fixed(before, data, checker, unsafe=unsafe)
    after = parse_skill(PLACE, result)
    assert fixed(after, result, checker, unsafe=unsafe)[0] == result
    assert all(runtime.fatal(before) or not runtime.fatal(after) for runtime in map(get_runtime, RUNTIME_IDS))
    for key in before.fields.keys() & {"summary", "read_when", "license"}:
        assert before.fields[key].style is Style.BROKEN or after.fields[key].value == before.fields[key].value
    if not unsafe:
        assert after.body == before.body
        if before.description and not before.has(*INVALID_YAML, Kind.MISSPELT_KEY):
            assert after.description.value.split() == before.description.value.split()


@given(st.text(min_size=1), st.booleans())
def test_any_text_is_written_so_that_it_reads_back(text, quote):
    assert parse_skill(PLACE, skill_text(more=f"key: {scalar(text, quote=quote)}").encode()).fields["key"].value == text


def test_a_nested_config_as_a_path_exposes_nothing_that_it_excludes():
    write("sub/skilllint.toml", 'exclude = ["vendor"]')
    write("README.md", "")
    write_skill("sub/vendor/x", "Merge PDF files: scans and forms")
    assert not api.fix("sub/skilllint.toml", "README.md", allow_empty=True).changes


def test_a_stray_byte_does_not_get_a_utf8_file_converted():
    before = write(
        SKILL, skill_text(description="Merge PDF files — fast", body="It").encode() + b"\x92s\n"
    ).read_bytes()
    assert (fired(), api.fix(unsafe=True).changes, SKILL.read_bytes()) == (["encoding-not-utf8"], [], before)


def test_no_rewording_brings_a_new_finding():
    write_skill(description=f"{DESCRIPTION}. Use when asked to 合并文件并且整理成一个文档.")
    write("skilllint.toml", 'max-description = 40\nlanguages = ["zh"]')
    api.fix(unsafe=True)
    assert fired() == ["description-too-long"]
