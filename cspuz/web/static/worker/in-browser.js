// The transport of `cspuz site`: replies that were written ahead, and Python in a Worker for the rest.

import { words } from "../language.js";
import { Engine } from "./engine.js";

/** @type {import("./engine.js").Progress} */
let progress = { phase: "loading", share: 0 };

function showProgress() {
  const text = words.engine[progress.phase];
  // In tens, so that a screen reader is not flooded.
  const share = progress.phase === "loading" ? ` ${Math.floor((progress.share ?? 0) * 10) * 10}%` : "";
  const line = document.getElementById("engine");
  if (line && line.textContent !== text + share) line.textContent = text + share;
}

new MutationObserver(showProgress).observe(document.documentElement, { attributeFilter: ["lang"] });

const engine = new Engine((news) => {
  progress = news;
  showProgress();
  // Only now, so that keeping the files does not compete with fetching them. Without it the page still works.
  if (news.phase === "ready") navigator.serviceWorker?.register("offline.js").catch(console.warn);
});

/**
 * @param {string} command
 * @param {any} fields
 */
function readyFile(command, { name, view, ...others }) {
  if (Object.keys(others).length) return null;
  if (command === "genres" && name && view) return `genres/${encodeURIComponent(name)}`;
  return ["genres", "rules"].includes(command) && !name && !view ? command : null;
}

/**
 * @param {string} command
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<[status: number, record: any]>}
 */
export async function request(command, fields, signal) {
  const file = readyFile(command, fields);
  const ready = file ? await fetch(`replies/${file}.json`, { signal }).catch(() => null) : null;
  if (ready?.ok) return [200, await ready.json()];
  const [status, json] = await engine.run(command, fields, signal);
  return [status, JSON.parse(json)];
}
