// The page's side of the Web Workers: a queue of requests, and ending a Worker to stop one.

/** A request that is given up may still finish within this, which spares starting Python again. */
const PATIENCE_MS = 1500;
/** Python keeps a request's time limit only between slices of solving, which are long in a browser. */
const OVERTIME_MS = 15_000;
const MOST_SECONDS = 60;
/** After a wait this long a second Worker starts, so that drawing goes on during a long solve. */
const WAIT_MS = 1000;

/**
 * @typedef {[status: number, json: string]} Reply
 * @typedef {{command: string, fields: any, resolve: (reply: Reply) => void, reject: (error: any) => void}} Job
 * @typedef {{phase: "loading" | "starting" | "ready" | "failed", share?: number}} Progress
 * @typedef {{worker: Worker, ready?: boolean, job?: Job, timer?: number}} Runner
 */

export class Engine {
  /** @type {Runner[]} */ #runners = [];
  /** @type {Job[]} */ #waiting = [];
  #onProgress;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    this.#start();
  }

  /** @type {(command: string, fields: object, signal?: AbortSignal) => Promise<Reply>} */
  run(command, fields, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { command, fields, resolve, reject };
      signal?.addEventListener("abort", () => this.#giveUp(job, signal.reason));
      this.#waiting.push(job);
      if (!this.#runners.length) this.#start();
      this.#handOut();
      setTimeout(() => {
        if (this.#waiting.includes(job) && this.#runners.length === 1 && this.#runners[0].job) this.#start();
      }, WAIT_MS);
    });
  }

  #start() {
    const runner = { worker: new Worker(new URL("python.js", import.meta.url), { type: "module" }) };
    runner.worker.onmessage = ({ data }) => this.#runners.includes(runner) && this.#hear(runner, data);
    runner.worker.onerror = () => this.#runners.includes(runner) && this.#fail(runner);
    this.#runners.push(runner);
    this.#report({ phase: "loading", share: 0 });
  }

  /** @param {Runner} runner */
  #end(runner) {
    clearTimeout(runner.timer);
    runner.worker.terminate();
    this.#runners = this.#runners.filter((other) => other !== runner);
  }

  /** @param {Progress} progress */
  #report(progress) {
    this.#onProgress(this.#runners.some((runner) => runner.ready) ? { phase: "ready" } : progress);
  }

  /** @type {(runner: Runner, news: {share?: number, ready?: boolean, reply?: Reply, failure?: boolean}) => void} */
  #hear(runner, { share = 1, ready, reply, failure }) {
    if (failure) {
      this.#fail(runner);
      return;
    }
    runner.ready ||= ready;
    if (reply) {
      clearTimeout(runner.timer);
      runner.job?.resolve(reply);
      runner.job = undefined;
    } else this.#report({ phase: share < 1 ? "loading" : "starting", share });
    this.#handOut();
  }

  #handOut() {
    for (const runner of this.#runners) {
      const job = runner.ready && !runner.job && this.#waiting.shift();
      if (!job) continue;
      runner.job = job;
      runner.worker.postMessage({ command: job.command, body: JSON.stringify(job.fields) });
      const seconds = Math.min(job.fields.timeout ?? MOST_SECONDS, MOST_SECONDS);
      this.#replaceAfter(runner, seconds * 1000 + OVERTIME_MS);
    }
  }

  /** @type {(runner: Runner, milliseconds: number) => void} */
  #replaceAfter(runner, milliseconds) {
    clearTimeout(runner.timer);
    runner.timer = setTimeout(() => {
      runner.job?.resolve([504, JSON.stringify({ error: "time ran out" })]);
      this.#end(runner);
      this.#start();
    }, milliseconds);
  }

  /** @type {(job: Job, reason: unknown) => void} */
  #giveUp(job, reason) {
    job.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    const runner = this.#runners.find((each) => each.job === job);
    if (runner) this.#replaceAfter(runner, PATIENCE_MS);
  }

  /** A download failed, or the browser's memory ran out. The next request tries again. @param {Runner} runner */
  #fail(runner) {
    this.#end(runner);
    const lost = [runner.job, ...(this.#runners.length ? [] : this.#waiting.splice(0))];
    for (const job of lost) job?.reject(new Error("the solver stopped"));
    this.#report({ phase: "failed" });
  }
}
