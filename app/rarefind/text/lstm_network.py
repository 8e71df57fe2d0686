"""Training and running the BiLSTM, on a GPU if there is one. Needs PyTorch."""

from copy import deepcopy

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils import parameters_to_vector

from rarefind.core.progress import report
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import starts_in
from rarefind.text.chunks import batches, grid
from rarefind.text.device import device
from rarefind.text.glove import vectors_for
from rarefind.text.lstm import Lstm
from rarefind.text.ngrams import positions
from rarefind.text.split import Training

_PADDING, _UNKNOWN, _FIRST_WORD = range(3)
_HELD_BACK = 10  # one training chunk in so many decides when to stop
_STEPS_IN_EPOCH = 400  # aimed at, so that a larger training set takes larger batches
_SMALLEST_BATCH, _LARGEST_BATCH = 32, 512  # chunks


class _BiLstm(nn.Module):
    def __init__(self, vectors: np.ndarray, hidden: int) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(
            torch.tensor(vectors), freeze=False, padding_idx=_PADDING
        )
        self.lstm = nn.LSTM(vectors.shape[1], hidden, batch_first=True, bidirectional=True)
        self.out = nn.Linear(2 * hidden, 1)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.out(self.lstm(self.words(rows))[0])[..., 0]

    def layer_parameters(self) -> list[nn.Parameter]:
        return [*self.lstm.parameters(), *self.out.parameters()]

    def loss(self, rows: torch.Tensor, is_start: torch.Tensor) -> torch.Tensor:
        real = (rows != _PADDING).float()
        return binary_cross_entropy_with_logits(self(rows), is_start.float(), real, reduction="sum")


def _rows(words: np.ndarray, corpus: Corpus, chunks: np.ndarray, width: int) -> np.ndarray:
    tokens, real = grid(chunks, width)
    found = positions(words, corpus.tokens.ids[tokens]) + _FIRST_WORD
    return np.where(real, found, _PADDING).astype(np.int32)


def fit(training: Training) -> Lstm:
    split, chunks, width = training.split, training.chunks, training.size
    glove = vectors_for(training)
    vectors = np.pad(glove.vectors, ((_FIRST_WORD, 0), (0, 0)))
    rows = np.vstack([_rows(glove.words, split.corpus, part, width) for part in batches(chunks)])
    is_start = np.vstack(
        [np.isin(grid(part, width)[0], split.labels.starts) for part in batches(chunks)]
    )
    # Adam would leave the other words' vectors as they are, yet spend most of its time on them.
    used = np.union1d(np.flatnonzero(np.bincount(rows.ravel())), [_PADDING, _UNKNOWN])
    renumbered = np.zeros(len(vectors), np.int32)
    renumbered[used] = np.arange(len(used))

    torch.manual_seed(split.seed)
    network = _BiLstm(vectors[used], training.settings["hidden"])
    # Starting at the prior spares the first epochs from learning only that starts are rare.
    nn.init.constant_(network.out.bias, float(np.log(is_start.mean())))
    on = device()
    inputs, targets = (torch.from_numpy(array).to(on) for array in (renumbered[rows], is_start))
    _train(network.to(on), inputs, targets, training)
    vectors[used] = network.words.weight.detach().cpu().numpy()
    weights = parameters_to_vector(network.layer_parameters()).detach().cpu().numpy()
    return Lstm(width, training.settings["hidden"], glove.words, vectors, weights)


def _train(
    network: _BiLstm, rows: torch.Tensor, is_start: torch.Tensor, training: Training
) -> None:
    """Leaves the network as it was at its lowest loss on the chunks held back."""
    order = np.random.default_rng(training.split.seed).permutation(len(rows))
    positive = starts_in(training.chunks, training.split.labels.starts) > 0
    order = order[np.argsort(~positive[order], kind="stable")]  # so that both sides get starts
    held = np.arange(len(rows)) % _HELD_BACK == _HELD_BACK - 1
    learned = torch.from_numpy(order[~held]).to(rows.device)
    validation = torch.from_numpy(order[held]).to(rows.device) if held.any() else learned
    batch = int(np.clip(len(rows) // _STEPS_IN_EPOCH, _SMALLEST_BATCH, _LARGEST_BATCH))
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    lowest, best_epoch, best = np.inf, 0, network.state_dict()
    for epoch in range(training.settings["epochs"]):
        for drawn in learned[torch.randperm(len(learned), device=rows.device)].split(batch):
            optimiser.zero_grad()
            (network.loss(rows[drawn], is_start[drawn]) / len(drawn)).backward()
            optimiser.step()
        with torch.no_grad():
            parts = validation.split(_LARGEST_BATCH)
            loss = sum(network.loss(rows[p], is_start[p]).item() for p in parts) / len(validation)
        report(training.title, loss=loss)
        if loss < lowest:
            lowest, best_epoch, best = loss, epoch, deepcopy(network.state_dict())
        elif epoch - best_epoch >= training.settings["patience"]:
            break
    network.load_state_dict(best)


@torch.no_grad()
def tag(model: Lstm, corpus: Corpus, chunks: np.ndarray) -> Proposals:
    network = _BiLstm(model.vectors, model.hidden)
    parameters = network.layer_parameters()
    stored = torch.tensor(model.weights).split([parameter.numel() for parameter in parameters])
    for parameter, values in zip(parameters, stored, strict=True):
        parameter.copy_(values.view_as(parameter))
    on = device()
    network.to(on)
    found = []
    for part in batches(chunks):
        tokens, real = grid(part, model.width)
        rows = torch.from_numpy(_rows(model.words, corpus, part, model.width)).to(on)
        odds = torch.cat([network(some) for some in rows.split(_LARGEST_BATCH)])
        scores = odds.sigmoid().cpu().numpy()[real]
        found.append(Proposals.among(tokens[real], scores, scores > 0.5))
    return Proposals.join(found)
