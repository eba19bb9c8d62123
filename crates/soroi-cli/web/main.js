// The shell: which screen shows, and the masthead above it. The address says which.
import { button, iconButton, warning } from "./controls.js";
import { h, render } from "./dom.js";
import { onGameKey } from "./game/keys.js";
import { game } from "./game/session.js";
import { gameView } from "./game/view.js";
import { lab } from "./lab/session.js";
import { labView } from "./lab/view.js";
import { LinkError, readLink, writeLink } from "./link.js";
import { drawWith, redraw } from "./redraw.js";
import { titleView } from "./title.js";
import { lang, switchLanguage, t } from "./words/index.js";

/** @type {"title" | "game" | "lab"} */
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
  game.close();
  lab.close();
  if (view !== link?.view) scrollTo(0, 0);
  view = link?.view ?? "title";
  if (link?.view === "game") game.open(link);
  if (link?.view === "lab") lab.open(link.rules);
  redraw();
}

function start() {
  location.hash = writeLink({ view: "game", rules: "standard" });
}

function translate() {
  switchLanguage();
  (view === "lab" ? lab : game).translate();
  redraw();
}

function dismiss() {
  unread = null;
  redraw();
}

function masthead() {
  const rules = view === "lab" ? lab.rules : game.options.rules;
  const tab = (/** @type {"game" | "lab"} */ to, /** @type {string} */ label) => {
    const href = to === view ? null : to === "game" ? lab.gameLink : writeLink({ view: to, rules });
    // A new element, so that the focus does not stay on the tab and keep Enter from the game.
    return h("a", { key: to === view, href, "aria-current": to === view ? "page" : null }, label);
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
        "Soroi",
        h("small", { lang: "ja" }, "揃い"),
      ),
      h("nav", null, tab("game", t.play), tab("lab", t.lab)),
      button(other.label, translate, { lang: other.lang }),
    ),
    unread && h("div.notices", null, warning(t.badLink(unread), iconButton("close", t.close, dismiss))),
  );
}

drawWith(() => {
  document.documentElement.lang = lang;
  document.documentElement.dataset.view = view;
  document.title = view === "lab" ? `${t.lab} · Soroi` : "Soroi 揃い";
  const content = view === "title" ? titleView(start) : [masthead(), view === "lab" ? labView() : gameView()];
  render(/** @type {Element} */ (document.getElementById("page")), content);
});

addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Shift|Tab)$/.test(event.key);
  if (view === "game") onGameKey(event);
  else if (view === "title" && !isForBrowser) start();
});
followAddress();
