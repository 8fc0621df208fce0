// Nothing that the app shows is passed on until what it has written is durable.
// This runs in the page, which would otherwise be idle while the worker makes the next screen.
import * as spare from "./spare.js";

const RETRY_MS = 2000;
// Long enough for the app to send its warning along with the move.
const WARNING_MS = 400;
const CAUSES = { QuotaExceededError: "full", SecurityError: "blocked" };

export function saving({ shelf, show, troubled }) {
  const [unwritten, held] = [new Map(shelf.unwritten.map((file) => [file.name, file])), []];
  let isWriting = false;
  let retry = null;
  let trouble = "";

  function report(cause) {
    const isNews = cause !== trouble;
    trouble = cause;
    if (isNews) troubled(cause);
    return isNews;
  }

  async function writeAll() {
    if (isWriting) return;
    isWriting = true;
    clearTimeout(retry);
    while (unwritten.size) {
      let changes = [];
      try {
        await shelf.write(() => (changes = [...unwritten.values()]));
      } catch (error) {
        shelf.setAtRisk(!spare.keep([...unwritten.values()]));
        if (report(CAUSES[error.name] ?? error.message)) {
          await new Promise((done) => setTimeout(done, WARNING_MS));
        }
        retry = setTimeout(writeAll, RETRY_MS);
        break;
      }
      for (const file of changes) if (unwritten.get(file.name) === file) unwritten.delete(file.name);
      spare.clear();
      shelf.setAtRisk(false);
      report("");
    }
    isWriting = false;
    for (const message of held.splice(0)) show(message);
  }

  if (shelf.isBlocked) report("blocked");
  else writeAll();

  return {
    keep(file) {
      unwritten.set(file.name, file);
      writeAll();
    },
    // Another tab has the files now.
    stop() {
      clearTimeout(retry);
    },
    pass(message) {
      if (isWriting) held.push(message);
      else show(message);
    },
  };
}
