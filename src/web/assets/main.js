// Sends each piece of news to the part of the page that shows it.

import { complain, fill } from "./dom.js";
import { showOutcome, showProgress } from "./outcome.js";
import { hasUnsavedText, open, saveAll, showFiles, showReading } from "./problem.js";
import { follow, refresh } from "./server.js";

/** @type {Record<string, (topic: never, isFirst: boolean) => void>} */
const handlers = {
  files: showFiles,
  reading: showReading,
  outcome: showOutcome,
  progress: showProgress,
  problem: (/** @type {{error: string | null}} */ { error }) => error && complain(error),
  // What came before this page was opened is only in the list.
  arrival: (/** @type {{problem: string}} */ { problem }, isFirst) => isFirst || open(problem),
};

const openFromAddress = () => open(decodeURIComponent(location.hash.slice(1)));
addEventListener("popstate", openFromAddress);
addEventListener("beforeunload", (event) => {
  if (!hasUnsavedText()) return;
  saveAll();
  event.preventDefault();
});
// The student may have made a file in another window.
addEventListener("focus", () => ["files", "problems"].forEach(refresh));

await openFromAddress();
follow((name, topic, isFirst) => {
  for (const [id, html] of Object.entries(topic.html ?? {})) fill(id, html);
  handlers[name]?.(/** @type {never} */ (topic), isFirst);
});
