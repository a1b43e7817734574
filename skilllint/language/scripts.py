"""Tell the writing system of each letter, and cut a text into runs of one script."""

import re
import unicodedata
from collections.abc import Iterator

# A script goes by one letter, so that the scripts of a text are a string that lines up with it.
SCRIPTS = {
    "ARABIC": "A",
    "ARMENIAN": "M",
    "BENGALI": "B",
    "CJK": "C",
    "CYRILLIC": "Y",
    "DEVANAGARI": "D",
    "GEORGIAN": "O",
    "GREEK": "G",
    "HANGUL": "K",
    "HEBREW": "H",
    "HIRAGANA": "J",
    "KATAKANA": "N",
    "LATIN": "L",
    "TAMIL": "I",
    "THAI": "T",
}
LATIN, HAN, HIRAGANA, KATAKANA, HANGUL, THAI = "LCJNKT"
UNKNOWN = "X"
_DIGIT = "0"

# How many letters of an alphabet say as much as one character of these scripts.
_DENSITY = {HAN: 3, HANGUL: 2, HIRAGANA: 2, KATAKANA: 2}
_COMMON_HAN = range(0x4E00, 0xA000)
_ASCII = bytes(range(128))
_RUN = rf"[{LATIN}{_DIGIT}]+|(\S)\1*"


class _ScriptTable(dict[int, str]):
    """A table for `str.translate` that fills as characters are met: Unicode classes are too slow to compile."""

    def __missing__(self, code: int) -> str:
        if code in _COMMON_HAN:  # thousands are met, and asking each for its name is slow
            return self.setdefault(code, HAN)
        character = chr(code)
        # KATAKANA-HIRAGANA PROLONGED SOUND MARK is katakana; a vowel sign belongs to its script like a letter.
        named = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
        category = unicodedata.category(character)
        script = SCRIPTS.get(named) if category[0] in "LM" else None
        self[code] = script = script or (UNKNOWN if category == "Lo" else " ")
        return script


_TABLE = _ScriptTable(dict.fromkeys(b"0123456789", _DIGIT))


def script_runs(text: str) -> Iterator[tuple[str, int, int]]:
    """The script, start and end of each run of letters in one script. Digits go with Latin: `x402`, `3D`."""
    return ((run[1] or LATIN, *run.span()) for run in re.finditer(_RUN, text.translate(_TABLE)))


def script_weights(text: str) -> dict[str, int]:
    """How much of the text each script carries, counted in letters of an alphabet."""
    rest = text.translate(_TABLE).replace(" ", "").replace(_DIGIT, "")
    weights = {}
    while rest:
        script = rest[0]
        weights[script] = rest.count(script) * _DENSITY.get(script, 1)
        rest = rest.replace(script, "")
    return weights


def beyond_ascii(text: str) -> str:
    """The characters of the text that are not ASCII."""
    return "" if text.isascii() else text.encode(errors="ignore").translate(None, _ASCII).decode()


def is_mostly_cjk(text: str) -> bool:
    """Do Chinese, Japanese or Korean characters carry more than half of the text?"""
    if text.isascii():
        return False
    weights = script_weights(text)
    return 2 * sum(weights.get(script, 0) for script in _DENSITY) > sum(weights.values())
