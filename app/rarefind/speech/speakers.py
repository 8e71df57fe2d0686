"""Who speaks in each recording, told from its folder or its name."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from rarefind.core.errors import UserError
from rarefind.speech.pairing import shared_parts

RULES = {
    "folder": "the folder",
    "name": "the first part of the file name",
    **{f"first-{n}": f"the first {n} characters of the file name" for n in range(2, 7)},
    "file": "each recording on its own",
    "one": "one speaker throughout",
}
_FIRST_PART = re.compile(r"[^-_. ]+(?=[-_. ])|\d+|\D+")


def propose_rule(names: Sequence[str]) -> str:
    """Without evidence each recording stands alone, which mixes no two voices."""
    if len(set(speakers_by("folder", names))) > 1:
        return "folder"
    return "name" if 1 < len(set(speakers_by("name", names))) <= len(names) / 2 else "file"


def speakers_by(rule: str, names: Sequence[str]) -> list[str]:
    if rule not in RULES:
        raise UserError(f"Speakers cannot be told by “{rule}”. Choose from {', '.join(RULES)}.")
    paths = [PurePosixPath(name) for name in names]
    if rule == "folder":
        return _folders([path.parent.parts for path in paths])
    if rule == "name":
        return [_FIRST_PART.findall(path.stem)[0] for path in paths]
    if rule == "file":
        return [str(path.with_suffix("")) for path in paths]
    if rule == "one":
        return ["speaker"] * len(paths)
    return [path.stem[: int(rule.removeprefix("first-"))] for path in paths]


def _folders(folders: list[tuple[str, ...]]) -> list[str]:
    """What is left of each folder's path without the beginning and end that all share."""
    shared = shared_parts(folders)
    rests = [folder[shared:] for folder in folders]
    tail = shared_parts([rest[::-1] for rest in rests])
    return [
        "/".join(rest[: len(rest) - tail]) or (folder[-1] if folder else "speaker")
        for rest, folder in zip(rests, folders, strict=True)
    ]
