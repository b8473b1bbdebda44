"""Hand histories: finding their files, reading them, and the ledger of their results."""

from .booking import ledger
from .columns import Ledger, LedgerSummary
from .reading import read_histories

__all__ = ["Ledger", "LedgerSummary", "ledger", "read_histories"]
