// The part of the address after `#`. Links are kept for good: a change of meaning needs a new version.

/**
 * @typedef {"computer" | "friend" | "solo" | "video" | "points"} Mode
 * @typedef {object} Link
 * @property {"game" | "lab" | "calc"} view
 * @property {import("./types.js").Rules} rules
 * @property {Mode} [mode]
 * @property {string} [seed]
 * @property {number} [luck]
 * @property {string} [rate]
 * @property {boolean} [exchange]
 * @property {string} [tiebreak]
 * @property {string[]} [dead]
 * @property {number[]} [misses]
 * @property {import("./calc/spot.js").Spot} [spot]
 * @property {Stakes} [stakes]
 * @property {Inquiry} [inquiry]
 * @typedef {{ action: "play" | "discard", cards: string[] }} Move
 * @typedef {object} Stakes What a round of points is played for and with, and how far it has come.
 * @property {number} [target]
 * @property {string[]} [bonus]
 * @property {Record<string, number>} [level]
 * @property {number} [stage] the game's round, from 1
 * @property {Move[]} [moves]
 * @property {number} [plays] those left, in the calculator
 * @property {number} [discards]
 * @property {string[]} [recast] the cards that the calculator has made into others, each as `9h:9_`
 * @typedef {object} Inquiry What the lab asks of its deck.
 * @property {(typeof STUDIES)[number]} [study]
 * @property {"contains"} [by]
 * @property {number} [players]
 * @property {number} [games]
 * @property {number} [bankroll]
 * @property {string} [wait] the aim whose droughts are shown
 * @property {number} [lines]
 * @typedef {{ resumes?: boolean, deck?: string }} Memo What the browser's history keeps with an address, and a link lacks.
 */

const VERSION = "1";
const SPOT_PARTS = ["hands", "keep", "board", "aim", "draws", "side", "detail"];
const INQUIRY_PARTS = ["study", "by", "players", "games", "bankroll", "wait", "lines"];
const STAKES_PARTS = ["target", "bonus", "level", "stage", "moves", "plays", "discards", "recast"];
const PARTS = [
  ...SPOT_PARTS,
  ...STAKES_PARTS,
  ...INQUIRY_PARTS,
  "v",
  "view",
  "preset",
  "rules",
  "mode",
  "seed",
  "luck",
  "rate",
  "exchange",
  "tiebreak",
  "dead",
  "misses",
];
/** @type {Mode[]} */
export const MODES = ["computer", "friend", "solo", "video", "points"];
export const STUDIES = /** @type {const} */ ([
  "cards",
  "draws",
  "table",
  "evening",
  "prices",
  "strategy",
  "rates",
  "pity",
  "orders",
]);
export const MOST_DRAWS = 10;
export const MOST_PLAYS = 20;
export const TIEBREAKS = ["off", "after-kickers", "before-kickers"];

/** Marks an address that a game wrote. It may name an old round, so going back to it resumes the newest. */
export const OWN_ADDRESS = { resumes: true };

/** Names the part of a link that cannot be read. */
export class LinkError extends Error {}

/** @param {Link} link */
export function writeLink({
  view,
  rules,
  mode,
  seed,
  luck,
  rate,
  exchange,
  tiebreak,
  dead,
  misses,
  spot,
  stakes = spot?.stakes ?? {},
  inquiry = {},
}) {
  const parts = {
    v: VERSION,
    view,
    mode,
    seed,
    luck: luck?.toString(),
    rate,
    exchange: exchange === false && "0",
    tiebreak,
    misses: misses?.join(" "),
    // No name of a card has a bar, and a player without cards still has a seat.
    hands: spot?.players.map((text) => text || "-").join("|"),
    keep: spot?.marks?.some(Boolean) && spot.players.map((_, seat) => spot.marks?.[seat] || "-").join("|"),
    board: spot?.board.join(" "),
    dead: (spot?.dead ?? dead)?.join(" "),
    aim: spot?.aim,
    draws: spot?.draws?.toString(),
    side: spot?.side,
    detail: spot?.detail === undefined ? undefined : String(spot.detail + 1),
    stage: stakes.stage?.toString(),
    target: stakes.target?.toString(),
    plays: stakes.plays?.toString(),
    discards: stakes.discards?.toString(),
    bonus: stakes.bonus?.join(" "),
    level: Object.entries(stakes.level ?? {})
      .map((pair) => pair.join(":"))
      .join(" "),
    recast: stakes.recast?.join(" "),
    moves: stakes.moves?.map(({ action, cards }) => `${action}:${cards.join(" ")}`).join("|"),
    ...Object.fromEntries(Object.entries(inquiry).map(([key, value]) => [key, value?.toString()])),
    ...(typeof rules === "string" ? { preset: rules } : { rules: encode(rules) }),
  };
  return `#${new URLSearchParams(Object.entries(parts).flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
}

/**
 * Puts a link in the address without following it.
 * @param {Link} link @param {Memo} memo @param {"replaceState" | "pushState"} how
 */
export function showLink(link, memo, how = "replaceState") {
  try {
    history[how](memo, "", writeLink(link));
  } catch {
    // Safari refuses a burst of changes. The next one catches up.
  }
}

/** @param {string} hash @returns {Link | null} nothing for a bare address */
export function readLink(hash) {
  const parts = new URLSearchParams(hash.replace(/^#/, ""));
  if (parts.size === 0) return null;
  /** @template T @param {string} key @param {(text: string) => T | undefined} parse */
  const read = (key, parse) => {
    const text = parts.get(key);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) throw new LinkError(key);
    return value;
  };
  /** @template {string} T @param {string} key @param {readonly T[]} choices */
  const oneOf = (key, choices) => read(key, (text) => choices.find((choice) => choice === text));
  const stray = oneOf("v", [VERSION]) ? [...parts.keys()].find((key) => !PARTS.includes(key)) : "v";
  if (stray !== undefined) throw new LinkError(stray.slice(0, 40));
  const cards = (/** @type {string} */ key) => read(key, (text) => text.split(" ").filter(Boolean));
  const whole = (/** @type {string} */ key, least = 1) =>
    read(key, (text) => (/^\d{1,9}$/.test(text) && Number(text) >= least ? Number(text) : undefined));
  const stakes = STAKES_PARTS.some((key) => parts.has(key))
    ? {
        target: read("target", (text) =>
          Number.isFinite(Number(text)) && text !== "" && Number(text) >= 0 ? Number(text) : undefined,
        ),
        bonus: cards("bonus"),
        level: read("level", levelsIn),
        stage: whole("stage"),
        moves: read("moves", movesIn),
        plays: whole("plays"),
        discards: whole("discards", 0),
        recast: cards("recast"),
      }
    : undefined;
  const players = bySeat(parts.get("hands") ?? "");
  const spot = {
    players,
    stakes,
    marks: read("keep", (text) => marksFor(players, bySeat(text))),
    board: cards("board") ?? [],
    dead: cards("dead") ?? [],
    aim: parts.get("aim") ?? undefined,
    draws: read("draws", (text) => (/^[1-9]\d?$/.test(text) ? Number(text) : undefined)),
    side: oneOf("side", /** @type {const} */ (["high", "low"])),
    detail: read("detail", (text) => (/^[1-9]$/.test(text) ? Number(text) - 1 : undefined)),
  };

  const inquiry = {
    study: oneOf("study", STUDIES),
    by: oneOf("by", /** @type {const} */ (["contains"])),
    players: whole("players"),
    games: whole("games"),
    bankroll: whole("bankroll"),
    wait: parts.get("wait") ?? undefined,
    lines: whole("lines"),
  };
  return {
    view: oneOf("view", /** @type {const} */ (["game", "lab", "calc"])) ?? "game",
    rules: read("rules", decode) ?? parts.get("preset") ?? "standard",
    mode: oneOf("mode", MODES),
    seed: read("seed", seedOf),
    luck: read("luck", (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined)),
    rate: read("rate", (text) => (/^([^,=]+=[\d.]+%(,(?!$)|$))+$/.test(text) ? text : undefined)),
    exchange: read("exchange", (text) => (text === "0" || text === "1" ? text === "1" : undefined)),
    tiebreak: oneOf("tiebreak", TIEBREAKS),
    dead: cards("dead"),
    misses: read("misses", (text) => (/^\d{1,9}( \d{1,9})?$/.test(text) ? text.split(" ").map(Number) : undefined)),
    spot: [...SPOT_PARTS, ...STAKES_PARTS, "dead"].some((key) => parts.has(key)) ? spot : undefined,
    stakes,
    inquiry: INQUIRY_PARTS.some((key) => parts.has(key)) ? inquiry : undefined,
  };
}

/** @param {string} text */
const bySeat = (text) => text.split("|").map((part) => (part === "-" ? "" : part));

/** @param {string} text */
function levelsIn(text) {
  const pairs = text.split(" ").map((word) => /^(.+):(\d{1,9})$/.exec(word));
  return pairs.every((pair) => pair !== null)
    ? Object.fromEntries(pairs.map(([, id, level]) => [id, Number(level)]))
    : undefined;
}

/** @param {string} text */
function movesIn(text) {
  const moves = text.split("|").map((move) => /^(play|discard):(.+)$/.exec(move));
  if (!moves.every((move) => move !== null)) return undefined;
  return moves.map(([, action, cards]) => /** @type {Move} */ ({ action, cards: cards.split(" ") }));
}

/** Marks, unless they do not fit the hands. @param {string[]} players @param {string[]} marks */
function marksFor(players, marks) {
  const fits = (/** @type {string} */ hand, /** @type {number} */ seat) =>
    !marks[seat] || (/^[01]+$/.test(marks[seat]) && marks[seat].length === hand.split(" ").filter(Boolean).length);
  return marks.length === players.length && players.every(fits) ? marks : undefined;
}

/** A seed in its one spelling, or nothing if the text is none. @param {string} text */
export const seedOf = (text) =>
  /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n ? String(BigInt(text)) : undefined;

/** JSON, in UTF-8, in base64url without padding. */
function encode(/** @type {object} */ rules) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(rules)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decode(/** @type {string} */ text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const rules = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return rules?.constructor === Object ? rules : undefined;
  } catch {
    return undefined;
  }
}
