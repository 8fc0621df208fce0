// The page: it joins the screen, fingers, the keyboard and files to the app. `web/app.py` is the other end.
import * as files from "./files.js";
import * as input from "./input.js";
import * as keepsakes from "./keepsakes.js";
import * as link from "./link.js";
import "./map.js";
import * as manners from "./manners.js";
import * as screen from "./screen.js";
import * as sounds from "./sounds.js";
import { forThisTab, lasting } from "./stored.js";
import * as veil from "./veil.js";

// A browser allows these only inside the tap itself, so they cannot wait for the app.
const DEEDS = new Map([
  ["pick", files.pick],
  ["share", files.share],
  ["poster", keepsakes.sharePicture],
  ["log-play", keepsakes.logPlay],
  ["fill-screen", manners.fillScreen],
  ["sound", sounds.allow],
]);
const USUAL_SIZE = 16;
// More than the app takes, so that it can tell one that is too long.
const LONGEST_FRAGMENT = 10_000;
const root = document.documentElement;
const scene = { html: "", sheets: [], place: "", aloud: false, has_sound: false };
let textSize = Number(lasting.get("size")) || USUAL_SIZE;

function order(type, details = {}) {
  link.send(JSON.stringify({ type, ...details }));
}

function hello() {
  // As a share, it multiplies the size that the browser is set to.
  root.style.fontSize = `${(100 * textSize) / USUAL_SIZE}%`;
  const browser = {
    text_size: textSize,
    languages: navigator.languages,
    can_share: files.canShare(),
    can_download: files.canDownload(),
    can_fill_screen: manners.canFillScreen(),
    may_lose_games: link.mayLoseGames(),
    site: link.siteAddress(),
  };
  const place = scene.place || forThisTab.get("place");
  order("Hello", { browser, place, screen: link.screenId(), own_settings: lasting.get("settings") });
}

// A scanned code has its position in the fragment. That leaves the address at once, or the history would repeat it.
// The tab keeps it until the app has taken it, since the app may be starting, or may have stopped.
function passFragment() {
  const text = location.hash.slice(1, LONGEST_FRAGMENT) || forThisTab.get("scanned");
  history.replaceState(history.state, "", location.href.split("#")[0]);
  if (!text || !link.siteAddress()) return;
  forThisTab.set("scanned", text);
  order("Scanned", { text });
}

function takeTheme({ theme, palette }) {
  root.dataset.theme = theme;
  for (const [name, colour] of Object.entries(palette)) root.style.setProperty(`--${name}`, colour);
  document.querySelector("meta[name=theme-color]").setAttribute("content", palette.ground);
}

function hear(text) {
  const news = JSON.parse(text);
  Object.assign(scene, news);
  if (news.language) veil.speak(news.language);
  if (news.palette) {
    takeTheme(news);
    veil.lift();
  }
  if ("announcement" in news) document.getElementById("announcement").textContent = news.announcement;
  if (news.html || news.sheets) {
    screen.show(scene.html, scene.sheets);
    input.followFields();
  }
  if (news.heading) document.title = news.heading;
  if (news.place) forThisTab.set("place", news.place);
  if (news.took_scanned) forThisTab.remove("scanned");
  if (news.own_settings) lasting.set("settings", news.own_settings);
  if (news.chime) sounds.chime();
  if (news.announcement && scene.aloud) sounds.say(news.announcement);
  if (news.keepsakes) keepsakes.prepare(news.keepsakes);
  if (news.download) files.download(news.download);
  if (news.size) {
    textSize = news.size;
    lasting.set("size", textSize);
    hello();
  }
  manners.follow(scene);
}

function tapped(deed, tap) {
  DEEDS.get(deed)?.();
  order("Tapped", tap);
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => scene.has_sound && sounds.allow());
input.start({ tapped, order });
files.start((data) => order("Picked", { data }));
manners.start(() => order("Back"));

veil.drop("starting");
link.prepare().then(() => {
  link.connect({ hear, opened: hello });
  passFragment();
  addEventListener("hashchange", passFragment);
});
