// Starts the page and a browser. SOROI names the command, SOROI_PAGE_URL a page that is already served, and
// CHROMIUM and FIREFOX the browsers.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";

import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { bundleFor } from "./bundle.js";

const SOROI = process.env.SOROI ?? fileURLToPath(new URL("../../target/release/soroi", import.meta.url));

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 375, height: 667 };
export const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

/** Options for a test of what only `soroi play` does. */
export const SERVER_ONLY = { skip: process.env.SOROI_PAGE_URL && "the page is served elsewhere" };

/** The command's own answer, which the page must agree with. */
export const soroi = (...args) =>
  JSON.parse(execFileSync(SOROI, [...args, "--json"], { encoding: "utf8", stdio: "pipe" }));

/** Runs `soroi play`, and gives the address that it prints. */
export async function serve(...flags) {
  const server = spawn(SOROI, ["play", "--no-open", ...(flags.includes("--port") ? [] : ["--port", "0"]), ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit").then(([status]) => [new Error(`${SOROI} play ended with status ${status}`)]);
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (url instanceof Error) throw url;
  return { url, stop: () => server.kill() && ended };
}

export function findBrowser(variable, ...names) {
  const places = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[variable] ?? places.find(existsSync) ?? assert.fail(`put ${names[0]} on PATH, or set ${variable}`);
}

export const servePage = () => (process.env.SOROI_PAGE_URL ? { url: process.env.SOROI_PAGE_URL, stop() {} } : serve());

/** Drawing at half the size is much quicker, but rounds borders, so tests of the layout ask for `fullSize`. */
export async function startSite({ fullSize = false } = {}) {
  // The shell has no window of its own to build for each test, which saves a third of the time.
  const executablePath = findBrowser("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser");
  const args = ["--disable-gpu", "--disable-quic", `--force-device-scale-factor=${fullSize ? 1 : 0.5}`];
  const [browser, server] = await Promise.all([chromium.launch({ executablePath, args }), servePage()]);
  const useBundle = process.env.SOROI_PAGE_URL ? () => {} : await bundleFor(server.url);
  return {
    /**
     * Opens a link in a fresh profile, or in a new tab `beside` another page.
     * `faults` gathers console errors and requests to other hosts.
     */
    async visit(hash, { beside, url = server.url, ...options } = {}) {
      const context =
        beside?.context() ??
        (await browser.newContext({ viewport: DESKTOP, locale: "en-US", reducedMotion: "reduce", ...options }));
      if (!beside) await useBundle(context);
      const page = await context.newPage();
      const faults = [];
      // A test that brings its own server may stop it.
      const isExpected = (text) => url !== server.url && text.includes("ERR_CONNECTION_REFUSED");
      page.on(
        "console",
        (message) => message.type() !== "error" || isExpected(message.text()) || faults.push(message.text()),
      );
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
      );
      await page.goto(url + hash);
      await settled(page);
      return { page, faults };
    },
    async stop() {
      await browser.close();
      server.stop();
    },
  };
}

/** Gives a `test` whose body gets a `visit`, and which fails if any page that it visits has a fault. */
export function pageTests(settings) {
  let site;
  before(async () => (site = await startSite(settings)));
  after(() => site?.stop());
  return (name, body, options = {}) =>
    test(name, options, async () => {
      const visits = [];
      try {
        await body(async (hash = "", options = {}) => {
          visits.push(await site.visit(hash, options));
          return visits.at(-1).page;
        });
      } finally {
        await Promise.all([...new Set(visits.map(({ page }) => page.context()))].map((context) => context.close()));
      }
      assert.deepEqual(
        visits.flatMap(({ faults }) => faults),
        [],
      );
    });
}

/** Waits until the page shows an answer to everything that it has asked. */
export const settled = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const watch = new MutationObserver(check);
        const patience = setTimeout(() => reject(new Error("the page stays busy")), 90_000);
        function check() {
          if (!document.querySelector("main") || document.querySelector('[aria-busy="true"]')) return;
          watch.disconnect();
          clearTimeout(patience);
          resolve();
        }
        // A change of address reaches the page a moment after the click that made it.
        requestAnimationFrame(() =>
          setTimeout(() => {
            watch.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
            check();
          }),
        );
      }),
  );

/** Holds back the engine's replies to some commands, and gives a function that lets them through. */
export async function holdReplies(page, commands) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${commands}`, (route) => released.then(() => route.continue()).catch(() => {}));
  return async () => {
    release();
    await settled(page);
  };
}

/** Makes the browser refuse to store anything, or to show what it has, from the next load on. */
export const barStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("barred", "SecurityError");
      },
    }),
  );

export const partOf = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Runs in the page. Brings an element into view, and gives its centre, where nothing else may lie over it. */
function centreOf(target) {
  for (const block of ["nearest", "center"]) {
    target.scrollIntoView({ block, inline: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (target.contains(document.elementFromPoint(point.x, point.y))) return point;
  }
  throw new Error(`cannot be tapped: ${target.outerHTML}`);
}

const pointers = new WeakMap();

/**
 * Taps at some times, in seconds from the first. They are stamped and not waited for, and the first is stamped as long
 * after the last tap as a person would take, or the page would see a double tap.
 */
async function tapAt(page, target, times, isTouch = false) {
  if (!pointers.has(page)) pointers.set(page, { session: await page.context().newCDPSession(page), time: 0 });
  const [pointer, point] = [pointers.get(page), await target.evaluate(centreOf)];
  const start = Math.max(Date.now() / 1000, pointer.time + 0.5);
  for (const timestamp of times.map((time) => start + time)) {
    const finger = (type, touchPoints) =>
      pointer.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    const mouse = (type) =>
      pointer.session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
    // Sent together, so that a slow machine does not turn a tap into a long press.
    await Promise.all(
      isTouch
        ? [finger("touchStart", [point]), finger("touchEnd", [])]
        : [mouse("mousePressed"), mouse("mouseReleased")],
    );
    pointer.time = timestamp;
    await settled(page);
  }
}

export const tap = (page, target) => tapAt(page, target, [0]);

export const named = (page, name, role = "button") => page.getByRole(role, { name, exact: true }).first();

export const click = (page, name, role) => tap(page, named(page, name, role));

/** Two taps stamped 200 ms apart. The page has answered the first before the second comes, however slow the machine. */
export const doubleTap = async (page, target) =>
  tapAt(page, target, [0, 0.2], await page.evaluate(() => navigator.maxTouchPoints > 0));

export async function choose(page, label, option) {
  await named(page, label, "combobox").selectOption(option);
  await settled(page);
}

export async function follow(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, "Tab");
}

/** The value of one attribute on each element that a selector finds. */
export const attributes = (page, selector, name) =>
  page.locator(selector).evaluateAll((elements, name) => elements.map((element) => element.getAttribute(name)), name);

/** The cards that a seat has face up. */
export const cardsOf = (page, seat) => attributes(page, `[data-seat="${seat}"] [data-card]`, "data-card");

export const textOf = async (page, selector) =>
  (await page.locator(selector).innerText()).replace(/[\u200b\u2060]/g, "");

export const linkTo = (view, rules) =>
  `#v=1&view=${view}&rules=${Buffer.from(JSON.stringify(rules)).toString("base64url")}`;

export const gameLink = (parts) => `#v=1&view=game&${parts}`;

export const stepOf = (page) => page.locator("[data-step]").getAttribute("data-step");

export const scoreOf = async (page) => (await page.locator(".tally dd").allInnerTexts()).map(Number);

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function copiedLink(page) {
  await click(page, "Copy link");
  await named(page, "Copied").waitFor();
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

/** The page gives three figures. */
export function assertShows(text, chance) {
  const shown = parseFloat(text.replace("≈", "")) / 100;
  assert.ok(Math.abs(shown - chance) <= chance * 0.005, `${text} is not ${chance}`);
}
