// The list of moves, and stepping through it.

import { button, el, iconButton, keepButtons } from "./dom.js";
import { say } from "./words.js";

export class Moves {
  #list = el("div", { class: "turns", role: "group", "aria-label": say("moves") });
  #count = 0;
  /** @type {number | undefined} How many turns are shown, unless it is all of them. */
  past;
  #stepped;
  #back = [
    iconButton(say("first"), "M7 6v12M18 6l-7 6 7 6", () => this.step(-Infinity)),
    iconButton(say("earlier"), "M15 6l-7 6 7 6", () => this.step(-1)),
  ];
  #forward = [
    iconButton(say("later"), "M9 6l7 6-7 6", () => this.step(1)),
    iconButton(say("last"), "M17 6v12M6 6l7 6-7 6", () => this.step(Infinity)),
  ];
  element = el(
    "section",
    { class: "moves" },
    this.#list,
    el("div", { class: "row" }, ...this.#back, ...this.#forward),
  );

  /** @param {() => void} stepped */
  constructor(stepped) {
    this.#stepped = stepped;
  }

  /** @param {number} by */
  step(by) {
    this.#go((this.past ?? this.#count) + by);
  }

  /** @param {number} turns */
  #go(turns) {
    this.past = turns < this.#count && this.#count > 0 ? Math.max(0, turns) : undefined;
    this.#stepped();
  }

  /** @param {GameView["turns"]} turns */
  draw(turns) {
    this.#count = turns.length;
    const shown = this.past ?? turns.length;
    const buttons = keepButtons(
      this.#list,
      turns.map(([side, label], index) => [
        `${index} ${label}`,
        button(label, () => this.#go(index + 1), `side-${side}`),
      ]),
    );
    for (const [index, element] of buttons.entries()) {
      element.setAttribute("aria-current", `${index + 1 === shown}`);
      element.tabIndex = index + 1 === Math.max(1, shown) ? 0 : -1;
    }
    const current = buttons[shown - 1];
    this.#list.scrollTo(
      (current?.offsetLeft ?? 0) - this.#list.clientWidth / 2,
      (current?.offsetTop ?? 0) - this.#list.clientHeight / 2,
    );
    for (const element of this.#back) element.setAttribute("aria-disabled", `${shown === 0}`);
    for (const element of this.#forward) element.setAttribute("aria-disabled", `${this.past === undefined}`);
  }
}
