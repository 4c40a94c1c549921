// The page of a class.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { visibleText, Whywa } from "./student.mjs";
import { assertOnScreen, fileAddress, newTab } from "./support.mjs";

const echo = (end) =>
  `n = int(input())\nvalues = input().split()\nfor at in range(n):\n    print(${end})\n`;
const LONG_LINE = `# ${"a long remark ".repeat(20)}\n`;

test("a class's page cuts nothing off, on a screen or on A4, and its rows lead to their groups", async () => {
  const { folder } = new Whywa({
    "p/format.txt": "N; A_1 ... A_N; 40 <= N <= 40; 100 <= A_i <= 101",
    "p/reference.py": echo("values[at]"),
    "class/one-with-a-very-long-name-that-goes-on.py":
      LONG_LINE + echo("values[at] * (1 + 20 * (at == 25))"),
    "class/two.py": echo("values[at] if at != 25 else values[at] * 21"),
    "class/three.py": "def broken(:\n",
    "class/four.py": "print(undefined)\n",
  });
  const words = "check p class --cases 20 --no-hint --html class.html".split(" ");
  assert.equal(spawnSync("whywa", words, { cwd: folder }).status, 1);
  for (const width of [1280, 720]) {
    const { page, trouble } = await newTab({ width });
    await page.goto(fileAddress(`${folder}/class.html`));
    await page.$$eval("details", (all) =>
      all.forEach((part) => void part.setAttribute("open", "")),
    );
    const cut = await page.$$eval("html, main *", (all) =>
      all
        .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.outerHTML),
    );
    assert.deepEqual(cut, []);
    const marks = await page.$$eval("#group-1 mark", (all) =>
      all.map((mark) => [mark.parentElement.value, mark.textContent.length]),
    );
    assert.deepEqual(marks, [
      [26, 3],
      [26, 63],
      [26, 63],
    ]);
    assert.match(await visibleText(page), /NameError[\s\S]*SyntaxError/);
    assert.equal(await page.$eval("#other-1 .source", (own) => own.textContent), "def broken(:");
    const whole = await page.$eval("#group-1 [download]", ({ href }) => decodeURIComponent(href));
    assert.equal(whole, `data:text/plain,40\n${Array(40).fill(100).join(" ")}\n`);
    await page.click("a[href='#other-1']");
    await assertOnScreen(page, "#other-1 h2");
    await page.close();
    assert.deepEqual(trouble, []);
  }
});
