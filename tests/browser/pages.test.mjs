// Works the pages' controls in Chromium, and compares the screen with what `whywa` prints.
// `cargo test -- --ignored browser` runs it, with `whywa` on the PATH, in a scratch folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

const whywa = (command, input) =>
  execFileSync("whywa", command.split(" "), {
    input,
    maxBuffer: 1 << 28,
    stdio: "pipe",
  }).toString();

/** Runs `work` on the input's page, which must log nothing and ask for nothing. */
async function withPage(problem, input, { lang = "en", ...options }, work) {
  whywa(`explain ${problem} --html page.html --lang ${lang}`, input);
  const url = pathToFileURL(resolve("page.html")).href;
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  await work(page, JSON.parse(whywa(`explain ${problem} --json`, input)));
  await page.close();
  assert.deepEqual(trouble, []);
}

const text = (page, id) => page.locator(`#${id}`).textContent();
const scrub = (page, step) => page.locator("#scrub").fill(String(step));

/** The rods as `whywa hanoi state` prints them, read from where the disks are drawn. */
const rodsOnScreen = (page) =>
  page.evaluate(() => {
    const middle = (element) => element.getBoundingClientRect().x + element.offsetWidth / 2;
    const disks = [...document.querySelectorAll(".disk")].sort((a, b) => b.offsetTop - a.offsetTop);
    const line = (rod, index) => {
      const own = disks.filter((disk) => Math.abs(middle(disk) - middle(rod)) < 3);
      return `${index + 1}:${own.map((disk) => disk.textContent.slice(1)).join("")}\n`;
    };
    return [...document.querySelectorAll(".rod")].map(line).join("");
  });

async function assertTower(page, input, made) {
  assert.equal(await text(page, "total"), String(made));
  assert.equal(await rodsOnScreen(page), whywa(`hanoi state --after ${made}`, input));
}

async function assertVisit(page, { row, column, value, total }) {
  const shown = await Promise.all(["row", "column", "value", "total"].map((id) => text(page, id)));
  assert.deepEqual(shown, [row, column, value, total].map(String));
  assert.ok((await text(page, "formula")).endsWith(`= ${value}`));
  const number = page.locator("#window .current");
  assert.equal(await number.textContent(), value);
  const [inner, outer, window] = await Promise.all(
    [number, page.locator("#rabbit rect"), page.locator("#window")].map((part) =>
      part.boundingBox(),
    ),
  );
  for (const box of [outer, window]) {
    const [x, y] = [inner.x + inner.width / 2 - box.x, inner.y + inner.height / 2 - box.y];
    assert.ok(
      x > 0 && x < box.width && y > 0 && y < box.height,
      "the rabbit is on its cell, in view",
    );
  }
}

const TOWERS = ["2 R1 B3", "3 G1 B2 R3", "5 G2 R3 R2 G3 B3", "2 R2 B1"];
const LARGEST_TOWER = `25 R23 ${"G1 ".repeat(21)} B2 B2 B2`;
const WALKS = ["6 8 DDRRUULL", "3 8 DDRRUULL", "6 10 RRRRRDDDDD", "1 0"];
const LARGEST_WALK = `100000 300000 ${"R".repeat(99999)}${"D".repeat(99999)}${"LR".repeat(50001)}`;

test("a small tower plays move by move, and layer by layer", async () => {
  for (const input of TOWERS) {
    await withPage("hanoi", input, {}, async (page, { answer, steps }) => {
      for (let made = 0; made <= Number(answer); made++) {
        await assertTower(page, input, made);
        await page.keyboard.press("ArrowRight");
      }
      await page.click("#back");
      await assertTower(page, input, answer - 1);
      await page.click("#first");
      await page.selectOption("#track", "layer");
      for (const { layer, passes, total } of steps) {
        await page.click("#forward");
        await assertTower(page, input, total);
        assert.match(await text(page, "title"), new RegExp(`^Layer ${layer}:`));
        assert.match(await text(page, "reason"), passes === 1 ? /one pass\.$/ : /two passes\.$/);
        assert.equal(await page.locator("#exception").isVisible(), input === "2 R2 B1");
      }
    });
  }
});

test("a large tower steps by pass and by layer, exactly, and says so", async () => {
  for (const input of [LARGEST_TOWER, `64 ${"R2 ".repeat(64)}`]) {
    await withPage("hanoi", input, { lang: "ko" }, async (page, { answer, steps }) => {
      assert.ok(await page.locator("#coarse").isVisible());
      for (let pass = 0; pass < 12; pass++) {
        await page.click("#forward");
        await assertTower(page, input, await text(page, "total"));
      }
      await page.keyboard.press("End");
      await assertTower(page, input, answer);
      await page.selectOption("#track", "layer");
      for (const settled of [1, 2, 17, steps.length - 1]) {
        await scrub(page, settled);
        await assertTower(page, input, steps[settled - 1].total);
      }
    });
  }
});

test("a short walk plays jump by jump, both ways", async () => {
  for (const input of WALKS) {
    await withPage("rabbit", input, {}, async (page, { steps }) => {
      for (const [visits, button] of [
        [steps, "#forward"],
        [steps.toReversed(), "#back"],
      ]) {
        for (const visit of visits) {
          await assertVisit(page, visit);
          await page.click(button);
        }
      }
      const grid = whywa(`rabbit grid ${input[0]}`).trim().split(/\s+/);
      assert.deepEqual(await page.locator("#window text").allTextContents(), grid);
    });
  }
});

test("a long walk scrubs anywhere, exactly, from the nearest checkpoint", async () => {
  const past53Bits = `1000000000000000000 500000 ${"D".repeat(499999)}R`;
  for (const input of [LARGEST_WALK, past53Bits]) {
    await withPage("rabbit", input, { lang: "ko" }, async (page, { steps }) => {
      for (const step of [149, 150, 99999, 100001, 234567, steps.length - 2, 3]) {
        await scrub(page, step);
        await assertVisit(page, steps[step]);
      }
      // Each cell that is worked out makes a few big integers.
      await page.evaluate(() => {
        const real = BigInt;
        window.made = 0;
        window.BigInt = (value) => ++window.made && real(value);
      });
      await page.click("#last");
      await assertVisit(page, steps.at(-1));
      const made = await page.evaluate(() => window.made);
      assert.ok(made > 0 && made < 10000, `${made} big integers`);
      assert.ok(await page.locator("#overview").isVisible());
    });
  }
});

test("play runs to the end, and pause holds", async () => {
  await withPage("hanoi", TOWERS[0], {}, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(2000);
    assert.equal(await text(page, "play"), "Pause");
    await page.click("#play");
    await page.clock.runFor(5000);
    await assertTower(page, TOWERS[0], 3);
    await page.click("#play");
    await page.clock.runFor(20_000);
    await assertTower(page, TOWERS[0], 9);
    assert.equal(await text(page, "play"), "Play");
  });
});

for (const [problem, small, large] of [
  ["hanoi", TOWERS[2], LARGEST_TOWER],
  ["rabbit", WALKS[0], LARGEST_WALK],
]) {
  test(`${problem}: things move unless motion is reduced`, async () => {
    for (const reducedMotion of ["reduce", "no-preference"]) {
      await withPage(problem, small, { reducedMotion }, async (page) => {
        const moving = await page.evaluate(() => {
          document.getElementById("forward").click();
          return document.getAnimations().length > 0;
        });
        assert.equal(moving, reducedMotion !== "reduce");
      });
    }
  });

  test(`${problem}: it fits a phone, in light and dark`, async () => {
    const grounds = new Set();
    for (const [input, colorScheme, lang] of [
      [small, "light", "en"],
      [large, "dark", "ko"],
    ]) {
      const viewport = { width: 320, height: 640 };
      await withPage(problem, input, { viewport, colorScheme, lang }, async (page) => {
        await page.click("#last");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
        grounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      });
    }
    assert.equal(grounds.size, 2);
  });

  test(`${problem}: without scripts, the answer and the explanation read`, async () => {
    await withPage(problem, small, { javaScriptEnabled: false }, async (page, { answer }) => {
      assert.equal(await page.locator("#answer").innerText(), answer);
      assert.match(await page.locator("article").innerText(), new RegExp(`Answer: ${answer}`));
      assert.ok(await page.locator("#player").isHidden());
    });
  });
}
