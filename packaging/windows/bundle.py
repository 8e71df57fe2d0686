"""Turns a conda environment with Rarefind in it into what the installer ships.

python bundle.py WORK, where WORK holds that environment as `bundle`
"""

import json
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).parent
SITE = "Lib/site-packages"
# Windows 10 has its own C runtime and certificates, and pandas brings time zones.
UNUSED_PACKAGES = ("tk", "ucrt", "ca-certificates", "tzdata")
UNUSED = (
    *("Library", "Scripts", "Tools", "bin", "conda-meta", "etc", "include", "libs", "share"),
    *(".mambarc", "pythonw.exe"),
    *("DLLs/_tkinter.pyd", "DLLs/*_test.pyd", "DLLs/_test*", "DLLs/xx*"),
    *(f"Lib/{name}" for name in ("idlelib", "test", "tkinter", "turtledemo")),
    *("**/__pycache__", "**/*.pdb", "**/*.lib", f"{SITE}/*/direct_url.json"),
    *(f"{SITE}/{name}" for name in ("bin", ".lock", "pyarrow/include", "pyarrow/src")),
    *(f"{SITE}/{name}/**/tests" for name in ("imblearn", "matplotlib", "numba", "pandas")),
    *(f"{SITE}/{name}/**/tests" for name in ("pyarrow", "scipy", "sklearn")),
    *(f"{SITE}/PySide6/{name}" for name in ("*.exe", "*.pyi", "include", "metatypes", "resources")),
    *(f"{SITE}/PySide6/{name}" for name in ("opengl32sw.dll", "translations", "typesystems")),
    *(f"{SITE}/PySide6/*{name}*" for name in ("Designer", "Labs", "Lottie", "Qml", "qml", "Quick")),
    *(f"{SITE}/PySide6/plugins/{name}" for name in ("designer", "qmltooling", "vectorimage*")),
    f"{SITE}/PySide6/plugins/platforminputcontexts",
)
# Python adds this much to a module's path when it saves the compiled form, and Numba more.
COMPILED_SUFFIX = len(r"\__pycache__.cpython-313.pyc.1234567890123")


def main(work: Path) -> None:
    bundle = work / "bundle"
    parts = [*conda_parts(bundle), *python_parts(bundle)]
    write_licences(bundle, parts)
    place_libraries(bundle)
    for pattern in UNUSED:
        for path in list(bundle.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    shutil.copytree(
        HERE / "rarefind_windows",
        bundle / SITE / "rarefind_windows",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    write_command(bundle)
    (work / "files.nsh").write_text(file_list(bundle), "utf-8-sig")


def conda_parts(bundle: Path) -> Iterator[str]:
    """Describes each package and keeps its licence, or removes the package if it is unused."""
    for record in sorted(bundle.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        name, info = package["name"], Path(package["extracted_package_dir"], "info")
        if name in UNUSED_PACKAGES:
            for file in package["files"]:
                (bundle / file).unlink(missing_ok=True)
        elif package["files"] and name != "pip":  # that is among the Python packages
            if (info / "licenses").is_dir():
                shutil.copytree(info / "licenses", bundle / "Licences" / name)
            home = json.loads((info / "about.json").read_bytes())["home"]
            yield f"{name} {package['version']} ({package['license']}) {home}"


def python_parts(bundle: Path) -> Iterator[str]:
    """Describes each package, and copies its notices."""
    packages = metadata.distributions(path=[str(bundle / SITE)])
    for package in sorted(packages, key=lambda each: each.name.lower()):
        about, folder = package.metadata, bundle / "Licences" / package.name
        folder.mkdir(parents=True)
        notices = [
            Path(file.locate())
            for file in package.files or ()
            if re.search("(?i)licen|copying|notice", str(file))
            and file.suffix not in (".py", ".pyc")
        ]
        with (folder / "LICENCE.txt").open("wb") as joined:
            for notice in notices:
                joined.write(f"===== {notice.relative_to(bundle / SITE)} =====\n\n".encode())
                joined.write(notice.read_bytes() + b"\n\n")
            if not notices:
                joined.write(str(about).encode())
        terms = about.get("License-Expression") or about.get("License", "")
        links = dict(link.split(", ", 1) for link in about.get_all("Project-URL", ()))
        sources = [link for name, link in links.items() if re.search("(?i)source|repo", name)]
        home = next(filter(None, (*sources, about.get("Home-page"), *links.values())), "")
        named = f" ({terms})" if 0 < len(terms) < 80 else ""  # some give the whole text here
        yield f"{package.name} {package.version}{named} {home}".strip()


def write_licences(bundle: Path, parts: list[str]) -> None:
    for name in ("GPL-3", "LGPL-3", "LGPL-2.1"):
        shutil.copy(f"/usr/share/common-licenses/{name}", bundle / "Licences" / f"{name}.txt")
    notice = (HERE / "licence_notice.txt").read_text("utf-8")
    text = "\n".join([notice, *parts, ""])
    (bundle / "Licences/README.txt").write_text(text, "utf-8-sig", newline="\r\n")


def place_libraries(bundle: Path) -> None:
    """Where Windows looks first, so that no other program's copy is taken, whatever PATH says."""
    beside_python = {file.name for file in bundle.glob("*.dll")}
    for library in bundle.glob("Library/bin/*.dll"):
        if library.name not in beside_python:
            library.rename(bundle / "DLLs" / library.name)
    # A process gets one copy of the Visual C++ runtime, and Qt's is older than the others need.
    for name in beside_python:
        for package in ("PySide6", "shiboken6"):
            (bundle / SITE / package / name).unlink(missing_ok=True)


def write_command(bundle: Path) -> None:
    """As pip makes one. It has a folder to itself, so that our Python stays off the user's PATH."""
    command = bundle / "bin/rarefind.exe"
    command.parent.mkdir()
    stub = (bundle / SITE / "pip/_vendor/distlib/t64.exe").read_bytes()
    archive = command.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as script:
        script.write(HERE / "rarefind_windows/__main__.py", "__main__.py")
    command.write_bytes(stub + b"#!<launcher_dir>\\..\\python.exe -I\n" + archive.read_bytes())
    archive.unlink()


def file_list(bundle: Path) -> str:
    """NSIS commands that remove our files, what Python compiled from them, and empty folders."""
    lines, longest = [], 0
    for path in sorted(bundle.rglob("*"), reverse=True):  # a folder comes after its contents
        name = str(PureWindowsPath(path.relative_to(bundle)))
        longest = max(longest, 1 + len(name) + COMPILED_SUFFIX * (path.suffix == ".py"))
        place = "$INSTDIR\\" + name.replace("$", "$$")
        if path.is_dir():
            lines += [f'RMDir /r "{place}\\__pycache__"', f'RMDir "{place}"']
        else:
            lines.append(f'Delete "{place}"')
    return "\n".join(
        [f"!define LONGEST_PATH {longest}", "!macro DeleteOurFiles", *lines, "!macroend", ""]
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
