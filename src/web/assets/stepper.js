// Stepping through a trace. Each step is a template that holds what it changes.

import { byId, find } from "./dom.js";

/**
 * Wires the controls of the trace, if the result has one that they are not yet wired to.
 * @param {number} first The step to show.
 * @returns {void}
 */
export function startStepper(first) {
  const stepper = document.getElementById("stepper");
  if (!stepper || byId("counter").textContent) return;
  const steps = [...stepper.querySelectorAll("template")];
  const lines = [...stepper.querySelectorAll("li")];
  const scrub = find("scrub", HTMLInputElement);

  /** @type {(wanted: number) => void} */
  const goTo = (wanted) => {
    const at = Math.max(0, Math.min(wanted, steps.length - 1));
    /** @type {Map<string | null, Element>} The latest value of each variable. */
    const values = new Map();
    for (const { content } of steps.slice(0, at + 1)) {
      for (const value of content.querySelectorAll("[data-name]")) {
        values.set(value.getAttribute("data-name"), value);
      }
    }
    const copies = [...values.values()].map((value) => {
      const copy = /** @type {Element} */ (value.cloneNode(true));
      copy.classList.toggle("fresh", value.parentNode === steps[at].content);
      return copy;
    });
    byId("variables").replaceChildren(...copies);
    const said = [...steps[at].content.querySelectorAll("p")];
    byId("said").replaceChildren(...said.map((part) => part.cloneNode(true)));

    const own = lines[Number(steps[at].dataset.line) - 1];
    for (const line of lines) line.classList.toggle("marked", line === own);
    const source = own?.parentElement;
    if (
      source &&
      !(
        own.offsetTop > source.scrollTop &&
        own.offsetTop < source.scrollTop + source.clientHeight - 30
      )
    ) {
      source.scrollTo(0, own.offsetTop - 80);
    }
    scrub.value = scrub.dataset.step = String(at);
    byId("counter").textContent = `${at + 1} / ${steps.length}`;
  };

  const now = () => Number(scrub.value);
  /** @type {[string, string, () => number][]} A button, its key, and where they lead. */
  const moves = [
    ["first", "Home", () => 0],
    ["back", "ArrowLeft", () => now() - 1],
    ["forward", "ArrowRight", () => now() + 1],
    ["last", "End", () => steps.length - 1],
    ["wrong", "", () => Number(find("wrong", HTMLButtonElement).value)],
  ];
  for (const [id, , target] of moves) {
    document.getElementById(id)?.addEventListener("click", () => goTo(target()));
  }
  stepper.closest("details")?.addEventListener("keydown", (event) => {
    const move = moves.find(([, key]) => key === event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(move[2]());
  });
  scrub.addEventListener("input", () => goTo(now()));
  goTo(first);
}
