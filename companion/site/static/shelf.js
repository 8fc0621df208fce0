// The data folder, in IndexedDB. The tab that opened it last owns it, and no other can write.
import * as spare from "./spare.js";

const NAME = `powergrid ${new URL(".", location.href).pathname}`;
const AT_RISK = `${NAME} at risk`;
const OWNER = "";

const result = (request) =>
  new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });

const committed = (transaction) =>
  new Promise((done, failed) => {
    transaction.oncomplete = done;
    transaction.onabort = () => failed(transaction.error ?? new Error("Aborted"));
  });

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "name" });
  return result(request);
}

// A tab holds this lock while it has moves that are stored nowhere. Unlike a message, it is found even if that tab sleeps.
let release = null;

function setAtRisk(isAtRisk) {
  if (isAtRisk && !release) {
    const holding = new Promise((done) => (release = done));
    navigator.locks?.request(AT_RISK, () => holding).catch(() => {});
  } else if (!isAtRisk && release) {
    release();
    release = null;
  }
}

export async function isAnotherTabAtRisk() {
  const locks = await navigator.locks?.query().catch(() => null);
  return Boolean(locks?.held.some(({ name }) => name === AT_RISK));
}

// With the site's data blocked, the games last only as long as the tab.
export function blockedShelf() {
  const write = () => Promise.reject(new DOMException("Blocked", "SecurityError"));
  return { files: [], unwritten: [], isBlocked: true, write, setAtRisk() {} };
}

export async function openShelf(ousted) {
  const [tab, tabs] = [Math.random(), new BroadcastChannel(NAME)];
  let database = await connect();
  const claim = database.transaction("files", "readwrite");
  const reading = result(claim.objectStore("files").getAll());
  claim.objectStore("files").put({ name: OWNER, tab });
  const [stored, unwritten] = [await reading, spare.read()];
  const latest = new Map([...stored, ...unwritten].map((file) => [file.name, file]));
  const files = [...latest.values()].filter(({ data }) => data);
  // With a full disk the games can still be read, and the first write that succeeds makes the claim.
  let isClaimed = await committed(claim).then(
    () => true,
    () => false,
  );
  tabs.postMessage(tab);
  tabs.onmessage = ousted;

  // All of the changes or none. A file with no data has gone. They are gathered last, so that more can join.
  async function write(gather) {
    try {
      database ??= await connect();
      const transaction = database.transaction("files", "readwrite", { durability: "strict" });
      const [store, end] = [transaction.objectStore("files"), committed(transaction)];
      const owner = await result(store.get(OWNER));
      if (isClaimed && owner && owner.tab !== tab) return ousted();
      store.put({ name: OWNER, tab });
      for (const file of gather()) file.data ? store.put(file) : store.delete(file.name);
      transaction.commit?.();
      await end;
      isClaimed = true;
    } catch (error) {
      // Safari drops the connection of a page that has slept.
      database?.close();
      database = null;
      throw error;
    }
  }

  return { files, unwritten, isBlocked: false, write, setAtRisk };
}
