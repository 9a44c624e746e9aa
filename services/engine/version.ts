import { BARS } from "./judge.ts";
import { RULES } from "./rules/index.ts";
import model from "./scorer/model.generated.json" with { type: "json" };

/** Raise this when the way of reading a document changes. Rules, bars and model show in the digest by themselves. */
const METHOD = 1;

/** FNV-1a, which is enough to tell two versions apart. */
function digest(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) => (part instanceof RegExp ? part.source : part));
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export const ENGINE_VERSION: string = `${METHOD}.${digest([RULES, BARS, JSON.stringify(model)])}`;
