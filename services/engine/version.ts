import { RULES } from "./rules/index.ts";
import { BARS, MODELS } from "./scorer/trained.ts";
import { hashOf } from "./text/hash.ts";

/** Raise this when the way of reading a document changes. Rules, bars and models show in the digest by themselves. */
const METHOD = 5;

const spelledOut = JSON.stringify([RULES, BARS], (_, part: unknown) => (part instanceof RegExp ? part.source : part));
const digest = hashOf(spelledOut + JSON.stringify(MODELS));

export const ENGINE_VERSION: string = `${METHOD}.${digest.toString(16).padStart(8, "0")}`;
