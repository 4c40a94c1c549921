import { byId, firstIndex, sceneData, startPlayer, write } from "../../render/page/player.js";

/** @typedef {string[][]} Rods Each rod's disks as `LAYER.PLACE`, from bottom to top. */

/**
 * The top `disks` go from one rod to another, and the lowest `flipped` of them turn over.
 * @typedef {object} Stage
 * @property {number} step
 * @property {number} from
 * @property {number} to
 * @property {number} disks
 * @property {number} flipped
 * @property {string} total
 * @property {string} caption
 */

/**
 * @typedef {object} Tower
 * @property {boolean} everyMove If so, a position counts moves; if not, stages.
 * @property {{colour: string, disks: number}[]} layers
 * @property {Record<string, string>[]} steps The panel's texts, by element id.
 * @property {Stage[]} stages
 * @property {Rods[]} checkpoints The rods before every `spacing`th stage.
 * @property {number} spacing
 * @property {Record<string, string>} words
 */

const tower = /** @type {Tower} */ (sceneData());
const { stages, layers, words } = tower;
const diskCount = layers.reduce((sum, layer) => sum + layer.disks, 0);
/** In pixels: thinner disks would have no room for their numbers. */
const diskHeight = Math.round(Math.max(12, Math.min(44, 380 / diskCount)));
/** Rows above the tallest stack, for a disk to travel in. */
const HEADROOM = 1.5;

/** @type {(count: number) => number} The position after `count` stages. */
const afterStages = (count) => (tower.everyMove && count ? Number(stages[count - 1].total) : count);

/**
 * @param {Rods} rods
 * @param {Pick<Stage, "from" | "to" | "disks" | "flipped">} stage
 * @returns {void}
 */
function carry(rods, { from, to, disks, flipped }) {
  const load = rods[from - 1].splice(-disks);
  rods[to - 1].push(...load.slice(0, flipped).reverse(), ...load.slice(flipped));
}

/**
 * The stage that led to `position`, the rods there, and the moves made.
 * @param {number} position
 * @returns {{stage: Stage, rods: Rods, total: string | number}}
 */
function stateAt(position) {
  const index = firstIndex(stages.length - 1, (index) => afterStages(index + 1) >= position);
  const checkpoint = Math.floor(index / tower.spacing);
  const rods = tower.checkpoints[checkpoint].map((rod) => [...rod]);
  for (const earlier of stages.slice(checkpoint * tower.spacing, index)) carry(rods, earlier);

  const stage = stages[index];
  if (position === 0) return { stage, rods, total: 0 };
  const moved = position - afterStages(index);
  carry(rods, tower.everyMove ? { ...stage, disks: moved, flipped: moved } : stage);
  return { stage, rods, total: tower.everyMove ? position : stage.total };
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

/**
 * Puts `disk` in its place, by way of the air above the rods if it changes rod.
 * @param {HTMLElement} disk
 * @param {{rod: number, row: number, lift: number, duration: number}} move
 * @returns {void}
 */
function place(disk, { rod, row, lift, duration }) {
  const from = { left: disk.style.left, bottom: disk.style.bottom };
  const to = { left: `${(rod * 2 + 1) * (50 / 3)}%`, bottom: `${row * diskHeight}px` };
  Object.assign(disk.style, to);
  for (const animation of disk.getAnimations()) animation.cancel();
  if (duration === 0 || (from.left === disk.style.left && from.bottom === to.bottom)) return;
  const air = { bottom: `${(row + lift) * diskHeight}px` };
  const flight =
    from.left === disk.style.left
      ? []
      : [
          { ...from, ...air },
          { ...to, ...air },
        ];
  disk.animate([from, ...flight, to], { duration, easing: "ease-in-out" });
}

const disks = makeDisks();
const viewport = byId("viewport");

/** @type {(position: number, duration: number) => void} */
function draw(position, duration) {
  const { stage, rods, total } = stateAt(position);
  rods.forEach((names, rod) => {
    const lift = diskCount + HEADROOM - names.length;
    names.forEach((name, row) => {
      const disk = disks.get(name);
      if (disk) place(disk, { rod, row, lift, duration });
    });
  });
  write({ ...tower.steps[stage.step], total, caption: position ? stage.caption : words.start });
  // A tall tower scrolls, so keep the last landing in sight.
  const landing = rods[position ? stage.to - 1 : 0].length * diskHeight;
  viewport.scrollTop = viewport.scrollHeight - landing - viewport.clientHeight / 2;
}

const board = byId("board");
board.style.height = `${(diskCount + HEADROOM) * diskHeight}px`;
board.style.setProperty("--disk-height", `${diskHeight}px`);
board.append(...disks.values());

/** @type {(count: number) => number} The position once `count` layers are settled. */
const afterLayers = (count) =>
  afterStages(firstIndex(stages.length, (index) => stages[index].step >= count));

const tracks = [
  { id: "move", label: words.move, steps: afterStages(stages.length), position: Number },
  { id: "pass", label: words.pass, steps: stages.length, position: afterStages },
  { id: "layer", label: words.layer, steps: layers.length, position: afterLayers },
];
startPlayer(tracks.slice(tower.everyMove ? 0 : 1), draw);
