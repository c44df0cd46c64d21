"""The leak report and trends, over summaries that the page stores."""

from plyproof.bridge import exposed
from plyproof.document import Review
from plyproof.leaks.homework import Homework, write_homework
from plyproof.leaks.report import LeakReport, leak_report
from plyproof.leaks.summary import SUMMARY_VERSION, GameSummary, PlayerGame, summarize
from plyproof.leaks.trends import TrendFilter, Trends, trends_of


@exposed
def summary_version() -> int:
    return SUMMARY_VERSION


@exposed
def summarize_review(review: Review) -> GameSummary:
    return summarize(review)


@exposed
def report_leaks(games: list[PlayerGame]) -> LeakReport:
    return leak_report(games)


@exposed
def report_trends(games: list[PlayerGame], wanted: TrendFilter) -> Trends:
    return trends_of(games, wanted)


@exposed
def homework_pgn(title: str, exercises: list[Homework]) -> str:
    return write_homework(title, exercises)
