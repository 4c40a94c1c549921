// Solutions read /dev/stdin, often only if `process.platform` says that they are on the judge.
// On Windows, this is loaded first and makes both true.

const fs = require("node:fs");

for (const name of /** @type {const} */ (["readFileSync", "readFile"])) {
  const read = fs[name];
  /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
  const readStandardInputToo = (path, ...rest) =>
    Reflect.apply(read, fs, [path === "/dev/stdin" ? 0 : path, ...rest]);
  Object.assign(fs, { [name]: readStandardInputToo });
}

// Node sets each stream up when it is first used, and must know the real platform for that.
void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
