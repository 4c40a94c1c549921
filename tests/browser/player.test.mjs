// The controls, the keys and the layout, which both pages share.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertOnScreen,
  boxes,
  IN_FIREFOX,
  LARGEST_TOWER,
  LARGEST_WALK,
  scrub,
  TOWERS,
  text,
  WALKS,
  withPage,
} from "./support.mjs";

/** Holds the page's timers back, so that a test does not depend on the machine's speed. */
const holdTimers = (page) =>
  page.evaluate(() => {
    window.setTimeout = (action) => {
      window.due = action;
      return 1;
    };
    window.clearTimeout = () => {
      window.due = undefined;
    };
  });

async function tick(page, times) {
  for (let count = 0; count < times; count++) await page.evaluate(() => window.due?.());
}

const state = (page) => Promise.all(["play", "total", "counter"].map((id) => text(page, id)));
const menus = (page) => page.$$eval("select", (all) => all.map((menu) => menu.value));

test("play runs to the end, and pause holds", async () => {
  await withPage("hanoi", TOWERS[0], {}, async (page) => {
    await holdTimers(page);
    await page.keyboard.press(" ");
    await tick(page, 2);
    assert.deepEqual(await state(page), ["Pause", "3", "3 / 9"]);
    await page.click("#play");
    await tick(page, 2);
    assert.deepEqual(await state(page), ["Play", "3", "3 / 9"]);
    await page.click("#play");
    await tick(page, 20);
    assert.deepEqual(await state(page), ["Play", "9", "9 / 9"]);
  });
});

test("the keys do what the hint says after a click or a menu", async () => {
  await withPage("hanoi", TOWERS[0], {}, async (page) => {
    await holdTimers(page);
    for (const use of [
      () => page.click("#first"),
      () => page.focus("#track"),
      () => page.focus("#speed"),
      () => page.focus("#scrub"),
    ]) {
      await use();
      for (const [key, play, total] of [
        ["End", "Play", "9"],
        ["ArrowLeft", "Play", "8"],
        ["Home", "Play", "0"],
        ["ArrowRight", "Play", "1"],
        [" ", "Pause", "2"],
        [" ", "Play", "2"],
      ]) {
        await page.keyboard.press(key);
        assert.deepEqual(await state(page), [play, total, `${total} / 9`], `${use}, ${key}`);
        assert.deepEqual(await menus(page), ["move", "1"]);
      }
    }
  });
});

test("the keyboard alone reaches the buttons and the menus", async () => {
  await withPage("hanoi", TOWERS[0], {}, async (page) => {
    for (const key of ["Tab", "Tab", "Tab", "Tab", " ", "Enter", "Tab", "Tab", "ArrowDown"]) {
      await page.keyboard.press(key);
    }
    assert.deepEqual([await text(page, "total"), await menus(page)], ["2", ["pass", "1"]]);
  });
});

test("the keys scroll the page once the player is out of sight", async () => {
  for (const key of [" ", "End"]) {
    await withPage("hanoi", TOWERS[2], {}, async (page) => {
      await page.focus("#scrub");
      await page.evaluate(() => scrollTo(0, 800));
      await page.waitForFunction(() => document.activeElement.id !== "scrub");
      await page.keyboard.press("ArrowRight");
      // Chromium scrolls on another thread, which may drop a key that comes right after a jump.
      for (let presses = 0; await page.evaluate(() => scrollY <= 900); presses++) {
        assert.ok(presses < 50, `"${key}" does not scroll`);
        await page.keyboard.press(key);
        await sleep(500);
      }
      assert.deepEqual((await state(page)).slice(0, 2), ["Play", "0"]);
    });
  }
});

test("an arrow scrolls a wide table", async () => {
  await withPage("rabbit", LARGEST_WALK, { width: 800, height: 2400 }, async (page) => {
    await page.focus(".table:last-of-type");
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => document.activeElement.scrollLeft > 0);
    assert.equal(await text(page, "total"), "1");
  });
});

test("a table that is out of sight leaves the keys to the player", async () => {
  await withPage("rabbit", WALKS[0], {}, async (page) => {
    await page.click(".table:last-of-type");
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press("ArrowRight");
    assert.equal(await text(page, "counter"), "1 / 8");
  });
});

test("a drawing and a table show their whole lines", async () => {
  for (const [problem, input, width] of [
    ["hanoi", TOWERS[2], 390],
    ["rabbit", "14 1 D", 390],
    ["rabbit", LARGEST_WALK, 1280],
  ]) {
    await withPage(problem, input, { width }, async (page) => {
      const whole = await page.$$eval("article :is(pre, .table)", (all) =>
        all.map((part) => {
          part.style.whiteSpace = part.matches("pre") ? "pre" : "";
          return part.scrollWidth <= part.clientWidth;
        }),
      );
      assert.ok(whole.length > 1 && whole.every(Boolean), `${problem} at ${width}: ${whole}`);
    });
  }
});

test("the controls agree with the picture after the browser's Back", async () => {
  writeFileSync("other.html", "<!DOCTYPE html><title>Other</title>");
  await withPage("hanoi", TOWERS[0], {}, async (page) => {
    // A page with this listener is loaded anew, which is when a browser restores its controls.
    await page.evaluate(() => addEventListener("unload", () => {}));
    await page.focus("#track");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await scrub(page, 3);
    await page.goto(new URL("other.html", page.url()).href);
    await page.goBack();
    const [[track], slider] = [await menus(page), await page.$eval("#scrub", (own) => own.value)];
    const seen = [track, slider, ...(await state(page)).slice(1)].join();
    assert.ok(["move,0,0,0 / 9", "pass,3,5,3 / 5"].includes(seen), seen);
  });
});

test("a pixel of the scrubber always leads to the same place", async () => {
  await withPage("rabbit", LARGEST_WALK, {}, async (page) => {
    const [before] = await boxes(page, "#scrub");
    const places = [];
    for (let count = 0; count < 2; count++) {
      await page.mouse.click(Math.round(before.x + before.width * 0.8), before.y + 12);
      places.push(await text(page, "counter"));
      assert.deepEqual(await boxes(page, "#scrub"), [before]);
    }
    assert.match(places[0], /^2\d{5} \/ 300000$/);
    assert.equal(places[1], places[0]);
  });
});

for (const [problem, small, large, reason] of [
  ["hanoi", "3 R2 B2 R3", LARGEST_TOWER, "#now, #reason, #cost"],
  ["rabbit", WALKS[0], LARGEST_WALK, "#formula"],
]) {
  test(`${problem}: things move unless motion is reduced`, async () => {
    for (const setting of ["still", "moving"]) {
      await withPage(problem, small, { setting }, async (page) => {
        const moving = await page.evaluate(() => {
          document.getElementById("forward").click();
          return document.getAnimations().length > 0;
        });
        assert.equal(moving, setting === "moving");
      });
    }
  });

  test(`${problem}: a phone shows the controls, the picture and the reason at once`, async () => {
    for (const input of [small, large]) {
      for (const lang of ["en", "ko"]) {
        await withPage(problem, input, { width: 360, height: 740, lang }, async (page) => {
          for (const button of ["#forward", "#forward", "#last", "#back"]) {
            await page.click(button);
            await assertOnScreen(page, `#controls, .picture, #caption, ${reason}`);
          }
        });
      }
    }
  });

  test(`${problem}: a phone on its side shows the picture, the controls and a whole total`, async () => {
    for (const [width, height, lang] of [
      [844, 390, "en"],
      [667, 375, "ko"],
    ]) {
      await withPage(problem, large, { width, height, lang }, async (page) => {
        await page.click("#last");
        await assertOnScreen(page, "#controls :is(button, select, input), .picture, #total");
        const [[picture], [total]] = [await boxes(page, ".picture"), await boxes(page, "#total")];
        const [[panel], [slider]] = [await boxes(page, ".panel"), await boxes(page, "#scrub")];
        assert.ok(picture.height > height * 0.7 && slider.width > 60);
        assert.ok(total.height < 30 && total.right < panel.right);
      });
    }
  });

  test(`${problem}: nothing sticks out at 320 px, in light and dark`, async () => {
    const grounds = new Set();
    for (const [input, setting, lang] of [
      [small, "still", "en"],
      [large, "dark", "ko"],
    ]) {
      await withPage(problem, input, { width: 320, height: 640, setting, lang }, async (page) => {
        await page.click("#last");
        const [frame] = await boxes(page, "#controls");
        for (const selector of ["#controls *", ".panel p", "td"]) {
          const parts = await boxes(page, selector);
          assert.ok(
            parts.every(({ right }) => right <= frame.right + 0.5),
            selector,
          );
        }
        assert.ok(await page.$eval("html", (root) => root.scrollWidth === root.clientWidth));
        grounds.add(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor));
      });
    }
    assert.equal(grounds.size, 2);
  });

  test(`${problem}: every control and picture has a name`, async () => {
    await withPage(problem, large, {}, async (page) => {
      const names = await page.$$eval("button, select, input, [role=img]", (all) =>
        all.map((part) => part.ariaLabel ?? (part.labels?.[0] ?? part).firstChild?.textContent),
      );
      assert.ok(names.length >= 9 && names.every((name) => name?.trim()), `${names}`);
    });
  });

  const skip = IN_FIREFOX && "Firefox cannot be driven with its scripts off";
  test(`${problem}: without scripts, the answer and the explanation read`, { skip }, async () => {
    await withPage(problem, small, { setting: "noScripts" }, async (page, { answer }) => {
      assert.equal(await text(page, "answer"), answer);
      await assertOnScreen(page, "#answer, article > h2:first-child");
      assert.ok(await page.$eval("#player", (own) => own.hidden));
      const last = await page.$eval("article > :last-child", (heading) => heading.textContent);
      assert.ok(last.startsWith(`Answer: ${answer}`), last);
    });
  });
}
