// Starts the page and a browser. SOROI names the command, SOROI_PAGE_URL a page that is already served, and
// CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const SOROI = process.env.SOROI ?? fileURLToPath(new URL("../../target/release/soroi", import.meta.url));

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 375, height: 740 };

/** The command's own answer, which the page must agree with. */
export const soroi = (...args) => JSON.parse(execFileSync(SOROI, [...args, "--json"], { encoding: "utf8" }));

/** Runs `soroi play`, and gives the address that it prints. */
export async function serve(...flags) {
  const server = spawn(SOROI, ["play", "--port", "0", "--no-open", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit").then(([status]) => [new Error(`${SOROI} play ended with status ${status}`)]);
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  if (url instanceof Error) throw url;
  return { url, stop: () => server.kill() };
}

function findChromium() {
  // The shell has no window of its own to build for each test, which saves a third of the time.
  const places = ["chromium-headless-shell", "chromium", "chromium-browser"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("put chromium on PATH, or set CHROMIUM");
}

export async function startSite() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  const server = process.env.SOROI_PAGE_URL ? { url: process.env.SOROI_PAGE_URL, stop() {} } : await serve();
  return {
    /** Opens a link in a fresh profile. `faults` gathers console errors and requests to other hosts. */
    async visit(hash, options) {
      const context = await browser.newContext({
        viewport: DESKTOP,
        locale: "en-US",
        reducedMotion: "reduce",
        ...options,
      });
      const page = await context.newPage();
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => new URL(request.url()).origin === new URL(server.url).origin || faults.push(request.url()),
      );
      await page.goto(server.url + hash);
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
export function pageTests() {
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.stop());
  return (name, body) =>
    test(name, async () => {
      const visits = [];
      try {
        await body(async (hash = "", options = {}) => {
          visits.push(await site.visit(hash, options));
          return visits.at(-1).page;
        });
      } finally {
        await Promise.all(visits.map(({ page }) => page.context().close()));
      }
      assert.deepEqual(
        visits.flatMap(({ faults }) => faults),
        [],
      );
    });
}

/** Waits until the page shows an answer to everything that it has asked. */
export async function settled(page) {
  await page.locator("main").waitFor();
  // A change of address reaches the page a moment after the click that made it.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached", timeout: 90_000 });
}

export async function click(page, name, role = "button") {
  await page.getByRole(role, { name, exact: true }).first().click();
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
