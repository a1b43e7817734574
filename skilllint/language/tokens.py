"""How many tokens a text takes."""

import os
from collections.abc import Callable

from skilllint.errors import UsageError, missing_extra

_LETTERS = bytes(byte for byte in range(128) if chr(byte).isalpha()) + b" "
_TWO_BYTE_LEADS = bytes(range(0xC2, 0xE0))


def estimate_tokens(text: str) -> int:
    """Tokens per character of each class, fitted to the o200k_base tokenizer."""
    data = text.encode(errors="replace")
    letters = len(data) - len(data.translate(None, _LETTERS))
    symbols = len(text.encode("ascii", "ignore")) - letters
    alphabetic = len(data) - len(data.translate(None, _TWO_BYTE_LEADS))  # Cyrillic, Greek, Arabic, accents
    ideographic = len(text) - letters - symbols - alphabetic
    return round(0.167 * letters + 0.806 * symbols + 0.241 * alphabetic + 0.781 * ideographic)


def token_counter(name: str) -> Callable[[str], int]:
    """An exact count by a `tokenizer.json` file, or by the tokenizer of a model on Hugging Face."""
    try:
        from tokenizers import Tokenizer
    except ImportError:
        raise missing_extra("--tokenizer", "tokenizer") from None
    try:
        tokenizer = Tokenizer.from_file(name) if os.path.isfile(name) else Tokenizer.from_pretrained(name)
    except Exception as error:  # the library raises nothing narrower
        raise UsageError(f"Cannot load the tokenizer `{name}`: {error}") from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return lambda text: len(tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False))
