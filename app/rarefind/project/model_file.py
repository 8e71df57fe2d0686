"""The model file: a ZIP of JSON and plain arrays, with a checksum. Opening it runs no code."""

import hashlib
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.core.files import NOT_ALLOWED, replacing
from rarefind.experiments.study import DataKind, Trained, study_type_of

SUFFIX = ".rarefind-model"
VERSION = 2  # version 1 lacks only fields whose defaults mean what it did
MANIFEST, BODY = "manifest.json", "model.zip"
MAX_BYTES = 4 << 30


@dataclass(frozen=True)
class Manifest:
    version: int
    kind: DataKind
    sha256: str


def save_model(trained: Trained, path: Path) -> None:
    # Models get passed around; where their data was kept is nobody else's business.
    source = trained.recipe.source
    source = replace(source, paths=tuple(Path(place).name for place in source.paths))
    body = codec.pack(replace(trained, recipe=replace(trained.recipe, source=source, test=None)))
    manifest = Manifest(VERSION, trained.kind, hashlib.sha256(body).hexdigest())
    with (
        replacing(path) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, True, 1) as file,
    ):
        file.writestr(MANIFEST, msgspec.json.encode(manifest))
        file.writestr(BODY, body)


def load_model(path: Path) -> Trained:
    """Call this on the executor: checking a model may import a learning library."""
    if not path.is_file():
        raise UserError(f"There is no model at {path}.")
    try:
        with zipfile.ZipFile(path) as file:
            if sum(member.file_size for member in file.infolist()) > MAX_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_BYTES >> 30} GB")
            manifest = msgspec.json.decode(file.read(MANIFEST), type=Manifest)
            body = file.read(BODY)
        if manifest.version > VERSION:
            raise UserError(f"{path.name} was saved by a newer Rarefind. Upgrade to use it.")
        if hashlib.sha256(body).hexdigest() != manifest.sha256:
            raise ValueError("its checksum is wrong")
        study_type: Any = study_type_of(manifest.kind)
        trained: Trained = codec.unpack(body, Trained[study_type.model_type])
        study_type.check_model(trained.model)
    except UserError:
        raise
    except PermissionError as error:
        raise UserError(f"{path.name} could not be read: {NOT_ALLOWED}") from error
    except Exception as error:  # zipfile raises a dozen kinds on damaged input
        raise UserError(
            f"{path.name} is not a Rarefind model, or is damaged ({error}). Train it again."
        ) from error
    return replace(trained, kind=manifest.kind)
