"""The leak report and trends, over summaries that the page stores."""

from plyproof.bridge import exposed
from plyproof.insights.leaks import LeakReport, leak_report
from plyproof.insights.summary import SUMMARY_VERSION, GameSummary, PlayerGame, summarize
from plyproof.insights.trends import TrendFilter, Trends, trends_of
from plyproof.practice.homework import Homework, write_homework
from plyproof.review.document import Review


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
