// The page: it joins the terminal, fingers, pictures and files to the app. `ui/page_link.py` is the other end.
import * as field from "./field.js";
import * as files from "./files.js";
import * as link from "./link.js";
import * as manners from "./manners.js";
import * as pictures from "./pictures.js";
import * as terminal from "./terminal.js";
import * as touch from "./touch.js";
import * as veil from "./veil.js";

const PREFIX = "powergrid:";
const scene = { keys: {}, pictures: [] };
let textSize = Number(localStorage.getItem("size")) || (Math.min(innerWidth, innerHeight) < 500 ? 14 : 16);

function order(type, details = {}) {
  link.send(["page", JSON.stringify({ type, ...details })]);
}

function hello() {
  const cell = terminal.cell();
  const browser = {
    text_size: textSize,
    aspect: Math.round((100 * cell.height) / cell.width) / 100,
    can_share: files.canShare(),
    can_fill_screen: manners.canFillScreen(),
    may_lose_games: link.mayLoseGames(),
  };
  order("Hello", { browser, place: sessionStorage.getItem("place") || "" });
}

function follow(news) {
  Object.assign(scene, news);
  for (const [name, colour] of Object.entries(news.palette ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  if (news.language) veil.speak(news.language);
  if (news.place) sessionStorage.setItem("place", news.place);
  if (news.pictures || news.drawings) pictures.prepare(scene.pictures, news.drawings ?? {});
  if (!news.before_cells) pictures.show();
  if ("field" in news) field.show(news.field);
  if (news.download) files.download(news.download);
  if (news.size) {
    localStorage.setItem("size", (textSize = news.size));
    terminal.open(textSize, link.send);
    hello();
  }
  manners.follow(scene);
  if (news.palette) terminal.afterPainting(veil.lift);
}

function hear(message) {
  if (!Array.isArray(message)) {
    terminal.write(message);
    pictures.show();
  } else if (message[0] === "open_url") follow(JSON.parse(message[1].url.slice(PREFIX.length)));
}

const DEEDS = { pick: files.pick, share: files.share, "fill-screen": manners.fillScreen };

field.start((text) => order("Typed", { text }), (keys) => link.send(["stdin", keys]));
files.start((data) => order("Picked", { data }));
manners.start(() => order("Back"));
touch.start({
  type: (keys) => link.send(["stdin", keys]),
  touch: (cell) => order("Touched", cell),
  tap: (id) => order("Tapped", { id }),
  click(point) {
    for (const [id, box] of Object.entries(scene.keys)) if (terminal.holds(box, point)) DEEDS[id]();
  },
});

veil.drop("starting");
// The terminal measures its cells once, so the font must be there first.
Promise.all([link.prepare(), document.fonts.load("16px 'Roboto Mono'").catch(() => {})]).then(() => {
  terminal.open(textSize, link.send);
  const game = JSON.parse(sessionStorage.getItem("place") || "{}").game || "";
  link.connect({ game, grid: terminal.grid, hear, opened: hello });
});
