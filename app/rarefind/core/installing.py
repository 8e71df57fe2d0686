"""Installing the neural add-on and its pretrained models, whole or not at all.

Each is built in a draft folder by a process that Cancel can kill, and then moved into place.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import invalidate_caches, metadata
from pathlib import Path

from filelock import FileLock, Timeout

from rarefind.core import addon
from rarefind.core.addon import Needs, Pretrained
from rarefind.core.errors import UserError
from rarefind.core.files import move
from rarefind.core.processes import WINDOWS_FLAGS
from rarefind.core.progress import checkpoint, report

MEGABYTE = 10**6
POLL_SECONDS = 0.5
# PyPI has no CPU build for Linux. A user's own pip settings, such as a mirror, take precedence.
_CPU_BUILDS = {"PIP_FIND_LINKS": "https://download.pytorch.org/whl/cpu/torch/"}
_INSTALLERS = ("pip", "setuptools", "wheel")  # PyTorch asks for newer ones than it uses
_DRAFT = "draft-"
_DOWNLOAD = (
    "import sys, huggingface_hub as hub; repository, folder, *files = sys.argv[1:]\n"
    "for file in files: hub.hf_hub_download(repository, file, local_dir=folder)"
)


def install(needs: Needs, model_folder: Path | None = None) -> None:
    """Whatever is lacking. The model is copied from `model_folder`, if there is one."""
    if needs.model and model_folder:
        check_model(needs.model, model_folder)
    home = addon.addon_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "installing.lock", timeout=0):
            for left_by_a_crash in _of_any_depth(home).glob(f"{_DRAFT}*"):
                shutil.rmtree(left_by_a_crash, ignore_errors=True)
            _check_room(home, sum(needs.sizes(model_folder is None)))
            if needs.lacks_packages:
                _install_packages()
            if needs.model and (model_folder or needs.lacks_model):
                _install_model(needs.model, model_folder)
    except Timeout as error:
        raise UserError("The add-on is already being installed. Wait for that to end.") from error
    except OSError as error:
        raise UserError(
            f"The add-on could not be written to {home}: {error.strerror or error}."
        ) from error


def check_model(model: Pretrained, folder: Path) -> None:
    advice = f"Choose a folder with the files of {model.repository}: {', '.join(model.files)}."
    if absent := [name for name in model.files if not (folder / name).is_file()]:
        raise UserError(f"{folder} has no {absent[0]}. {advice}")
    with suppress(OSError, ValueError, TypeError, KeyError):
        if json.loads((folder / "config.json").read_bytes())["model_type"] == model.model_type:
            return
    raise UserError(f"{folder} holds another kind of model. {advice}")


def _check_room(folder: Path, megabytes: int) -> None:
    if (free := shutil.disk_usage(folder).free // MEGABYTE) < megabytes:
        raise UserError(
            f"Installing takes about {megabytes:,} MB, and the disk of {folder} has {free:,} MB "
            "free. Make some room and try again."
        )


def _install_packages() -> None:
    own_path, packages = addon.own_path(), addon.packages_to_install()
    wanted = [package.requirement for package in packages]
    with _draft_of(addon.packages_folder()) as draft:
        pins = draft.with_name("pins.txt")
        pins.write_text(_pins(own_path), encoding="utf-8")
        pip = ["-m", "pip", "install", "--target", str(draft), "--constraint", str(pins)]
        options = ["--only-binary=:all:", "--no-user", "--no-cache-dir", "--no-input"]
        _run(
            [*pip, *options, "--retries=2", "--disable-pip-version-check", *wanted],
            draft,
            f"Installing {addon.NAME}",
            sum(package.download + package.disk for package in packages),
            "Check the internet connection, and try again.",
            _CPU_BUILDS if sys.platform == "linux" else {},
        )
        _run(
            ["-c", f"import {', '.join(addon.PACKAGES)}"],
            draft,
            f"Trying {addon.NAME}",
            None,
            "It does not run on this computer.",
            search_path=[*own_path, str(draft)],
        )
    invalidate_caches()
    addon.activate()


def _pins(search_path: list[str]) -> str:
    """Rarefind's libraries hide the add-on's copies of them, so pip must choose to suit those."""
    found = reversed([*metadata.distributions(path=search_path)])  # the first of a name counts
    versions = {each.name: each.version for each in found if each.name not in (None, *_INSTALLERS)}
    return "".join(f"{name}=={version}\n" for name, version in versions.items())


def _install_model(model: Pretrained, source: Path | None) -> None:
    with _draft_of(model.folder) as draft:
        if source:
            for done, name in enumerate(model.files):
                report(f"Copying {model.name}", done / len(model.files))
                shutil.copyfile(source / name, draft / name)
        else:
            _run(
                ["-c", _DOWNLOAD, model.repository, str(draft), *model.files],
                draft,
                f"Downloading {model.name}",
                model.megabytes,
                "Check the internet connection and try again, or choose a folder that holds it.",
                {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"},
            )
        check_model(model, draft)


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    """An empty folder, in a scratch one, that replaces `folder` if the block ends well."""
    with tempfile.TemporaryDirectory(
        prefix=_DRAFT, dir=_of_any_depth(folder.parent), ignore_cleanup_errors=True
    ) as scratch:
        draft = folder.parent / Path(scratch).name / "new"
        draft.mkdir()
        yield draft
        checkpoint()
        if folder.exists():
            move(folder, draft.with_name("old"))
        move(draft, folder)


def _of_any_depth(folder: Path) -> Path:
    """In the form that lifts Windows' limit of 260 characters, which unpacking PyTorch passes."""
    return Path(rf"\\?\{folder}") if len(folder.drive) == len("C:") else folder


def _run(
    arguments: list[str],
    draft: Path,
    stage: str,
    megabytes: int | None,
    advice: str,
    defaults: Mapping[str, str] = {},
    search_path: list[str] = sys.path,
) -> None:
    """Run Python. Its temporary files go beside the draft, and progress is the disk space taken."""
    scratch = _of_any_depth(draft.parent)
    log = scratch / "log.txt"
    environment = {**defaults, **os.environ, "TMPDIR": str(scratch), "PYTHONIOENCODING": "utf-8"}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, search_path))
    # Not by adding up the files: Windows would stop pip from moving those being looked at.
    free = shutil.disk_usage(scratch).free
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-P", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=environment,
            creationflags=WINDOWS_FLAGS,
        )
    try:
        while process.poll() is None:
            used = max(free - shutil.disk_usage(scratch).free, 0) / MEGABYTE
            report(stage, min(used / megabytes, 1) if megabytes else None)
            with suppress(subprocess.TimeoutExpired):
                process.wait(POLL_SECONDS)
    finally:
        process.kill()
        process.wait()
    if process.returncode:
        said = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
        raise UserError(f"{stage} failed, and nothing of it was kept. {advice} ({said[:300]})")
