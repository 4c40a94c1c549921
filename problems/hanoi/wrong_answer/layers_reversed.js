// Expected: WA layers-reversed
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
let [moves, flips] = [0, 0];
lines.forEach((line, index) => {
  const disks = Number(line.slice(2));
  const passes = disks > 1 && line[0] === "BR"[flips % 2] ? 2 : 1;
  moves += disks * (flips + passes);
  if (passes === 2 && index === lines.length - 1) moves -= 1;
  flips = 2 * flips + passes;
});
console.log(moves);
