// The page of `whywa open`, from a paste to a fix.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import {
  click,
  copyPage,
  ECHO,
  ends,
  paste,
  press,
  run,
  says,
  visibleText,
  withWhywa,
} from "./student.mjs";
import { assertOnScreen, boxes, whywa as command, IN_FIREFOX, text } from "./support.mjs";

const PAGE = `<h1>Twice</h1><p>Time limit: 1 second</p><h2>Input</h2>
  <p>The first line contains an integer N (1 ≤ N ≤ 2<sup>3</sup>).</p><p>It is guaranteed that N is a lucky number.</p>
  <h2>Output</h2><p>Print N times two.</p><h2>Sample Input 1</h2><pre>2</pre><h2>Sample Output 1</h2><pre>4</pre>`;
const openHints = (page) => page.$$eval(".hints details[open]", (all) => all.map(({ id }) => id));
const focused = (page) => page.evaluate(() => document.activeElement.closest("[id]")?.id);

async function tabTo(page, id) {
  for (let presses = 0; (await focused(page)) !== id; presses++) {
    assert.ok(presses < 40, `Tab does not reach #${id}`);
    await page.keyboard.press("Tab");
  }
}

test("three pastes and one click lead to a counterexample, and the hints to a fix", async () => {
  await withWhywa({}, {}, async (page, whywa) => {
    await copyPage(page, PAGE);
    await page.focus("#statement");
    await press(page, "v");
    await says(page, "#format", "1 <= N <= 2^3");
    await says(page, "#inputs li", "N is a lucky number.");
    assert.equal((await boxes(page, "#examples pre")).length, 3);
    await paste(page, null, "n = int(input())\nprint(n * n)\n");
    await paste(page, "#reference", "Sure:\n```python\nprint(2 * int(input()))\n```\n");
    await page.click("#run");
    await ends(page, "expected 2, got 1");
    assert.deepEqual(readdirSync(`${whywa.folder}/Twice`), [
      "kept-1.in",
      "kept-1.out",
      "mine.py",
      "reference.py",
      "statement.html",
    ]);
    const [right, wrong] = await boxes(page, ".outputs mark");
    assert.ok(right.top === wrong.top && right.right < wrong.left);

    assert.doesNotMatch(await visibleText(page), /line 2|n \+ n/);
    await click(page, "#line summary");
    await says(page, "#line .marked", "print(n * n)");
    assert.doesNotMatch(await visibleText(page), /n \+ n/);
    await click(page, "#trace summary");
    await says(page, "#variables .fresh", "n1");
    await click(page, "#wrong");
    await says(page, "#said", "first wrong token");
    await says(page, "#trace .marked", "print(n * n)");
    await click(page, "#fix summary");
    await says(page, "#fix ins", "n + n");

    await page.reload();
    await ends(page, "expected 2, got 1");
    await says(page, "#reference", "2 * int");
    assert.deepEqual(await openHints(page), ["line", "trace", "fix"]);
  });
});

test("a format's error shows in place, and a reference is held against the samples", async () => {
  await withWhywa({ "p/statement.html": PAGE }, { at: "#p" }, async (page, whywa) => {
    await says(page, "#copy", "Copy");
    assert.equal(
      await page.$eval("#prompt", ({ value }) => value),
      command(`prompt --statement ${whywa.folder}/p/statement.html`).trimEnd(),
    );
    await click(page, "#copy");
    await says(page, "#copy", "Copied");
    await page.$eval("main", (main) =>
      main.appendChild(document.createElement("textarea")).focus(),
    );
    await press(page, "v");
    await says(page, "main > textarea", "Write a Python 3 program");
    await paste(page, "#reference", "print(5)");
    await says(page, "#reference-fault", "disagrees with the answer of the sample");
    await paste(page, "#reference", "print(undefined)");
    await says(page, "#reference-fault", "NameError");
    await paste(page, "#reference", "print(4)");
    await says(page, "#agreement", "1 of 1");

    await copyPage(page, "<textarea>\n\n```python\nprint(8)\n```</textarea>", "textarea");
    await page.focus("#reference");
    await press(page, "End");
    await press(page, "v");
    await says(page, "#reference-fault", "does not build");
    assert.match(whywa.read("p/reference.py"), /^print\(4\)\n```python/);

    await paste(page, "#format", "N\n1 <= N <= 5\nN is purple\n");
    await says(page, "#format-fault", "line 3");
    assert.equal(
      await page.$eval("#format", ({ style }) => style.getPropertyValue("--faulty-line")),
      "3",
    );
    await paste(page, "#format", "N\n5 <= N <= 5\n");
    await says(page, "#examples", "5");
    assert.equal(await text(page, "format-fault"), "");
    await click(page, "#format-reset");
    await says(page, "#format", "2^3");
  });
});

test("a saved file runs again, a conflict loses nothing, and a restart keeps all", async () => {
  await withWhywa(ECHO, { at: "#echo" }, async (page, whywa, trouble) => {
    await run(page, "expected 7, got 8");
    whywa.write("echo/mine.py", "print(input())\n");
    await ends(page, "Earlier counterexamples: 1 passed");
    await says(page, "#solution", "print(input())");

    await page.evaluate(() => {
      // The box saves when it loses the focus, and no sooner.
      const later = window.setTimeout;
      window.setTimeout = (action, delay) => (delay === 400 ? 0 : later(action, delay));
    });
    await page.type("#solution", "# typed");
    whywa.write("echo/mine.py", "print(0)\n");
    await ends(page, "got 0");
    await page.focus("#run");
    await says(page, "#solution-trouble", "changed elsewhere");
    await says(page, "#solution", "# typed");
    assert.equal(whywa.read("echo/mine.py"), "print(0)\n");
    await click(page, "#solution-trouble button");
    await says(page, "#solution", "print(0)");

    await whywa.stop();
    await says(page, "#trouble", "whywa has stopped");
    await whywa.start();
    await page.goto(whywa.address);
    await page.locator("[data-problem=echo]").click();
    await ends(page, "got 0");
    await click(page, "#options-part summary");
    await click(page, "[data-forget='kept-1.in']");
    await page.waitForFunction(() => document.querySelectorAll("#kept li").length === 1);
    assert.deepEqual(
      trouble.splice(0).filter((line) => !line.startsWith("Failed to load resource: net::")),
      [],
    );
  });
});

test("a run shows its progress and stops, and another tab waits for it", async () => {
  const files = {
    ...ECHO,
    "echo/mine.py": "while True: pass\n",
    "other/format.txt": "N; 1 <= N <= 2",
    "other/a.py": "1 / 0",
  };
  await withWhywa(files, { at: "#echo" }, async (page, whywa) => {
    await click(page, "#options-part summary");
    await says(page, "#solution", "while");
    await page.type("[name=time-limit]", "600");
    await press(page, "Enter");
    await says(page, "#doing", "searching (0 / ");
    const other = await page.browser().newPage();
    await other.goto(`${whywa.address}#other`);
    await says(other, "#picked", "own editor");
    await other.click("#run");
    await says(other, "#doing", "waiting for another run");
    await page.bringToFront();
    await page.click("#run");
    await says(page, "#run", "Find a counterexample");
    await other.bringToFront();
    await ends(other, "ZeroDivisionError");
    await other.close();
  });
});

test("a contest from Competitive Companion opens at its first problem", async () => {
  await withWhywa({}, {}, async (page, whywa) => {
    await page.waitForNetworkIdle({ concurrency: 1, idleTime: 200 });
    for (const name of ["A. One", "B. Two"]) {
      const message = {
        name,
        url: `https://atcoder.jp/${name[0]}`,
        timeLimit: 3000,
        memoryLimit: 64,
        batch: { id: "1", size: 2 },
        tests: [{ input: "2\n", output: "4\n" }],
      };
      await fetch(`http://127.0.0.1:${whywa.companion}/`, {
        method: "POST",
        body: JSON.stringify(message),
      });
    }
    await says(page, "#problems", "B-Two");
    await says(page, "#title", "A. One");
    await says(page, "#inputs", "guessed from the samples");
    await paste(page, "#statement", PAGE);
    await says(page, "#format", "2^3");
    await says(
      page,
      "#facts",
      "Time limit 3 s, memory limit 64 MB · 1 sample · judged as on atcoder",
    );
  });
});

test("pasted HTML, sources, names and outputs stay text", async () => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  const files = {
    "<i>p/statement.html": `<!DOCTYPE html>${markup}${PAGE.replace("Twice", "&lt;img src=x&gt;").replace("lucky", "&lt;img src=x&gt;")}`,
    "<i>p/<img>.py": `print("${markup}".replace(" ", "/"))  # ${markup}\n`,
  };
  await withWhywa(files, {}, async (page) => {
    await page.locator("#problems button").click();
    await run(page, "<img/src=x/onerror=alert(1)>");
    await says(page, "#title", "<img src=x>");
    assert.equal(await page.$$eval("body :is(img, script, i)", (all) => all.length), 0);
  });
});

test("the keyboard alone does it all, in Korean, in the dark, on half a screen", async () => {
  const options = { width: 640, height: 700, setting: "dark", words: ["--lang", "ko"] };
  const wrong = "n, k = map(int, input().split())\nprint(k + 1)\n";
  await withWhywa({ "rabbit.py": wrong }, options, async (page) => {
    await tabTo(page, "query");
    await page.keyboard.type("3101\n");
    await says(page, "#title", "토끼");
    await page.waitForSelector("#sources option[value='./rabbit.py']");
    await tabTo(page, "sources");
    await page.keyboard.press("ArrowDown");
    await says(page, "#solution", "k + 1");
    await press(page, "Enter");
    await says(page, "#trace summary", "한 단계씩");
    await page.keyboard.press("Escape");
    await ends(page, "틀렸습니다");
    await assertOnScreen(page, "#run, #outcome h2, .input, .outputs");
    await tabTo(page, "trace");
    for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await text(page, "counter"), "2 / 2");

    const names = await page.$$eval("button, select, input:not([type=hidden]), textarea", (all) =>
      all.map((part) => part.ariaLabel ?? (part.labels?.[0] ?? part).textContent),
    );
    assert.ok(
      names.every((name) => name.trim()),
      `${names}`,
    );
    assert.ok(await page.$eval("html", (root) => root.scrollWidth === root.clientWidth));
    assert.equal(
      await page.$eval("body", (body) => getComputedStyle(body).backgroundColor),
      "rgb(20, 23, 30)",
    );
    await page.$eval("#outcome form", (form) => form.removeAttribute("target"));
    await Promise.all([page.waitForNavigation(), click(page, "#outcome form button")]);
    await says(page, "#counter", "0 / ");
  });
});

const DRAWN = {
  grid: ["H W; S_1; ...; S_H; 2 <= H, W <= 2; |S_i| = W; S_i consists of [xo]", "td", 4],
  graph: [
    "N M; M times: u v w; 3 <= N, M <= 3; 1 <= u, v <= N; 1 <= w <= 1; (u, v) is a simple graph",
    ".weight",
    3,
  ],
  tree: ["N; N-1 times: a b; 4 <= N <= 4; 1 <= a, b <= N; (a, b) is a tree", "circle", 4],
  intervals: ["N; N times: l r; 2 <= N <= 2; 1 <= l < r <= 3", ".bar", 2],
  points: ["N; N times: x y; 2 <= N <= 2; 0 <= x, y <= 1; (x, y) is distinct", "circle", 2],
  array: ["N; A_1 ... A_N; 3 <= N <= 3; 1 <= A_i <= 2", "td", 3],
};

test("an input is drawn as what it is", {
  skip: IN_FIREFOX && "the server draws them",
}, async () => {
  const files = Object.entries(DRAWN).flatMap(([kind, [format]]) => [
    [`${kind}/format.txt`, format],
    [`${kind}/mine.js`, "process.exit(1)"],
  ]);
  await withWhywa(Object.fromEntries(files), {}, async (page) => {
    for (const [kind, [, part, count]] of Object.entries(DRAWN)) {
      await page.locator(`[data-problem=${kind}]`).click();
      await says(page, "#solution-name", `${kind}/mine.js`);
      await press(page, "Enter");
      await says(page, "figcaption", `: ${kind}`);
      await page.keyboard.press("Escape");
      assert.equal((await boxes(page, `.picture > :not(details) ${part}`)).length, count, kind);
    }
  });
});
