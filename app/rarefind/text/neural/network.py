"""A two-layer BiLSTM that says of each token whether it starts, is inside, or ends a span.

It runs on the processor: it is too small to gain by a GPU, where results would also vary.
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils import clip_grad_norm_, parameters_to_vector, vector_to_parameters

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint, report
from rarefind.text.neural.examples import Examples
from rarefind.text.neural.inputs import SHAPE_BITS, SLOTS, Inputs
from rarefind.text.vectors import DIMENSIONS

_SPELLING_SIZE, _INPUT_SIZE, _HIDDEN = 32, 96, 64
_PRIOR_LOG_ODDS = (-4.0, -1.0, -4.0)  # spares the first steps from learning that spans are rare
_LOSS_WEIGHTS = (10.0, 5.0, 10.0)

# With a few hundred examples, nearly everything turns on not learning them by heart.
_HIDDEN_WORDS = 0.12  # the share of words that is hidden, and that the network must guess
_GUESSING_WEIGHT = 0.3  # of that guess, in the loss
_HIDDEN_SPELLINGS = 0.5  # so that it relies on the vectors, which carry over to unseen words
_INPUT_DROPOUT, _DROPOUT = 0.1, 0.2

_LEARNING_RATE, _WARM_UP = 3e-3, 0.1
_REPORT_STEPS = 50
_READ_AT_ONCE = 64  # windows


class _Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spellings = nn.EmbeddingBag(SLOTS, _SPELLING_SIZE, mode="sum")
        self.mix = nn.Linear(DIMENSIONS + _SPELLING_SIZE + SHAPE_BITS, _INPUT_SIZE)
        self.lower = nn.LSTM(_INPUT_SIZE, _HIDDEN, batch_first=True, bidirectional=True)
        self.upper = nn.LSTM(2 * _HIDDEN, _HIDDEN, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(2 * _HIDDEN, len(_PRIOR_LOG_ODDS))
        self.guess = nn.Linear(2 * _HIDDEN, DIMENSIONS)
        nn.init.normal_(self.spellings.weight, std=0.02)
        self.tags.bias.data = torch.tensor(_PRIOR_LOG_ODDS)

    def spell(self, spellings: torch.Tensor) -> torch.Tensor:
        return self.spellings(spellings.flatten(0, 1)).unflatten(0, spellings.shape[:2])

    def forward(
        self, vectors: torch.Tensor, spelt: torch.Tensor, shapes: torch.Tensor
    ) -> torch.Tensor:
        """Each token's state, from which `tags` and `guess` are read."""
        words = self._dropout(torch.cat([vectors, spelt], -1), _INPUT_DROPOUT)
        lower = self._dropout(self.lower(self.mix(torch.cat([words, 2 * shapes], -1)))[0], _DROPOUT)
        return lower + self._dropout(self.upper(lower)[0], _DROPOUT)

    def _dropout(self, values: torch.Tensor, share: float) -> torch.Tensor:
        return functional.dropout(values, share, self.training)

    def loss(self, inputs: tuple[np.ndarray, ...], targets: np.ndarray) -> torch.Tensor:
        vectors, spellings, shapes = map(torch.from_numpy, inputs)
        hidden, unspelt = torch.rand(2, *vectors.shape[:2], 1)
        hidden, unspelt = hidden < _HIDDEN_WORDS, unspelt < _HIDDEN_SPELLINGS
        states = self(vectors * ~hidden, self.spell(spellings) * ~(hidden | unspelt), shapes)

        wanted = torch.from_numpy(targets)
        weights = wanted.isfinite() * torch.tensor(_LOSS_WEIGHTS)
        tagging = functional.binary_cross_entropy_with_logits(
            self.tags(states), wanted.nan_to_num(), weights, reduction="sum"
        )
        guessed = hidden[..., 0]
        guessing = functional.mse_loss(self.guess(states[guessed]), vectors[guessed])
        return tagging / guessed.numel() + _GUESSING_WEIGHT * guessing


def train(examples: Examples, stage: str, seed: int) -> np.ndarray:
    """The parameters of a new network, laid end to end."""
    with torch.random.fork_rng(devices=[]):  # a caller's own random numbers stay as they were
        torch.manual_seed(seed)
        tagger = _Tagger()
        optimiser = torch.optim.AdamW(tagger.parameters(), betas=(0.9, 0.98), fused=True)
        for step, (inputs, targets) in enumerate(examples):
            done = (step + 1) / (len(examples) + 1)
            rate = _LEARNING_RATE * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            optimiser.param_groups[0]["lr"] = rate
            optimiser.zero_grad()
            tagger.loss(inputs, targets).backward()
            clip_grad_norm_(tagger.parameters(), 1.0, foreach=True)
            optimiser.step()
            if step % _REPORT_STEPS == 0:
                report(stage)
    return parameters_to_vector(tagger.parameters()).detach().numpy()


@torch.no_grad()
def log_odds(weights: np.ndarray, inputs: Inputs, positions: np.ndarray) -> np.ndarray:
    """(windows, tokens, 3): the mean of the networks that the rows of `weights` hold."""
    taggers, parts = list(_taggers(weights)), []
    for first in range(0, len(positions), _READ_AT_ONCE):
        checkpoint()
        some = inputs.at(positions[first : first + _READ_AT_ONCE])
        vectors, spellings, shapes = map(torch.from_numpy, some)
        each = [tagger.tags(tagger(vectors, tagger.spell(spellings), shapes)) for tagger in taggers]
        parts.append(torch.stack(each).mean(0))
    return torch.cat(parts).numpy()


def _taggers(weights: np.ndarray) -> Iterator[_Tagger]:
    for row in weights:
        with torch.random.fork_rng(devices=[]):
            tagger = _Tagger().eval()
        if len(row) != sum(parameter.numel() for parameter in tagger.parameters()):
            raise UserError("This model's networks are damaged. Train it again.")
        vector_to_parameters(torch.tensor(row), tagger.parameters())
        yield tagger
