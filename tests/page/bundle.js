// The page as three files in place of a hundred, since fetching them took half of each test's time.
// The tests of the server, of Firefox and WebKit and of the static site load the files one by one.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = new URL("../../crates/soroi-cli/web/", import.meta.url);
const STYLE_SHEET = /<link rel="stylesheet" href="(.*?)" \/>/g;

const read = (path) => readFileSync(new URL(path, WEB), "utf8");

/** Gives a function that makes a browser's profile load the bundle from an address. */
export async function bundleFor(url) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("main.js", WEB))],
    bundle: true,
    write: false,
    format: "esm",
  });
  const sheets = [...read("index.html").matchAll(STYLE_SHEET)];
  const files = {
    "": ["text/html", read("index.html").replace(STYLE_SHEET, (link) => (link === sheets[0][0] ? link : ""))],
    [sheets[0][1]]: ["text/css", sheets.map(([, path]) => read(path)).join("")],
    "main.js": ["text/javascript", outputFiles[0].text],
  };
  const fileAt = (address) => files[address.split("#")[0].slice(url.length)];
  return (context) =>
    context.route(
      ({ href }) => href.startsWith(url) && fileAt(href) !== undefined,
      (route) => {
        const [type, body] = fileAt(route.request().url());
        return route.fulfill({ contentType: `${type}; charset=utf-8`, body });
      },
    );
}
