"""Rough time and memory, known before a study starts."""

from dataclasses import dataclass

from rarefind.data.labels import Labels
from rarefind.data.ranges import cut, lengths, starts_in
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

_RETRIEVAL_SECONDS = 4e-7  # for each token in each fold
_RETRIEVAL_BYTES = 60  # for each token
_SEARCH_FACTOR = 15  # 24 settings are tried, which share some of their counting


def needs_retrieval(configuration: Configuration, recipe: Recipe) -> bool:
    if not TAGGERS[configuration.model].hook.chunked:
        return False
    return (
        TRAINING_SETS[configuration.balance].hook.needs_retrieval
        or FILTERS[configuration.filter or "all"].hook
        or _searching(recipe)  # which also chooses the tagger's chunk size
    )


def _searching(recipe: Recipe) -> bool:
    return recipe.settings(RETRIEVAL)["search"]


@dataclass(frozen=True)
class Costs:
    """Of one fold."""

    recipe: Recipe
    tokens: int
    positive_tokens: int  # in chunks that hold a start

    @classmethod
    def of(cls, recipe: Recipe, labels: Labels, size: int) -> "Costs":
        chunks = cut(labels.checked, size)
        sizes = lengths(chunks)
        return cls(recipe, int(sizes.sum()), int(sizes[starts_in(chunks, labels.starts) > 0].sum()))

    @property
    def retrieval_seconds(self) -> float:
        return self.tokens * _RETRIEVAL_SECONDS * (_SEARCH_FACTOR if _searching(self.recipe) else 1)

    @property
    def retrieval_bytes(self) -> int:
        return self.tokens * _RETRIEVAL_BYTES

    def tagger_seconds(self, configuration: Configuration) -> float:
        tagger = TAGGERS[configuration.model]
        return tagger.hook.seconds(self.recipe.settings(tagger), self._learned(configuration))

    def tagger_bytes(self, configuration: Configuration) -> int:
        return int(TAGGERS[configuration.model].hook.bytes_per_token * self._learned(configuration))

    def seconds(self, configuration: Configuration) -> float:
        """As if no other configuration shared its work."""
        first_pass = self.retrieval_seconds * needs_retrieval(configuration, self.recipe)
        return first_pass + self.tagger_seconds(configuration)

    def total(self, chosen: list[Configuration], text_tokens: int) -> float:
        """The seconds for all of these, with the work that they share counted once."""
        taggers = {Configuration(c.model, c.balance) for c in chosen}
        seconds = sum(map(self.tagger_seconds, taggers))
        for tagger in (TAGGERS[model] for model in {c.model for c in chosen}):
            seconds += tagger.hook.ready_seconds(self.recipe.settings(tagger), text_tokens)
        retrieves = any(needs_retrieval(c, self.recipe) for c in chosen)
        return seconds + self.retrieval_seconds * retrieves

    def _learned(self, configuration: Configuration) -> float:
        if not TAGGERS[configuration.model].hook.chunked:
            return self.tokens
        per_positive = TRAINING_SETS[configuration.balance].hook.per_positive
        return min(self.tokens, max(self.positive_tokens, 1) * per_positive)
