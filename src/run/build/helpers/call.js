// Calls a solution that is a function: node call.js SCRIPT. Its orders are described in
// build/caller.rs.

const fs = require("node:fs");
const vm = require("node:vm");

const MOST_NODES = 1_000_000;

class ListNode {
  /** @param {number} val @param {ListNode | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {number} val @param {TreeNode | null} left @param {TreeNode | null} right */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** @param {unknown} value @param {string} kind @returns {unknown} */
function made(value, kind) {
  if (!Array.isArray(value) || !kind.includes("Node")) return value;
  if (kind.endsWith("[]")) return value.map((item) => made(item, kind.slice(0, -2)));
  if (kind === "ListNode") return value.reduceRight((next, item) => new ListNode(item, next), null);
  const nodes = value.map((item) => (item === null ? null : new TreeNode(item)));
  let next = 1;
  for (const node of nodes) {
    if (node) [node.left, node.right] = [nodes[next++] ?? null, nodes[next++] ?? null];
  }
  return nodes[0] ?? null;
}

/** @param {ListNode | TreeNode} first @returns {(number | null)[]} */
function valuesFrom(first) {
  /** @type {(ListNode | TreeNode | null)[]} */
  const nodes = [first];
  for (const node of nodes) {
    if (nodes.length > MOST_NODES) throw new Error("the nodes of the result form a cycle");
    if (node) nodes.push(...("next" in node ? [node.next] : [node.left, node.right]));
  }
  while (!nodes.at(-1)) nodes.pop();
  return nodes.map((node) => node?.val ?? null);
}

/** @param {unknown} value @param {string} kind @returns {string} */
function json(value, kind) {
  if (kind === "bool") return String(Boolean(value));
  if (value === null || value === undefined) return kind.endsWith("Node") ? "[]" : "null";
  if (typeof value !== "object") {
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }
  if ("val" in value) return JSON.stringify(valuesFrom(/** @type {ListNode} */ (value)));
  if (!(Symbol.iterator in value)) return JSON.stringify(value);
  const items = Array.from(/** @type {Iterable<unknown>} */ (value));
  return `[${items.map((item) => json(item, kind.slice(0, -2)))}]`;
}

const [name, changed, resultKind, ...kinds] = String(process.env.WHYWA_CALL).split(" ");
const filename = process.argv[2];
Object.assign(globalThis, { ListNode, TreeNode, require, module: { exports: {} } });
const solution = vm.runInThisContext(`${fs.readFileSync(filename)}\n;${name}`, { filename });

const lines = String(fs.readFileSync(0)).split("\n");
const values = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
const given = values.map((value, place) => made(value, kinds[place]));
const result = solution(...given);
const place = Number(changed);
const isUntyped = resultKind === "any" && result === undefined && name !== "solution";
const isInPlace = place >= 0 && (resultKind === "void" || isUntyped);
console.log(`\x1d${isInPlace ? json(given[place], kinds[place]) : json(result, resultKind)}`);
