"""Going through recordings word by word, and giving each word its tones and its break."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.decisions import TRANSCRIPTION, WORD_TIMES, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import runs_of
from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import load_recordings
from rarefind.experiments.speech.manifest import DEFAULT_TASK
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item, starts_only
from rarefind.review.queues import QueueKind
from rarefind.review.rows.ranker import RowRanker
from rarefind.review.rows.transcriber import Transcriber, labels_of_words, learn
from rarefind.review.rows.words import Stretch, WordItems, WordReview
from rarefind.review.training import TrainedRanker
from rarefind.speech.alignment import words_of
from rarefind.speech.completeness import DONE_PARTS, transcribe
from rarefind.speech.correcting import Correction, as_corrected, moves_among
from rarefind.speech.inventory import Inventory, Symbol, SymbolKind
from rarefind.speech.prominence import prominent_times
from rarefind.speech.retiming import moves_text
from rarefind.speech.tiers import PREDICTED
from rarefind.speech.tobi import beside_targets
from rarefind.speech.word_labels import Tone, WordLabels, read_labels

ANNOTATE = "Annotate"  # names this review, where a class would name one that looks for it
NO_WORDS = (
    "To label tones and breaks, these recordings need a tier of words. A forced aligner, such as "
    "WebMAUS or the Montreal Forced Aligner, makes one from a transcript, or you can mark the "
    "words in Praat. Save each TextGrid beside its recording, under the same name, and open the "
    "folder again."
)
SHORTEST = 0.01  # seconds: a word or a pause is never made shorter
FURTHEST = 1.0  # seconds by which a boundary can be moved from where the file has it
_SAME_PLACE = 0.01  # seconds within which one tone takes another's place
_STRETCHES_KEPT = 200
_TIME = attrgetter("time")


class LabelledWord(NamedTuple):
    """As the decisions leave it."""

    start: float
    end: float
    labels: WordLabels


class TranscriptionItems(WordItems):
    """A row for every word, in order, whatever the project is set to predict."""

    def __init__(self, source: Source, decisions: Sequence[Decision], executor: Executor) -> None:
        speech = replace(source.speech.aimed_at(DEFAULT_TASK), labels_column=None)
        self.source = source = replace(source, speech=speech)
        super().__init__(load_recordings(source, executor), source, decisions, executor)
        self.name, self.label_names = TRANSCRIPTION, (TRANSCRIPTION,)
        self.asked = self.dataset.recordings, self.dataset.manifest, source.options
        self.as_read: list[WordLabels] = executor.call(labels_of_words, *self.asked)
        self.words_in = lru_cache(_STRETCHES_KEPT)(self._words_in)

    def given(self, name: str) -> Labels:
        """A find is a word whose tones a person has labelled. A break alone leaves them to do."""
        if any(each.accents is not None for each in self.as_read):
            toned = [each.accents is not None for each in self.as_read]
        else:  # the scheme may have no accents
            toned = [each.edge is not None for each in self.as_read]
        predicted = PREDICTED in (self.source.speech.tones or "")
        known = np.array(toned) & (name == self.name and not predicted)
        return starts_only(name, np.flatnonzero(known), runs_of(known))

    def rows_between(self, file: str, start: float, end: float) -> list[int]:
        """By their times in the file."""
        index, starts, ends = self.located[: len(self.data)].T
        here = (index == self.recording_of[file]) & (ends >= start) & (starts <= end)
        return np.flatnonzero(here).tolist()

    def _as_verdict(self, decision: Decision, row: int) -> Action:
        return Action.ACCEPT if decision.action is Action.RELABEL else decision.action

    def _words_in(self, stretch: Stretch, made: tuple[Correction, ...]) -> dict[int, LabelledWord]:
        annotation, roles = self.excerpt(stretch, made)
        times = [(word.start, word.end) for word in words_of(annotation.tier(roles.words))]
        rows = self.rows_in(stretch, {each: at for at, each in enumerate(times)})
        checked: list[set] = [set() for _ in times]
        for row, at in rows.items():
            known = self.as_read[row]
            checked[at].update(DONE_PARTS["accent"] * (known.accents is not None))
            checked[at].update(DONE_PARTS["edge"] * (known.edge is not None))
            checked[at].update(["break"] * (known.index == ""))
        now = transcribe(*as_corrected(annotation, roles, made, self._options)).checked_like(
            checked
        )
        words, labels = now.words, read_labels(now.words, now.tones, now.breaks)
        return {r: LabelledWord(words[i].start, words[i].end, labels[i]) for r, i in rows.items()}


class TranscriptionReview(WordReview):
    """Each decision holds all that is known of one word. What is only proposed is never kept."""

    items: TranscriptionItems
    tallied = "labelled", "to go", "deferred"
    queue_kinds = QueueKind.EVERY_WORD, QueueKind.UNLABELLED, QueueKind.DEFERRED, QueueKind.MISSPELT

    def __init__(self, annotations: Annotations, inventory: Inventory) -> None:
        super().__init__(annotations, TRANSCRIPTION, RowRanker)
        self.inventory, self.tone = inventory, ""  # whose likeliest cases are listed
        self._words_of, self._words = annotations.placed, dict[int, LabelledWord]()
        self._pending: dict[int, WordLabels] = {}  # a break that awaits its edge tone, by row
        self.transcriber: Transcriber | None = None  # the latest when this word was taken up
        self._opened_at = annotations.log.position
        self._accent_time = lru_cache(1000)(self._prominent_time)
        if odd := [at for at, each in enumerate(self.items.as_read) if not inventory.spells(each)]:
            self.queue.keep(QueueKind.MISSPELT, Proposals.of(np.array(odd)), "")
        self.show_list(QueueKind.EVERY_WORD, Proposals.of(np.arange(len(self.items.data))))
        self.resume()

    def resume(self) -> None:
        """At the word that was last decided, or the first after it that is not complete."""
        own = self.annotations.placed["first"][self.annotations.about(self.name)]
        last = max(int(own[-1]), 0) if len(own) else 0
        if len(own) and not self.is_complete(last):
            self.go_to(last)
            return
        settled = np.array([self.inventory.completes(each) for each in self.items.as_read])
        settled[self.queue.state.decided] = True
        left = np.flatnonzero(~settled)
        self.go_to(int(np.r_[left[left >= last], left, last + bool(len(own))][0]))

    def tally(self) -> dict[str, int]:
        state = self.queue.state
        done, doubted = len(state.labels.starts), len(state.deferred)
        counts = done, len(self.items.data) - done - doubted, doubted
        return dict(zip(self.tallied, counts, strict=True))

    # What a word has, and what is proposed for it

    def word(self, row: int) -> LabelledWord:
        if self._words_of is not self.annotations.placed:
            self._words_of, self._words, self._pending = self.annotations.placed, {}, {}
        if row not in self._words:
            stretch = self.items.stretch_of(row)
            made = self.items.made_in(stretch, self._reaching(stretch))
            self._words |= self.items.words_in(stretch, made)
        return self._words[row]

    def so_far(self, row: int) -> WordLabels:
        labels = self.word(row).labels
        return self._pending.get(row, labels) if row == self.in_hand else labels

    def go_to(self, row: int) -> None:
        self._pending, self.transcriber = {}, self._latest
        super().go_to(row)

    def is_complete(self, row: int) -> bool:
        return self.inventory.completes(self.word(row).labels)

    @property
    def _latest(self) -> Transcriber | None:
        trained = self.queue.trainer().trained
        return trained if isinstance(trained, Transcriber) else None

    def proposal(
        self, row: int, placed: bool = True, given: WordLabels | None = None
    ) -> WordLabels:
        """What it has or is given, with the rest proposed.

        Unless `placed`, a proposed accent has no time.
        """
        word, model, plain = self.word(row), self.transcriber, self.inventory.plain_word
        labels = given or self.so_far(row)
        if model and labels.accents is None and plain.accents is not None:
            accent = model.accent(row)
            time = self._accent_time(row, word.start, word.end) if accent and placed else 0
            labels = replace(labels, accents=(Tone(accent, time),) if accent else ())
        if labels.edge is None and plain.edge is not None:
            fitting = self.inventory.tones_at(labels.index)
            ending = model.ending(row, labels.index) if model else WordLabels()
            edge = ending.edge if ending.edge in fitting or not fitting else fitting[0]
            labels = labels.over(
                replace(ending, edge=edge, index=(plain.index and ending.index) or None)
            )
        if labels.index is None and plain.index is not None:
            if labels.edge is None and model:
                labels = replace(labels, index=model.ending(row).index or None)
            elif labels.edge:
                labels = self.inventory.with_edge(labels, labels.edge)
        return labels.over(plain)

    # Learning

    @property
    def training_due(self) -> bool:
        return self.queue.trainer().due(at_once=False)

    def training_task(self) -> Callable[[], TrainedRanker]:
        items, decisions = self.items, tuple(self.annotations.decisions)
        model = self.queue.trainer().begin()
        return partial(learn, self.name, model, items.data, items.dataset, items.source, decisions)

    def offer(self, trained: TrainedRanker) -> None:
        assert isinstance(trained, Transcriber)
        super().offer(trained.seeking(self.tone) if self.tone else trained)
        # Once the keys are going, a proposal must not change between being seen and being taken.
        if self.annotations.log.position == self._opened_at:
            self.transcriber = trained

    def seek(self, tone: str) -> None:
        """List the unlabelled words that are likeliest to have a tone; with none, every word."""
        model = self._latest
        if not tone:
            self.tone = ""
            self.show(QueueKind.EVERY_WORD)
            self.resume()
        elif model and model.seeking(tone).proposals.scores.any():
            self.tone, self.queue.trainer().trained = tone, model.seeking(tone)
            self.show(QueueKind.PROPOSED)
        else:
            raise UserError(f"The model has not met {tone} yet. Give it to a word or two first.")

    # Deciding

    @property
    def in_hand(self) -> int | None:
        """History can lead to a repair or a tier's interval, which are no words."""
        item = self.current
        return item.start if item and item.start < len(self.items.data) else None

    def accept(self) -> None:
        if (row := self.in_hand) is not None:
            self._finish(row, self.so_far(row))

    def give(self, symbol: Symbol, at: float | None = None) -> None:
        """An accent stays on the word: beside its others if it is given a time, else in their
        place. An edge tone or a break finishes the word, as its accent is shown."""
        if (row := self.in_hand) is None:
            return
        word, inventory = self.word(row), self.inventory
        labels = word.labels
        if symbol.kind is SymbolKind.EDGE:
            self._finish(row, inventory.with_edge(labels, symbol.label))
        elif symbol.kind is SymbolKind.BREAK:
            labels = inventory.with_break(labels, symbol.label)
            if labels.edge is None and inventory.tones_at(symbol.label):
                self._pending = {row: labels}  # it is not kept without one, so that the two agree
            else:
                self._finish(row, labels)
        elif at is None and beside_targets(symbol.label):  # such as %H, which is no accent
            self._record({row: self._with_tone(row, labels, Tone(symbol.label, word.start))})
        elif at is None:
            had = [time for label, time in labels.accents or () if label == labels.accent]
            time = had[0] if had else self._accent_time(row, word.start, word.end)
            self._set_accents(row, (Tone(symbol.label, time),))
        else:
            self._record({row: self._with_tone(row, labels, Tone(symbol.label, at))})

    def give_no_accent(self) -> None:
        if (row := self.in_hand) is not None:
            self._set_accents(row, ())

    def give_no_edge(self) -> None:
        if (row := self.in_hand) is not None:
            labels = self.inventory.with_edge(self.word(row).labels, "")
            self._finish(row, labels.over(replace(self.inventory.plain_word, accents=None)))

    def row_at(self, time: float, at_end: bool = False) -> int | None:
        """The nearest word in the recording on show, or the one whose end is nearest."""

        def distance(row: int) -> float:
            start, end, _ = self.word(row)
            return abs(end - time) if at_end else max(start - time, time - end)

        return min(self._rows_around(time), key=distance, default=None)

    def delete_tone(self, time: float) -> bool:
        """False if there is none at that time."""
        if found := self._without_tone(time):
            self._record({found[0]: found[1]})
        return bool(found)

    def move_tone(self, time: float, to: float) -> None:
        """Perhaps to another word. An edge tone goes to the nearest end of one."""
        if not (found := self._without_tone(time)):
            return
        row, labels, tone, at_end = found
        if (other := self.row_at(to, at_end)) is None or (at_end and other == row):
            return
        theirs = labels if other == row else self.word(other).labels
        if at_end:
            self._record({row: labels, other: self.inventory.with_edge(theirs, tone)})
        else:
            self._record({row: labels} | {other: self._with_tone(other, theirs, Tone(tone, to))})

    def move_boundary(self, time: float, to: float) -> None:
        """It belongs to the word that ends there or, after a pause, to the one that starts."""
        items, words = self.items, {row: self.word(row) for row in self._rows_around(time)}
        ending = [(row, 1) for row, word in words.items() if word.end == time]
        owners = ending or [(row, 0) for row, word in words.items() if word.start == time]
        if not owners:
            return
        row, side = owners[0]
        stretch, old = items.stretch_of(row), items.places[row][1]
        as_read = old.end if side else old.start
        made = items.made_in(stretch, self._reaching(stretch))
        annotation, roles = items.excerpt(stretch, made)
        tier = annotation.tier(roles.words)
        assert tier
        moves = moves_among(made, tier)
        times = {moves.get(each, each) for each in (*tier.starts, *tier.ends)}
        low = max((each + SHORTEST for each in times if each < time), default=tier.span[0])
        high = min((each - SHORTEST for each in times if each > time), default=tier.span[1])
        if low > high or (tier.points and as_read not in tier.ends):
            return
        low, high = max(low, as_read - FURTHEST), min(high, as_read + FURTHEST)
        moves[as_read] = min(max(to, low), high)
        before = items.rows_between(stretch.file, old.start, old.start)
        if any(items.places[other][1].end == old.start for other in before):
            moves.pop(old.start, None)  # that one is its neighbour's
        value = moves_text(old.start, old.end, moves)
        self.annotations.record(
            [self.annotations.decide(Action.RELABEL, WORD_TIMES, Item(row), value=value)]
        )

    def _rows_around(self, *times: float) -> list[int]:
        if self.current is None:
            return []
        file = self.items.places[self.current.start][0]
        return self.items.rows_between(file, min(times) - FURTHEST, max(times) + FURTHEST)

    def _without_tone(self, time: float) -> tuple[int, WordLabels, str, bool] | None:
        """The word with a tone at that time, its other labels, the tone, and if it is an edge's."""
        for row in self._rows_around(time):
            _, end, labels = self.word(row)
            for tone in labels.accents or ():
                if tone.time == time:
                    others = tuple(each for each in labels.accents or () if each is not tone)
                    return row, replace(labels, accents=others), tone.label, False
            if labels.edge and end == time:
                return row, self.inventory.with_edge(labels, ""), labels.edge, True
        return None

    def _with_tone(self, row: int, labels: WordLabels, tone: Tone) -> WordLabels:
        tone = tone.inside(*self.word(row)[:2])
        others = (each for each in labels.accents or () if abs(each.time - tone.time) > _SAME_PLACE)
        return replace(labels, accents=tuple(sorted((*others, tone), key=_TIME)))

    def _prominent_time(self, row: int, start: float, end: float) -> float:
        sound = self.items.dataset.sounds[self.items.recording_of[self.items.places[row][0]]]
        return prominent_times(sound, [(start, end)])[0]

    def _set_accents(self, row: int, accents: tuple[Tone, ...]) -> None:
        labels, plain = self.word(row).labels, self.inventory.plain_word
        beside = (each for each in labels.accents or () if beside_targets(each.label))
        labels = replace(labels, accents=tuple(sorted((*beside, *accents), key=_TIME)))
        if plain.edge is None and plain.index is None:  # the scheme has nothing more
            self._finish(row, labels)
        else:
            self._record({row: labels})

    def _finish(self, row: int, labels: WordLabels) -> None:
        """The rest is taken as proposed, and the next word follows."""
        assert self.current
        whole = self.proposal(row, given=labels)
        self._settle(self.current, [self._labelling(row, whole, proposed=whole != labels)])

    def _record(self, words: dict[int, WordLabels]) -> None:
        self.annotations.record([self._labelling(row, labels) for row, labels in words.items()])
        if self.queue.kind.follows_decisions and self.current:
            self.visit(self.current)  # it has left the list, and is not finished yet
            self._relist()

    def _labelling(self, row: int, labels: WordLabels, proposed: bool = False) -> Decision:
        item, model = self._credited(Item(row)), self.transcriber
        if model and (proposed or self.queue.kind is QueueKind.PROPOSED):
            item = replace(item, origin=Origin.PROPOSED, model=model.model)
        return self.annotations.decide(Action.RELABEL, self.name, item, value=labels.text)
