// The rabbit's picture and panel are compared with what `whywa` prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxes, LARGEST_WALK, scrub, text, WALKS, whywa, withPage } from "./support.mjs";

/** Works out the formula as the panel writes it. */
function evaluate(formula) {
  const terms = formula.match(/^(\d+) × (\d+) \/ 2 \+ (\d+) − max\(0, (\d+) − (\d+)\)² = (\d+)$/);
  const [diagonal, previous, along, again, size, result] = terms.slice(1).map(BigInt);
  assert.equal(
    (diagonal * previous) / 2n + along - (again > size ? again - size : 0n) ** 2n,
    result,
  );
  return [size, result].map(String);
}

async function assertVisit(page, input, { row, column, value, total }) {
  const size = input.split(" ", 1)[0];
  const ids = ["size", "row", "column", "value", "total", "window .current"];
  const shown = await Promise.all(ids.map((id) => text(page, id)));
  assert.deepEqual(shown, [size, row, column, value, total, value].map(String));
  assert.deepEqual(evaluate(await text(page, "formula")), [size, value]);
  const [number] = await boxes(page, "#window .current");
  const [x, y] = [number.x + number.width / 2, number.y + number.height / 2];
  for (const { left, right, top, bottom } of await boxes(page, "#window, #rabbit rect")) {
    assert.ok(x > left && x < right && y > top && y < bottom, "the rabbit is on its cell, in view");
  }
}

test("a short walk plays jump by jump, both ways, and the caption names that jump", async () => {
  for (const input of WALKS) {
    const letters = [...(input.split(" ")[2] ?? "")];
    await withPage("rabbit", input, {}, async (page, { steps }) => {
      await assertVisit(page, input, steps[0]);
      for (const [index, letter] of letters.entries()) {
        await page.click("#forward");
        await assertVisit(page, input, steps[index + 1]);
        assert.equal(await text(page, "caption"), `Jump ${index + 1}: ${letter}.`);
      }
      for (const [index, letter] of [...letters.entries()].reverse()) {
        await page.click("#back");
        await assertVisit(page, input, steps[index]);
        assert.equal(await text(page, "caption"), `Jump ${index + 1}: ${letter}. Taken back.`);
      }
      const grid = whywa(`rabbit grid ${input[0]}`).trim().split(/\s+/);
      const numbers = await page.$$eval("#window text", (all) => all.map((one) => one.textContent));
      assert.deepEqual(numbers, grid);
    });
  }
});

test("the letter D is a jump and nothing else", async () => {
  for (const lang of ["en", "ko"]) {
    await withPage("rabbit", "3 2 RR", { lang }, async (page) => {
      await page.click("#last");
      assert.doesNotMatch(await page.$eval("main", (main) => main.textContent), /D(?![a-z])/);
    });
  }
});

test("a long walk scrubs anywhere, exactly, from the nearest checkpoint", async () => {
  const past53Bits = `1000000000000000000 500000 ${"D".repeat(499999)}R`;
  for (const input of [LARGEST_WALK, past53Bits]) {
    await withPage("rabbit", input, {}, async (page, { steps }) => {
      for (const step of [149, 150, 99999, 100001, 234567, steps.length - 2, 3]) {
        await scrub(page, step);
        await assertVisit(page, input, steps[step]);
      }
      await page.select("#track", "hundred");
      await page.click("#forward");
      await assertVisit(page, input, steps[100]);
      assert.equal(await text(page, "caption"), "Jumps 4 to 100.");

      // Each cell that is worked out makes a few big integers.
      await page.evaluate(() => {
        const real = BigInt;
        window.made = 0;
        window.BigInt = (value) => ++window.made && real(value);
      });
      await page.click("#last");
      await assertVisit(page, input, steps.at(-1));
      const made = await page.evaluate(() => window.made);
      assert.ok(made > 0 && made < 10000, `${made} big integers`);
      assert.ok((await boxes(page, "#overview"))[0].width > 0);
    });
  }
});

test("the map shows a walk that is in one cell at every checkpoint", async () => {
  const round = ["R", "D", "L", "U"].map((letter) => letter.repeat(25)).join("");
  await withPage("rabbit", `1000 200000 ${round.repeat(2000)}`, {}, async (page) => {
    const [[map], [path]] = [await boxes(page, "#overview"), await boxes(page, ".ahead")];
    assert.ok(path.width > map.width * 0.7 && path.height > map.height * 0.7);
  });
});
