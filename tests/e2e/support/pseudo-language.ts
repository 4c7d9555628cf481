// English with no plain letter left, and 40% longer. Whatever still reads as English was never in the catalogue.

import { Visitor, parse, serialize, type CallArguments, type TextElement } from "@fluent/syntax";
import type { Page } from "@playwright/test";
import { LANGUAGES, catalogue } from "./languages";

/** It stands in for Russian, so that the browser's own lists and dates have no Latin letters either. */
export const PSEUDO_TAG = "ru";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Two letters in every five come twice, and so a space counts as a letter of the word before it. */
function disguised(text: string): string {
  return text.replace(/[a-z]+ ?/gi, (word) => {
    const letters = Array.from(word.trim(), (letter) => ACCENTED[PLAIN.indexOf(letter)]!);
    const more = letters.slice(0, Math.round(word.length * 0.4)).map((letter) => letter.toLowerCase());
    return [...letters, ...more].join("") + (word.endsWith(" ") ? " " : "");
  });
}

class Disguise extends Visitor {
  visitTextElement(text: TextElement): void {
    text.value = disguised(text.value);
  }

  visitCallArguments({ positional: [first] }: CallArguments): void {
    if (first?.type === "StringLiteral") first.value = disguised(first.value);
  }
}

const messages = parse(catalogue("en"), {});
new Disguise().visit(messages);
export const PSEUDO_CATALOGUE = serialize(messages, {});

/** Has `page` get the pseudo-language in place of the one that it stands in for. */
export async function servePseudoLanguage(page: Page): Promise<void> {
  await page.route(`**/words-*/${PSEUDO_TAG}.json`, async (route) => {
    const english = await route.fetch({ url: route.request().url().replace(`/${PSEUDO_TAG}.json`, "/en.json") });
    const words = Object.entries(((await english.json()) as { page: Record<string, string> }).page);
    const outsideTheGame = Object.fromEntries(words.map(([id, text]) => [id, disguised(text)]));
    await route.fulfill({ json: { page: outsideTheGame, catalogue: PSEUDO_CATALOGUE } });
  });
}

/** The English words that `page` shows or speaks, hidden ones too. It may hold `names` that players gave. */
export async function untranslated(page: Page, names: readonly string[]): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const found = [document.title];
    const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      // Links, records and a room's code are the same for everyone.
      if (!nodes.currentNode.parentElement!.closest("script, style, noscript, textarea, .room-code b"))
        found.push(nodes.currentNode.textContent!);
    }
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt", "data-empty"])
      found.push(...Array.from(document.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)!));
    return found;
  });
  const given = [...names, ...LANGUAGES.map(({ name }) => name)];
  const words = (text: string) => given.reduce((rest, name) => rest.replaceAll(name, ""), text);
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(words(text))))];
}
