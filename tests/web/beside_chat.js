// One game in Discord and in browsers at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone } from "./browser.js";
import { begin, card, linkOf, live, run, startBot, wish } from "./chat.js";

test("two players and an onlooker mix chat and browser, move by move", async (context) => {
  await startBot(context);
  await begin("senterej variant:alternating clock:10+5");
  const ada = await Phone.open(context, linkOf(await wish("tap", { who: "Ada", label: "Live board" })));
  const eve = await Phone.open(context, await live("<b>Eve</b>", "id:1"), { colorScheme: "dark" });
  await eve.says("Move a piece to suggest it");
  await eve.drag("g1", "f3");
  await ada.says("<b>Eve</b>", ".tag");
  await eve.names("g1, Green horse");
  await run("Cy", "/vote choice:1");
  await run("Di", "/suggest move:d3");
  await ada.says("<b>Eve</b> · 2", ".tag");
  await card("Nf3 · 2 votes");
  await ada.check("crowd");
  await eve.check("onlooker");
  await ada.press("Hide");
  assert.equal(await ada.page.locator(".tag").count(), 0);
  await ada.press("Show");
  await ada.press("Nf3 <b>Eve</b> 2");
  await card("Green played Nf3");
  await eve.hasTurns("Nf3");

  await ada.tap("e2", "e3");
  await ada.says("Your move is waiting");
  await run("Bob", "/move move:e6");
  await eve.hasTurns("Nf3", "e6", "e3");
  await card("Green played e3");

  const bob = await Phone.open(context, await live("Bob", "id:1"));
  await bob.drag("a8", "a4");
  await bob.page.locator(".remark .grave").waitFor();
  await bob.names("a8, Gold castle");
  await bob.press("More");
  await bob.press("Offer draw");
  await ada.press("Play on");
  await bob.says("turns down the draw");

  await run("Mo", "/server ban person:@<b>Eve</b>");
  await eve.page.locator(".board").waitFor({ state: "detached" });
  await eve.check("banned");

  const other = await begin("kaseh");
  await bob.tap("d7", "d6");
  await ada.tap("d2", "d3");
  await bob.hasTurns("Nf3", "e6", "e3", "d6", "d3");
  await bob.press("More");
  await bob.press("Resign");
  await bob.press("Yes, resign");
  await card("resign");
  await ada.press("Next game");
  await ada.says(`Kaseh #${other}`, "h1");
  await ada.check("kaseh");
});

test("paced werera is played on a narrow phone, which flips its board and mutes its sound", async (context) => {
  await startBot(context);
  await begin("senterej werera:paced");
  const ada = await Phone.open(context, await live("Ada", "id:1"), { viewport: { width: 320, height: 640 } });
  await ada.page.evaluate(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  const tones = () => ada.page.evaluate(() => window.tones);
  await run("Cy", "/suggest move:d3");
  await run("Di", "/suggest move:c3");
  await run("<b>Eve</b>", "/suggest move:Nc3");
  await ada.says("<b>Eve</b>", ".tag");
  await ada.check("narrow");
  await ada.tap("e2", "e3");
  await ada.hasTurns("e3");
  const heard = await tones();
  assert.ok(heard > 0);

  await ada.press("Sound");
  await ada.press("Flip the board");
  const top = async (square) => (await ada.square(square).boundingBox()).y;
  assert.ok((await top("a1")) < (await top("a8")));
  await ada.tap("g1", "f3");
  await ada.hasTurns("e3", "Nf3");
  await ada.press("End my batch");
  await run("Bob", "/move move:e6");
  await ada.hasTurns("e3", "Nf3", "e6");
  assert.equal(await tones(), heard);
});

test("a crowd's votes to resign show on the page", async (context) => {
  await startBot(context);
  await run("Mo", "/crowd game:kaseh");
  await run("Cy", "/join id:1 side:first");
  const cy = await Phone.open(context, await live("Cy", "id:1"));
  await cy.says("Move a piece to vote for it");
  await run("Cy", "/vote id:1 choice:resign");
  await cy.says("For resigning: 1");
});
