"""The types that the calls return. Those of tilings and divisions are in `cspuz.polyomino`."""

from cspuz.api.catalog import GenreInfo
from cspuz.api.results import CheckResult, Result, SolveResult, VerifyResult
from cspuz.api.rule_catalog import RuleInfo
from cspuz.batch.checking import Failure
from cspuz.batch.findings import AuditResult
from cspuz.book.contents import Refusal
from cspuz.book.making import BookResult
from cspuz.hints.rating import RateResult
from cspuz.hints.steps import HintResult, Step
from cspuz.setter.completing import CompleteResult
from cspuz.setter.diagnosis import DiagnoseResult, Fix
from cspuz.setter.generating import GenerateResult
from cspuz.workbench.entries import Entry

__all__ = [
    "AuditResult",
    "BookResult",
    "CheckResult",
    "CompleteResult",
    "DiagnoseResult",
    "Entry",
    "Failure",
    "Fix",
    "GenerateResult",
    "GenreInfo",
    "HintResult",
    "RateResult",
    "Refusal",
    "Result",
    "RuleInfo",
    "SolveResult",
    "Step",
    "VerifyResult",
]
