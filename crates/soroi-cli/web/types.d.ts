// The engine's reports, and the types that their schema leaves open: a rules file, and the page's own requests.
import type * as api from "./reports.js";

export type * from "./reports.js";

export interface Failure {
  kind: string;
  message: string;
  faults: { key: string; line?: number | null; message: string }[];
}

export interface Pattern {
  groups?: number[];
  run?: number;
  width?: number;
  cards?: number;
  suited?: boolean;
  suits?: string;
  ranks?: string | string[];
  top?: boolean;
  natural?: boolean;
  wilds?: number;
  steps?: number[];
  rainbow?: boolean;
  parts?: (string | Pattern)[];
  also?: (string | Pattern)[];
  unless?: (string | Pattern)[];
  suit_sets?: string[];
  all_of?: string[];
}

export interface HandEntry extends Pattern {
  id: string;
  name?: string;
  name_ja?: string;
  pay?: number;
  chips?: number;
  mult?: number;
  level?: number;
  level_chips?: number;
  level_mult?: number;
  optional?: boolean;
}

export interface BonusEntry {
  id: string;
  name?: string;
  name_ja?: string;
  each?: string;
  first?: boolean;
  ranks?: string;
  suits?: string;
  card?: string;
  mark?: string;
  contains?: string;
  at_most?: number;
  chips?: number;
  mult?: number;
  times?: number;
  again?: number;
  active?: boolean;
}

export interface GameTable {
  deal: number;
  score: number;
  board: number;
  use_hole?: number;
  plays?: number;
  targets?: number[];
  bonuses?: string[];
  draws?: number;
  max_discards?: number | number[];
  ace_low?: boolean;
  wrap: boolean;
  low?: boolean;
  suit_tiebreak: string;
  order: string;
}

export interface OwnCard {
  id: string;
  name?: string;
  name_ja?: string;
  count?: number;
  ranks: string;
  suits: string;
  wild_in?: string[];
}

export interface DealerTable {
  luck?: number;
  rates?: Record<string, string | number>;
  pity?: Record<string, number>;
}

export interface RulesFile {
  format: number;
  name?: string;
  name_ja?: string;
  deck: {
    copies?: number;
    chips?: number[];
    symbols?: Record<string, string>;
    colours?: Record<string, string>;
    [key: string]: unknown;
  };
  game: GameTable;
  dealer?: DealerTable;
  card?: OwnCard[];
  hand: HandEntry[];
  low_hand?: HandEntry[];
  bonus?: BonusEntry[];
}

/** A preset's name, or a rules file as JSON. */
export type Rules = string | object;

export interface Kind extends Omit<api.KindInfo, "pattern"> {
  pattern: Pattern;
}

export interface RulesReport extends Omit<api.RulesReport, "file" | "hands" | "low_hands" | "usual_ladders"> {
  usual_ladders: { low: HandEntry[]; low_half: HandEntry[] };
  file: RulesFile;
  hands: Kind[];
  low_hands: Kind[];
}

/** A kind's chance: exact, or sampled with the ends of its 95% interval. */
export interface Chance extends api.Named {
  probability: number;
  fair_probability?: number;
  low?: number;
  high?: number;
}

export type Play = api.Reports["points"]["plays"][0];
export type Evening = api.Reports["session"];
export type StrategyCard = api.Reports["strategy"];
export type Plan = api.Reports["plan"];
export type PointsRound = api.Reports["points-round"];

export interface Reports extends Omit<api.Reports, "rules"> {
  rules: RulesReport;
  decode: { text: string; notes: string[] };
  "read-cards": { cards: string[] | null; starting_hands?: string[] | null };
  "read-deck": { cards: string; notes: string[] };
}
