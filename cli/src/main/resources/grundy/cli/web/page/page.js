// Ties the controls of the page to the server and to the link.
import { Editor } from "./editor.js";
import { picture } from "./picture.js";
import * as results from "./results.js";
import { catalogue, post } from "./server.js";
import { suggestions } from "./suggestions.js";

const FIRST_GAME = "wythoff";
const TYPING_PAUSE = 250;
const TEXTS = ["rules", "question", "plot"];
const SWITCHES = ["misere", "conjecture"];
const ANSWERS = { eval: results.value, moves: results.moves, prove: results.verdict };

const byId = (id) => document.getElementById(id);
const editor = new Editor(byId("rules"), byId("painted"), byId("check"));
const games = await catalogue();

/** The latest job. */
let job = new AbortController();
/** The timer of the latest check of the rules. */
let check;
/** Rules that were typed, and are not lost by a look at the catalogue. */
let ownRules = "";
/** The rules for which each result was found. */
const foundFor = new Map();

function gameInEditor() {
  return games.find((game) => game.rules === byId("rules").value);
}

function rules() {
  const game = gameInEditor();
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, byId(name).checked]));
  return { ...(game ? { game: game.name } : { rules: byId("rules").value }), ...switches };
}

/** Runs one job, in place of any other, and shows its result. */
async function run(route, request, target, render, asked = rules()) {
  job.abort();
  const mine = (job = new AbortController());
  target.job = mine;
  target.setAttribute("aria-busy", true);
  byId("progress").textContent = "working";
  const slow = setTimeout(() => (byId("working").hidden = false), TYPING_PAUSE);
  const reply = await post(route, { ...asked, ...request }, mine.signal, (text) => (byId("progress").textContent = text));
  clearTimeout(slow);
  if (job === mine) byId("working").hidden = true;
  if (target.job !== mine) return;
  target.setAttribute("aria-busy", false);
  const cancelled = [results.element("p", "hint", "Cancelled.")];
  target.replaceChildren(...(reply.cancelled ? cancelled : "error" in reply ? results.failure(reply) : render(reply)));
  foundFor.set(target, JSON.stringify(asked));
  markStale();
  if (reply.place?.source === "rules" && !target.classList.contains("stale")) editor.judge(reply);
}

function markStale() {
  const now = JSON.stringify(rules());
  foundFor.forEach((asked, target) => target.classList.toggle("stale", asked !== now));
}

function ask() {
  const kind = byId("kind").value;
  run(kind, { question: byId("question").value }, byId("answer"), ANSWERS[kind]);
}

function draw() {
  const asked = rules();
  const question = byId("plot").value;
  const choose = async (at) => {
    await run("moves", { question, at }, byId("cell"), results.moves, asked);
    byId("cell").scrollIntoView({ block: "nearest" });
  };
  byId("cell").replaceChildren();
  const width = byId("picture").clientWidth;
  const render = (reply) => {
    byId("picture").querySelectorAll("img").forEach((old) => URL.revokeObjectURL(old.src));
    return picture(reply, choose);
  };
  run("plot", { question, width }, byId("picture"), render, asked);
}

function rulesChanged() {
  const game = gameInEditor();
  if (!game) ownRules = byId("rules").value;
  byId("catalogue").value = game?.name ?? "";
  byId("rules").readOnly = game?.java ?? false;
  editor.refresh();
  markStale();
  // An outdated check is left to end, since aborting it might cost the server a process.
  clearTimeout(check);
  const mine = (check = setTimeout(async () => {
    const reply = await post("check", rules());
    if (check === mine) editor.judge(reply);
  }, TYPING_PAUSE));
}

function choose(name) {
  const game = games.find((game) => game.name === name);
  job.abort();
  byId("rules").value = game?.rules ?? ownRules;
  if (game) {
    const { question, plot } = suggestions(game, byId("misere").checked);
    byId("question").value = question;
    byId("plot").value = plot;
    byId("kind").value = "eval";
  }
  foundFor.forEach((_, target) => target.replaceChildren());
  rulesChanged();
}

/** All is in the part after '#', which no server sees. */
function link() {
  const fields = new URLSearchParams([...TEXTS, "kind"].map((name) => [name, byId(name).value]));
  SWITCHES.filter((name) => byId(name).checked).forEach((name) => fields.set(name, "true"));
  return `${location.origin}/#${fields}`;
}

function restore() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("rules")) return false;
  TEXTS.forEach((name) => (byId(name).value = fields.get(name) ?? ""));
  SWITCHES.forEach((name) => (byId(name).checked = fields.has(name)));
  byId("kind").value = Object.hasOwn(ANSWERS, fields.get("kind")) ? fields.get("kind") : "eval";
  foundFor.forEach((_, target) => target.replaceChildren());
  rulesChanged();
  return true;
}

function remember() {
  history.replaceState(null, "", link());
}

async function share() {
  remember();
  const copied = await navigator.clipboard.writeText(link()).then(() => true, () => false);
  byId("share").textContent = copied ? "Copied" : "Copy the address above";
  setTimeout(() => (byId("share").textContent = "Copy link"), 2000);
}

function onSubmit(form, action) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    remember();
    action();
  });
}

byId("catalogue").append(...games.map((game) => Object.assign(new Option(game.name, game.name), { title: game.summary })));
byId("catalogue").addEventListener("change", () => choose(byId("catalogue").value));
["rules", ...SWITCHES].forEach((id) => byId(id).addEventListener("input", rulesChanged));
onSubmit("ask", ask);
onSubmit("draw", draw);
byId("solve").addEventListener("click", () => run("solve", {}, byId("law"), results.laws));
byId("cancel").addEventListener("click", () => job.abort());
byId("share").addEventListener("click", share);
addEventListener("hashchange", restore);
addEventListener("change", remember);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") job.abort();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target === byId("rules")) byId("ask").requestSubmit();
});

// Browsers limit how often the address may change.
let remembering;
addEventListener("input", () => {
  clearTimeout(remembering);
  remembering = setTimeout(remember, 2 * TYPING_PAUSE);
});

if (!restore()) {
  choose(FIRST_GAME);
  draw();
}
