// The data folder, in IndexedDB. The tab that opened it last owns it, and no other can write.
const NAME = `powergrid ${new URL(".", location).pathname}`;
const OWNER = "";

const result = (request) => new Promise((done, failed) => {
  request.onsuccess = () => done(request.result);
  request.onerror = () => failed(request.error);
});

const committed = (transaction) => new Promise((done, failed) => {
  transaction.oncomplete = done;
  transaction.onabort = () => failed(transaction.error ?? new Error("Aborted"));
});

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "name" });
  return result(request);
}

export async function openShelf(ousted) {
  const [tab, tabs] = [Math.random(), new BroadcastChannel(NAME)];
  let database = await connect();
  const claim = database.transaction("files", "readwrite");
  const reading = result(claim.objectStore("files").getAll());
  claim.objectStore("files").put({ name: OWNER, tab });
  const files = (await reading).filter(({ name }) => name !== OWNER);
  // With a full disk the games can still be read, and the first write that succeeds makes the claim.
  let isClaimed = await committed(claim).then(() => true, () => false);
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

  return { files, write };
}
