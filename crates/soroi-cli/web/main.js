// The shell: which screen shows, and the masthead above it. The address says which.
import { calc } from "./calc/session.js";
import { calcView } from "./calc/view.js";
import { button, iconButton, warning } from "./controls.js";
import { h, render } from "./dom.js";
import { enterTyping, forgetEntries, translateEntries } from "./fields.js";
import { leaveList, onGameKey } from "./game/keys.js";
import { game } from "./game/session.js";
import { gameView } from "./game/view.js";
import { closeDialog } from "./dialog.js";
import { resumeNaming } from "./lab/rename.js";
import { lab } from "./lab/session.js";
import { rounds } from "./lab/spread.js";
import { closeStudies } from "./lab/studies/view.js";
import { playDeck } from "./lab/toolbar.js";
import { labView } from "./lab/view.js";
import { LinkError, readLink, writeLink } from "./link.js";
import { drawWith, redraw } from "./redraw.js";
import { leaveAddress, takeUpAddress } from "./reload.js";
import { dropSecondTap, followPress } from "./taps.js";
import { titleView } from "./title.js";
import { lang, switchLanguage, t } from "./words/index.js";

const SCREENS = {
  game: { session: game, draw: gameView },
  lab: { session: lab, draw: labView },
  calc: { session: calc, draw: calcView },
};

/** @type {"title" | keyof typeof SCREENS} */
let view = "title";
/** @type {string | null} The part of the address that could not be read. */
let unread = null;

function followAddress() {
  unread = null;
  try {
    open(readLink(location.hash));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    unread = error.message;
    open({ view: "game", rules: "standard" });
  }
}

/** @param {import("./link.js").Link | null} link */
function open(link) {
  Object.values(SCREENS).forEach(({ session }) => session.close());
  closeStudies();
  rounds.follow(null);
  closeDialog();
  forgetEntries();
  /** @type {import("./link.js").Memo} */
  const { resumes = false, deck } = history.state ?? {};
  if (view !== link?.view) scrollTo(0, 0);
  view = link?.view ?? "title";
  if (link?.view === "game") game.open(link, resumes);
  if (link?.view === "lab") openLab(link, deck);
  if (link?.view === "calc") calc.open(link.rules, link.spot);
  redraw();
}

/** @param {import("./link.js").Link} link @param {string} [deck] */
function openLab({ rules, rate, inquiry }, deck) {
  lab.inquiry = inquiry ?? lab.inquiry;
  if (rate) lab.load({ rules }, "replaceState", rate);
  else lab.open(rules, deck);
  resumeNaming();
}

function start() {
  location.hash = writeLink({ view: "game", rules: "standard" });
}

function translate() {
  switchLanguage();
  if (view !== "title") SCREENS[view].session.translate();
  translateEntries();
  redraw();
}

function dismiss() {
  unread = null;
  redraw();
}

/** @param {{ rules: import("./types.js").Rules, report?: import("./types.js").RulesReport }} session whose rules go along to another tab */
function masthead({ rules, report }) {
  const tab = (/** @type {keyof typeof SCREENS} */ to, /** @type {string} */ label) => {
    if (to === view) return h("a", { key: "here", "aria-current": "page" }, label);
    // A new element, so that the focus does not stay on the tab and keep Enter from the game.
    const href = to === "game" ? game.linkTo(rules, report) : writeLink({ view: to, rules });
    const play = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || !lab.draft || lab.checking.failure) return;
      event.preventDefault();
      playDeck();
    };
    return h("a", { key: to, href, onclick: view === "lab" && to === "game" ? play : null }, label);
  };
  const other = lang === "ja" ? { label: "English", lang: "en" } : { label: "日本語", lang: "ja" };
  return h(
    "header.masthead.cloth",
    null,
    h(
      "div",
      null,
      h(
        "span.brand",
        null,
        h("img", { src: "img/icon.svg", alt: "", width: 28, height: 28 }),
        h("span", null, "Soroi"),
        h("small", { lang: "ja" }, "揃い"),
      ),
      h("nav", null, tab("game", t.play), tab("lab", t.lab), tab("calc", t.calc)),
      button(other.label, translate, { key: "language", lang: other.lang }),
    ),
    unread && h("div.notices", null, warning(t.badLink(unread), iconButton("close", t.close, dismiss))),
  );
}

drawWith(() => {
  const root = document.documentElement;
  // Setting the language restyles every element, even if it is the same.
  if (root.lang !== lang) root.lang = lang;
  root.dataset.view = view;
  document.title = view === "lab" || view === "calc" ? `${t[view]} · Soroi` : "Soroi 揃い";
  const content = view === "title" ? titleView(start) : [masthead(SCREENS[view].session), SCREENS[view].draw()];
  render(/** @type {Element} */ (document.getElementById("page")), content);
});

addEventListener("popstate", followAddress);
// A page that the browser had put to sleep has missed what other tabs wrote.
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
addEventListener("pagehide", enterTyping);
addEventListener("pagehide", leaveAddress);
addEventListener("pointerdown", followPress, { capture: true });
addEventListener("click", ({ target }) => target === document.activeElement || enterTyping(), { capture: true });
addEventListener("click", dropSecondTap, { capture: true });
addEventListener("change", (event) => view === "game" && leaveList(event));
addEventListener("storage", ({ key }) => {
  game.follow(key);
  redraw();
});
addEventListener("keydown", (event) => {
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Shift|Tab)$/.test(event.key);
  if (view === "game") onGameKey(event);
  else if (view === "title" && !isForBrowser) start();
});
takeUpAddress();
followAddress();
