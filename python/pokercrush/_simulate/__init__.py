"""Many games: on threads in Rust, or in blocks on an executor."""

from .rating import Difficulty, difficulty
from .results import Results
from .run import simulate
from .strategies import BuiltInStrategy, strategy
from .summary import Summary

# Pickles look for their classes here.
__all__ = [
    "BuiltInStrategy",
    "Difficulty",
    "Results",
    "Summary",
    "difficulty",
    "simulate",
    "strategy",
]
