// Talking with whywa: actions go there, and news comes back.

import { byId, complain } from "./dom.js";

/**
 * @typedef {object} File
 * @property {string} name
 * @property {string} text
 * @property {string} version Empty if there is no such file.
 */

/**
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {string} [problem]
 * @property {string} [html]
 * @property {File} [file]
 */

/** @typedef {{version: string, html?: Record<string, string>}} Topic */

/** Milliseconds between two questions of a tab that is out of sight, or that gets no answer. */
const PAUSE = 1000;
const words = byId("trouble").dataset;

let problem = "";
/** @type {Record<string, string>} */
let seen = {};
let question = new AbortController();

/** @type {() => string} Empty if none is open. */
export const openProblem = () => problem;

/** @type {(name: string) => void} From now on, actions and news are about this problem. */
export function turnTo(name) {
  problem = name;
  seen = { arrival: seen.arrival ?? "" };
  question.abort();
}

/** @type {(topic: string) => void} Asks for it anew, and drops any answer that is on its way. */
export function refresh(topic) {
  delete seen[topic];
  question.abort();
}

/** @type {(path: string, body: object, signal?: AbortSignal) => Promise<Response>} */
function post(path, body, signal) {
  const query = new URLSearchParams({ problem, lang: document.documentElement.lang });
  const headers = { "Content-Type": "application/json" };
  return fetch(`${path}?${query}`, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/**
 * @param {string} action
 * @param {object} [details]
 * @returns {Promise<Reply>}
 */
export async function act(action, details = {}) {
  try {
    const response = await post("action", { action, ...details });
    if (response.ok) return await response.json();
    return {
      error: response.status === 413 ? words.large : (await response.text()) || words.offline,
    };
  } catch {
    return { error: words.offline };
  }
}

/** @type {(signal: AbortSignal) => Promise<void>} */
const pause = (signal) =>
  new Promise((resume) => {
    setTimeout(resume, PAUSE);
    signal.addEventListener("abort", () => resume());
  });

/**
 * Hands over each topic that has changed, for as long as the page is open.
 * @param {(name: string, topic: Topic, isFirst: boolean) => void} take
 * @returns {Promise<never>}
 */
export async function follow(take) {
  // A browser has six connections for all its tabs, so only one that is in sight holds on to its own.
  document.addEventListener("visibilitychange", () => question.abort());
  for (;;) {
    question = new AbortController();
    const { signal } = question;
    const waits = !document.hidden;
    /** @type {Record<string, Topic> | undefined} */
    const news = await post("news", { seen, waits }, signal)
      .then((response) => response.json())
      .catch(() => undefined);
    if (signal.aborted) continue;
    if (!news) complain(words.offline);
    else if (byId("trouble").textContent === words.offline) complain();
    for (const [name, topic] of Object.entries(news ?? {})) {
      const isFirst = !seen[name];
      seen[name] = topic.version;
      // One part that fails to show must not freeze the others.
      queueMicrotask(() => take(name, topic, isFirst));
    }
    if (!(news && waits) && !signal.aborted) await pause(signal);
  }
}
