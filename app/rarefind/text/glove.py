"""GloVe vectors (Pennington, Socher and Manning 2014) of a fold's training text. Needs PyTorch."""

from dataclasses import dataclass

import numpy as np
import torch
from filelock import FileLock
from scipy import sparse
from torch.nn.functional import embedding
from torch.optim import Adagrad

from rarefind.core import cache
from rarefind.core.progress import report
from rarefind.data.ranges import lengths
from rarefind.text.device import device, exclusive_gpu
from rarefind.text.split import Split, Training
from rarefind.text.vectors import common_words, numbered

WINDOW = 10  # words each side, as in the paper
MAX_WORDS = 100_000
_FULL_WEIGHT_AT, _WEIGHT_POWER, _RATE = 100, 0.75, 0.05  # the paper's x_max, alpha and rate
_BATCH_PAIRS = 16, 32_768  # the fewest and the most


@dataclass(frozen=True, eq=False)
class Glove:
    words: np.ndarray  # token ids
    vectors: np.ndarray


def vectors_for(training: Training) -> Glove:
    """Cached, since a fold's training sets and base rates all share them."""
    split = training.split
    dimensions, epochs = training.settings["dimensions"], training.settings["glove_epochs"]
    text = cache.key_of(split.corpus) or split.corpus.tokens.ids
    key = cache.make_key("GloVe", text, split.text, dimensions, epochs, split.seed)
    with FileLock(cache.folder().with_name(f"glove-{key[:2]}.lock")):  # or each would fit them
        return cache.cached(key, Glove, lambda: _fit(split, dimensions, epochs))


def cooccurrences(ids: np.ndarray, ranges: np.ndarray) -> tuple[np.ndarray, sparse.coo_array]:
    """The common words, and how often each pair meets within a range, weighted by 1/distance."""
    text = np.concatenate([ids[first:stop] for first, stop in ranges.tolist()])
    words = common_words(text, MAX_WORDS)
    numbers = numbered(words, text, lengths(ranges), WINDOW)
    shape = len(words), len(words)
    counts = sparse.csr_array(shape, dtype=np.float32)
    for distance in range(1, WINDOW + 1):
        left, right = numbers[:-distance], numbers[distance:]
        both = (left >= 0) & (right >= 0)
        weights = np.full(both.sum(), 1 / distance, np.float32)
        counts += sparse.csr_array((weights, (left[both], right[both])), shape)
    return words, (counts + counts.T).tocoo()


def _fit(split: Split, dimensions: int, epochs: int) -> Glove:
    stage = f"Word vectors, {split.name}"
    report(stage)
    words, pairs = cooccurrences(split.corpus.tokens.ids, split.text)
    with exclusive_gpu():
        return Glove(words, _train(pairs, dimensions, epochs, split.seed, stage))


def _train(
    pairs: sparse.coo_array, dimensions: int, epochs: int, seed: int, stage: str
) -> np.ndarray:
    on, words = device(), pairs.shape[0]
    random = torch.Generator(on).manual_seed(seed)
    # Words stand in the table's first half and contexts in its second. A row ends with its bias.
    rows = torch.from_numpy(np.stack([pairs.row, pairs.col + words])).to(on)
    counts = torch.from_numpy(pairs.data).to(on)
    table = torch.rand(2 * words, dimensions + 1, generator=random, device=on)
    table = ((table - 0.5) / dimensions).requires_grad_()
    optimiser = Adagrad([table], _RATE, initial_accumulator_value=1, fused=on.type == "cpu")
    # A step updates the whole table, so a batch is about as large as the table.
    batch = int(np.clip(words, *_BATCH_PAIRS))
    for _ in range(epochs):
        total = torch.zeros((), device=on)
        for drawn in torch.randperm(len(counts), generator=random, device=on).split(batch):
            optimiser.zero_grad()
            of_words, of_contexts = embedding(rows[:, drawn], table)
            loss = _loss(of_words, of_contexts, counts[drawn])
            (loss / 2).backward()
            optimiser.step()
            total += loss.detach()
        report(stage, loss=total.item() / max(len(counts), 1))
    return (table[:words, :-1] + table[words:, :-1]).detach().cpu().numpy()


def _loss(words: torch.Tensor, contexts: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
    dimensions = words.shape[1] - 1
    words, word_biases = words.split(dimensions, dim=1)
    contexts, context_biases = contexts.split(dimensions, dim=1)
    predicted = (words * contexts).sum(1) + (word_biases + context_biases)[:, 0]
    weights = (counts / _FULL_WEIGHT_AT).clamp(max=1) ** _WEIGHT_POWER
    return (weights * (predicted - counts.log()) ** 2).sum()
