export {};

const { byId, fill, firstIndex, sceneData, write } = player;

/** @typedef {string[][]} Rods Each rod's disks as `LAYER.PLACE`, from bottom to top. */

/**
 * The top `disks` go from one rod to another, and the lowest `flipped` of them turn over.
 * @typedef {object} Stage
 * @property {number} step
 * @property {number} from
 * @property {number} to
 * @property {number} disks
 * @property {number} flipped
 * @property {string} total The moves made by its end.
 * @property {string} what
 * @property {string} purpose
 */

/**
 * @typedef {object} Tower
 * @property {boolean} everyMove If so, a position counts moves; if not, stages.
 * @property {{colour: string, disks: number}[]} layers
 * @property {Record<string, string>[]} steps The plan for each layer, by element id.
 * @property {Stage[]} stages
 * @property {Rods[]} checkpoints The rods before every `spacing`th stage.
 * @property {number} spacing
 * @property {Record<string, string>} words
 */

const tower = /** @type {Tower} */ (sceneData());
const { stages, layers, words } = tower;
const diskCount = layers.reduce((sum, layer) => sum + layer.disks, 0);
/** Rows above the tallest stack, for a disk to travel in. */
const HEADROOM = 1.5;
/** More moves than this in one step are too quick to follow, so the picture just changes. */
const ANIMATED_MOVES = 16;

/** @type {(count: number) => number} The position after `count` stages. */
const afterStages = (count) => (tower.everyMove && count ? Number(stages[count - 1].total) : count);

/** @type {(position: number) => number} The index of the stage that leads to `position`. */
const stageBefore = (position) =>
  firstIndex(stages.length - 1, (index) => afterStages(index + 1) >= position);

/** @type {(position: number) => bigint} */
const movesAt = (position) =>
  BigInt(tower.everyMove || position === 0 ? position : stages[position - 1].total);

/**
 * @param {Rods} rods
 * @param {Pick<Stage, "from" | "to" | "disks" | "flipped">} stage
 * @returns {void}
 */
function carry(rods, { from, to, disks, flipped }) {
  const load = rods[from - 1].splice(-disks);
  rods[to - 1].push(...load.slice(0, flipped).reverse(), ...load.slice(flipped));
}

/** @type {(position: number) => Rods} */
function rodsAt(position) {
  const index = stageBefore(position);
  const checkpoint = Math.floor(index / tower.spacing);
  const rods = tower.checkpoints[checkpoint].map((rod) => [...rod]);
  for (const earlier of stages.slice(checkpoint * tower.spacing, index)) carry(rods, earlier);

  const [stage, moved] = [stages[index], position - afterStages(index)];
  if (moved) carry(rods, tower.everyMove ? { ...stage, disks: moved, flipped: moved } : stage);
  return rods;
}

/**
 * The single moves of a motion, in order; none if there are too many to follow.
 * @param {Motion} motion
 * @returns {{from: number, to: number}[]}
 */
function singleMoves({ from, to }) {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  if (movesAt(high) - movesAt(low) > ANIMATED_MOVES) return [];
  const moves = [];
  for (let position = low + 1; position <= high; position++) {
    const stage = stages[stageBefore(position)];
    // A stage that carries several layers stands for moves that the page does not hold.
    if (stage.flipped < stage.disks) return [];
    moves.push(...Array(tower.everyMove ? 1 : stage.disks).fill(stage));
  }
  return from < to ? moves : moves.reverse().map((move) => ({ from: move.to, to: move.from }));
}

/** @type {(motion: Motion, rods: Rods) => string} What has just moved, and why. */
function caption({ from, to }, rods) {
  if (from === to) return words.start;
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const [first, last] = [movesAt(low) + 1n, movesAt(high)];
  const stage = stages[stageBefore(high)];
  const purpose = from < to ? stage.purpose : words.takenBack;
  if (stageBefore(low + 1) < stageBefore(high)) return fill(words.moves, { first, last, purpose });

  const [source, target] = from < to ? [stage.from, stage.to] : [stage.to, stage.from];
  const gaps = { from: source, to: target, purpose };
  return first === last
    ? fill(words.oneDisk, { ...gaps, disk: rods[target - 1].at(-1) ?? "" })
    : fill(words.manyDisks, { ...gaps, what: stage.what, count: last - first + 1n });
}

/** @type {(layer: number, rods: Rods) => string} Where the layer is, read from the rods. */
function whereabouts(layer, rods) {
  const own = rods.map((names) => names.filter((name) => name.startsWith(`${layer}.`)));
  const [rod, other] = [1, 2, 3].filter((rod) => own[rod - 1].length > 0);
  if (other) return words.split;
  if (own[rod - 1].length === 1) return fill(words.alone, { rod });
  return fill(own[rod - 1][0] === `${layer}.1` ? words.reversed : words.asAtStart, { rod });
}

/** @returns {Map<string, HTMLElement>} */
function makeDisks() {
  /** @type {Map<string, HTMLElement>} */
  const disks = new Map();
  layers.forEach(({ colour, disks: count }, index) => {
    for (let place = 1; place <= count; place++) {
      const disk = document.createElement("div");
      disk.className = `disk colour-${colour}`;
      disk.textContent = `${colour} ${index + 1}.${place}`;
      disk.style.setProperty("--size", String((index + 1) / layers.length));
      disk.style.setProperty("--depth", String(count > 1 ? (place - 1) / (count - 1) : 0.5));
      disks.set(`${index + 1}.${place}`, disk);
    }
  });
  return disks;
}

const disks = makeDisks();
const board = byId("board");

/** @type {(rod: number, row: number) => {left: string, bottom: string}} Rods count from 1. */
const spot = (rod, row) => ({
  left: `${(rod * 2 - 1) * (50 / 3)}%`,
  bottom: `calc(${row} * var(--row))`,
});

/**
 * Plays the moves one after another, each over the top of the rods, so that no two disks meet.
 * @param {Motion} motion
 * @returns {void}
 */
function animate(motion) {
  const [moves, rods] = [singleMoves(motion), rodsAt(motion.from)];
  const duration = motion.duration / moves.length;
  const air = diskCount + HEADROOM - 1;
  const moved = new Set();
  moves.forEach(({ from, to }, index) => {
    const name = rods[from - 1].pop() ?? "";
    const [leaves, lands] = [rods[from - 1].length, rods[to - 1].push(name) - 1];
    const path = [spot(from, leaves), spot(from, air), spot(to, air), spot(to, lands)];
    // A disk waits at the start of its first move, and then at the end of its latest.
    const fill = moved.has(name) ? "forwards" : "both";
    disks.get(name)?.animate(path, { delay: index * duration, duration, fill });
    moved.add(name);
  });
}

/** @type {(layer: number, rods: Rods) => void} */
function markLayer(layer, rods) {
  for (const [name, disk] of disks) {
    disk.classList.toggle("current", name.startsWith(`${layer}.`));
    disk.classList.toggle("rightmost", rods[2].includes(name));
    if (name === `${layer}.1`) disk.dataset.mark = `${layers[layer - 1].colour} ${layer}`;
    else delete disk.dataset.mark;
  }
}

/** @type {(motion: Motion) => void} */
function draw(motion) {
  const rods = rodsAt(motion.to);
  for (const animation of board.getAnimations({ subtree: true })) animation.cancel();
  rods.forEach((names, index) => {
    names.forEach((name, row) => {
      Object.assign(disks.get(name)?.style ?? {}, spot(index + 1, row));
    });
  });
  if (motion.duration) animate(motion);

  const [one, two, three] = rods.map((names) => names.length);
  board.ariaLabel = fill(words.picture, { one, two, three });
  const { step } = stages[stageBefore(motion.to)];
  markLayer(layers.length - step, rods);
  write({
    ...tower.steps[step],
    total: movesAt(motion.to),
    caption: caption(motion, rods),
    now: whereabouts(layers.length - step, rods),
    solved: motion.to === afterStages(stages.length) ? words.solved : "",
  });
}

board.style.setProperty("--rows", String(diskCount + HEADROOM));
board.append(...disks.values());

/** @type {(count: number) => number} The position once `count` layers are settled. */
const afterLayers = (count) =>
  afterStages(firstIndex(stages.length, (index) => stages[index].step >= count));

const tracks = [
  { id: "move", label: words.move, steps: afterStages(stages.length), position: Number },
  { id: "pass", label: words.pass, steps: stages.length, position: afterStages },
  { id: "layer", label: words.layer, steps: layers.length, position: afterLayers },
];
player.start(tracks.slice(tower.everyMove ? 0 : 1), draw);
