// A student at the page of `whywa open`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { newTab } from "./support.mjs";

/** A problem whose answer is its input, with a solution that is wrong for 7. */
export const ECHO = {
  "echo/format.txt": "N\n1 <= N <= 9\n",
  "echo/reference.py": "print(int(input()))\n",
  "echo/mine.py": "n = int(input())\nprint(n + (n == 7))\n",
};

export class Whywa {
  /** It serves a new folder that holds these files. */
  constructor(files) {
    this.folder = mkdtempSync("student-");
    for (const [name, text] of Object.entries(files)) this.write(name, text);
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  async start(...options) {
    const words = ["open", this.folder, "--no-browser", "--companion-port", "0", ...options];
    this.process = spawn("whywa", words, { stdio: ["ignore", "pipe", "pipe"] });
    [this.address] = await once(createInterface(this.process.stdout), "line");
    for await (const line of createInterface(this.process.stderr)) {
      this.companion = line.match(/Companion\D*(\d+)/)?.[1];
      if (this.companion) break;
    }
  }

  async stop() {
    if (this.process.kill("SIGINT")) await once(this.process, "exit");
  }
}

/** Runs `work` on the page, which must log nothing and ask for nothing from elsewhere. */
export async function withWhywa(files, options, work) {
  const whywa = new Whywa(files);
  await whywa.start(...(options.words ?? []));
  const { page, trouble } = await newTab(options, /^(data:|http:\/\/127\.0\.0\.1:)/);
  page.setDefaultTimeout(120_000);
  try {
    await page.goto(whywa.address + (options.at ?? ""));
    await work(page, whywa, trouble);
    assert.deepEqual(trouble, []);
  } finally {
    await page.close();
    await whywa.stop();
  }
}

/** Puppeteer would take what lies under the bar at the bottom for being in view. */
export async function click(page, selector) {
  const part = await page.waitForSelector(selector, { visible: true });
  await part.evaluate((own) => own.scrollIntoView({ block: "center" }));
  await part.click();
}

export async function press(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Selects all of another page and copies it, as a student does on a judge's. */
export async function copyPage(page, html, box) {
  const other = await page.browser().newPage();
  await other.goto(`data:text/html;charset=utf-8,${encodeURIComponent(html)}`);
  if (box) await other.focus(box);
  await press(other, "a");
  await press(other, "c");
  await other.close();
  await page.bringToFront();
}

/** Through the real clipboard, over all that the box holds. */
export async function paste(page, box, text) {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await copyPage(page, `<textarea>${escaped}</textarea>`, "textarea");
  if (box) await page.focus(box);
  await press(page, "a");
  await press(page, "v");
}

/** Waits until an element that is in view has these words, as its text or its value. */
export const says = (page, selector, words) =>
  page
    .waitForFunction(
      (selector, words) =>
        [...document.querySelectorAll(selector)].some(
          (part) =>
            part.checkVisibility() &&
            (part.matches("textarea") ? part.value : part.textContent).includes(words),
        ),
      { polling: 20 },
      selector,
      words,
    )
    .catch(async () => assert.fail(`no "${words}" in ${selector}:\n${await visibleText(page)}`));

// biome-ignore lint/performance/useDomNodeTextContent: only what is in view counts.
export const visibleText = (page) => page.$eval("body", (body) => body.innerText);

/** Waits until the result has these words, and nothing more is to come. */
export async function ends(page, words) {
  await says(page, "body:not(.running) #outcome:not(.outdated)", words);
}

export async function run(page, words) {
  await says(page, "#solution-name", ".");
  await page.click("#run");
  await ends(page, words);
}
