"""The neural add-on: what a method needs of it, where it is kept, and whether it is there.

It lives in the user's own data folder, so that installing it takes no administrator and never
changes the libraries that Rarefind came with. `core.installing` puts it there.
"""

import sys
import sysconfig
from dataclasses import dataclass
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from rarefind.core.errors import UserError
from rarefind.core.folders import data_folder

NAME = "the neural add-on"
# On Linux a plain PyTorch brings gigabytes of CUDA. Only an exact version can name the CPU build.
_CPU_BUILD = "+cpu" if sys.platform == "linux" else ""


class AddOnPackage(NamedTuple):
    requirement: str
    download: int  # megabytes, with what it brings along, on Linux; elsewhere it is less
    disk: int


# By the name of their modules. The extra `neural` lists the same packages.
PACKAGES = {
    "torch": AddOnPackage(f"torch==2.13.0{_CPU_BUILD}", 210, 900),
    "transformers": AddOnPackage("transformers>=5,<6", 50, 250),
}


@dataclass(frozen=True)
class Pretrained:
    """A model from the Hugging Face hub."""

    id: str
    name: str
    repository: str
    model_type: str  # as its config.json gives it
    files: tuple[str, ...]
    megabytes: int

    @property
    def folder(self) -> Path:
        return addon_folder() / self.id

    @property
    def present(self) -> bool:
        return all((self.folder / name).is_file() for name in self.files)


_WHISPER_FILES = ("config.json", "preprocessor_config.json", "model.safetensors")
WHISPER_SMALL = Pretrained(
    "whisper-small", "Whisper small", "openai/whisper-small", "whisper", _WHISPER_FILES, 970
)
PRETRAINED = {model.id: model for model in (WHISPER_SMALL,)}


@dataclass(frozen=True)
class Needs:
    modules: tuple[str, ...] = ("torch",)
    model: Pretrained | None = None

    @property
    def lacks_packages(self) -> bool:
        activate()
        return not all(map(find_spec, self.modules))

    @property
    def lacks_model(self) -> bool:
        return self.model is not None and not self.model.present

    @property
    def lacking(self) -> str:
        """In words; empty if everything is there."""
        model = [f"the model {self.model.name}"] if self.model and self.lacks_model else []
        return " and ".join([NAME] * self.lacks_packages + model)

    def sizes(self, downloading_model: bool = True) -> tuple[int, int]:
        """Megabytes to download, and to store, for what is lacking."""
        model = self.model.megabytes if self.model and self.lacks_model else 0
        packages = packages_to_install() if self.lacks_packages else []
        download = sum(package.download for package in packages) + model * downloading_model
        return download, sum(package.disk for package in packages) + model

    def cost(self, downloading_model: bool = True) -> str:
        download, disk = self.sizes(downloading_model)
        return f"The download is about {download:,} MB, and it takes about {disk:,} MB of disk."


class NotInstalled(UserError):
    """The window offers its button in place of the command."""

    def __init__(self, feature: str, needs: Needs) -> None:
        super().__init__(feature, needs)
        self.feature, self.needs = feature, needs

    @property
    def fact(self) -> str:
        return f"{self.feature} needs {self.needs.lacking}."

    def __str__(self) -> str:
        model = f" {self.needs.model.id}" if self.needs.model else ""
        return f"{self.fact} {self.needs.cost()} To install it, run: rarefind add-on{model}"


def addon_folder() -> Path:
    return data_folder() / "add-on"


def packages_folder() -> Path:
    """Compiled packages suit one version of Python, on one kind of processor."""
    return addon_folder() / f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}"


def own_path() -> list[str]:
    """Where Python looks for modules, apart from the add-on."""
    return [entry for entry in sys.path if entry != str(packages_folder())]


def packages_to_install() -> list[AddOnPackage]:
    """One that is there already, such as a PyTorch for a GPU, is used as it is."""
    return [each for name, each in PACKAGES.items() if not PathFinder.find_spec(name, own_path())]


def activate() -> None:
    """Let this process import the add-on, even if it was installed a moment ago.

    It comes last, so Rarefind's own libraries are the same with and without it.
    """
    folder = packages_folder()
    if str(folder) not in sys.path and folder.is_dir():
        sys.path.append(str(folder))
        invalidate_caches()
