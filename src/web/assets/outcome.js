// Running a check, and showing its result as it arrives.

import { byId, complain, fill, find, show } from "./dom.js";
import { saveAll } from "./problem.js";
import { act, openProblem } from "./server.js";
import { startStepper } from "./stepper.js";

/**
 * @typedef {object} Progress
 * @property {string | null} doing Null unless a check is running.
 * @property {[number, number] | null} cases Those that are done, and those that are planned.
 * @property {boolean} outdated Whether the files have changed since the result.
 */

const button = byId("run");
const labels = { run: button.textContent, stop: button.dataset.stop ?? "" };
const outcome = byId("outcome");
/** Where the open hints are remembered. It is another for each state of the files. */
let memory = "";

/** @type {() => boolean} */
const isRunning = () => document.body.classList.contains("running");

/** @type {() => Promise<void>} */
async function run() {
  if (!openProblem()) return complain(byId("trouble").dataset.noProblem);
  if (!(await saveAll()))
    return document.querySelector("[role=alert]:not([hidden])")?.scrollIntoView();
  const { error } = await act("run");
  complain(error);
  if (error) return;
  find("understood", HTMLDetailsElement).open = byId("format-fault").hasChildNodes();
  byId("result").focus({ preventScroll: true });
  reveal();
}

/** @type {() => void} In one column, the result is below all else. */
function reveal() {
  const { top } = byId("result").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("result").scrollIntoView();
}

/** @type {(news: Progress) => void} */
export function showProgress({ doing, cases, outdated }) {
  document.body.classList.toggle("running", doing !== null);
  button.textContent = doing === null ? labels.run : labels.stop;
  byId("doing").textContent = doing;
  outcome.classList.toggle("outdated", outdated);
  show({ bar: doing, outdated });
  const bar = find("bar", HTMLProgressElement);
  if (cases) [bar.max, bar.value] = [cases[1], cases[0]];
  else bar.removeAttribute("value");
}

/**
 * The hints that were open stay so, and the keyboard keeps its place.
 * @param {{card: string, stamp: string}} news
 * @param {boolean} isFirst
 * @returns {void}
 */
export function showOutcome({ card, stamp }, isFirst) {
  const focused =
    outcome.contains(document.activeElement) && document.activeElement?.closest("[id]")?.id;
  const step = memory.endsWith(stamp) ? document.getElementById("scrub")?.dataset.step : 0;
  const wasEmpty = !outcome.hasChildNodes();
  memory = `${openProblem()} ${stamp}`;
  fill("outcome", card);
  for (const id of (sessionStorage.getItem(memory) ?? "").split(" ")) {
    const hint = id && document.getElementById(id);
    if (hint instanceof HTMLDetailsElement) hint.open = true;
  }
  startStepper(Number(step ?? 0));
  const place = focused && document.getElementById(focused);
  if (place) (place.querySelector("summary") ?? place).focus({ preventScroll: true });
  byId("spoken").textContent = outcome.querySelector("h2")?.textContent ?? "";
  if (isFirst && card)
    find("understood", HTMLDetailsElement).open = byId("format-fault").hasChildNodes();
  if (wasEmpty && card) reveal();
}

outcome.addEventListener(
  "toggle",
  ({ target }) => {
    const open = [...outcome.querySelectorAll(".hints details[open]")].map((hint) => hint.id);
    sessionStorage.setItem(memory, open.join(" "));
    // A long source scrolls by itself, and opens at the line that matters.
    const line = target instanceof Element && target.querySelector(".marked");
    if (line instanceof HTMLElement) line.parentElement?.scrollTo(0, line.offsetTop - 80);
  },
  true,
);

button.addEventListener("click", () => (isRunning() ? act("stop") : run()));
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    run();
  } else if (event.key === "Escape" && isRunning() && !event.isComposing) {
    act("stop");
  }
});
