import type { Game } from "../../base/python/types";
import { dateOf, tag } from "./copies";
import type { StoredEntry, Summary } from "./schema";

export function summarize({ id, game, side, added, review, refresh }: StoredEntry): Summary {
  const last = review?.report.moves.at(-1);
  return {
    id,
    added,
    played: playedAt(game),
    date: dateOf(game),
    white: tag(game, "White"),
    black: tag(game, "Black"),
    result: tag(game, "Result") || (last?.san.endsWith("#") ? last.evaluation.text : ""),
    event: tag(game, "Event"),
    timeControl: tag(game, "TimeControl"),
    plies: game.moves.length,
    side,
    refresh,
    review: review && {
      digest: review.report.digest,
      rulebook: review.rulebook.id,
      version: review.rulebook.version,
      opening: review.report.opening?.name ?? "",
      eco: review.report.opening?.eco ?? "",
      accuracy: { white: review.report.white.accuracy, black: review.report.black.accuracy },
    },
  };
}

function playedAt(game: Game): number | null {
  const date = /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?/.exec(dateOf(game));
  if (!date) return null;
  const [year, month = 1, day = 1] = date.slice(1).filter(Boolean).map(Number);
  if (month < 1 || month > 12 || day < 1 || day > 31) return null; // Such as `2024.00.00`.
  const [, hour = 0, minute = 0] = /^(\d\d):(\d\d)/.exec(tag(game, "UTCTime")) ?? [];
  return Date.UTC(year, month - 1, day, Number(hour), Number(minute));
}
