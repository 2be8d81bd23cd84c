// The start page: one's own games and, in `werera web`, new ones.

import { artImage } from "./art.js";
import { runs } from "./clock.js";
import { press, showAnswer } from "./dialog.js";
import { button, el } from "./dom.js";
import { signOutButton } from "./game.js";
import { Pieces } from "./pieces.js";
import { ask } from "./socket.js";
import { say, start } from "./words.js";

/** @param {BoardView} view */
function cover(view) {
  const pieces = new Pieces();
  pieces.draw(view, view.stacks, new Map(), []);
  const element = el("div", { class: "field cover" }, artImage(view.art), pieces.element);
  element.style.setProperty("--size", `${view.size}`);
  element.style.borderColor = view.border;
  return element;
}

/**
 * @param {Offered} game
 * @param {BoardView | undefined} view
 */
function offer({ name, title, tagline, variants, sides }, view) {
  /** @type {Record<string, Choices>} */
  const choices = {
    variant: variants,
    side: [...sides, ["random", say("any-side")]],
    clock: start.clocks,
    level: start.levels.map((level) => [`${level}`, `${level}`]),
  };
  const selects = Object.entries(choices).map(([name, options]) =>
    el("select", { name }, ...options.map(([value, label]) => el("option", { value }, label))),
  );
  const play = (/** @type {string} */ against) => async () => {
    const given = selects.filter((select) => select.name !== "level" || against === "computer");
    const command = `play ${name} ${given.map((select) => `${select.name}:${select.value}`).join(" ")}`;
    showAnswer(await ask({ type: "start", command, together: against === "together" }));
  };
  return el(
    "section",
    { class: "offer", "aria-label": title },
    el(
      "div",
      { class: "about" },
      view && cover(view),
      el("div", {}, el("h2", {}, title), el("p", { class: "quiet" }, tagline)),
    ),
    button(say("computer"), play("computer"), "leading"),
    el(
      "div",
      { class: "row" },
      button(say("friend"), play("friend")),
      button(say("together"), play("together")),
    ),
    el(
      "div",
      { class: "row" },
      ...["learn", "puzzle", "rules"].map((command) =>
        button(say(command), () => press(`run:${command} ${name}`)),
      ),
    ),
    el(
      "details",
      {},
      el("summary", {}, say("options")),
      ...selects.map((select) => el("label", {}, say(select.name), select)),
    ),
  );
}

/** @param {Welcome} welcome */
export async function homeScreen({ name, host }) {
  const answer = await ask({ type: "games" });
  const { games, covers } = answer.type === "games" ? answer : { games: [], covers: [] };
  const links = games.map(({ id, text, urgent }) =>
    el(
      "a",
      { href: `#game=${id}` },
      el("span", {}, ...runs(text)),
      urgent && el("strong", { class: "due" }, say("your-move")),
    ),
  );
  document.title = say("title");
  return el(
    "main",
    { class: "home" },
    el("h1", {}, say("title")),
    el("p", { class: "quiet" }, host ? say("tagline") : say("signed-in", { who: name ?? "" })),
    (games.length > 0 || !host) &&
      el(
        "section",
        { class: "own" },
        el("h2", {}, say("your-games")),
        ...links,
        games.length === 0 && el("p", {}, say("no-games")),
      ),
    host && el("div", { class: "offers" }, ...start.games.map((game, index) => offer(game, covers[index]))),
    signOutButton(),
  );
}

/**
 * Asks a guest's name.
 * @param {(name: string) => void} join
 */
export function nameScreen(join) {
  const input = el("input", { maxlength: "32", autocomplete: "nickname" });
  const form = el(
    "form",
    { class: "offer" },
    el("label", {}, say("name"), input),
    el("button", { class: "leading" }, say("join")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    join(input.value);
  };
  return el("main", { class: "home narrow" }, el("h1", {}, say("title")), form);
}

/** @param {(Node | string)[]} text */
export function noticeScreen(text) {
  return el(
    "main",
    { class: "home narrow" },
    el("h1", {}, say("title")),
    el("p", { role: "status" }, ...text),
  );
}
