import load from "./soroi_wasm.js";

await load();

export * from "./api.js";
