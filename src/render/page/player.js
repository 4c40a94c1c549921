// The controls that every page shares. A scene says where one can stop, and draws a position.
// A page cannot import from itself, so this is a plain script that leaves `player` for the scene.

/**
 * One way to step through a scene.
 * @typedef {object} Track
 * @property {string} id
 * @property {string} label
 * @property {number} steps
 * @property {(step: number) => number} position Rises with `step`, from 0 to the scene's end.
 */

/**
 * The step that led to the position on screen. It is a step back if `to` is the lesser.
 * @typedef {object} Motion
 * @property {number} from
 * @property {number} to
 * @property {number} duration Milliseconds for which it may be animated.
 */

/** Milliseconds that a step stays on screen at normal speed. */
const STEP_TIME = 800;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @returns {unknown} What the library worked out for this page. */
function sceneData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/**
 * Puts each value into the element with its id, as text.
 * @param {Record<string, string | number | bigint>} values
 * @returns {void}
 */
function write(values) {
  for (const [id, value] of Object.entries(values)) byId(id).textContent = String(value);
}

/**
 * A message with each `{gap}` filled.
 * @param {string} message
 * @param {Record<string, string | number | bigint>} gaps
 * @returns {string}
 */
function fill(message, gaps) {
  return message.replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));
}

/**
 * The least index up to `last` that has `reached` something; later ones must have too.
 * @param {number} last
 * @param {(index: number) => boolean} reached
 * @returns {number}
 */
function firstIndex(last, reached) {
  let [low, high] = [0, last];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Gives the keys to the player while its controls are on screen, and to the page otherwise.
 * @param {Record<string, () => void>} actions By key.
 * @returns {void}
 */
function bindKeys(actions) {
  const controls = byId("controls");
  const onScreen = () => controls.getBoundingClientRect().bottom > 0;
  const releaseFocus = () => {
    if (controls.contains(document.activeElement)) byId("player").focus({ preventScroll: true });
  };
  // A button keeps Space only if the keyboard led to it, and no control keeps a key out of sight.
  controls.addEventListener("click", ({ target, detail: clicks }) => {
    if (clicks > 0 && target instanceof Element && target.closest("button")) releaseFocus();
  });
  addEventListener("scroll", () => onScreen() || releaseFocus());
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(key in actions) || event.altKey || event.ctrlKey || event.metaKey) return;
    // A table keeps the focus when it is scrolled out of sight, but not the keys.
    const table = target instanceof Element ? target.closest("article .table") : null;
    const inText = table && table.getBoundingClientRect().top < innerHeight;
    if (inText || !onScreen() || (key === " " && target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    actions[key]();
  });
}

/**
 * Shows the player, and wires its controls to `draw`.
 * @param {Track[]} tracks
 * @param {(motion: Motion) => void} draw
 * @returns {void}
 */
function start(tracks, draw) {
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  const trackMenu = /** @type {HTMLSelectElement} */ (byId("track"));
  const speedMenu = /** @type {HTMLSelectElement} */ (byId("speed"));
  const playButton = byId("play");
  const labels = { play: playButton.textContent ?? "", pause: playButton.dataset.pause ?? "" };
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let [previous, position] = [0, 0];
  let timer = 0;

  const track = () => tracks[trackMenu.selectedIndex];
  /** @type {(step: number) => number} */
  const stop = (step) => track().position(Math.max(0, Math.min(step, track().steps)));
  const stepTime = () => STEP_TIME / Number(speedMenu.value);
  const atEnd = () => position === stop(track().steps);
  // After a change of track, the position may lie between two of its stops.
  const stepAtOrAfter = () => firstIndex(track().steps, (step) => stop(step) >= position);
  const nextStep = () => stepAtOrAfter() + Number(stop(stepAtOrAfter()) === position);

  const refresh = (duration = 0) => {
    const [step, steps] = [nextStep() - 1, track().steps];
    scrub.max = String(steps);
    scrub.value = String(step);
    write({ counter: `${step} / ${steps}` });
    // With room for its longest text, the counter never squeezes the scrubber.
    byId("counter").style.minWidth = `${`${steps} / ${steps}`.length}ch`;
    draw({ from: previous, to: position, duration: reducedMotion.matches ? 0 : duration });
  };

  /** @type {(step: number) => void} Shows `step` as if it had just been taken. */
  const jumpTo = (step) => {
    [previous, position] = [stop(step - 1), stop(step)];
    refresh();
  };

  /** @type {(step: number) => void} */
  const stepTo = (step) => {
    if (stop(step) === position) return;
    [previous, position] = [position, stop(step)];
    refresh(stepTime() * 0.8);
  };

  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    playButton.textContent = labels.play;
  };

  const playOn = () => {
    if (atEnd()) jumpTo(0);
    else stepTo(nextStep());
    playButton.textContent = labels.pause;
    timer = window.setTimeout(playOn, stepTime());
    if (atEnd()) pause();
  };

  /** @type {(action: () => void) => () => void} */
  const paused = (action) => () => {
    pause();
    action();
  };

  const buttons = {
    first: paused(() => jumpTo(0)),
    back: paused(() => stepTo(stepAtOrAfter() - 1)),
    play: () => (timer ? pause() : playOn()),
    forward: paused(() => stepTo(nextStep())),
    last: paused(() => jumpTo(track().steps)),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  const { first, back, play, forward, last } = buttons;
  bindKeys({ Home: first, ArrowLeft: back, " ": play, ArrowRight: forward, End: last });
  scrub.addEventListener(
    "input",
    paused(() => jumpTo(Number(scrub.value))),
  );
  trackMenu.addEventListener("change", () => refresh());
  addEventListener("resize", () => refresh());

  trackMenu.append(...tracks.map(({ id, label }) => new Option(label, id)));
  byId("player").hidden = false;
  refresh();
}

// biome-ignore lint/correctness/noUnusedVariables: the scene's script uses it.
const player = { byId, fill, firstIndex, sceneData, start, write };
