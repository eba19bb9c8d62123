// Requests into JSON, and JSON into reports.
import { COMMANDS } from "./commands.js";
import { attempt, badInput } from "./error.js";

/**
 * Asks a command of the engine or of some rules. The answer is as `soroi COMMAND --json` prints it.
 * @param {{ call(command: string, request: string): string }} answerer
 * @param {string} command
 * @param {Record<string, any>} request
 */
export function exchange(answerer, command, request) {
  // WebAssembly has no entropy of its own.
  const needsSeed = COMMANDS[command]?.seeded && request.seed == null;
  const json = write(needsSeed ? { ...request, seed: Math.floor(Math.random() * 1e12) } : request);
  return JSON.parse(attempt(() => answerer.call(String(command), json)));
}

/**
 * As `exchange`, with counts, seeds and strengths as bigints.
 * @type {typeof exchange}
 */
export function ask(answerer, command, request) {
  return withBigInts(exchange(answerer, command, request), COMMANDS[command].digits);
}

/** @param {object} request */
export function write(request) {
  return JSON.stringify(request, (name, value) => {
    // JSON would turn NaN into null, which means absent, and a large number has already lost its last digits.
    if (Number.isNaN(value)) throw badInput(`${name}: NaN is not a number`);
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw badInput(`${name}: ${value} is not a number that can be held exactly; write a large one as a bigint`);
    }
    if (value instanceof Set) return [...value];
    if (value instanceof Map) return Object.fromEntries(value);
    return typeof value === "bigint" ? String(value) : value;
  });
}

/**
 * Options are spread into a request, which would pass over a number, a map or rules in silence.
 * @template T
 * @param {T} options
 */
export function checked(options) {
  const isObject = typeof options === "object" && options !== null;
  // A plain object has nothing but Object above it, whichever realm made it.
  if (isObject && !Object.getPrototypeOf(Object.getPrototypeOf(options) ?? Object.prototype)) return options;
  const given = isObject ? `a ${options.constructor.name}` : String(options);
  throw badInput(`options are a plain object, such as { suits: 5 } or { rules }, not ${given}`);
}

/**
 * @param {any} value
 * @param {any} digits `true`, or the fields that hold digits.
 * @returns {any}
 */
function withBigInts(value, digits) {
  if (value == null || !digits) return value;
  if (Array.isArray(value)) return value.map((item) => withBigInts(item, digits));
  if (digits === true) return BigInt(value);
  for (const name in digits) if (name in value) value[name] = withBigInts(value[name], digits[name]);
  return value;
}
