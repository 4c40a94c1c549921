// The tower's picture is compared with what `whywa` prints, and its panel with the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertOnScreen,
  boxes,
  LARGEST_TOWER,
  scrub,
  TOWERS,
  text,
  whywa,
  withPage,
} from "./support.mjs";

/** Each rod's disks from the bottom up, read from where they are drawn; and the panel's words. */
const readFrame = (page) =>
  page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const middle = (element) => box(element).x + box(element).width / 2;
    const disks = [...document.querySelectorAll(".disk")].sort((a, b) => box(b).y - box(a).y);
    const rods = [...document.querySelectorAll(".rod")].map((rod) =>
      disks
        .filter((disk) => Math.abs(middle(disk) - middle(rod)) < 3)
        .map((disk) => disk.textContent.slice(2)),
    );
    const words = [...document.querySelectorAll(".panel [id]")].map((part) => [
      part.id,
      part.textContent,
    ]);
    return {
      rods,
      label: document.getElementById("board").ariaLabel,
      ...Object.fromEntries(words),
    };
  });

function assertRods({ rods, total }, input, made) {
  assert.equal(total, String(made));
  const lines = rods.map((names, index) => `${[`${index + 1}:`, ...names].join(" ")}\n`);
  assert.equal(lines.join(""), whywa(`hanoi state --after ${made}`, input));
}

/** Where the layer is drawn, in the panel's words. */
function drawn(rods, layer) {
  const places = rods.map((names) =>
    names.filter((name) => name.startsWith(`${layer}.`)).map((name) => Number(name.split(".")[1])),
  );
  if (places.filter((own) => own.length).length > 1)
    return "Now split between rods, partway through.";
  const rod = places.findIndex((own) => own.length);
  const own = places[rod];
  if (own.length === 1) return `Now on rod ${rod + 1}.`;
  if (own.every((place, row) => place === row + 1)) return `Now on rod ${rod + 1}, reversed.`;
  assert.ok(own.every((place, row) => place === own.length - row));
  return `Now on rod ${rod + 1}, in its starting order.`;
}

/** The caption must name the disks that changed rod between two frames, and their way. */
function assertCaption(before, after) {
  const [low, high] = [before, after]
    .map(({ total }) => BigInt(total))
    .sort((a, b) => Number(a - b));
  const { caption } = after;
  assert.equal(caption.endsWith("taken back."), BigInt(after.total) === low, caption);
  const route = caption.match(/rod (\d) → (\d)/);
  if (!route) return assert.ok(caption.startsWith(`Moves ${low + 1n} to ${high}:`), caption);

  const [source, target] = [route[1] - 1, route[2] - 1];
  const moved = after.rods[target].slice(before.rods[target].length);
  assert.deepEqual(before.rods[source].slice(after.rods[source].length).sort(), moved.toSorted());
  if (high - low === 1n) return assert.ok(caption.startsWith(`Disk ${moved},`), caption);
  const [largest, smallest] = [moved[0], moved.at(-1)].map((name) => name.split(".")[0]);
  const what = largest === smallest ? `Layer ${largest}` : `Layers ${smallest} to ${largest}`;
  assert.ok(caption.startsWith(`${what}, ${route[0]}, ${high - low} moves:`), caption);
}

function assertPanel(frame, input, { answer, steps }) {
  const index = steps.findIndex(({ total }) => BigInt(total) >= BigInt(frame.total));
  const { layer, passes, total } = steps[index];
  assert.ok(frame.title.startsWith(`Layer ${layer}:`));
  assert.equal(frame.now, drawn(frame.rods, layer));
  assert.match(frame.reason, passes === 1 ? /one pass\.$/ : /two passes\.$/);
  assert.ok(frame.cost.endsWith(`ends with move ${total}.`));
  assert.equal(frame.solved.startsWith("Solved"), frame.total === answer);
  const [one, two, three] = frame.rods.map((names) => names.length);
  assert.ok(frame.label.endsWith(`: ${one}, ${two} and ${three}.`), frame.label);

  // What the panel says of the time before the layer's turn is held against the rods of then.
  const then = whywa(`hanoi state --after ${steps[index - 1]?.total ?? 0}`, input).split("\n");
  const reversed = drawn(
    then.map((line) => line.split(" ")),
    layer,
  ).endsWith("reversed.");
  assert.equal(frame.flips.endsWith("reversed it."), reversed, frame.flips);
}

/** Presses `key` until the player stops or `most` times, and checks each frame. */
async function assertEachFrame(page, input, solution, key, most = Infinity) {
  let before = await readFrame(page);
  assertPanel(before, input, solution);
  for (let count = 0; count < most; count++) {
    await page.keyboard.press(key);
    const after = await readFrame(page);
    if (after.total === before.total) break;
    assertRods(after, input, after.total);
    assertPanel(after, input, solution);
    assertCaption(before, after);
    before = after;
  }
  return before.total;
}

test("the panel matches the picture in every frame, on every track and both ways", async () => {
  for (const input of [TOWERS[0], TOWERS[1], TOWERS[3], "3 B3 R2 G2", "4 B2 R3 B2 R1"]) {
    await withPage("hanoi", input, {}, async (page, solution) => {
      assertRods(await readFrame(page), input, 0);
      for (const track of ["move", "pass", "layer"]) {
        await page.select("#track", track);
        assert.equal(await assertEachFrame(page, input, solution, "ArrowRight"), solution.answer);
        assert.equal(await assertEachFrame(page, input, solution, "ArrowLeft"), "0");
      }
    });
  }
});

test("a step from between two stops is captioned with what is left of it", async () => {
  await withPage("hanoi", TOWERS[0], {}, async (page, solution) => {
    for (const track of ["pass", "layer"]) {
      for (const key of ["ArrowRight", "ArrowLeft"]) {
        await page.select("#track", "move");
        await scrub(page, 2);
        await page.select("#track", track);
        assert.notEqual(await assertEachFrame(page, TOWERS[0], solution, key, 1), "2");
      }
    }
  });
});

test("an exception is called out only where it applies", async () => {
  for (const input of [TOWERS[0], "2 R2 B1"]) {
    await withPage("hanoi", input, {}, async (page) => {
      for (const key of ["Home", "End"]) {
        await page.keyboard.press(key);
        assert.equal((await text(page, "exception")) !== "", input === "2 R2 B1");
      }
    });
  }
});

test("a large tower steps by pass and by layer, exactly, and says so", async () => {
  for (const input of [LARGEST_TOWER, `64 ${"R2 ".repeat(64)}`]) {
    await withPage("hanoi", input, {}, async (page, solution) => {
      assert.match(await text(page, "coarse"), /too many moves/);
      await assertEachFrame(page, input, solution, "ArrowRight", 12);
      await page.keyboard.press("End");
      assertRods(await readFrame(page), input, solution.answer);
      await assertEachFrame(page, input, solution, "ArrowLeft", 6);
      await page.select("#track", "layer");
      for (const settled of [1, 2, 17, solution.steps.length - 1]) {
        await scrub(page, settled);
        assertRods(await readFrame(page), input, solution.steps[settled - 1].total);
      }
    });
  }
});

/** Clicks `button`, and looks at the disks at 200 moments of the motion. */
const film = (page, button) =>
  page.evaluate((button) => {
    const disks = [...document.querySelectorAll(".disk")];
    const look = () => disks.map((disk) => disk.getBoundingClientRect().toJSON());
    const before = look();
    document.getElementById(button).click();
    const animations = document.getAnimations();
    const end = Math.max(0, ...animations.map(({ effect }) => effect.getComputedTiming().endTime));
    const frames = Array.from({ length: 201 }, (_, moment) => {
      for (const animation of animations) animation.currentTime = (end * moment) / 200;
      return look();
    });
    for (const animation of animations) animation.cancel();
    return { before, frames, after: look(), moves: animations.length };
  }, button);

test("disks travel one at a time, and never through each other", async () => {
  const near = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  await withPage("hanoi", "3 R2 B2 R3", { setting: "moving" }, async (page) => {
    for (const track of ["move", "pass", "layer"]) {
      await page.select("#track", track);
      for (const button of ["forward", "forward", "forward", "back", "back", "back"]) {
        const made = await text(page, "total");
        const { before, frames, after, moves } = await film(page, button);
        assert.equal(moves, Math.abs((await text(page, "total")) - made));
        assert.ok(frames[0].every((disk, index) => near(disk, before[index])));
        assert.ok(frames.at(-1).every((disk, index) => near(disk, after[index])));
        for (const disks of frames) {
          assert.ok(!disks.some((a, index) => disks.slice(0, index).some((b) => overlap(a, b))));
        }
      }
    }
  });
});

test("a tall tower is in view and labelled, and a small one uses a wide screen", async () => {
  await withPage("hanoi", `25 ${"R2 ".repeat(25)}`, {}, async (page) => {
    for (const key of ["Home", "ArrowRight", "ArrowRight", "End"]) {
      await page.keyboard.press(key);
      await assertOnScreen(page, "#controls, .disk, .rod, .rod-names");
    }
    const letters = await page.$eval(".disk", (disk) => getComputedStyle(disk).fontSize);
    assert.ok(Number.parseFloat(letters) >= 9, letters);
  });
  await withPage("hanoi", TOWERS[0], { width: 1920, height: 1080 }, async (page) => {
    await assertOnScreen(page, "#board");
    assert.ok((await boxes(page, "#board"))[0].width > 1920 * 0.6);
  });
});

test("rods and disks keep their shapes in forced colours", async () => {
  await withPage("hanoi", TOWERS[1], { setting: "forcedColours" }, async (page) => {
    const { forced, paper, rod, width, shades } = await page.evaluate(() => {
      const styles = (selector) =>
        [...document.querySelectorAll(selector)].map((part) => getComputedStyle(part));
      return {
        forced: matchMedia("(forced-colors: active)").matches,
        paper: styles(".picture")[0].backgroundColor,
        rod: styles(".rod")[0].borderLeftColor,
        width: styles(".rod")[0].borderLeftWidth,
        shades: new Set(styles(".disk").map((disk) => disk.backgroundColor)).size,
      };
    });
    assert.deepEqual([forced, width, shades], [true, "3px", 6]);
    assert.notEqual(rod, paper);
  });
});

test("among thin disks the current layer is marked, and the colours differ in grey", async () => {
  await withPage("hanoi", LARGEST_TOWER, { width: 360, height: 650 }, async (page) => {
    await page.click("#last");
    const marked = await page.$eval("[data-mark]", (disk) => [
      disk.dataset.mark,
      getComputedStyle(disk, "::after").fontSize,
    ]);
    assert.deepEqual(marked, ["R 1", "12px"]);
    assert.equal((await boxes(page, ".disk.current")).length, 23);
    const greys = (colour) =>
      page.$$eval(`.colour-${colour}`, (all) =>
        all.map((disk) => {
          const [red, green, blue] = getComputedStyle(disk).backgroundColor.match(/\d+/g);
          return 0.299 * red + 0.587 * green + 0.114 * blue;
        }),
      );
    const [red, blue, green] = [await greys("R"), await greys("B"), await greys("G")];
    assert.ok(
      Math.max(...red) + 10 < Math.min(...blue) && Math.max(...blue) + 10 < Math.min(...green),
    );
  });
});
