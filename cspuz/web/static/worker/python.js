// The Web Worker: starts Python, then answers one request at a time.

const ENGINE = new URL("../../engine/", import.meta.url);
const plainFetch = fetch;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, ENGINE));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
const bytesOf = async (name) => (await fetched(name)).arrayBuffer();

/**
 * Pyodide fetches its own files and reports nothing, so every download is counted as it passes.
 * @param {number} total
 */
function reportDownloads(total) {
  let arrived = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    arrived += chunk.length;
    postMessage({ share: Math.min(1, arrived / total) });
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write }))
      .catch(() => postMessage({ failure: true }));
    return response;
  };
}

async function start() {
  reportDownloads((await (await fetched("sizes.json")).json()).bytes);
  const { loadPyodide } = await import(new URL("pyodide.mjs", ENGINE).href);
  const [python, ...archives] = await Promise.all([
    loadPyodide({ indexURL: ENGINE.href }),
    bytesOf("pysat.zip"),
    bytesOf("cspuz.zip"),
  ]);
  self.fetch = plainFetch;
  for (const archive of archives) python.unpackArchive(archive, "zip");
  const respond = python.pyimport("cspuz.web.site.in_browser").respond_if_able;

  /** @param {MessageEvent} message */
  async function answer({ data: { command, body } }) {
    let reply = respond(command, body);
    if (!reply) {
      python.unpackArchive(await bytesOf("numpy.zip"), "zip");
      reply = respond(command, body);
    }
    postMessage({ reply: reply.toJs() });
    reply.destroy();
  }

  self.onmessage = (message) => answer(message).catch(fail);
  postMessage({ ready: true });
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failure: true });
}

start().catch(fail);
