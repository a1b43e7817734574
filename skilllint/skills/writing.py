"""Text as a one-line YAML scalar that every runtime reads back unchanged, and files written without loss."""

import json
import os
import re
import stat

# A letter first, nothing that YAML 1.1 or 1.2 takes for another type, and no indicator that a repair would trip on.
_PLAIN = r"(?!(?i:null|true|false|yes|no|on|off|y|n)\Z)[^\W\d_](?:[^:#]|:(?=\S)|(?<=\S)#)*(?<!\s)"


def scalar(text: str, *, quote: bool = False) -> str:
    if not text.isprintable():
        escaped = json.dumps(text, ensure_ascii=False)
        return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda raw: f"\\u{ord(raw[0]):04x}", escaped)
    if not quote and re.fullmatch(_PLAIN, text):
        return text
    return f"'{text}'" if "'" not in text and {'"', "\\"} & set(text) else json.dumps(text, ensure_ascii=False)


def one_line(text: str) -> str:
    return " ".join(filter(None, (line.strip(" \t") for line in re.split(r"[\r\n]", text))))


def replace_file(path: str, data: bytes) -> None:
    """Atomically, through any symbolic link, and with the same mode. Hard links survive only a write in place."""
    import tempfile

    target = os.path.realpath(path)
    status = os.stat(target) if os.path.exists(target) else None
    if status is None:
        create_file(target, data)
        return
    if status.st_nlink > 1:
        _overwrite(target, data)
        return
    descriptor, scratch = tempfile.mkstemp(prefix=".skilllint-", dir=os.path.dirname(target))
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        if hasattr(os, "chown") and os.geteuid() == 0:
            os.chown(scratch, status.st_uid, status.st_gid)
        os.chmod(scratch, stat.S_IMODE(status.st_mode))
        os.replace(scratch, target)
    except BaseException:
        os.unlink(scratch)
        raise


def create_file(path: str, data: bytes, mode: int = 0o666) -> None:
    """A new file, whole or not at all."""
    file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
    try:
        with file:
            file.write(data)
    except BaseException:
        os.unlink(path)
        raise


def _overwrite(path: str, data: bytes) -> None:
    """If the write fails halfway, the old bytes go back."""

    def put(content: bytes) -> None:
        with open(path, "r+b") as file:
            file.write(content)
            file.truncate()

    with open(path, "rb") as file:
        old = file.read()
    try:
        put(data)
    except BaseException:
        put(old)
        raise
