// The page: it joins the screen, fingers, the keyboard and files to the app. `ui/page_link.py` is the other end.
import * as field from "./field.js";
import * as files from "./files.js";
import { cell, grid, measure } from "./grid.js";
import * as keepsakes from "./keepsakes.js";
import * as keyboard from "./keyboard.js";
import * as link from "./link.js";
import * as manners from "./manners.js";
import * as screen from "./scene.js";
import * as sounds from "./sounds.js";
import { forThisTab, lasting } from "./stored.js";
import * as touch from "./touch.js";
import * as veil from "./veil.js";

// A browser allows these only inside the tap itself, so they cannot wait for the app.
const DEEDS = new Map([
  ["pick", files.pick],
  ["share", files.share],
  ["poster", keepsakes.sharePicture],
  ["log-play", keepsakes.logPlay],
  ["fill-screen", manners.fillScreen],
]);
const scene = { cities: {}, aloud: false, chimes: false };
let textSize = Number(lasting.get("size")) || (Math.min(innerWidth, innerHeight) < 500 ? 14 : 16);

function order(type, details = {}) {
  link.send(JSON.stringify({ type, ...details }));
}

function hello() {
  measure(textSize);
  screen.forget();
  const browser = {
    text_size: textSize,
    aspect: cell.height / cell.width,
    size: [grid.columns, grid.rows],
    languages: navigator.languages,
    can_share: files.canShare(),
    can_download: files.canDownload(),
    can_fill_screen: manners.canFillScreen(),
    may_lose_games: link.mayLoseGames(),
  };
  order("Hello", { browser, place: forThisTab.get("place"), own_settings: lasting.get("settings") });
}

function hear(text) {
  const news = JSON.parse(text);
  Object.assign(scene, news);
  for (const [name, colour] of Object.entries(news.palette ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  if (news.lines || news.cities) screen.draw(news.lines ?? {}, news.drawings ?? {}, scene.cities);
  for (const part of ["heading", "announcement"])
    if (part in news) document.getElementById(part).textContent = news[part];
  if (news.language) veil.speak(news.language);
  if (news.place) forThisTab.set("place", news.place);
  if (news.own_settings) lasting.set("settings", news.own_settings);
  if ("field" in news) field.show(news.field);
  if (news.focus) screen.focus(news.focus);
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
  if (news.palette) veil.lift();
}

function tap(id, at) {
  if (scene.chimes || id === "chime") sounds.allow();
  order("Tapped", { id, at });
}

field.start((text) => order("Typed", { text }));
files.start((data) => order("Picked", { data }));
manners.start(() => order("Back"));
keyboard.start({ tap, press: (key, focus) => order("Pressed", { key, focus }) });
touch.start({ tap, clicked: (id) => DEEDS.get(id)?.(), scroll: (at, rows) => order("Scrolled", { at, rows }) });

veil.drop("starting");
link.prepare().then(() => {
  link.connect({ game: JSON.parse(forThisTab.get("place") || "{}").game || "", hear, opened: hello });
  addEventListener("resize", hello);
});
