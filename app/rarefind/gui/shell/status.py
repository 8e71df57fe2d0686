"""The status bar: what is being done, how far it has got, for how long, and Cancel."""

import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar, QStatusBar

from rarefind.gui.jobs import Job, Jobs
from rarefind.gui.widgets.basics import ElidedLabel, button, label

MESSAGE_SECONDS = 8
SAVED_SECONDS = 60
READABLE = (".html", ".pdf", ".png", ".svg", ".xlsx", ".csv")  # by programs that everyone has
STEPS = 1000


class StatusBar(QStatusBar):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._message, self._until = "", 0.0
        self._saved: Path | None = None
        self.stage, self.elapsed = ElidedLabel(), label(role="muted")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(180)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self._cancel, "link")
        self.open = button("Open", self._open, "link")
        self.setSizeGripEnabled(False)
        self.setContentsMargins(12, 0, 8, 0)
        self.setMinimumHeight(self.cancel.sizeHint().height() + 8)
        self.addWidget(self.stage, 1)
        for widget in (self.bar, self.elapsed, self.cancel, self.open):
            self.addPermanentWidget(widget)
        self._clock = QTimer(self, interval=200)
        self._clock.timeout.connect(self._refresh)
        # A progress bar paints at once, and with it views that a job's starter has half changed.
        jobs.changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        self._refresh()

    def say(self, message: str) -> None:
        self._message, self._until, self._saved = message, time.monotonic() + MESSAGE_SECONDS, None
        self._show_words()

    def announce(self, saved: Path) -> None:
        self._message, self._until = f"Saved {saved}", time.monotonic() + SAVED_SECONDS
        self._saved = saved if saved.suffix.lower() in READABLE or saved.is_dir() else saved.parent
        self.open.setText("Open it" if self._saved == saved else "Open its folder")
        self._show_words()

    def _open(self) -> None:
        if self._saved:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._saved))

    def _job(self) -> Job | None:
        shown = (job for job in reversed(self._jobs.running) if job.title and not job.cancelled)
        return next(shown, None)

    def _cancel(self) -> None:
        if job := self._job():
            job.cancel()
            self.say("Cancelled.")

    def _refresh(self) -> None:
        self._show_words()
        if job := self._job():
            seconds = int(time.monotonic() - job.started)
            self.elapsed.setText("{}:{:02}".format(*divmod(seconds, 60)))
            self.bar.setMaximum(0 if job.fraction is None else STEPS)
            self.bar.setValue(int((job.fraction or 0) * STEPS))

    def _show_words(self) -> None:
        job, now = self._job(), time.monotonic()
        message = self._message if now < self._until else ""
        self.stage.setText(job.stage if job else message)
        for widget in (self.bar, self.elapsed, self.cancel):
            widget.setVisible(job is not None)
        self.open.setVisible(bool(message and self._saved and not job))
        if not (job or message):
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
