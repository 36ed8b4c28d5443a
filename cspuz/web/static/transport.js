// The page's only way to the solver: the server of `cspuz serve`, or Python in the browser on a static site.

/** @type {(command: string, fields: object, signal?: AbortSignal) => Promise<[status: number, record: any]>} */
async function post(command, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(fields);
  const response = await fetch(`api/${command}`, { method: "POST", headers, body, signal });
  return [response.status, await response.json()];
}

const route = document.querySelector("meta[name=solver][content=browser]")
  ? import("./worker/in-browser.js").then(({ request }) => request)
  : post;

/**
 * Resolves to the reply. Rejects with an Error that has the reply's message, its HTTP `status` and the whole
 * error `record`; without a `status`, the solver was not reached. Aborting ends the work.
 * @param {string} command
 * @param {object} [fields]
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function ask(command, fields = {}, { signal } = {}) {
  const [status, record] = await (await route)(command, fields, signal);
  if (status === 200) return record;
  throw Object.assign(new Error(record.error), { status, record });
}
