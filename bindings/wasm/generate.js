// Writes js/types.d.ts and js/commands.js from the JSON schema on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the JSON schema by bindings/generate; do not edit.";
const { commands, $defs } = JSON.parse(readFileSync(0, "utf8"));
const entries = Object.entries(commands);
const nameOf = (reference) => reference.split("/").pop();

/** Where a type holds numbers written as digits: `true`, or an object of the fields that do. Lists are seen through. */
function digitsIn(type) {
  if (type.$ref) return nameOf(type.$ref) === "Digits" || digitsIn($defs[nameOf(type.$ref)]);
  if (type.items) return digitsIn(type.items);
  if (type.anyOf) return type.anyOf.map(digitsIn).find(Boolean);
  const fields = Object.entries(type.properties ?? {}).map(([name, field]) => [name, digitsIn(field)]);
  const found = fields.filter(([, digits]) => digits);
  return found.length > 0 && Object.fromEntries(found);
}

/** A command's own fields. The shared settings are a type of their own. */
function options({ properties, title, description }) {
  const own = Object.entries(properties).filter(([name]) => !(name in $defs.Settings.properties));
  const fields = { type: "object", properties: Object.fromEntries(own) };
  if (fields.properties.seed) fields.properties.seed = { description: properties.seed.description, tsType: "Seed" };
  return { title, description, allOf: [{ $ref: "#/$defs/Settings" }, ...(own.length > 0 ? [fields] : [])] };
}

/** The generator copies a type that is referred to with a description, so references become plain names. */
function byName(_, value) {
  return value?.$ref ? { description: value.description, tsType: nameOf(value.$ref) } : value;
}

const types = {
  ...$defs,
  ...Object.fromEntries(entries.map(([, { request }]) => [request.title, options(request)])),
  Digits: { description: "A whole number of any size.", tsType: "bigint" },
  Seed: { description: "A whole number from 0 to 2 ** 64 - 1.", tsType: "number | bigint | string" },
  RulesSource: { description: "A preset's name, a rules file as an object, or `Rules`.", tsType: "string | object" },
};
const settings = { bannerComment: "", additionalProperties: false, style: { printWidth: 120 } };
const declarations = await Promise.all(
  Object.entries(JSON.parse(JSON.stringify(types, byName))).map(([name, type]) => compile(type, name, settings)),
);
const table = entries.map(([name, { request, report }]) => {
  return `  ${name}: ${JSON.stringify({ seeded: "seed" in request.properties, digits: digitsIn(report) })},\n`;
});

const write = (name, text) => writeFileSync(new URL(`js/${name}`, import.meta.url), `${BANNER}\n\n${text}`);
write("types.d.ts", declarations.join("\n"));
const tableType = "/** @type {Record<string, { seeded: boolean, digits: any }>} */";
write("commands.js", `${tableType}\nexport const COMMANDS = {\n${table.join("")}};\n`);
