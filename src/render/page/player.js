// The controls that every page shares. A scene says where one can stop, and draws a position.

/**
 * One way to step through a scene.
 * @typedef {object} Track
 * @property {string} id
 * @property {string} label
 * @property {number} steps
 * @property {(step: number) => number} position Rises with `step`, from 0 to the scene's end.
 */

/** Milliseconds that a step stays on screen at normal speed. */
const STEP_TIME = 800;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @returns {unknown} What the library worked out for this page. */
export function sceneData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/**
 * Puts each value into the element with its id, as text.
 * @param {Record<string, string | number | bigint>} values
 * @returns {void}
 */
export function write(values) {
  for (const [id, value] of Object.entries(values)) byId(id).textContent = String(value);
}

/**
 * The least index up to `last` that has `reached` something; later ones must have too.
 * @param {number} last
 * @param {(index: number) => boolean} reached
 * @returns {number}
 */
export function firstIndex(last, reached) {
  let [low, high] = [0, last];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Shows the player, and wires its controls to `draw`.
 * @param {Track[]} tracks
 * @param {(position: number, duration: number) => void} draw May animate for `duration` ms.
 * @returns {void}
 */
export function startPlayer(tracks, draw) {
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  const trackMenu = /** @type {HTMLSelectElement} */ (byId("track"));
  const speedMenu = /** @type {HTMLSelectElement} */ (byId("speed"));
  const playButton = byId("play");
  const labels = { play: playButton.textContent ?? "", pause: playButton.dataset.pause ?? "" };
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let position = 0;
  let timer = 0;

  const track = () => tracks[trackMenu.selectedIndex];
  const stepTime = () => STEP_TIME / Number(speedMenu.value);
  const atEnd = () => position === track().position(track().steps);
  // After a change of track, the position may lie between two of its stops.
  const stepAtOrAfter = () =>
    firstIndex(track().steps, (step) => track().position(step) >= position);
  const nextStep = () => stepAtOrAfter() + Number(track().position(stepAtOrAfter()) === position);

  /** @type {(duration: number) => void} */
  const refresh = (duration) => {
    const step = nextStep() - 1;
    scrub.max = String(track().steps);
    scrub.value = String(step);
    write({ counter: `${step} / ${track().steps}` });
    draw(position, reducedMotion.matches ? 0 : duration);
  };

  /** @type {(step: number, duration?: number) => void} */
  const goTo = (step, duration = 0) => {
    position = track().position(Math.max(0, Math.min(step, track().steps)));
    refresh(duration);
  };

  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    playButton.textContent = labels.play;
  };

  const playOn = () => {
    goTo(atEnd() ? 0 : nextStep(), stepTime() * 0.7);
    playButton.textContent = labels.pause;
    timer = window.setTimeout(playOn, stepTime());
    if (atEnd()) pause();
  };

  /** @type {(step: () => number, duration?: number) => () => void} */
  const pauseAt = (step, duration) => () => {
    pause();
    goTo(step(), duration);
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    first: pauseAt(() => 0),
    back: pauseAt(() => stepAtOrAfter() - 1, STEP_TIME / 2),
    play: () => (timer ? pause() : playOn()),
    forward: pauseAt(nextStep, STEP_TIME / 2),
    last: pauseAt(() => track().steps),
  };
  /** @type {Record<string, string>} */
  const keys = {
    Home: "first",
    ArrowLeft: "back",
    " ": "play",
    ArrowRight: "forward",
    End: "last",
  };

  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  scrub.addEventListener(
    "input",
    pauseAt(() => Number(scrub.value)),
  );
  trackMenu.addEventListener("change", () => refresh(0));
  addEventListener("resize", () => refresh(0));
  addEventListener("keydown", (event) => {
    const ownKey =
      event.target instanceof HTMLSelectElement ||
      (event.target instanceof HTMLButtonElement && event.key === " ");
    if (ownKey || event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });

  trackMenu.append(...tracks.map(({ id, label }) => new Option(label, id)));
  byId("player").hidden = false;
  refresh(0);
}
