// Draws one hit: a rule's short answer, and the lesson that goes with it.

import { h } from "../../web/lib/dom.js";
import { siteUrl } from "../../web/lib/site.js";

/** @typedef {import("./search.js").Entry} Entry */

const KINDS = { rule: "", question: "", card: "Card", lesson: "Lesson", tonight: "Teach it tonight", box: "Editions" };
/** After "Yes," or "No,", these words do not begin a sentence that can stand alone. */
const CARRIES_ON = /^(so|if|but|even|because|only|as|at|between|each in|take|though|and|it|they|both|all)\b/;

/**
 * A lesson's answer without its Yes or No, which belongs to the lesson's question and not to the user's.
 * @param {string} answer
 * @returns {string} Empty if it makes no sense without that question.
 */
export function standingAlone(answer) {
  const rest = answer.replace(/^(yes|no)[,:.!] +/i, "");
  const isReply = /^(yes|no|not|never|only|you do)\b|\b(yes|no)[,:;.]/i.test(rest);
  return isReply || (rest !== answer && CARRIES_ON.test(rest)) ? "" : rest.charAt(0).toUpperCase() + rest.slice(1);
}

/**
 * @param {import("./search.js").Hit} hit
 * @param {string} game Its title.
 */
export function drawHit({ entry, question, nearness, meaning }, game) {
  const lessonText = nearness === "same" ? question?.text : nearness === "close" && standingAlone(question?.text ?? "");
  // A lesson leads only if it is about the very thing that was asked.
  const [main, other] = question && lessonText ? [question, entry] : [entry, question];
  const text = lessonText || (entry.kind === "question" ? standingAlone(entry.text) : entry.text);
  const rules = [...new Set([...(entry.rules ?? []), ...((nearness !== "related" && question?.rules) || [])])];
  const where = [game, KINDS[main.kind]].filter(Boolean).join(" · ");
  const link = h(
    "a",
    { href: siteUrl(main.url) },
    h("span.hit-game", {}, where, " ", main.caveat ? [h("span.caveat", {}, main.caveat)] : []),
    h("strong", {}, main.title),
    meaning ? [h("span.hit-meaning", {}, h("dfn", {}, meaning[0]), `: ${meaning[1]}`)] : [],
    h("span.hit-text", {}, text),
    ["lesson", "tonight", "box"].includes(main.kind) ? [] : [h("span.hit-try", {}, "Try it on a table")],
  );
  const label = other === entry ? "The rule: " : "Lesson: ";
  const also = other ? [h("a.hit-also", { href: siteUrl(other.url) }, h("span", {}, label), other.title)] : [];
  return h("li.hit", { "data-hit": main.kind, "data-rules": rules.join(" ") }, link, also);
}
