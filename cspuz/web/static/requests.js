// Views say what they need, and get what has come. A reply is filed under its whole question, so it cannot be
// shown for any other. Each lane has at most one request under way.

import { ask } from "./transport.js";

/** @import { Message, Replies } from "./replies.js" */

/**
 * @template Reply
 * @typedef {{reply?: Reply, failure?: Failure, busy?: boolean}} Outcome
 */

/**
 * @typedef {{status?: number, message?: Message}} Failure Without a status, the solver was not reached.
 * @typedef {{command: string, fields: object, key: string}} Question
 * @typedef {{key: string, control: AbortController, started: number, timer?: number}} Request
 */

export const STOPPED = 503;
const MOST_KEPT = 400;
const MOST_KEPT_CHARACTERS = 30e6;
// To abort is to end a warm solver, so a request that is no longer needed gets this long to end by itself.
const GRACE_MS = 1000;

/** The least recently used come first. @type {Map<string, Outcome<any> & {size: number}>} */
const outcomes = new Map();
/** @type {Map<string, Question>} */
const needed = new Map();
/** @type {Map<string, Request>} */
const running = new Map();
let notify = () => {};

/** @param {() => void} listener */
export function onOutcome(listener) {
  notify = listener;
}

/** @type {(command: string, fields: object) => string} */
const keyOf = (command, fields) => command + JSON.stringify(fields);

/** The reply, if it is at hand. @type {<Command extends keyof Replies>(command: Command, fields: object) => Replies[Command] | undefined} */
export function known(command, fields) {
  return outcomes.get(keyOf(command, fields))?.reply;
}

/** @type {<Command extends keyof Replies>(lane: string, command: Command, fields: object) => Outcome<Replies[Command]>} */
export function need(lane, command, fields) {
  const key = keyOf(command, fields);
  needed.set(lane, { command, fields, key });
  const outcome = outcomes.get(key);
  if (!outcome) return { busy: true };
  outcomes.delete(key);
  outcomes.set(key, outcome);
  return outcome;
}

/** Files a reply under another question that it answers too. @type {<Command extends keyof Replies>(command: Command, fields: object, reply: Replies[Command]) => void} */
export function learn(command, fields, reply) {
  file(keyOf(command, fields), { reply });
}

/** Runs `describe`, and then asks for what it needed and gives up the rest. @type {<Value>(describe: () => Value) => Value} */
export function gathering(describe) {
  needed.clear();
  const value = describe();
  const keys = new Set([...needed.values()].map(({ key }) => key));
  for (const [key, { failure }] of outcomes) if (failure && !keys.has(key)) outcomes.delete(key);
  for (const [lane, request] of running) {
    if (needed.get(lane)?.key === request.key) {
      clearTimeout(request.timer);
      request.timer = undefined;
    } else request.timer ??= setTimeout(giveUp, request.started + GRACE_MS - performance.now(), lane);
  }
  for (const [lane, question] of needed) {
    if (!running.has(lane) && !outcomes.has(question.key)) start(lane, question);
  }
  return value;
}

export function stop() {
  for (const { key } of needed.values()) if (!outcomes.has(key)) file(key, { failure: { status: STOPPED } });
  abortAll();
  notify();
}

export function abortAll() {
  for (const lane of running.keys()) end(lane)?.control.abort();
}

export function tryAgain() {
  for (const [key, { failure }] of outcomes) if (failure) outcomes.delete(key);
  notify();
}

/** @param {string} lane */
function end(lane) {
  const request = running.get(lane);
  clearTimeout(request?.timer);
  running.delete(lane);
  return request;
}

/** @param {string} lane */
function giveUp(lane) {
  end(lane)?.control.abort();
  notify();
}

/** @type {(lane: string, question: Question) => Promise<void>} */
async function start(lane, { command, fields, key }) {
  const control = new AbortController();
  running.set(lane, { key, control, started: performance.now() });
  const outcome = await ask(command, fields, { signal: control.signal }).then(
    (reply) => ({ reply }),
    (error) => ({ failure: failureOf(error) }),
  );
  if (control.signal.aborted) return;
  end(lane);
  file(key, outcome);
  notify();
}

/** @type {(error: Error & {status?: number, record?: {view?: Message}}) => Failure} */
function failureOf({ status, record, message }) {
  return {
    status,
    message: status ? (record?.view ?? { text: message, text_ja: null, remedies: [] }) : undefined,
  };
}

/** @type {(key: string, outcome: Outcome<any>) => void} */
function file(key, outcome) {
  outcomes.delete(key);
  outcomes.set(key, { ...outcome, size: key.length + JSON.stringify(outcome).length });
  const inUse = new Set([key, ...[...needed.values()].map((question) => question.key)]);
  let size = [...outcomes.values()].reduce((sum, each) => sum + each.size, 0);
  for (const [oldest, each] of outcomes) {
    if (outcomes.size <= MOST_KEPT && size <= MOST_KEPT_CHARACTERS) break;
    if (!inUse.has(oldest) && outcomes.delete(oldest)) size -= each.size;
  }
}
