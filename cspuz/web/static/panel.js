// A view's status line and outcome, and the one request that it may have under way.

import { button, element, fill } from "./dom.js";
import { words } from "./language.js";
import { ask } from "./transport.js";

const FAILURES = { 400: "badInput", 413: "badInput", 503: "stopped", 504: "outOfTime" };

export class Panel {
  #status;
  #line = element("p", { role: "status" });
  #stop = button("stop", "", () => this.stop());
  #outcome;
  #request = null;
  #describe = () => ({});

  constructor(section) {
    this.#status = section.querySelector(".status");
    this.#outcome = section.querySelector(".outcome");
    this.#status.append(this.#line, this.#stop);
  }

  // `describe` gives {tone, headline, detail, body}, and is called again whenever the language changes.
  show(describe) {
    this.#request?.abort();
    this.#request = null;
    this.#describe = describe;
    this.redraw();
  }

  redraw() {
    const busy = this.#request !== null;
    const { tone, headline, detail, body } = busy
      ? { tone: "busy", headline: words.working }
      : this.#describe();
    this.#status.className = `status ${tone ?? ""}`;
    fill(
      this.#line,
      headline && [element("strong", {}, headline), " "],
      detail && element("span", { class: "note" }, detail),
    );
    this.#stop.textContent = words.stop;
    this.#stop.hidden = !busy;
    this.#outcome.setAttribute("aria-busy", busy);
    if (!busy) fill(this.#outcome, body);
  }

  stop() {
    if (this.#request) this.show(() => ({ headline: words.stopped }));
  }

  // The reply; or null if the request failed, which is then shown, or was overtaken.
  // Aborting closes the connection, at which the server ends the work.
  async ask(command, fields, remedy = () => null) {
    this.#request?.abort();
    const request = (this.#request = new AbortController());
    this.redraw();
    let failure;
    try {
      const reply = await ask(command, { ...fields, view: true }, { signal: request.signal });
      return request.signal.aborted ? null : reply;
    } catch (error) {
      failure = error;
    }
    if (request.signal.aborted) return null;
    const reply = failure.record;
    this.show(() =>
      reply
        ? {
            tone: "bad",
            headline: words[FAILURES[failure.status] ?? "failed"],
            body: element(
              "div",
              { class: "row" },
              element("p", { lang: "en" }, reply.error),
              remedy(reply.error),
            ),
          }
        : { tone: "bad", headline: words.noServer, detail: words.noServerHelp },
    );
    return null;
  }
}
