export * from "./api.js";
export type { Cards } from "./questions.js";
export type * from "./types.js";
