"""The rules on bodies, links, safety and pairs of skills, beyond the examples in their manuals."""

import time

import pytest

from skilllint import api
from skilllint.language.secrets import redact
from skilllint.language.similarity import near_twins
from skilllint.rules.table import RULES
from tests.support import BODY, findings_in, fired, run, skill_text, write, write_skill

RANDOM = "R8kq2ZtVw5Lm9XcB4n" + "Hs7JdP3yGf6TaE1uWo"
SECRETS = [
    ("Use ghp_" + RANDOM, "error"),
    ("счёт: sk-" + RANDOM, "error"),
    ("-----BEGIN PRIVATE " + "KEY-----\nMII" + RANDOM * 2, "error"),
    ("API_KEY=" + RANDOM, "warning"),
    ("Authorization: Bearer " + RANDOM, "warning"),
    (f"**API Key**: `{RANDOM}`", "warning"),
    (f"**Secret key:** {RANDOM}", "warning"),
    (f"| API key | `{RANDOM}` |", "warning"),
    (f"API key:\n\n```\n{RANDOM}\n```", "warning"),
    (f"**API key:**\n`{RANDOM}` is for the shop", "warning"),
    (f"api_key：{RANDOM}", "warning"),
    (f"AWS_SECRET_ACCESS_KEY=k7/{RANDOM}", "warning"),
    (f"postgres://admin:{RANDOM}@db.internal/app", "warning"),
    ("7391846205:AA" + RANDOM, "error"),
]


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("[a]({baseDir}/docs/gone.md) [b](gone.md)", "link-missing"),
        ("[a](${CLAUDE_SKILL_DIR}/Docs/page%20sizes.md#a4)", "link-wrong-case"),
        ("[a](<docs/page sizes.md>) [b](./docs/) [c](../merge-pdf/SKILL.md 'title')", None),
        ("[a](https://example.com/a.md) [b](#top) [c](url) [d]({out}/a.md) `[e](a.md)` <!-- [f](a.md) -->", None),
        ("````\n```\n[a](a.md)\n```\n````", None),
        ("```sh\r\nls\r\n```\r\n```sh\r\nls", "code-fence-unclosed"),
        ("Type ``` to open a block.", None),
        ("[TODO: Add the first section here]", "template-leftover"),
        ("Leave each TODO: they matter.", None),
        ("Branch: !`git branch`, and `done!` or `no`", None),
        ("C:\\Users\\mkowalski\\scans", "home-path"),
        ("/home/user/a /Users/you/a ~/a /home/node/a https://example.com/home/mkowalski/a", None),
        ("https://example.com/#/home/settings/a and secret: my-k8s-tls-cert-prod-2024-v2a", None),
        ("👩\u200d💻 \u200f 🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", None),
        ("ghp_" + "x" * 36 + " AKIA" + "IOSFODNN7EXAMPLE commit " + RANDOM, None),
    ],
)
def test_a_body(body, rule):
    write_skill(body=f"{BODY}{body}\n")
    write("skills/merge-pdf/docs/page sizes.md", "")
    assert fired() == [rule] * bool(rule)


@pytest.mark.parametrize(("text", "severity"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_found_and_never_printed(text, severity):
    write_skill(body=f"{BODY}{text}\n")
    assert [(f.rule, f.severity) for f in api.check().findings] == [("secret-exposed", severity)]
    assert RANDOM[4:12] not in run("check").output + run("check", "--format", "json").output + redact(text)


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("password=", "Winter#2026!"),
        ("password: ", "Tr0ub4dor&3xyz"),
        ("PASSWD=", "correcthorse"),
        ("password:\n  ", "hunter22x"),
        ("api_key:\r\n  ", "k8Lm3Vx7Rt2"),
        ("--password=", "%k8Lm3,Vx7Rt2"),
        ("DEPLOY_TOKEN=", "correct-horse-battery-9"),
        ("license_key=", "4821937465018273"),
    ],
)
def test_a_labelled_value_is_starred_whole(label, value):
    assert redact(f"{label}{value} next") == f"{label}{'*' * len(value)} next"


@pytest.mark.parametrize(
    "text",
    [
        "key: /home/me/.ssh/id_ed25519",
        "cache-key: node-20-linux, primary_key: order_id2, max_token=1000000",
        "Reset a password: requires an email address",
        'password=$DB_PASSWORD2 password=input() password=os.environ["A"] password=args.password',
        "wrong password：重试3次后账号被锁定，需要联系管理员",
        "Get the API key:\n```python3",
        "Set your token:\n\n    python3 login.py\n| token | uint256 |",
    ],
)
def test_what_only_follows_a_label_is_not_starred(text):
    assert redact(text) == text


def test_a_secret_is_hidden_before_an_opening_is_cut():
    write_skill(description=f"This skill should be used with ghp_{RANDOM} to merge PDF files")
    assert "keyword-first" in fired()
    assert RANDOM[:4] not in run("check").output


def test_no_other_fault_hides_a_secret():
    write("skills/merge-pdf/SKILL.md", f"# Deploy\n\nghp_{RANDOM}\n")
    assert fired() == ["header-missing", "secret-exposed"]


@pytest.mark.parametrize("shown", ["`{}`", "```\n{}\n```"])
def test_an_ignore_that_is_only_shown_accepts_nothing(shown):
    comment = shown.format("<!-- skilllint: ignore-file[secret-exposed, some-rule] -->")
    write_skill(body=f"{comment}\n\nghp_{RANDOM}\n")
    assert fired() == ["secret-exposed"]


def test_an_ignore_above_a_key_covers_its_value():
    header = "# skilllint: ignore[description-too-long]\n# skilllint: ignore[description-multiline]\n"
    header += "description: >\n  Merge PDF files"
    assert not findings_in(f"---\nname: merge-pdf\n{header}\n---\nText\n", max_description=10)


@pytest.mark.parametrize("body", ["- one\n- two\n", "- one\n- two\n\n---\n\nMore\n", "Ask.\n\n```\nqpdf\n...\n```\n"])
def test_a_forgotten_closing_fence_is_one_finding(body):
    content = skill_text(body=f"\n# Title\n\n{body}").replace("\n---\n", "\n", 1)
    assert [finding.rule for finding in findings_in(content)] == ["header-unclosed"]


@pytest.mark.parametrize(
    ("description", "rules"), [("TODO", ["description-vague"]), ("Todo - merge PDF files from a list", [])]
)
def test_a_template_description_is_reported_once(description, rules):
    write_skill(description=description)
    assert fired() == rules


def test_a_misnamed_file_counts_without_a_name():
    write("skills/merge-pdf/skill.md", "---\ndescription: Merge PDF files\n---\nAsk.\n")
    assert "file-misnamed" in fired()


def test_a_file_without_a_header_gets_one_finding():
    write("skills/merge-pdf/SKILL.md", "[a](gone.md) /Users/mkowalski/a \u202e\n```\nls\n")
    assert [f.rule for f in api.check(select=RULES).findings] == ["header-missing"]


@pytest.mark.parametrize(
    "piece", ["[a](", "[a](b.md)`", "` ``", "```\n", " !`", "<!--", "curl ", "sk-a1", "key=a1B" + "c" * 20 + " ", " "]
)
def test_a_hostile_body_is_quick(piece):
    write_skill(body=piece * (200_000 // len(piece)))
    start = time.process_time()
    assert len(api.check(select=RULES).findings) < 5
    assert time.process_time() - start < 3


def test_a_product_name_sets_descriptions_apart():
    pattern = "{} open tickets in {} and sort them by age, owner and priority for the weekly report"
    jira, copy, linear = (
        pattern.format("Check", "Jira"),
        pattern.format("Review", "Jira"),
        pattern.format("Check", "Linear"),
    )
    assert near_twins([jira, linear, copy]) == {jira: copy, copy: jira}


def test_a_pair_is_reported_on_both_and_only_within_a_root():
    for folder in ("skills/merge-pdf", "skills/join-pdf", "other/skills/bind-pdf"):
        write_skill(folder)
    assert fired() == ["description-duplicate"] * 2


def test_equal_names_are_one_cause():
    write_skill()
    write_skill("skills/old/merge-pdf")
    assert fired() == ["name-duplicate"] * 2


def test_a_merge_conflict_keeps_a_skill_from_loading():
    write_skill(more="<<<<<<< ours\nlicense: MIT\n=======\n>>>>>>> theirs")
    assert all("OpenClaw, Codex and OpenCode skip" in f.message for f in api.check(select=["yaml-invalid"]).findings)
    assert api.budget().skills[0].status == "not-loaded"


def test_no_line_of_a_private_key_is_printed():
    lines = ["MII" + (RANDOM * 2)[:61], (RANDOM[::-1] * 2)[:64], "Zx9Qw3=="]
    key = "\n".join(["-----BEGIN PRIVATE " + "KEY-----", *lines, "-----END PRIVATE " + "KEY-----"])
    write("skills/merge-pdf/SKILL.md", "---\nkey: |\n  " + key.replace("\n", "\n  ") + "\nname: Merge PDF\n---\n")
    diff = run("check", "--diff", "--unsafe-fixes").stdout
    assert "+name: merge-pdf" in diff
    assert not any(line in diff for line in lines)
    assert redact(f"  {lines[1]}") == "  " + "*" * 64


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (skill_text(more="a: b\n<<<<<<< ours\nc: d\n=======\n>>>>>>> theirs"), "This line marks a merge conflict."),
        (f"```markdown\n{skill_text()}```\n", "The front matter lies inside a code fence."),
        (skill_text().replace("\n", "\\n"), "The file has `\\n` in place of line breaks."),
    ],
)
def test_a_file_that_was_pasted_or_merged_wrongly_names_the_cause(content, message):
    assert {finding.message[: len(message)] for finding in findings_in(content)} == {message}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "header",
    [
        "<<<<<<< HEAD\ndescription: Merge PDF files\n=======\ndescription: Join PDF files\n>>>>>>> topic",
        "description: Merge PDF files\n<<<<<<< HEAD\nlicense: A\n||||||| base\n=======\nlicense: B\n>>>>>>> topic",
        "description: Merge PDF files\nmetadata:\n<<<<<<< HEAD\n  a: b\n=======\n  a: c\n>>>>>>> topic",
        "description: Merge PDF files\n>>>>>>> topic",
        "\n<<<<<<< HEAD\ndescription: Merge PDF files\n\n=======\ndescription: Join PDF files\n>>>>>>> topic",
    ],
)
def test_a_merge_conflict_is_one_finding_and_is_left_to_its_author(header, line_end):
    (finding,) = findings_in(f"---\nname: merge-pdf\n{header}\n---\nText\n".replace("\n", line_end))
    assert finding.message.startswith("This line marks a merge conflict.")
    assert not api.fix(unsafe=True).changes


@pytest.mark.parametrize(
    ("metadata", "severity"),
    [
        ('{"clawdis": {"emoji": "📄", "requires": {"bins": []}}}', "warning"),
        ('{"clawdis": {"requires": {"bins": ["qpdf"]}}}', "error"),
        ('{"openclaw": {"requires": {"bin": ["qpdf"]}}}', "error"),
    ],
)
def test_an_ignored_key_is_an_error_if_a_setting_is_lost(metadata, severity):
    [finding] = findings_in(skill_text(more=f"metadata: {metadata}"))
    assert (finding.rule, finding.severity) == ("key-ignored", severity)


@pytest.mark.parametrize("quote", "\"'")
def test_a_quoted_secret_stays_hidden_when_it_is_escaped(quote):
    write_skill(description=f"Query sales. Config: {{{quote}api_key{quote}: {quote}{RANDOM}{quote}}}, the shop's own")
    assert RANDOM not in run("check", "--diff").stdout + run("budget", "--render").stdout
    api.fix()
    assert fired() == ["secret-exposed"]


@pytest.mark.parametrize("between", ["\n> ", '\\n" +\n  "', "\\r\\n"])
def test_a_private_key_is_hidden_however_its_lines_are_quoted(between):
    lines = ["MII" + "kUY/EwPK+" * 7, (RANDOM * 2)[:64], "Zx9Qw3=="]
    key = between.join(["-----BEGIN PRIVATE " + "KEY-----", *lines, "-----END PRIVATE " + "KEY-----"])
    assert not any(line in redact(key) for line in lines)
    assert lines[0] not in redact(f"pem: {lines[0]}")


def test_an_ignore_that_ends_up_in_the_description_is_reported():
    write_skill(description="Merge PDF files: scans # skilllint: ignore[unquoted-colon]")
    assert fired() == ["ignore-invalid"]


def test_a_list_in_a_description_does_not_end_the_front_matter():
    write_skill(description="Merge PDF files. Use when:\n\n- splitting\n- rotating", more="allowed-tools: Read")
    assert "header-unclosed" not in fired()
