// What the page says while the app cannot speak. The translations are model-made.
import { lasting } from "./stored.js";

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
  atRisk: {
    en: "Another tab has moves that could not be saved. Back them up there first. Tap here only to go on without them.",
    de: "Ein anderer Tab hat Züge, die nicht gespeichert werden konnten. Sichere sie zuerst dort. Tippe hier nur, um ohne sie weiterzumachen.",
    zh: "另一个标签页中有未能保存的操作。请先在那里备份。只有确定放弃它们时才点按此处。",
  },
  tooOld: {
    en: "This browser is too old to run the app by itself. It needs Safari 16.4, or a browser as new.",
    de: "Dieser Browser ist zu alt, um die App allein auszuführen. Sie braucht Safari 16.4 oder einen ebenso neuen Browser.",
    zh: "此浏览器太旧，无法独立运行本应用。需要 Safari 16.4 或同样新的浏览器。",
  },
  noMemory: {
    en: "The app could not start, probably for lack of memory. Close other tabs and apps, and tap to try again.",
    de: "Die App konnte nicht starten, wohl aus Speichermangel. Schließe andere Tabs und Apps und tippe, um es erneut zu versuchen.",
    zh: "应用未能启动，可能是内存不足。请关闭其他标签页和应用，然后点按重试。",
  },
  stopped: {
    en: "The app has stopped. Your games are safe. Tap to start it again.",
    de: "Die App wurde beendet. Deine Partien sind sicher. Tippe, um sie neu zu starten.",
    zh: "应用已停止。对局已保存。点按可重新启动。",
  },
  downloadedInstead: {
    en: "This browser could not share the file. It is in your downloads.",
    de: "Dieser Browser konnte die Datei nicht teilen. Sie liegt in deinen Downloads.",
    zh: "此浏览器无法分享该文件。文件已保存到下载内容中。",
  },
  unshared: {
    en: "The file could not be shared, and has not been saved. Try again.",
    de: "Die Datei konnte nicht geteilt werden und wurde nicht gespeichert. Versuche es erneut.",
    zh: "文件未能分享，也未保存。请重试。",
  },
  needsSafari: {
    en: "Nothing was saved: from the home screen, this page cannot save files. Scan the code again to open it in Safari, and save the file there.",
    de: "Nichts wurde gespeichert: Vom Home-Bildschirm aus kann diese Seite keine Dateien speichern. Scanne den Code erneut, um sie in Safari zu öffnen, und speichere die Datei dort.",
    zh: "未保存任何内容：从主屏幕打开时，此页面无法保存文件。请重新扫描二维码，在 Safari 中打开后再保存。",
  },
};
const veil = document.getElementById("veil");
const bar = veil.querySelector("progress");

export function speak(language) {
  document.documentElement.lang = language;
  lasting.set("language", language);
}

export function drop(state, { detail = "", tapped = null } = {}) {
  const language = lasting.get("language") || navigator.language.slice(0, 2);
  veil.querySelector("p").textContent = `${WORDS[state][language] ?? WORDS[state].en} ${detail}`;
  Object.assign(veil, { hidden: false, onclick: tapped });
  veil.dataset.state = state;
  veil.querySelector("button").hidden = !tapped;
  document.getElementById("app").inert = true;
  bar.hidden = true;
}

export function progress(share) {
  Object.assign(bar, { hidden: false, value: share });
}

function hide() {
  veil.hidden = true;
  document.getElementById("app").inert = false;
}

// Uncovers the app once it has started. Any other message stays.
export function lift() {
  if (veil.dataset.state === "starting") hide();
}

// Shows a message over the running app until it is tapped, and then gives the focus back.
export function tell(state) {
  if (!veil.hidden) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const tapped = () => {
    hide();
    focused?.focus();
  };
  drop(state, { tapped });
  veil.querySelector("button").focus();
}
