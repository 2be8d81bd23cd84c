// Making elements. Text only ever becomes text nodes.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element with attributes and children. A child that is missing or false is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {() => unknown} press
 */
export function button(label, press, look = "plain") {
  const element = el("button", { type: "button", class: look }, label);
  element.onclick = press;
  return element;
}

/**
 * A button that shows a line drawing, given as path data in a square of 24.
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} press
 */
export function iconButton(label, path, press) {
  const element = button("", press, "icon");
  element.title = label;
  element.setAttribute("aria-label", label);
  element.append(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path })));
  return element;
}

/**
 * Fills a row of buttons, keeping any that it has already: a press or the focus must outlast news.
 * @param {Element} row
 * @param {[key: string, fresh: HTMLButtonElement][]} buttons
 */
export function keepButtons(row, buttons) {
  const old = [...row.querySelectorAll("button")];
  const kept = buttons.map(([key, fresh]) => {
    const element = old.find((each) => each.dataset.key === key) ?? fresh;
    element.dataset.key = key;
    element.onclick = fresh.onclick;
    return element;
  });
  for (const element of old) if (!kept.includes(element)) element.remove();
  kept.forEach((element, index) => {
    if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
  });
  return kept;
}

/**
 * A choice that is kept in this browser, where it allows that.
 * @param {string} name
 * @param {boolean} usual
 */
export function setting(name, usual) {
  const choice = {
    on: usual,
    toggle() {
      choice.on = !choice.on;
      try {
        localStorage.setItem(name, `${choice.on}`);
      } catch {}
    },
  };
  try {
    choice.on = (localStorage.getItem(name) ?? `${usual}`) === "true";
  } catch {}
  return choice;
}
