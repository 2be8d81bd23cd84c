// The screen of a lesson or a puzzle.

import { Board } from "./board.js";
import { runs } from "./clock.js";
import { announce, controlButton } from "./dialog.js";
import { button, el, fill } from "./dom.js";
import { playSound } from "./sound.js";
import { say } from "./words.js";

export class LessonScreen {
  #board = new Board();
  #title = el("h1");
  #text = el("p", { class: "text status", tabindex: "-1" });
  #buttons = el("div", { class: "row leads" });
  element;

  /** @param {() => void} leave */
  constructor(leave) {
    this.element = el(
      "main",
      { class: "game lesson" },
      el("header", {}, button(say("back"), leave), this.#title),
      el("div", { class: "table" }, this.#board.element),
      el("div", { class: "panel" }, this.#text, this.#board.prompt, this.#buttons),
    );
  }

  /** @param {ExerciseAnswer} answer */
  show({ exercise, text: whole, board, buttons }) {
    // The last line is the first step's prompt, which the board keeps current by itself.
    const text = whole.map((run, index) =>
      index === whole.length - 1 && board.hands[0] && run.text.endsWith(board.hands[0].root.prompt)
        ? { ...run, text: run.text.replace(/(^|\n).*$/, "") }
        : run,
    );
    const hadFocus = this.#buttons.contains(document.activeElement);
    // A first line that begins in bold is the heading.
    const isHeaded = text.find((run) => /\P{Cf}/u.test(run.text))?.style === "strong";
    const end = isHeaded ? text.findIndex((run) => run.text.includes("\n")) : -1;
    const [before = "", ...after] = text[end]?.text.split("\n") ?? [];
    if (end >= 0) fill(this.#title, ...runs(text.slice(0, end)), before);
    fill(this.#text, after.join("\n"), ...runs(text.slice(end + 1)));
    fill(this.#buttons, ...buttons.map(controlButton));
    this.#board.show(board, { exercise });
    this.#board.point(board.hints.map((hint) => ({ marks: [hint], look: "advice", weight: 0.5 })));
    if (board.hands.length === 0) playSound("move");
    if (hadFocus) this.#text.focus({ preventScroll: true });
    else announce(this.#text.textContent ?? "");
  }
}
