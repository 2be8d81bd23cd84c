// The page in other languages, and from right to left.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone } from "./browser.js";
import { begin, live, run, startBot } from "./chat.js";

const left = async (locator) => (await locator.boundingBox()).x;
const language = (phone) => phone.page.locator("html").getAttribute("lang");

test("one game shows in three languages, and in Arabic all mirrors but the board", async (context) => {
  await startBot(context);
  await begin("senterej variant:alternating clock:10+5");
  await run("Mo", "/server settings language:am");
  await run("Ada", "/me preferences language:ar");
  const ada = await Phone.open(context, await live("Ada", "id:1"), { locale: "es-MX" });
  const bob = await Phone.open(context, await live("Bob", "id:1"), { locale: "es-MX" });
  const cy = await Phone.open(context, await live("Cy", "id:1"), { locale: "fr-FR" });
  await ada.drag("g1", "f3");
  await cy.hasTurns("Nf3");
  await cy.drag("e7", "e6");
  await bob.says("Cy", ".tag");
  assert.deepEqual(await Promise.all([ada, bob, cy].map(language)), ["ar", "es", "am"]);
  await ada.says("السنترج", "h1");
  await cy.says("ሰንጠረዥ", "h1");

  assert.ok((await left(ada.square("a1"))) < (await left(ada.square("h1"))));
  const clock = (phone) => left(phone.page.locator(".clock").first());
  assert.ok((await clock(ada)) < 100 && (await clock(bob)) > 250);
  await ada.check("arabic");
  await bob.check("spanish");
  await cy.check("amharic");
});
