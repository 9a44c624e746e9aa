import { BARS } from "./judge.ts";
import { RULES } from "./rules/index.ts";
import model from "./scorer/model.generated.json" with { type: "json" };
import { hashOf } from "./text/hash.ts";

/** Raise this when the way of reading a document changes. Rules, bars and model show in the digest by themselves. */
const METHOD = 2;

const spelledOut = JSON.stringify([RULES, BARS], (_, part: unknown) => (part instanceof RegExp ? part.source : part));
const digest = hashOf(spelledOut + JSON.stringify(model));

export const ENGINE_VERSION: string = `${METHOD}.${digest.toString(16).padStart(8, "0")}`;
