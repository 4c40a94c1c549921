// Finding the page's elements, and changing them.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(id, HTMLElement);

/** @type {Map<string, string>} */
const contents = new Map();

/**
 * Puts the server's HTML into an element. One that stays the same keeps its focus and its state.
 * @param {string} id
 * @param {string} html
 * @returns {void}
 */
export function fill(id, html) {
  if (contents.get(id) !== html) byId(id).innerHTML = html;
  contents.set(id, html);
}

/** @type {(shown: Record<string, unknown>) => void} Shows or hides each element, by its id. */
export function show(shown) {
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
}

/** @type {(message?: string) => void} Says what went wrong, or with no message, nothing. */
export function complain(message) {
  byId("trouble").textContent = message ?? "";
}
