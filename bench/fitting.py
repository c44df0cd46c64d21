"""Least squares, and its predictions for games that were left out of the fit."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

FOLDS = 10
_Case = TypeVar("_Case")
_Fit = TypeVar("_Fit")


def least_squares(
    terms: Sequence[Sequence[float]], targets: Sequence[float], ridge: float = 0
) -> list[float]:
    matrix = np.array(terms, dtype=float)
    normal = matrix.T @ matrix + ridge * np.eye(matrix.shape[1])
    return [float(weight) for weight in np.linalg.solve(normal, matrix.T @ np.array(targets))]


def left_out(
    games: Sequence[Sequence[_Case]], fit: Callable[[list[_Case]], _Fit]
) -> list[tuple[_Case, _Fit]]:
    """Each case, with a fit that never saw its game: a game's two players are much alike."""
    fits = [
        fit([case for index, game in enumerate(games) if index % FOLDS != fold for case in game])
        for fold in range(FOLDS)
    ]
    return [(case, fits[index % FOLDS]) for index, game in enumerate(games) for case in game]
