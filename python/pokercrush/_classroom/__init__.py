"""The classroom: checking a program against an exercise, and hands for worksheets."""

from .._core.classroom import deal_hand
from .checking import check
from .report import Report

__all__ = ["Report", "check", "deal_hand"]
