"""The XML parts of a DOCX or ODT file, which is a ZIP."""

import io
import zipfile

from rarefind.core.errors import UserError
from rarefind.data.document import Document
from rarefind.formats.entries import DAMAGED
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.properties import with_properties
from rarefind.formats.texts.common.xml import Element, parse_xml

MAX_PART_BYTES = 256 << 20  # its tree takes about ten times as much memory
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Package:
    def __init__(self, file: InputFile) -> None:
        self._file, data = file, file.entry.read()
        if data.startswith(_COMPOUND_FILE):
            raise self.locked("has a password, or is in Word's old format")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (*DAMAGED, ValueError) as error:
            raise self._damaged() from error

    def __contains__(self, name: str) -> bool:
        return name in self._archive.namelist()

    def part(self, name: str) -> Element:
        try:
            size = self._archive.getinfo(name).file_size
            self._file.entry.check_expansion(size)
            if size > MAX_PART_BYTES:
                raise UserError(
                    f"{self._file.name} holds over {MAX_PART_BYTES >> 20} MB of text and markup. "
                    "Split it, or save it as plain text."
                )
            with self._archive.open(name) as stream:
                data = stream.read(size)
        except (*DAMAGED, KeyError, ValueError) as error:
            raise self._damaged() from error
        try:
            return parse_xml(data, self._file)
        except UserError as error:  # its advice is for XML that the user can edit
            raise self._damaged() from error

    def described(self, document: Document, name: str) -> Document:
        """With the Dublin Core properties in a part, if that is there and whole."""
        try:
            part = self.part(name)
        except UserError:
            return document
        author = part.findtext(".//{*}initial-creator") or part.findtext(".//{*}creator")
        return with_properties(document, part.findtext(".//{*}title"), author)

    def stated_pages(self, name: str) -> int:
        """How many pages the word processor counted, by its statistics in a part; or 0."""
        try:
            found = self.part(name).xpath(
                "string(//*[local-name()='Pages'] | //@*[local-name()='page-count'])"
            )
            return int(found)
        except (UserError, ValueError):
            return 0

    def locked(self, cause: str = "has a password") -> UserError:
        return UserError(
            f"{self._file.name} {cause}. Open it in your word processor, and save a copy as "
            f"{self._file.format.name} with no password."
        )

    def _damaged(self) -> UserError:
        return UserError(
            f"{self._file.name} is damaged, or is not {self._file.format.name}. "
            "Open it in your word processor and save it again."
        )
