"""Credentials in text, so that they are reported and never printed."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import stringzilla

from skilllint.language.patterns import compiled

_TOKEN = (
    r"(?a:sk-(?<![\w-]sk-)(?=[\w-]*\d)[\w-]{20,}|[sr]k_live_\w{16,}|gh[pousr]_\w{30,}|github_pat_\w{30,}"
    r"|glpat-[\w-]{20,}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{35}|xox[abprs]-[\w-]{20,}|hf_[A-Za-z0-9]{30,}"
    r"|npm_[A-Za-z0-9]{36}|eyJ(?<![\w-]eyJ)[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}"
    r"|ntn_[A-Za-z0-9]{40,}|AA(?<=\d{8}:AA)[\w-]{30,})"
)
_LABELS = ("key", "token", "secret", "passw", "bearer", "://")
_MARKUP = r"""(?:[\s"'`*\\]|&quot;|&apos;){0,10}+"""  # quotes, also as YAML, JSON and XML escape them, and Markdown
_PASSWORD = r"""(?:(?![\s"'`\\()<;|\[]|,\s)[!-~])"""  # one character of it
# A password, a value with a digit after another telling label, or a password in a URL.
_LABELLED = (
    rf"(?ai)passw(?:or)?d(?:=|{_MARKUP}[:=：|]{_MARKUP}(?={_PASSWORD}{{0,200}}\d))({_PASSWORD}{{6,}}+)(?![(\[])"
    rf"|(?:(?:key|token|secret){_MARKUP}[:=：|]{_MARKUP}|bearer\s)((?=[\w./+=@!%-]{{0,200}}\d)[\w./+=@!%-]{{7,}})"
    r"|://[^\s/:@]{1,100}:([^\s/@]{1,200})@"
)
# What stands in for a password in code: a variable or an attribute.
_REFERENCE = r"(?ai)[${].*|%\w+%|[a-z_]+(?:\.[a-z_]+)+|[a-z_]*passw(?:or)?d"
# What a bare `key` or `token` labels more often than a secret: a number or a path, and in lower case also a name.
_NUMBER_OR_PATH = r"\d{1,10}|\.*(?:/[a-z.][\w.-]*){2,}"
_NAME = r"[a-z]+\d{0,4}(?:[-_.](?:[a-z]+\d{0,4}|\d{1,4}))+"
# The line of a private key may be all that an excerpt has of it, so it is known by how its encoding begins.
_PRIVATE_KEY = r"(?:MII|MIG|MHcC|MC4C|b3BlbnNz)[A-Za-z0-9+/]{40,}"
# All up to the closing line, however the lines are quoted, or else as many lines as look like a key's.
_KEY_BLOCK = (
    r"PRIVATE KEY-----((?=[^-]{0,40}?[A-Za-z0-9+/]{40})[^-]{1,8000}+(?=-----END)"
    r"|(?:\s*(?:\\[rn]|(?:Proc-Type|DEK-Info): .*|[A-Za-z0-9+/=]{16,}|[A-Za-z0-9+/=]+(?=\s*-----END)))+)"
)
_KEY_LINE = r"(?=.*[a-z])(?=.*[A-Z])[A-Za-z0-9+/=]{60,76}"  # a later line of one, by itself
_SAMPLE = (
    r"(?ai)example|sample|your|dummy|fake|test|demo|xxxx|placeholder|secret|token|12345|abcde|1a2b|a1b2|abc123"
    r"|AAHdqTcv"  # the bot token in Telegram's manual
)
# Addresses, publishable keys, abridged values, and names made of short words.
_NOT_SECRET = r"^(?:0x|pk[_-]|phc_)|\.\.|^(?:[a-z0-9]{1,8}[-_]){3,}[a-z0-9]{1,8}$"
_MAYBE_PUBLIC = ("AIza", "eyJ")  # web pages carry such keys by design
_CREDENTIAL = (
    r"(?ai)(?:(?:api|access|secret|private|app|auth|bot)[_ -]?(?:key|token)|secret|passw\w+)\W{1,10}$|bearer $"
    r"|://[^\s/:@]+:$"
)

# Any real secret has a long run of these bytes, and few other words do.
_WORD_BYTES = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_-"
_MASK = bytes(byte in _WORD_BYTES for byte in range(256))
_ENCODED_MASK = bytes(byte in _WORD_BYTES + b"+/." for byte in range(256))  # with those of keys and JWTs
_BASE64 = _WORD_BYTES[:-2].decode() + "+/"
_SHAPE = bytes.maketrans(_WORD_BYTES, b"0" * 10 + b"A" * 26 + b"a" * 26 + b"--")
_NO_CLUE = bytes(byte for byte in range(256) if byte not in b"0123456789@=")
_LONG_RUN = b"\1" * 20
_MAX_RUNS = 5000
_LEAD = 60
_LABEL = 24
_LEAST_LABELLED = 24
_LEAST_APART = 16  # of a value in another paragraph, block or cell than its label
_MAX_LENGTH = 1000


class Secret(NamedTuple):
    span: tuple[int, int]
    is_token: bool  # in an issuer's format, rather than known by its label


def real_secrets(text: str, encoded: bytes) -> Iterator[Secret]:
    """Those of the secrets that `redact` hides which look issued, not made up. `encoded` is the text in UTF-8."""
    reached = 0
    for start in _random_words(encoded):
        if start >= reached and (secret := _secret_at(text, start)):
            reached = secret.span[1]
            yield secret


def redact(text: str) -> str:
    """The text with each secret starred out, at the same length."""
    if "PRIVATE KEY-----" in text:
        text = compiled(_KEY_BLOCK).sub(lambda key: "PRIVATE KEY-----" + re.sub(r"\S", "*", key[1]), text)
    elif " " not in (line := text.strip().rpartition("\n")[2].strip()) and line[59:]:
        text = text.replace(line, "*" * len(line)) if compiled(_KEY_LINE).fullmatch(line) else text
    encoded = text.encode(errors="replace")
    if _LONG_RUN in encoded.translate(_ENCODED_MASK):
        text = compiled(f"{_TOKEN}|{_PRIVATE_KEY}").sub(lambda token: token[0][:4].ljust(len(token[0]), "*"), text)
    if encoded.translate(None, _NO_CLUE) and any(map(partial(stringzilla.contains, encoded.lower()), _LABELS)):
        text = compiled(_LABELLED).sub(_starred, text)
    return text


def _random_words(encoded: bytes) -> Iterator[int]:
    """The offsets, in characters, of long words that mix digits or capitals in with their letters."""
    mask = stringzilla.translate(encoded, _MASK) + b"\0"
    end = counted = characters = 0
    for _ in range(_MAX_RUNS):
        if (start := stringzilla.find(mask, _LONG_RUN, end)) < 0:
            return
        end = mask.find(0, start)
        shape = encoded[start:end].translate(_SHAPE).decode()
        if "0a" in shape or "0A" in shape or "aAA" in shape:
            characters += len(encoded[counted:start].decode())
            counted = start
            yield characters


def _secret_at(text: str, start: int) -> Secret | None:
    """The real-looking secret that begins here."""
    lead = text[max(0, start - _LEAD) : start]
    if token := compiled(_TOKEN).match(text, start, start + _MAX_LENGTH):
        is_real = _looks_issued(token[0]) and not text.startswith(("...", "…"), token.end())
        return Secret(token.span(), not token[0].startswith(_MAYBE_PUBLIC)) if is_real else None
    if "PRIVATE KEY-----" in lead and (key := compiled(_PRIVATE_KEY).match(text, start, start + _MAX_LENGTH)):
        return None if text.startswith(("...", "…"), key.end()) else Secret(key.span(), True)
    if lead.endswith(("/", "+")):  # the long word may be a later part of a value in Base64
        before_value = lead.rstrip(_BASE64)
        start, lead = start - len(lead) + len(before_value), before_value
    if not compiled(_CREDENTIAL).search(lead[-_LABEL:]):
        return None
    labelled = compiled(_LABELLED).search(text, max(0, start - _LABEL), start + _MAX_LENGTH)
    if not labelled or labelled.start(group := labelled.lastindex or 0) != start:
        return None
    value = labelled[group]
    is_real = len(value) >= _LEAST_LABELLED and _looks_issued(value) and not compiled(_NOT_SECRET).search(value)
    return Secret(labelled.span(group), False) if is_real else None


def _looks_issued(value: str) -> bool:
    """Random text has many different characters, and keeps changing between digits, capitals and small letters."""
    kinds = [(character.isdigit(), character.isupper()) for character in value[:80] if character.isalnum()]
    changes = sum(one != other for one, other in pairwise(kinds))
    return changes >= len(kinds) / 5 and len(set(value)) >= 12 and not compiled(_SAMPLE).search(value)


def _starred(match: re.Match[str]) -> str:
    start, end = match.span(match.lastindex or 0)
    label, value = match.string[match.start() : start], match.string[start:end]
    if not match[3] and _is_ordinary(value, label, match.string[max(0, start - _LABEL) : start]):
        return match[0]
    return label + "*" * len(value) + match.string[end : match.end()]


def _is_ordinary(value: str, label: str, lead: str) -> bool:
    """Whether a value only happens to follow a label. `lead` is the text before it, with the label's whole word."""
    if len(value) < _LEAST_APART and (label.count("\n") > 1 or "```" in label or "|" in label):
        return True
    if label.lower().startswith("passw"):
        return bool(compiled(_REFERENCE).fullmatch(value))
    usual = f"{_NUMBER_OR_PATH}|{_NAME}" if label.islower() else _NUMBER_OR_PATH
    return bool(compiled(usual).fullmatch(value)) and not compiled(_CREDENTIAL).search(lead)
