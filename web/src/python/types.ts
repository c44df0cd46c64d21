// Generated from the Python structs by `make types`. Do not edit.

export type Color = "white" | "black";

export type Phase = "opening" | "middlegame" | "endgame";

export type Kind = "brilliant" | "great" | "best" | "excellent" | "good" | "book" | "forced" | "none" | "inaccuracy" | "mistake" | "miss" | "blunder";

export interface Note {
  ply: number;
  text?: string;
  nags?: Array<number>;
  arrows?: Array<string>;
  pgn?: string;
}

export interface Game {
  fen: string;
  chess960: boolean;
  moves: Array<string>;
  tags: Record<string, string>;
  clocks: Array<number | null>;
  elapsed: Array<number | null>;
  notes: Array<Note>;
}

export interface RulebookVersion {
  id: string;
  version: number;
}

export interface EngineRecord {
  id: string;
  sha256: string;
  network: string;
  nnue_check: "failed" | "passed";
}

export interface Line {
  depth: number;
  cp?: number | null;
  mate?: number | null;
  pv: Array<string>;
}

export interface Result {
  fen: string;
  moves: Array<string>;
  chess960: boolean;
  nodes: number;
  multipv: number;
  lines: Array<Line>;
}

export interface RatingEstimate {
  low: number;
  high: number;
  acpl: number;
  scale: string;
  caveats: Array<string>;
}

export interface Side {
  accuracy: number | null;
  acpl: number | null;
  rating: number | null;
  rating_estimate: RatingEstimate | null;
  phases: Partial<Record<"endgame" | "middlegame" | "opening", number>>;
  counts: Record<string, number>;
}

export interface Evaluation {
  cp?: number | null;
  mate?: number | null;
  win: number;
  text: string;
}

export interface Opening {
  eco: string;
  name: string;
  ply: number;
}

export interface Moment {
  ply: number;
  color: "black" | "white";
  title: string;
}

export interface Story {
  headline: string;
  decisive_ply: number | null;
  moments: Array<Moment>;
}

export interface Variation {
  san: Array<string>;
  uci: Array<string>;
  evaluation: Evaluation;
}

export interface Check {
  text: string;
  passed: boolean;
  value?: string | null;
  ours?: boolean;
}

export interface Basis {
  nodes: number;
  multipv: number;
  depth: number;
}

export interface NearMiss {
  label: string;
  text: string;
  checks: Array<Check>;
}

export interface Why {
  rule: string;
  text: string;
  checks: Array<Check>;
  search: Basis | null;
  near_misses: Array<NearMiss>;
}

export interface Move {
  number: number;
  color: "black" | "white";
  san: string;
  uci: string;
  fen: string;
  check: boolean;
  ply: number;
  phase: "endgame" | "middlegame" | "opening";
  label: string;
  kind: "best" | "blunder" | "book" | "brilliant" | "excellent" | "forced" | "good" | "great" | "inaccuracy" | "miss" | "mistake" | "none";
  verified: boolean;
  explanation: string;
  motifs: Array<string>;
  evaluation: Evaluation;
  before: number;
  after: number;
  loss: number;
  cp_loss: number;
  accuracy: number | null;
  best: Variation | null;
  reply: Variation | null;
  why: Why;
}

export interface Report {
  digest: string;
  white: Side;
  black: Side;
  start: Evaluation;
  opening: Opening | null;
  story: Story;
  moves: Array<Move>;
}

export interface Review {
  format: number;
  game: Game;
  rulebook: RulebookVersion;
  engine: EngineRecord;
  evidence: Array<Result>;
  report: Report;
}

export interface LabelReference {
  id: string;
  name: string;
  kind: "best" | "blunder" | "book" | "brilliant" | "excellent" | "forced" | "good" | "great" | "inaccuracy" | "miss" | "mistake" | "none";
  glyph: string;
  nag: number | null;
}

export interface ConditionReference {
  text: string;
  ours: boolean;
}

export interface RuleReference {
  id: string;
  label: string;
  text: string;
  conditions: Array<ConditionReference>;
}

export interface Change {
  version: number;
  text: string;
}

export interface RulebookReference {
  id: string;
  version: number;
  name: string;
  character: string;
  duration: string;
  credit: string;
  plan: string;
  accuracy: string;
  labels: Array<LabelReference>;
  rules: Array<RuleReference>;
  changes: Array<Change>;
}

export interface Topic {
  title: string;
  paragraphs: Array<string>;
}

export interface Reference {
  default: string;
  rulebooks: Array<RulebookReference>;
  older: Array<RulebookReference>;
  method: Array<Topic>;
}

export interface Search {
  fen: string;
  moves: Array<string>;
  chess960: boolean;
  nodes: number;
  multipv: number;
}

export interface PlayedMove {
  number: number;
  color: "black" | "white";
  san: string;
  uci: string;
  fen: string;
  check: boolean;
  ply: number;
  phase: "endgame" | "middlegame" | "opening";
}

export interface Sketch {
  ply: number;
  label: string;
  kind: "best" | "blunder" | "book" | "brilliant" | "excellent" | "forced" | "good" | "great" | "inaccuracy" | "miss" | "mistake" | "none";
  evaluation: Evaluation;
}

export interface Job {
  key: string;
  commands: Array<string>;
  nodes: number;
  damaged: boolean;
}

export interface Stored {
  key: string;
  json: string;
}

export interface PlanStep {
  jobs: Array<Job>;
  fresh: Array<Stored>;
  sketches: Array<Sketch>;
  sketched: boolean;
  nodes_done: number;
  nodes_expected: number;
  finished: boolean;
}

export interface Output {
  key: string;
  lines: Array<string>;
}

export interface Step {
  number: number;
  color: "black" | "white";
  san: string;
  uci: string;
  fen: string;
  check: boolean;
}

export interface Option {
  step: Step;
  origin: string;
  targets: Array<string>;
  promotion: string | null;
}

export interface Position {
  fen: string;
  chess960: boolean;
  turn: "black" | "white";
  check: boolean;
  ending: string | null;
}

export interface Homework {
  tags: Record<string, string>;
  chess960: boolean;
  fen: string;
  move: Move;
}

export interface Entry {
  index: number;
  tags: Record<string, string>;
  movetext: string;
}

export interface Refusal {
  index: number;
  cause: "ambiguous" | "illegal" | "limit" | "no_moves" | "null_move" | "numbering" | "position" | "unclosed" | "unreadable" | "variant";
  message: string;
  tags: Record<string, string>;
  partial: Game | null;
}

export interface Opened {
  game: Game | null;
  refusal: Refusal | null;
  position: Position | null;
}

export interface OpenedPlan {
  plan: number;
  step: PlanStep;
  played: Array<PlayedMove>;
}

export interface Hint {
  text: string;
  square: string | null;
}

export interface Exercise {
  fen: string;
  last: Step | null;
  played: Step;
  hints: Array<Hint>;
  solution: Array<Step>;
}

export interface ExerciseStep {
  missing: Array<Search>;
  answer: Exercise | null;
}

export interface Verdict {
  accepted: boolean;
  text: string;
  line: Array<Step>;
}

export interface VerdictStep {
  missing: Array<Search>;
  answer: Verdict | null;
}

export interface PreparedShare {
  id: string;
  delete_token: string;
  body: string;
}

export interface LinkedGame {
  game: Game;
  rulebook: RulebookVersion;
  digest: string;
}

export interface SavedHeader {
  type: "library";
  format: number;
  records: number;
}

export interface SavedAttempt {
  at: number;
  rating: 1 | 2 | 3;
}

export interface SavedCard {
  ply: number;
  history: Array<SavedAttempt>;
}

export interface SavedEntry {
  type: "entry";
  game: Game;
  side: "black" | "white" | null;
  added: number | null;
  review: Review | null;
  spare: Array<Result>;
  practice: Array<SavedCard>;
}

export interface SavedPlayer {
  type: "player";
  id: string;
  name: string;
  aliases: Array<string>;
}

export interface Thought {
  depth: number;
  lines: Array<Variation>;
}

export interface Rate {
  sample: number;
  unit: "game" | "move";
  points: number;
  text: string;
}

export interface LeakPosition {
  game: number;
  ply: number;
  move: string;
  points: number;
}

export interface Leak {
  id: string;
  name: string;
  meaning: string;
  points_per_game: number;
  points: number;
  errors: number;
  games: number;
  rate: Rate | null;
  pattern: boolean;
  evidence: string;
  mostly: string | null;
  advice: string | null;
  positions: Array<LeakPosition>;
}

export interface Breakdown {
  id: string;
  name: string;
  leaks: Array<Leak>;
}

export interface LeakReport {
  headline: string;
  games: number;
  enough_games: boolean;
  errors: number;
  points: number;
  points_per_game: number;
  leaks: Array<Leak>;
  breakdowns: Array<Breakdown>;
}

export interface Slip {
  ply: number;
  move: string;
  loss: number;
  cause: "allowed-combination" | "allowed-discovery" | "allowed-fork" | "allowed-mate" | "allowed-pin" | "allowed-promotion" | "allowed-skewer" | "allowed-thrust" | "allowed-trap" | "capture" | "dropped-pawn" | "endgame" | "hung-piece" | "late-castling" | "missed-combination" | "missed-discovery" | "missed-fork" | "missed-mate" | "missed-pawn" | "missed-piece" | "missed-pin" | "missed-promotion" | "missed-skewer" | "missed-thrust" | "missed-trade" | "missed-trap" | "not-converted" | "pawn-move" | "piece-move" | "unpunished";
  phase: "endgame" | "middlegame" | "opening";
  pace: "no-clock" | "normal-pace" | "time-trouble" | "too-fast";
}

export interface SideSummary {
  accuracy: number | null;
  acpl: number | null;
  labelled_errors: number;
  moves: Record<string, number>;
  slips: Array<Slip>;
}

export interface GameSummary {
  rulebook: string;
  date: string | null;
  time: string;
  speed: "blitz" | "bullet" | "classical" | "daily" | "rapid" | "unknown";
  opening: string | null;
  white: SideSummary;
  black: SideSummary;
}

export interface PlayerGame {
  number: number;
  color: "black" | "white";
  summary: GameSummary;
}

export interface TrendPoint {
  game: number;
  date: string | null;
  value: number;
  average: number | null;
}

export interface Series {
  points: Array<TrendPoint>;
  mean: number | null;
}

export interface TrendRating {
  rating: number;
  games: number;
  estimate: RatingEstimate;
}

export interface Trends {
  games: number;
  window: number;
  accuracy: Series;
  errors: Series;
  rating: TrendRating | null;
}

export interface TrendFilter {
  rulebook: string;
  speed: "blitz" | "bullet" | "classical" | "daily" | "rapid" | "unknown" | null;
  color: "black" | "white" | null;
  since: string | null;
  until: string | null;
}

export interface Written {
  san: string;
  uci: string;
}

export interface Calls {
  add_to_file: { args: { file: number; offset: number; data: Uint8Array }; result: null };
  advance_plan: { args: { plan: number; outputs: Array<Output>; cached: Array<Stored> }; result: PlanStep };
  annotated_pgn: { args: { review: Review }; result: string };
  board_line: { args: { fen: string; moves: Array<string>; chess960?: boolean }; result: Array<Step> };
  board_options: { args: { fen: string; chess960?: boolean }; result: Array<Option> };
  board_position: { args: { fen: string; chess960?: boolean }; result: Position };
  board_typed_move: { args: { fen: string; text: string; chess960?: boolean }; result: Step };
  check_engine_hash: { args: { sha256: string }; result: null };
  check_worker: { args: { sha256: string; output: Array<string> }; result: EngineRecord };
  drop_plan: { args: { plan: number }; result: null };
  finish_last_move: { args: { plan: number }; result: Move };
  finish_review: { args: { plan: number; engine: EngineRecord }; result: Review };
  finish_searches: { args: { plan: number }; result: Array<Result> };
  homework_pgn: { args: { title: string; exercises: Array<Homework> }; result: string };
  make_game_link: { args: { review: Review; names: boolean; comments: boolean }; result: string };
  next_games: { args: { file: number }; result: Array<Entry> };
  open_entry: { args: { entry: Entry }; result: Opened };
  plan_last_move: { args: { game: Game; rulebook: string; known: Array<Result>; version?: number | null }; result: OpenedPlan };
  plan_review: { args: { game: Game; rulebook: string; known: Array<Result>; sketched: boolean; version?: number | null }; result: OpenedPlan };
  plan_searches: { args: { searches: Array<Search>; known: Array<Result> }; result: OpenedPlan };
  plan_thinking: { args: { fen: string; moves: Array<string>; chess960: boolean }; result: Array<Array<string>> };
  practice_candidates: { args: { report: Report; side: "black" | "white" | null }; result: Array<number> };
  practice_exercise: { args: { game: Game; ply: number; results: Array<Result> }; result: ExerciseStep };
  practice_verdict: { args: { game: Game; ply: number; uci: string; results: Array<Result> }; result: VerdictStep };
  prepare_disagreement: { args: { review: Review; ply: number; expected: string; comment: string }; result: string };
  prepare_share: { args: { review: Review; key: string; names: boolean; comments: boolean }; result: PreparedShare };
  provisional_report: { args: { plan: number }; result: Report | null };
  read_game_link: { args: { text: string }; result: LinkedGame };
  read_one_game: { args: { text: string }; result: Game };
  read_saved: { args: { text: string }; result: SavedHeader | SavedEntry | SavedPlayer };
  read_thinking: { args: { fen: string; moves: Array<string>; chess960: boolean; output: Array<string> }; result: Thought | null };
  report_leaks: { args: { games: Array<PlayerGame> }; result: LeakReport };
  report_trends: { args: { games: Array<PlayerGame>; wanted: TrendFilter }; result: Trends };
  scoresheet_game: { args: { moves: Array<string>; tags: Record<string, string> }; result: Game };
  scoresheet_steps: { args: { written: Array<Written> }; result: Array<Step> };
  sha256_of: { args: { data: Uint8Array }; result: string };
  summarize_review: { args: { review: Review }; result: GameSummary };
  summary_version: { args: Record<string, never>; result: number };
}
