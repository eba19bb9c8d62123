// Writes the package's commands and types, and the page's types, from the JSON schema on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the JSON schema by bindings/generate; do not edit.";
const { commands, $defs } = JSON.parse(readFileSync(0, "utf8"));
const entries = Object.entries(commands);

const nameOf = (reference) => reference.split("/").pop();
const keyOf = (name) => (/^\w+$/.test(name) ? name : JSON.stringify(name));
const functionOf = (command) => command.function.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const write = (path, text) => writeFileSync(new URL(path, import.meta.url), `${BANNER}\n\n${text}`);

/** The generator copies a type that is referred to with a description, so references become plain names. */
function byName(_, value) {
  return value?.$ref ? { description: value.description, tsType: nameOf(value.$ref) } : value;
}

async function declarations(types) {
  const settings = { bannerComment: "", additionalProperties: false, style: { printWidth: 120 } };
  const named = Object.entries(JSON.parse(JSON.stringify(types, byName)));
  return (await Promise.all(named.map(([name, type]) => compile(type, name, settings)))).join("\n");
}

/** A command's own fields. The shared settings are a type of their own. */
function options({ properties, title, description }) {
  const own = Object.entries(properties).filter(([name]) => !(name in $defs.Settings.properties));
  const fields = { type: "object", properties: Object.fromEntries(own) };
  if (fields.properties.seed) fields.properties.seed = { description: properties.seed.description, tsType: "Seed" };
  return { title, description, allOf: [{ $ref: "#/$defs/Settings" }, ...(own.length > 0 ? [fields] : [])] };
}

function packageTypes() {
  return declarations({
    ...$defs,
    ...Object.fromEntries(entries.map(([, { request }]) => [request.title, options(request)])),
    Digits: { description: "A whole number of any size.", tsType: "bigint" },
    Seed: { description: "A whole number from 0 to 2 ** 64 - 1.", tsType: "number | bigint | string" },
    RulesSource: { description: "A preset's name, a rules file as an object, or `Rules`.", tsType: "string | object" },
  });
}

/** The page reads the JSON as it comes, with digits as text. */
async function pageTypes() {
  const reports = entries.map(([name, { report }]) => `  ${keyOf(name)}: ${nameOf(report.$ref)};\n`);
  return `export interface Reports {\n${reports.join("")}}\n\n${await declarations($defs)}`;
}

/** The types that a type names. Lists and choices are seen through. */
function namedIn(type) {
  if (type.$ref) return [nameOf(type.$ref)];
  return [type.items ?? [], type.anyOf ?? []].flat().flatMap(namedIn);
}

/** For each type, the fields that hold digits or other such types. It goes by name, as a type may hold its own kind. */
function digitFields() {
  const found = { Digits: {} };
  for (let before; before !== JSON.stringify(found); ) {
    before = JSON.stringify(found);
    for (const [name, { properties = {} }] of Object.entries($defs)) {
      for (const [field, type] of Object.entries(properties)) {
        const held = namedIn(type).find((inner) => inner in found);
        if (held) (found[name] ??= {})[field] = held;
      }
    }
  }
  return Object.entries(found).filter(([name]) => name !== "Digits");
}

function tables() {
  const lines = (rows) => rows.map(([name, row]) => `  ${keyOf(name)}: ${JSON.stringify(row)},\n`).join("");
  const facts = entries.map(([name, command]) => {
    const seeded = "seed" in command.request.properties;
    return [name, { function: functionOf(command), seeded, report: nameOf(command.report.$ref) }];
  });
  return `/** @type {Record<string, { function: string, seeded: boolean, report: string }>} */
export const COMMANDS = {
${lines(facts)}};

/**
 * The type of each field that holds numbers written as digits, at any depth.
 * @type {Record<string, Record<string, string>>}
 */
export const DIGIT_FIELDS = {
${lines(digitFields())}};
`;
}

function argumentType({ type, items }) {
  const kinds = [type].flat().filter((kind) => kind !== "null");
  if (String(kinds) === "string,array") return "Cards";
  const spelled = { integer: "number", array: items && `ReadonlyArray<${argumentType(items)}>` };
  return kinds.map((kind) => spelled[kind] ?? kind).join(" | ");
}

function question([name, command]) {
  const { request, report, arguments: fields } = command;
  const omitted = fields.map((field) => JSON.stringify(field)).join(" | ");
  const typed = fields.map((field) => `${field}: ${argumentType(request.properties[field])}, `).join("");
  const rest = omitted ? `Omit<T.${request.title}, ${omitted}>` : `T.${request.title}`;
  const subject = omitted ? `, { ${fields.join(", ")} }` : "";
  return `
  /**
   * ${request.description.replaceAll("\n", "\n   * ")}
   * @type {(${typed}options?: ${rest}) => T.${nameOf(report.$ref)}}
   */
  ${functionOf(command)} = (${[...fields, "options"].join(", ")}) => this.#ask("${name}", options${subject});
`;
}

function questions() {
  return `/** @import * as T from "./types.js" */
/** @typedef {string | readonly string[]} Cards Text in any notation, or a list of names. */

/** Every command, whether it is asked of some rules or of the rules that its options name. */
export class Questions {
  #ask;

  /** @param {(command: string, options?: object, subject?: object) => any} ask */
  constructor(ask) {
    this.#ask = ask;
  }
${entries.map(question).join("")}}
`;
}

function functions() {
  return `import { Questions } from "./questions.js";
import { askEngine } from "./wire.js";

export const {
${entries.map(([, command]) => `  ${functionOf(command)},\n`).join("")}} = new Questions(askEngine);
`;
}

write("js/types.d.ts", await packageTypes());
write("js/commands.js", tables());
write("js/questions.js", questions());
write("js/functions.js", functions());
write("../../crates/soroi-cli/web/reports.d.ts", await pageTypes());
