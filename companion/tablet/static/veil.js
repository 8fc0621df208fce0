// What the page says while the app cannot speak. The translations are model-made.
const WORDS = {
  starting: { en: "Starting…", de: "Start …", zh: "正在启动…" },
  fetching: {
    en: "Fetching the app. After this, it works with no network.",
    de: "Die App wird geladen. Danach läuft sie ohne Netz.",
    zh: "正在下载应用。之后无需联网即可使用。",
  },
  unfetched: {
    en: "The app could not be fetched whole. Check the connection, and tap to try again.",
    de: "Die App wurde nicht vollständig geladen. Prüfe die Verbindung und tippe, um es erneut zu versuchen.",
    zh: "应用未能完整下载。请检查网络，然后点按重试。",
  },
  lost: {
    en: "The connection is lost. Your game is safe, and this page keeps trying.",
    de: "Die Verbindung ist weg. Die Partie ist sicher, und diese Seite versucht es weiter.",
    zh: "连接已断开。对局已保存，页面会继续尝试连接。",
  },
  renewed: {
    en: "This link no longer works. Scan the new code.",
    de: "Dieser Link gilt nicht mehr. Scanne den neuen Code.",
    zh: "此链接已失效。请扫描新的二维码。",
  },
  elsewhere: {
    en: "The app is open in another tab. Tap to go on here.",
    de: "Die App ist in einem anderen Tab geöffnet. Tippe, um hier weiterzumachen.",
    zh: "应用已在另一个标签页中打开。点按可在此继续。",
  },
  stopped: {
    en: "The app has stopped. Your games are safe. Tap to start it again.",
    de: "Die App wurde beendet. Deine Partien sind sicher. Tippe, um sie neu zu starten.",
    zh: "应用已停止。对局已保存。点按可重新启动。",
  },
};
const veil = document.getElementById("veil");
const bar = veil.querySelector("progress");

export function speak(language) {
  localStorage.setItem("language", (document.documentElement.lang = language));
}

export function drop(state, { detail = "", tapped = null } = {}) {
  const language = localStorage.getItem("language") || navigator.language.slice(0, 2);
  veil.querySelector("p").textContent = `${WORDS[state][language] ?? WORDS[state].en} ${detail}`;
  Object.assign(veil, { hidden: false, onclick: tapped });
  veil.dataset.state = state;
  bar.hidden = true;
}

export function progress(share) {
  Object.assign(bar, { hidden: false, value: share });
}

export function lift() {
  if (veil.dataset.state === "starting") veil.hidden = true;
}
