// The left of the page: the problem, its files and its options.

import { byId, complain, fill, find, show } from "./dom.js";
import { Editor } from "./editor.js";
import { act, openProblem, refresh, turnTo } from "./server.js";

/**
 * @typedef {object} Files
 * @property {Record<string, import("./server.js").File>} files By slot.
 * @property {boolean} picked Whether the solution is a file of the student's own editor.
 * @property {Record<string, string | number | boolean | null>} options
 */

/**
 * @typedef {object} Reading
 * @property {string} title
 * @property {string | null} draft The format that was read or guessed.
 * @property {number | null} faultyLine
 * @property {string} prompt
 * @property {boolean} lacksStatement
 * @property {boolean} takesFormat
 * @property {boolean} takesReference
 * @property {boolean} needsChecker
 */

const editors = ["solution", "reference", "checker", "format"].map((slot) => new Editor(slot));
const [solution, , checker, format] = editors;
const statement = find("statement", HTMLTextAreaElement);
const statementPart = find("statement-part", HTMLDetailsElement);
const options = find("options", HTMLFormElement);
const fields = /** @type {HTMLInputElement[]} */ ([...options.elements]);
let choosing = Promise.resolve(true);
const untitled = byId("title").textContent;
/** The elements that the server fills for a problem. */
const FILLED =
  "facts sheet problem-fault format-fault reference-fault agreement inputs kept outcome";

/** @type {() => boolean} */
export const hasUnsavedText = () => editors.some((editor) => editor.isDirty);

/** @type {() => Promise<boolean>} Whether all could be saved. */
export async function saveAll() {
  // An option is taken when its field is left.
  for (const field of fields) field.blur();
  return (await Promise.all([choosing, ...editors.map((editor) => editor.save())])).every(Boolean);
}

/**
 * Turns the page to a problem, or with no name to a new one.
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function open(name) {
  // What is pasted before there is a problem waits for one. Nothing else is left behind unsaved.
  const isLeaving = openProblem() !== "";
  if (isLeaving && !(await saveAll())) name = openProblem();
  else {
    for (const editor of isLeaving ? editors : []) editor.clear();
    for (const id of FILLED.split(" ")) fill(id, "");
    turnTo(name);
    showBlank(name !== "");
    saveAll();
  }
  const hash = name && `#${encodeURIComponent(name)}`;
  if (location.hash !== hash)
    history.pushState(null, "", hash || location.pathname + location.search);
  find("language", HTMLAnchorElement).hash = hash;
}

/** @type {(isOpen: boolean) => void} */
function showBlank(isOpen) {
  complain();
  byId("title").textContent = untitled;
  document.title = "whywa";
  [statement.value, statementPart.open, solution.box.readOnly] = ["", !isOpen, false];
  statementPart.firstElementChild?.toggleAttribute("hidden", !isOpen);
  find("understood", HTMLDetailsElement).open = true;
  show({ picker: !isOpen, understood: isOpen, "sheet-part": isOpen, "options-part": isOpen });
  show({ sources: isOpen, "statement-part": true, "reference-part": true });
  show({ read: false, copy: false, "prompt-part": false, picked: false, outdated: false });
}

/** @type {(news: Files) => void} */
export function showFiles({ files, picked, options: chosen }) {
  for (const editor of editors) editor.follow(files[editor.slot]);
  solution.box.readOnly = picked && !solution.isDirty;
  show({ picked, "solution-ending": !picked });
  for (const field of fields.filter((field) => field !== document.activeElement)) {
    if (field.type === "checkbox") field.checked = Boolean(chosen[field.name]);
    else field.value = String(chosen[field.name] ?? "");
  }
}

/** @type {(news: Reading) => void} */
export function showReading(reading) {
  const { title, draft, faultyLine, prompt, lacksStatement, takesFormat, takesReference } = reading;
  if (!title) return;
  byId("title").textContent = title;
  document.title = `${title} · whywa`;
  format.offer(draft ?? "");
  format.box.style.setProperty("--faulty-line", String(faultyLine ?? -1));
  format.box.ariaInvalid = String(faultyLine !== null);
  find("prompt", HTMLTextAreaElement).value = prompt;
  show({ "format-part": takesFormat, "reference-part": takesReference });
  show({ copy: prompt, "prompt-part": prompt, "statement-part": takesFormat || takesReference });
  statementPart.open ||= lacksStatement;
  find("checker-part", HTMLDetailsElement).open ||= reading.needsChecker || !!checker.box.value;
  find("understood", HTMLDetailsElement).open ||= byId("format-fault").hasChildNodes();
}

/**
 * Has whywa do something, and goes on to the code if that opens a problem.
 * @param {string} action
 * @param {object} details
 * @returns {Promise<boolean>} Whether it was done.
 */
async function attempt(action, details) {
  const { error, problem } = await act(action, details);
  if (problem) {
    await open(problem);
    solution.box.focus({ preventScroll: true });
  }
  complain(error);
  return !error;
}

/** @type {(text: string, html: string) => Promise<void>} */
async function readStatement(text, html) {
  const isRead = await attempt("paste", { text, html });
  [statement.value, statementPart.open] = isRead ? ["", false] : [text, true];
  show({ read: !isRead });
}

statement.addEventListener("paste", (event) => {
  // A paste into a text that is there already adds to it.
  if (
    !event.clipboardData ||
    statement.selectionEnd - statement.selectionStart < statement.value.length
  )
    return;
  event.preventDefault();
  readStatement(
    event.clipboardData.getData("text/plain"),
    event.clipboardData.getData("text/html"),
  );
});
statement.addEventListener("input", () => show({ read: statement.value }));
byId("read").addEventListener("click", () => readStatement(statement.value, ""));

const query = find("query", HTMLInputElement);
let searched = Promise.resolve();
query.addEventListener("input", () => {
  const asked = query.value;
  searched = act("search", { query: asked }).then(({ html }) => {
    if (query.value === asked) fill("found", html ?? "");
  });
});
query.addEventListener("keydown", async ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing) return;
  await searched;
  byId("found").querySelector("button")?.click();
});

document.addEventListener("click", ({ target }) => {
  const { problem, adopt, forget } =
    (target instanceof Element && target.closest("button")?.dataset) || {};
  if (problem !== undefined)
    open(problem).then(() => (problem ? byId("result") : statement).focus({ preventScroll: true }));
  if (adopt) attempt("adopt", { id: adopt });
  if (forget)
    attempt("forget", { test: forget }).then(() =>
      byId("options-part").querySelector("summary")?.focus(),
    );
});

const sources = find("sources", HTMLSelectElement);
sources.addEventListener("change", async () => {
  const { value } = sources;
  if (await solution.save()) await attempt("pick", { solution: value });
  refresh("files");
});

options.addEventListener("submit", (event) => event.preventDefault());
options.addEventListener("change", () => {
  if (!options.reportValidity()) return;
  const chosen = fields.map(({ name, type, value, checked }) => {
    if (type === "checkbox") return [name, checked];
    return [name, value === "" ? null : type === "number" ? Number(value) : value];
  });
  choosing = attempt("choose", { options: Object.fromEntries(chosen) }).then(() => true);
});

byId("format-reset").addEventListener("click", async () => {
  await format.replace("");
  byId("understood").querySelector("summary")?.focus();
});

const copy = byId("copy");
const copyLabel = copy.textContent;
copy.addEventListener("blur", () => copy.replaceChildren(copyLabel ?? ""));
copy.addEventListener("click", () => {
  const prompt = find("prompt", HTMLTextAreaElement);
  const select = () => {
    find("prompt-part", HTMLDetailsElement).open = true;
    prompt.select();
  };
  navigator.clipboard
    .writeText(prompt.value)
    .then(() => copy.replaceChildren(copy.dataset.done ?? ""), select);
});
