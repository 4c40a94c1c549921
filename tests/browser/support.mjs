// Opens pages in the browser that BROWSER names: Chromium, or Firefox through WebDriver BiDi.
// `cargo test -- --ignored the_pages_play` runs the tests with `whywa` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const TOWERS = ["2 R1 B3", "3 G1 B2 R3", "5 G2 R3 R2 G3 B3", "2 R2 B1"];
export const LARGEST_TOWER = `25 R23 ${"G1 ".repeat(21)} B2 B2 B2`;
export const WALKS = ["6 8 DDRRUULL", "3 8 DDRRUULL", "6 10 RRRRRDDDDD", "1 0"];
export const LARGEST_WALK = `100000 300000 ${"R".repeat(99999)}${"D".repeat(99999)}${"LR".repeat(50001)}`;

/** A user's settings: Chromium's flag for each, and Firefox's preference. */
const SETTINGS = {
  still: ["--force-prefers-reduced-motion", { "ui.prefersReducedMotion": 1 }],
  moving: ["--force-prefers-no-reduced-motion", { "ui.prefersReducedMotion": 0 }],
  dark: ["--force-dark-mode", { "ui.systemUsesDarkTheme": 1 }],
  forcedColours: ["--force-high-contrast", { "browser.display.document_color_use": 2 }],
  noScripts: ["--blink-settings=scriptEnabled=false"],
};
const name = process.env.BROWSER ?? "chromium";
export const IN_FIREFOX = name.includes("firefox");
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/** Puppeteer's defaults turn off updates and telemetry; these close what is left of the network. */
function launch(setting) {
  const [flag, preference] = SETTINGS[setting];
  const executablePath = execFileSync("which", [name]).toString().trim();
  const common = { executablePath, timeout: 180_000 };
  if (IN_FIREFOX) {
    const extraPrefsFirefox = { ...preference, "network.dns.disabled": true };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = [flag, "--disable-component-update", rules];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ ...common, args });
}

export const whywa = (command, input) =>
  execFileSync("whywa", command.split(" "), {
    input,
    maxBuffer: 1 << 28,
    stdio: "pipe",
  }).toString();

/** A new tab, and what it logs, throws or asks for beyond the addresses that are `allowed`. */
export async function newTab(options, allowed = /^(file|data):/) {
  const { setting = "still", width = 1280, height = 800 } = options;
  if (!browsers.has(setting)) browsers.set(setting, await launch(setting));
  const page = await browsers.get(setting).newPage();
  page.setDefaultTimeout(180_000);
  await page.setViewport({ width, height });
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => allowed.test(request.url()) || trouble.push(request.url()));
  return { page, trouble };
}

export const fileAddress = (path) => pathToFileURL(resolve(path)).href;

/** Runs `work` on the input's page, which must log nothing and ask for nothing. */
export async function withPage(problem, input, options, work) {
  whywa(`explain ${problem} --html page.html --lang ${options.lang ?? "en"}`, input);
  const { page, trouble } = await newTab(options);
  await page.goto(fileAddress("page.html"));
  await work(page, JSON.parse(whywa(`explain ${problem} --json`, input)));
  await page.close();
  assert.deepEqual(trouble, []);
}

export const text = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);

export const scrub = (page, step) =>
  page.$eval(
    "#scrub",
    (slider, step) => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    },
    step,
  );

/** Where each element that matches is on the screen. */
export const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((element) => element.getBoundingClientRect().toJSON()));

export async function assertOnScreen(page, selector) {
  const { width, height } = page.viewport();
  const found = await boxes(page, selector);
  assert.ok(found.length > 0, selector);
  for (const box of found) {
    const inside = box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height;
    assert.ok(inside && box.width > 0 && box.height > 0, `${selector}: ${JSON.stringify(box)}`);
  }
}
