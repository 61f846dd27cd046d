"""The two networks. Each reads its own input into steps of 40 ms, and both then decide alike."""

import torch
from torch import Tensor, nn

from voicegame.hearing.kinds import COLUMNS, LANGUAGES, ROWS, Kind

PHONEMES = 96
_WIDTH, _MEMORY = 192, 112
BANDS, WHISPER_WIDTH = 80, 512


class _Decider(nn.Module):
    def __init__(self, front: nn.Module) -> None:
        super().__init__()
        self.front = front
        self.language = nn.Embedding(len(LANGUAGES), _WIDTH)
        nn.init.normal_(self.language.weight, std=0.1)
        self.near = nn.Sequential(
            nn.Conv1d(_WIDTH, _WIDTH, 5, padding=2), nn.BatchNorm1d(_WIDTH), nn.ReLU()
        )
        self.far = nn.GRU(_WIDTH, _MEMORY, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.1)
        sizes = (len(Kind), len(ROWS), COLUMNS)
        self.attention = nn.Linear(2 * _MEMORY, len(sizes))
        self.answers = nn.ModuleList(nn.Linear(2 * _MEMORY, size) for size in sizes)
        self.spelling = nn.Linear(_WIDTH, PHONEMES)

    def forward(self, features: Tensor, language: Tensor) -> tuple[Tensor, ...]:
        """Log-chances of the kind, the row and the column."""
        return self.with_phonemes(features, language)[:-1]

    def with_phonemes(self, features: Tensor, language: Tensor) -> tuple[Tensor, ...]:
        """Having to spell each sound too makes it listen to the words, and not to the voice."""
        steps = self.dropout(self.front(features))
        steps = (steps + self.near(steps)).transpose(1, 2)
        states = self.dropout(self.far(steps + self.language(language)[:, None])[0])
        pooled = self.attention(states).softmax(1).transpose(1, 2) @ states
        answers = (each(pooled[:, at]) for at, each in enumerate(self.answers))
        return tuple(each.log_softmax(-1) for each in (*answers, self.spelling(steps)))


class _FromSpectrogram(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.picture = nn.Sequential(
            *_layer(1, 24, 5, (2, 2)), *_layer(24, 32, 3, (1, 2)), *_layer(32, 48, 3, (2, 2))
        ).to(memory_format=torch.channels_last)
        self.steps = nn.Sequential(
            nn.Conv1d(48 * BANDS // 8, _WIDTH, 1), nn.BatchNorm1d(_WIDTH), nn.ReLU()
        )

    def forward(self, features: Tensor) -> Tensor:
        return self.steps(self.picture(features[:, None]).transpose(2, 3).flatten(1, 2))


class _FromWhisper(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.narrow = nn.Linear(WHISPER_WIDTH, 128)
        self.steps = nn.Sequential(
            nn.Conv1d(128, _WIDTH, 3, stride=2), nn.BatchNorm1d(_WIDTH), nn.ReLU()
        )

    def forward(self, features: Tensor) -> Tensor:
        return self.steps(self.narrow(features).transpose(1, 2))


def _layer(before: int, after: int, size: int, stride: tuple[int, int]) -> list[nn.Module]:
    return [nn.Conv2d(before, after, size, stride, size // 2), nn.BatchNorm2d(after), nn.ReLU()]


def small_model() -> nn.Module:
    return _Decider(_FromSpectrogram())


def whisper_head() -> nn.Module:
    return _Decider(_FromWhisper())
