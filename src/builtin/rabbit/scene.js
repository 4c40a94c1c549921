export {};

const { byId, fill, sceneData, write } = player;

/** @typedef {{row: number, column: number}} Cell Both count from 1. */

/**
 * @typedef {object} Walk
 * @property {string} size
 * @property {string} jumps
 * @property {[number, number, string][]} checkpoints Row, column and total, every `spacing` jumps.
 * @property {number} spacing
 * @property {Record<string, string>} words
 */

const walk = /** @type {Walk} */ (sceneData());
const { jumps, words } = walk;
/** Inexact past 2^53, but then so far from any cell in reach that comparisons still hold. */
const size = Number(walk.size);
const TRAIL_LENGTH = 300;
const MAX_INT = 2n ** 31n - 1n;
const BUNNY = "M-3-2C-8-14-2-16-1-3H1C2-16 8-14 3-2A6 5.2 0 1 1-3-2Z";
/** @type {Record<string, [number, number]>} */
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** @type {(cell: Cell, letter: string, sign: number) => Cell} */
const jumped = ({ row, column }, letter, sign) => ({
  row: row + sign * STEPS[letter][0],
  column: column + sign * STEPS[letter][1],
});

/**
 * The cell's value, and the terms of its formula.
 * @param {Cell} cell
 * @returns {{diagonal: number, down: boolean, along: number, half: string, value: bigint}}
 */
function lookUp({ row, column }) {
  const diagonal = row + column - 1;
  const down = diagonal % 2 === 0;
  const along = down ? row : column;
  const past = Math.max(0, diagonal - size);
  const half = ["upper", "longest", "lower"][Math.sign(diagonal - size) + 1];
  const value = (BigInt(diagonal) * BigInt(diagonal - 1)) / 2n + BigInt(along) - BigInt(past) ** 2n;
  return { diagonal, down, along, half, value };
}

/** @type {(position: number) => {cell: Cell, total: bigint}} */
function stateAt(position) {
  const checkpoint = Math.floor(position / walk.spacing);
  const [row, column, sum] = walk.checkpoints[checkpoint];
  let [cell, total] = [{ row, column }, BigInt(sum)];
  for (const letter of jumps.slice(checkpoint * walk.spacing, position)) {
    cell = jumped(cell, letter, 1);
    total += lookUp(cell).value;
  }
  return { cell, total };
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function add(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/** @type {(visit: (cell: Cell, position: number) => void) => void} */
function walkThrough(visit) {
  let cell = { row: 1, column: 1 };
  for (let position = 1; position <= jumps.length; position++) {
    cell = jumped(cell, jumps[position - 1], 1);
    visit(cell, position);
  }
}

/** The side of a square from the first cell that holds the whole path. */
let reach = Math.min(size, 9);
walkThrough(({ row, column }) => {
  reach = Math.min(size, Math.max(reach, row + 1, column + 1));
});

/** @type {(cell: Cell) => [number, number]} Its place on the map, in hundredths. */
const onMap = ({ row, column }) => [((column - 0.5) / reach) * 100, ((row - 0.5) / reach) * 100];

/**
 * The path on the map: each stroke once, with the position at which it is first drawn. Every jump
 * counts, as a walk can come back to one cell at each of any evenly spaced positions.
 * @type {Map<string, number>}
 */
const strokes = new Map();
let pen = onMap({ row: 1, column: 1 }).map(Math.round);
walkThrough((cell, position) => {
  const next = onMap(cell).map(Math.round);
  if (next[0] === pen[0] && next[1] === pen[1]) return;
  const stroke = `M${pen}L${next}`;
  if (!strokes.has(stroke)) strokes.set(stroke, position);
  pen = next;
});

/** The numbered part of the matrix: its first row and column, and its side. */
const view = { row: 1, column: 1, side: 0 };

/** @type {(cell: Cell, width: number) => void} Moves the view only as far as it must. */
function followRabbit(cell, width) {
  const digits = String(lookUp({ row: cell.row + 12, column: cell.column + 12 }).value).length;
  const fitting = Math.floor(width / (Math.min(digits, String(size * size).length) * 8.5 + 14));
  view.side =
    size <= Math.min(fitting, 14) ? size : Math.min(size, Math.max(3, Math.min(fitting, 9)));
  for (const axis of /** @type {const} */ (["row", "column"])) {
    const near = Math.min(Math.max(view[axis], cell[axis] - view.side + 2), cell[axis] - 1);
    view[axis] = Math.max(1, Math.min(near, size - view.side + 1));
  }
}

/** @type {(cell: Cell, position: number) => Cell[]} The latest cells, this one first. */
function trailTo(cell, position) {
  const trail = [cell];
  for (let jump = position; jump > Math.max(0, position - TRAIL_LENGTH); jump--) {
    trail.push(jumped(trail[trail.length - 1], jumps[jump - 1], -1));
  }
  return trail;
}

/** @type {(cell: Cell) => Cell} The cell with the next value, or this one if it is the last. */
function successor(cell) {
  const { row, column } = cell;
  const turn = lookUp(cell).down ? 1 : -1;
  const choices = [
    { row: row + turn, column: column - turn },
    { row: row + 1, column },
    { row, column: column + 1 },
  ];
  const inside = choices.filter((next) => Object.values(next).every((at) => at >= 1 && at <= size));
  return inside.find((next) => lookUp(next).value === lookUp(cell).value + 1n) ?? cell;
}

/** @type {(cell: Cell, motion: Motion) => void} */
function drawWindow(cell, { from, to, duration }) {
  const svg = byId("window");
  const width = svg.getBoundingClientRect().width;
  followRabbit(cell, width);
  const step = width / view.side;
  /** @type {(cell: Cell) => [number, number]} */
  const centre = ({ row, column }) => [
    (column - view.column + 0.5) * step,
    (row - view.row + 0.5) * step,
  ];

  svg.replaceChildren();
  const [squares, outlined, lines, labels] = [0, 1, 2, 3].map(() => add(svg, "g", {}));
  const hatch = add(svg, "pattern", {
    id: "hatch",
    width: 7,
    height: 7,
    patternUnits: "userSpaceOnUse",
  });
  add(hatch, "path", { d: "M0 0l7 7" });
  const trail = trailTo(cell, to);
  // One cell more on each side, for the zig-zag that comes into the view from there.
  for (let row = Math.max(1, view.row - 1); row <= Math.min(size, view.row + view.side); row++) {
    for (
      let column = Math.max(1, view.column - 1);
      column <= Math.min(size, view.column + view.side);
      column++
    ) {
      const { half, value } = lookUp({ row, column });
      const [x, y] = centre({ row, column });
      const square = { x: x - step / 2, y: y - step / 2, width: step, height: step };
      // The longest diagonal goes on top, so that its outline stays whole.
      add(half === "longest" ? outlined : squares, "rect", { ...square, class: half });
      if (half === "lower") add(squares, "rect", { ...square, fill: "url(#hatch)" });
      add(lines, "path", {
        class: "zigzag",
        d: `M${x},${y}L${centre(successor({ row, column }))}`,
      });
      const fontSize = Math.min(step * 0.3, (step * 1.3) / String(value).length, 26);
      const current = row === cell.row && column === cell.column;
      const label = add(labels, "text", {
        x,
        y,
        "font-size": fontSize,
        class: current ? `${half} current` : half,
      });
      label.textContent = String(value);
    }
  }
  // The rabbit and its trail keep to the cells' top left, clear of the numbers.
  const aside = `translate(${-step * 0.3} ${-step * 0.25})`;
  const points = trail.map(centre).join(" ");
  add(lines, "polyline", { class: "trail", points, transform: aside, "stroke-width": step * 0.1 });

  const rabbit = add(svg, "g", { id: "rabbit" });
  add(rabbit, "rect", {
    x: 2 - step / 2,
    y: 2 - step / 2,
    width: step - 4,
    height: step - 4,
    rx: step / 8,
  });
  add(rabbit, "path", { d: BUNNY, transform: `${aside} scale(${step / 65})` });
  /** @type {(cell: Cell) => {translate: string}} */
  const at = (cell) => ({ translate: `${centre(cell).join("px ")}px` });
  Object.assign(rabbit.style, at(cell));
  if (duration && Math.abs(to - from) === 1) {
    rabbit.animate([at(stateAt(from).cell), at(cell)], { duration: duration / 2 });
  }
}

/** @type {(cell: Cell, position: number) => void} */
function drawOverview(cell, position) {
  byId("overview-frame").hidden = view.side === size;
  const svg = byId("overview");
  const done = [...strokes].filter(([, first]) => first <= position).map(([stroke]) => stroke);
  const longest = Math.min(200, (size / reach) * 100);
  const [x, y] = onMap(cell);

  svg.setAttribute("viewBox", "-4 -4 108 108");
  svg.replaceChildren();
  const matrix = add(svg, "svg", { width: 100, height: 100 });
  add(matrix, "rect", { class: "upper", width: 100, height: 100 });
  add(matrix, "path", { class: "lower", d: `M0 ${longest}L${longest} 0V${longest}Z` });
  add(svg, "path", { class: "ahead", d: [...strokes.keys()].join("") });
  add(svg, "path", { class: "behind", d: done.join("") });
  add(svg, "circle", { cx: x, cy: y, r: 3 });
  write({ extent: `${reach} × ${reach}` });
}

/** @type {(motion: Motion) => string} */
function caption({ from, to }) {
  if (from === to) return words.start;
  const [first, last] = [Math.min(from, to) + 1, Math.max(from, to)];
  const gaps = { first, last, letter: jumps[last - 1] };
  const made = fill(first === last ? words.jump : words.jumps, gaps);
  return from < to ? made : fill(words.takenBack, { jumps: made });
}

/** @type {(motion: Motion) => void} */
function draw(motion) {
  const { cell, total } = stateAt(motion.to);
  const { diagonal, down, along, half, value } = lookUp(cell);
  const outside = `max(0, ${diagonal} − ${walk.size})²`;
  write({
    ...cell,
    total,
    value,
    diagonal,
    caption: caption(motion),
    direction: `${words[down ? "down" : "up"]} · ${words[half]}`,
    formula: `${diagonal} × ${diagonal - 1} / 2 + ${along} − ${outside} = ${value}`,
    large: total > MAX_INT ? words.large : "",
  });
  drawWindow(cell, motion);
  drawOverview(cell, motion.to);
}

const tracks = Object.entries({ one: 1, hundred: 100, tenThousand: 10_000 })
  .filter(([, stride]) => stride === 1 || stride < jumps.length)
  .map(([id, stride]) => ({
    id,
    label: words[id],
    steps: Math.ceil(jumps.length / stride),
    position: (/** @type {number} */ step) => Math.min(step * stride, jumps.length),
  }));
player.start(tracks, draw);
