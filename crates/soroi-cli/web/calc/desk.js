// All that the calculator's user can change, and each move that changes it. A move is data, so it can wait its turn.
import { countOf } from "../cards/picker.js";
import { t } from "../words/index.js";
import {
  EMPTY,
  MOST_PLAYERS,
  cardsIn,
  isRange,
  pilesOf,
  pilesWith,
  withCards,
  withMarks,
  withPlayer,
  withoutCard,
  withoutPlayer,
} from "./spot.js";
import { recastable, withDressed } from "./dress.js";
import { withStroke } from "./strokes.js";

/**
 * @import { Deck } from "../cards/deck.js"
 * @import { Rules, RulesReport } from "../types.js"
 * @import { Pile, Spot } from "./spot.js"
 * @typedef {{ rules: Rules, report: RulesReport, deck: Deck, lowDeck: Deck }} Loaded
 * @typedef {{ cards?: string[] | null, problem?: string }} Reading What the engine made of some text. A range has no cards.
 * @typedef {"type" | "enter" | "turnTo" | "useTool" | "pick" | "takeBack" | "dress" | "stake" | "mark" | "paint" | "addPlayer" | "removePlayer" | "set" | "clear" | "undo" | "redo"} MoveName
 * @typedef {[MoveName, ...any[]]} Move The name of a method of the desk, and its arguments.
 */

const UNDOS = 100;

export class Desk {
  spot = EMPTY;
  /** @type {Pile} Where a card that is picked goes. */
  pile = 0;
  /** @type {"cards" | "range" | undefined} The tool asked for. Otherwise it suits what the pile has. */
  tool;
  /** @type {{ pile: Pile, text: string, problem?: string }[]} Text that is not in the spot: unread, or refused. */
  typed = [];
  /** @type {Spot[]} */
  undos = [];
  /** @type {Spot[]} */
  redos = [];
  #loaded;

  /** @param {Loaded} loaded @param {Partial<Desk>} state */
  constructor(loaded, state) {
    this.#loaded = loaded;
    Object.assign(this, state);
  }

  /** Another desk, on which a move has been made. @param {Move} move */
  after([name, ...parts]) {
    const next = new Desk(this.#loaded, this);
    Reflect.apply(next[name], next, parts);
    if (!next.#has(next.pile)) next.turnTo(0);
    return next;
  }

  /** @param {Pile} pile */
  roomIn(pile) {
    const { deal, board } = this.#loaded.report;
    return pile === "dead" ? Infinity : pile === "board" ? board : deal - board;
  }

  /** Until the engine has read it, text only stands in its field. @param {Pile} pile @param {string} text @param {Reading} [reading] */
  type(pile, text, reading) {
    if (!this.#has(pile)) return;
    const problem = reading && (reading.problem ?? this.#take(pile, text.trim(), reading.cards));
    this.#untype(pile);
    if (!reading || problem) this.typed = [...this.typed, { pile, text, problem }];
  }

  /** Any move ends the typing before it. This one does nothing more. */
  enter() {}

  /** @param {Pile} pile */
  turnTo(pile) {
    if (pile !== this.pile) this.tool = undefined;
    this.pile = pile;
  }

  /** @param {"cards" | "range"} tool */
  useTool(tool) {
    this.tool = tool;
  }

  /** Puts a card on the chosen pile. One that is on the table comes off, or goes to the dead cards. @param {string} name */
  pick(name) {
    const { deck } = this.#loaded;
    // A card takes the place of a range only if that was asked for, or there is no other.
    const isOnRange = typeof this.pile === "number" && isRange(this.spot.players[this.pile], deck);
    if (isOnRange && this.tool !== "cards") this.#moveOn();
    const { spot, pile } = this;
    const [cards, places] = [cardsIn(spot, pile, deck), pilesWith(spot, name, deck)];
    if (places.length < deck.card(name).copies && cards.length < this.roomIn(pile)) {
      this.#edit(withCards(spot, pile, [...cards, name]), pile);
      if (cards.length + 1 === this.roomIn(pile)) this.#moveOn();
    } else if (pile === "dead" && places[0] !== "dead") {
      this.#edit(withCards(withoutCard(spot, places[0], name, deck), pile, [...cards, name]), pile);
    } else if (places.length > 0) {
      this.takeBack(places.includes(pile) ? pile : places[0], name);
    }
  }

  /** @param {Pile} pile @param {string} name */
  takeBack(pile, name) {
    const { deck } = this.#loaded;
    if (!this.#has(pile)) return;
    this.#edit(withoutCard(this.spot, pile, name, deck), pile);
    this.turnTo(pile);
  }

  /** Changes a card of the first hand, unless that has come to hold others. @param {string} hand @param {number} place @param {string} change */
  dress(hand, place, change) {
    if (this.spot.players[0] === hand) this.#edit(withDressed(this.spot, place, change, this.#loaded.deck), 0);
  }

  /** Marks the cards to keep, unless the seat has come to hold others. @param {number} seat @param {string} hand @param {string} marks */
  mark(seat, hand, marks) {
    if (this.spot.players[seat] === hand) this.#edit(withMarks(this.spot, seat, marks));
  }

  /** @param {number} seat @param {string[]} hands @param {boolean} isOn @param {boolean} goesOn whether it is one drag with the last */
  paint(seat, hands, isOn, goesOn) {
    if (!this.#has(seat)) return;
    const { spot, undos } = this;
    this.#edit(withPlayer(spot, seat, withStroke(spot.players[seat], this.#loaded.deck, hands, isOn)), seat);
    if (goesOn) this.undos = undos;
    this.turnTo(seat);
    this.useTool("range");
  }

  addPlayer() {
    const { players } = this.spot;
    if (players.length >= MOST_PLAYERS) return;
    this.#edit({ ...this.spot, players: [...players, ""] });
    this.turnTo(players.length);
  }

  /** @param {number} seat */
  removePlayer(seat) {
    if (!this.#has(seat) || this.spot.players.length === 1) return;
    const moved = (/** @type {Pile} */ pile) => (typeof pile === "number" && pile > seat ? pile - 1 : pile);
    this.#edit(withoutPlayer(this.spot, seat), seat);
    this.typed = this.typed.map((entry) => ({ ...entry, pile: moved(entry.pile) }));
    this.turnTo(moved(this.pile));
  }

  /** @param {Partial<Spot>} changes */
  set(changes) {
    this.#edit({ ...this.spot, ...changes });
  }

  /** @param {import("../link.js").Stakes} changes */
  stake(changes) {
    this.set({ stakes: { ...this.spot.stakes, ...changes } });
  }

  /** Bonuses and levels outlast a hand. */
  clear() {
    const { bonus, level } = this.spot.stakes ?? {};
    this.#edit({ ...EMPTY, stakes: (bonus ?? level) && { bonus, level }, players: this.spot.players.map(() => "") });
    this.typed = [];
    this.turnTo(0);
  }

  /** Text that was refused is the first thing to go. */
  undo() {
    const last = this.typed.length === 0 && this.undos.at(-1);
    this.typed = [];
    if (last) [this.spot, this.undos, this.redos] = [last, this.undos.slice(0, -1), [...this.redos, this.spot]];
  }

  redo() {
    const next = this.redos.at(-1);
    this.typed = [];
    if (next) [this.spot, this.undos, this.redos] = [next, [...this.undos, this.spot], this.redos.slice(0, -1)];
  }

  /** @param {Pile} pile */
  #has(pile) {
    return pilesOf(this.spot).includes(pile);
  }

  /** @param {Pile | undefined} pile */
  #untype(pile) {
    this.typed = this.typed.filter((entry) => entry.pile !== pile);
  }

  /** @param {Spot} spot @param {Pile} [pile] the one whose text it replaces */
  #edit(spot, pile) {
    this.#untype(pile);
    if (JSON.stringify(spot) === JSON.stringify(this.spot)) return;
    [this.spot, this.undos, this.redos] = [spot, [...this.undos.slice(1 - UNDOS), this.spot], []];
  }

  /** Takes cards or a range, or says why not. @param {Pile} pile @param {string} text @param {Reading["cards"]} cards */
  #take(pile, text, cards) {
    const { deck, report } = this.#loaded;
    const mayBeMade = report.has_points && pile === 0 ? recastable(report) : [];
    const spot = cards ? withCards(this.spot, pile, cards) : withPlayer(this.spot, Number(pile), text);
    const isShort = (/** @type {string} */ name) =>
      pilesWith(spot, name, deck).length > deck.card(name).copies + countOf(mayBeMade, name);
    const twice = cards?.map((word) => deck.partsOf(word)[0]).find(isShort);
    if (cards && cards.length > this.roomIn(pile)) return t.roomFor(this.roomIn(pile));
    if (twice) return t.noneLeft(deck.card(twice).spoken);
    // A range means nothing without someone to play against.
    this.#edit(cards || spot.players.length > 1 ? spot : { ...spot, players: [...spot.players, ""] });
    if (pile !== this.pile) return;
    if (text) this.tool = undefined;
    if (cards?.length === this.roomIn(pile)) this.#moveOn();
  }

  /** The next cards go to a player who has none, or to the board. */
  #moveOn() {
    const { spot } = this;
    const isOpen = (/** @type {Pile} */ pile) =>
      typeof pile === "number" ? !spot.players[pile] : pile === "board" && spot.board.length < this.roomIn(pile);
    this.turnTo(pilesOf(spot).slice(pilesOf(spot).indexOf(this.pile)).find(isOpen) ?? this.pile);
  }
}
