"""Puts the manual, resources and samples inside the package, which pyproject.toml cannot do."""

from setuptools import find_namespace_packages, setup

FOLDERS = {
    "rarefind": "app/rarefind",
    "rarefind.docs": "docs",
    "rarefind.resources": "resources",
    "rarefind.sample_data": "sample_data",
}

setup(
    package_dir=FOLDERS,
    packages=[
        *FOLDERS,
        *(
            f"{package}.{inner}"
            for package, folder in FOLDERS.items()
            for inner in find_namespace_packages(folder, exclude=["generators*"])
        ),
    ],
    package_data={"": ["*"]},
)
