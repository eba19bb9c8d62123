// Stands in for the page's own engine.js: requests go to WebAssembly in workers, and not to a server.

/**
 * Workers that are waiting for a request. One that is busy can be stopped only by ending it, and the rival's play that it
 * has worked out ends with it, as does a strategy card. So the commands that build on such work have workers of their own.
 * @type {Record<string, Worker[]>}
 */
const pools = { round: [], hold: [], strategy: [], session: [], other: [] };
/** Compiled once, so that a new worker starts quickly. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  // Not streamed, because some static hosts give the file the wrong type.
  const response = await fetch(new URL("pkg/soroi_wasm_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {{ module: WebAssembly.Module, command: string, json: string }} job
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
function run(job, signal) {
  signal.throwIfAborted();
  const idle = pools[job.command] ?? pools.other;
  const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const end = (/** @type {unknown} */ reason) => {
      signal.removeEventListener("abort", abort);
      worker.terminate();
      reject(reason);
    };
    const abort = () => end(signal.reason);
    signal.addEventListener("abort", abort);
    worker.onerror = (event) => end(new Error(event.message || "the worker did not start"));
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", abort);
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage(job);
  });
}

/**
 * Answers a request with its report, and rejects as the page's own engine does.
 * @param {string} command
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function call(command, request, signal) {
  let answer;
  try {
    const module = await (compiled ??= compile());
    answer = await run({ module, command, json: JSON.stringify(request) }, signal);
  } catch (error) {
    signal.throwIfAborted();
    compiled = undefined;
    answer = { error: { kind: "unreachable", message: String(error), faults: [] } };
  }
  if (answer.error) throw Object.assign(new Error(), answer.error);
  return answer;
}
