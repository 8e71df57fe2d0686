"""The desk's pane for two labellers' difference: the sound, over both of their labels."""

from functools import partial

from rarefind.data.decisions import Action
from rarefind.data.recordings import Tier
from rarefind.data.source import tier_in
from rarefind.experiments.speech.dataset import AnnotatedSounds
from rarefind.gui.review import keys
from rarefind.gui.review.pane import END_OF_LIST, Pane
from rarefind.gui.review.session import Session
from rarefind.gui.speech import exports
from rarefind.gui.speech.sound_view import SoundView, word_title
from rarefind.gui.widgets.basics import (
    Choice,
    ElidedLabel,
    Placeholder,
    button,
    card,
    column,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.rows import Field, text_field
from rarefind.review.labellers.comparison import LabelPair, target_title
from rarefind.review.labellers.settling import SettlingReview
from rarefind.speech.tasks import CLASSES

OURS = keys.Key("A", "Keep yours", "Your label stands (also Enter)", keys.ACCEPT.codes)
THEIRS = keys.Key("R", "Take", "Their label, or another that you choose", keys.REJECT.codes)
NEITHER = keys.Key("D", "Ambiguous", "It could be either. Yours stays", keys.DEFER.codes)


class SettlingPane(Pane):
    sounds: AnnotatedSounds  # given before anything is listed

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.review, SettlingReview)
        self._review, workspace = session.review, session.workspace
        self._shown: LabelPair | None = None
        self.back, self._title = button("‹ Agreement"), ElidedLabel(role="heading")
        export = partial(exports.save_textgrids, self, workspace, workspace.source, ())
        self.export = button("Export TextGrids…", export, about=exports.ABOUT)
        self.toolbar = panel(row(self.back, (self._title, 1), self.export))
        self.empty = Placeholder(*END_OF_LIST)
        self.sound = SoundView(workspace)
        self.setLayout(column(card("", self.sound)))
        self.beside_reject = self.new_class = Choice("Class to take", width=14)
        self.new_class.setToolTip(tip("Their label, unless you choose another."))
        self.new_class.activated.connect(session.desk_wanted)
        self.list_share, self.own_keys = 0.36, {}
        self.verdicts = {
            OURS: partial(session.do, self._review.keep_ours),
            THEIRS: lambda: session.do(self._review.relabel, self.new_class.value() or ""),
            NEITHER: partial(session.do, self._review.defer),
        }

    def fields(self) -> list[Field]:
        review = self._review
        positions = review.queue.listed.starts.tolist()
        pairs = [review.pairs[at] for at in positions]

        words = [pair.ours.word for pair in pairs]
        files = text_field("Recording", [pair.recording for pair in pairs])
        return [
            text_field("Word", words) if any(words) else files,
            text_field("Yours", [pair.ours.label for pair in pairs]),
            text_field("Theirs", [pair.theirs.label for pair in pairs]),
            Field("Settled", lambda at: self._outcome(positions[at]), longest="Ambiguous"),
            *[files] * any(words),
            Field("Note", lambda at: review.annotations.note(review.name, positions[at])),
        ]

    def _outcome(self, position: int) -> str:
        verdict, pair = self._review.settled(position), self._review.pairs[position]
        if verdict is None:
            return ""
        if verdict.action is Action.DEFER:
            return "Ambiguous"
        taken = verdict.value or pair.ours.label
        return {pair.theirs.label: "Theirs", pair.ours.label: "Yours"}.get(taken, f"→ {taken}")

    def redraw(self) -> None:
        review, pair = self._review, self._review.pair
        left = review.count_open(review.name, list(review.pairs.values()))
        against = review.comparison.theirs.name
        self._title.setText(f"{target_title(review.name)}, against {against}: {left:,} to settle")
        if pair is self._shown:
            return
        self._shown = pair
        if pair is None:
            self.sound.title.setText("")
            self.sound.say("That decision was not about one of these differences.")
            return
        used = (
            side.label
            for each in review.comparison.pairs[review.name]
            for side in (each.ours, each.theirs)
        )
        classes = dict.fromkeys((pair.theirs.label, *used, *CLASSES.get(review.name, ())))
        self.new_class.offer([(name, name) for name in classes], pair.theirs.label)
        word, file = pair.ours.word, pair.recording
        self.sound.title.setText(word_title(word, file))
        index = self.sounds.recordings.names.index(file)
        tier = tier_in(review.name)
        focus, lanes = (pair.ours.start, pair.ours.end), partial(self._lanes, file)
        self.sound.show_place(self.sounds, index, focus, tier, lanes)

    def _lanes(self, file: str, start: float, end: float) -> tuple[list[Tier], set[float]]:
        comparison, target, tiers = self._review.comparison, self._review.name, []
        for name, person in (("yours", comparison.ours), ("theirs", comparison.theirs)):
            judged = person.by_target[target].get(file, ())
            here = [(j.start, j.end, j.label) for j in judged if j.end >= start and j.start <= end]
            tiers.append(Tier(name, False, (start, end), *zip(*here, strict=True)))
        differing = (each for each in self._review.pairs.values() if each.recording == file)
        return tiers, {each.theirs.start for each in differing if each.differs}
