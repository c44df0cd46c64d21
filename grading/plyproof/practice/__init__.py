"""Turns a game's errors into exercises. Like grading, it asks for searches and runs none."""

from plyproof.practice.comparison import Comparison, PracticeError
from plyproof.practice.exercise import Exercise, Verdict, exercise_of, verdict_on
from plyproof.practice.selection import candidates

__all__ = [
    "Comparison",
    "Exercise",
    "PracticeError",
    "Verdict",
    "candidates",
    "exercise_of",
    "verdict_on",
]
