// The page's only way to the solver.

/**
 * Resolves to the reply. Rejects with an Error that has the reply's message, its HTTP `status` and the whole
 * error `record`; without a `status`, the solver was not reached. Aborting ends the work.
 * @param {string} command
 * @param {object} [fields]
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function ask(command, fields = {}, { signal } = {}) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${command}`, {
    method: "POST",
    headers,
    body: JSON.stringify(fields),
    signal,
  });
  const record = await response.json();
  if (response.ok) return record;
  throw Object.assign(new Error(record.error), { status: response.status, record });
}
