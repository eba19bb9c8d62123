/** A seed short enough to read out. The page makes its own, because an engine in a browser has no randomness. */
export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
