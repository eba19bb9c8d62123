// The page's only way to the poker logic. Any module with this one export can stand in for it.

/**
 * Answers a request with its report.
 *
 * It rejects with the signal's reason once that is aborted, and otherwise with an error that has the API's
 * `kind`, `message` and `faults`. The kind is `unreachable` if no answer came at all.
 * @param {string} command
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function call(command, request, signal) {
  let answer;
  try {
    // A refusal is an everyday answer here, and browsers log every error status as a fault.
    const headers = { "Content-Type": "application/json", Prefer: "status=200" };
    const response = await fetch(`api/${command}`, { method: "POST", headers, body: JSON.stringify(request), signal });
    answer = await response.json();
  } catch (error) {
    signal.throwIfAborted();
    answer = { error: { kind: "unreachable", message: String(error), faults: [] } };
  }
  if (answer.error) throw Object.assign(new Error(), answer.error);
  return answer;
}
