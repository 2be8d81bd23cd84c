// Reads the address, connects, and shows the screen that the server's news calls for.

import { runs } from "./clock.js";
import { closeDialog, showProgress, stage } from "./dialog.js";
import { el } from "./dom.js";
import { GameScreen } from "./game.js";
import { homeScreen, nameScreen, noticeScreen } from "./home.js";
import { LessonScreen } from "./lesson.js";
import { connect, listener, sayHere } from "./socket.js";
import { say, speak } from "./words.js";

const offline = el("div", { class: "offline", role: "alert" });
let current = el("main");
/** @type {GameScreen | undefined} */
let gameScreen;
/** @type {LessonScreen | undefined} */
let lessonScreen;
let isRouted = false;
document.body.prepend(offline, current);

/** @param {HTMLElement} next */
function showScreen(next) {
  if (next === current) return;
  current.replaceWith(next);
  current = next;
  scrollTo(0, 0);
}

function route() {
  const given = new URLSearchParams(location.hash.slice(1));
  // Anything that a messenger has stuck to the end of a link is no part of it.
  const [key, join, watch, game] = ["key", "join", "watch", "game"].map(
    (name) => given.get(name)?.match(/^[\w-]+/)?.[0],
  );
  [gameScreen, lessonScreen, isRouted] = [undefined, undefined, false];
  closeDialog();
  if (join) return showScreen(nameScreen((name) => connect({ link: join, name })));
  showScreen(noticeScreen([say("connecting")]));
  connect({ link: key, watch, game: game?.match(/^\d{1,15}/)?.[0] });
}

listener.online = (isOnline) => {
  offline.textContent = isOnline ? "" : say("offline");
};

listener.isElsewhere = () => lessonScreen !== undefined;

listener.hear = async (told) => {
  if (told.type === "welcome" && !isRouted) {
    isRouted = true;
    if (told.start) speak(told.start);
    if (told.name !== null) history.replaceState(null, "", told.game ? `#game=${told.game}` : "#");
    if (told.game) gameScreen = new GameScreen(told);
    else showScreen(await homeScreen(told));
  }
  if (told.type === "game" && gameScreen) {
    if (!lessonScreen) showScreen(gameScreen.element);
    gameScreen.show(told.game, told.rematch);
  }
  if (told.type === "tally") gameScreen?.showTally(told.suggestions);
  if (told.type === "answer") showProgress(told.answer);
  if (told.type === "shut") {
    closeDialog();
    listener.online(true);
    showScreen(noticeScreen(runs(told.text)));
  }
};

stage.exercise = (answer) => {
  lessonScreen ??= new LessonScreen(route);
  showScreen(lessonScreen.element);
  lessonScreen.show(answer);
  sayHere();
};

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken =
    event.defaultPrevented || event.altKey || lessonScreen || document.querySelector("dialog[open]");
  if (by && !isTaken) gameScreen?.step(by);
});
route();
