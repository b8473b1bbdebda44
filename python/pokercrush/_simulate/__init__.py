"""Many games: on threads in Rust, or in blocks on an executor."""

from .results import Results as Results
from .run import blocks as blocks
from .run import simulate as simulate
from .strategies import BuiltInStrategy as BuiltInStrategy
from .strategies import strategy as strategy
from .summary import Summary as Summary
from .summary import Tally as Tally
