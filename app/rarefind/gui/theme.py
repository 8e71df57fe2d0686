"""The one palette, light and dark, and the bundled font and icons."""

from dataclasses import asdict, dataclass
from functools import partial
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from rarefind.core.folders import RESOURCES
from rarefind.gui.deferred import defer
from rarefind.gui.settings import setting

ARABIC_FAMILY = "Noto Naskh Arabic"
MARGIN, GAP = 16, 8  # around a page, and between its parts


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_tint: str  # tints are backgrounds for ordinary text
    good: str
    good_tint: str
    warning: str
    warning_tint: str
    bad: str
    bad_tint: str


LIGHT = Colours(
    *("#F3F4F6", "#FFFFFF", "#D9DDE3", "#1B2028", "#5B6572", "#0069A8", "#FFFFFF", "#DCECF8"),
    *("#007A59", "#D2F0E4", "#8F5F00", "#FDEBC2", "#B84A00", "#FADFCE"),
)
DARK = Colours(
    *("#181B20", "#22262D", "#393F49", "#E7EAEE", "#9EA8B5", "#56B4E9", "#0C1A24", "#1F3D52"),
    *("#4CCFA5", "#1A4638", "#F0B73E", "#54421A", "#FF9559", "#56301C"),
)


class _Theme(QObject):
    changed = Signal()  # for whatever paints with `colours` and keeps the result
    colours = LIGHT
    applied = False


theme = _Theme()


def apply_theme(choice: str | None = None) -> None:
    """`choice` is "light", "dark" or "system"; by default, what the user chose last."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    choice = choice or setting("theme", "system")
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_dark if choice == "system" else choice == "dark"
    colours = DARK if dark else LIGHT
    before, theme.colours = theme.colours, colours
    if not theme.applied:
        theme.applied = True
        application.setStyle("Fusion")
        _set_fonts(application)
        application.setPalette(_palette(colours))
        _style(application)
    elif colours is not before:
        # Qt replaces a style sheet far more slowly than it removes one and then sets another.
        defer(application, partial(_unstyle, application))
        defer(application, partial(application.setPalette, _palette(colours)))
        defer(application, partial(_style, application))
        defer(application, partial(_repaint, application))


def _unstyle(application: QApplication) -> None:
    for window in application.topLevelWidgets():
        window.setUpdatesEnabled(False)
    application.setStyleSheet("")


def _repaint(application: QApplication) -> None:
    theme.changed.emit()
    for window in application.topLevelWidgets():
        window.setUpdatesEnabled(True)


def _style(application: QApplication) -> None:
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    icons = (RESOURCES / "icons").as_posix()
    handle = blend(theme.colours.border, theme.colours.muted, 0.25).name()
    application.setStyleSheet(sheet.substitute(asdict(theme.colours), icons=icons, handle=handle))


def _set_fonts(application: QApplication) -> None:
    QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / "NotoNaskhArabic-Regular.ttf"))
    font = QFont(application.font())
    font.setFamilies([QFontInfo(font).family(), ARABIC_FAMILY])
    application.setFont(font)


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.surface), QColor(colours.window))
    for colour, roles in (
        (colours.surface, (role.Base, role.ToolTipBase)),
        (colours.window, (role.AlternateBase,)),
        (colours.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = blend(colours.surface, colours.text, 0.45)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def blend(low: str, high: str, share: float) -> QColor:
    pairs = zip(QColor(low).getRgb(), QColor(high).getRgb(), strict=True)  # type: ignore[call-overload]
    return QColor(*(round(a + (b - a) * share) for a, b in pairs))


def icon(name: str) -> QIcon:
    """From resources/icons, whose grey suits both themes."""
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))
