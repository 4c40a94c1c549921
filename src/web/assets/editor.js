// A box of text that is a file: it saves itself, and follows the file's changes.

import { byId, find } from "./dom.js";
import { act, openProblem, refresh } from "./server.js";

/** @typedef {import("./server.js").File} File */

/** Milliseconds without a key after which the text is saved. */
const QUIET = 400;
/** @type {File} */
const NO_FILE = { name: "", text: "", version: "" };

export class Editor {
  #file = NO_FILE;
  /** Whether the box holds something that the file does not. */
  isDirty = false;
  /** What it shows while there is no file. */
  #draft = "";
  /** Whether the text was begun in this box, so that whywa tells its language until the student does. */
  #isNew = false;
  /** Whether all of the text came with the last paste. Only then may it be a chatbot's reply. */
  #isPasted = false;
  #timer = 0;
  #saving = Promise.resolve(true);

  /** @param {string} slot */
  constructor(slot) {
    this.slot = slot;
    this.box = find(slot, HTMLTextAreaElement);
    this.trouble = byId(`${slot}-trouble`);
    this.menu = /** @type {HTMLSelectElement | null} */ (document.getElementById(`${slot}-ending`));
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.box;
      const replacesAll = selectionEnd - selectionStart >= value.trim().length;
      this.#isNew ||= replacesAll;
      this.#isPasted = replacesAll && inputType === "insertFromPaste";
    });
    this.box.addEventListener("input", () => {
      if (this.#isPasted) requestAnimationFrame(() => this.box.scrollTo(0, 0));
      this.#changed(this.#isPasted ? 0 : QUIET);
    });
    this.box.addEventListener("blur", () => this.save().then(() => this.#showFile()));
    this.menu?.addEventListener("change", () => {
      this.#isNew = false;
      this.#changed(0);
    });
    this.trouble.querySelector("button")?.addEventListener("click", () => {
      this.clear();
      refresh("files");
      this.box.focus();
    });
  }

  /** @type {(file: File) => void} */
  follow(file) {
    if (this.isDirty || file.version === this.#file.version) return;
    [this.#file, this.#isNew] = [file, false];
    this.#showFile();
  }

  /** @type {(draft: string) => void} */
  offer(draft) {
    const isEmptied = document.activeElement === this.box && !this.box.value;
    this.#draft = draft;
    if (!isEmptied) this.#showFile();
  }

  /** @type {(text: string) => Promise<boolean>} */
  replace(text) {
    this.box.value = text;
    this.isDirty = true;
    return this.save();
  }

  /** @type {() => void} Forgets its text and its file. */
  clear() {
    [this.#file, this.#draft, this.isDirty, this.trouble.hidden] = [NO_FILE, "", false, true];
    this.#showFile();
  }

  /** @type {() => Promise<boolean>} Whether the file then holds what the box does. */
  save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(() => !this.isDirty || this.#write());
    return this.#saving;
  }

  /** @type {(delay: number) => void} */
  #changed(delay) {
    this.isDirty = true;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), delay);
  }

  /** @type {() => Promise<boolean>} */
  async #write() {
    if (!openProblem()) return false;
    const [text, { version }] = [this.box.value, this.#file];
    const ending = this.#isNew || !version ? null : this.menu?.value || null;
    const { slot } = this;
    const { file, error } = await act("save", {
      slot,
      text,
      version,
      ending,
      pasted: this.#isPasted,
    });
    this.trouble.children[0].textContent = error ?? "";
    this.trouble.hidden = !error;
    if (!file) return false;
    [this.#file, this.isDirty] = [file, this.box.value !== text];
    this.#showName();
    if (file.version) this.#showFile();
    refresh("files");
    return !this.isDirty || this.#write();
  }

  /** @type {() => void} */
  #showFile() {
    if (this.isDirty) return;
    const text = this.#file.version ? this.#file.text : this.#draft;
    if (this.box.value !== text) this.box.value = text;
    this.#showName();
  }

  /** @type {() => void} */
  #showName() {
    const { name } = this.#file;
    byId(`${this.slot}-name`).textContent = name;
    byId(`${this.slot}-file`).hidden = !name;
    if (this.menu) this.menu.value = name.split(".").at(-1) ?? "";
  }
}
