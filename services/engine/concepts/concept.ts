/** A thing that a clause can speak of, as a pattern over folded text with its places masked. */
export type Concept = RegExp;

/** A concept, or a list of wordings set apart by spaces. A wording may use regular-expression syntax. */
export type Part = Concept | string;

function sourceOf(part: Part): string {
  return `(?:${typeof part === "string" ? part.trim().split(/\s+/).join("|") : part.source})`;
}

/** Any one of the parts. */
export function anyOf(...parts: Part[]): Concept {
  return new RegExp(parts.map(sourceOf).join("|"));
}

/** The parts in order within one phrase. A number allows that many other characters between two parts. */
export function phrase(...parts: (Part | number)[]): Concept {
  return sequence(parts, "[^，；。]");
}

/** Like `phrase`, but the gaps may cross commas. */
export function sentence(...parts: (Part | number)[]): Concept {
  return sequence(parts, "[^；。]");
}

/** The part, unless `before` stands straight in front of it. */
export function notAfter(before: Part, part: Part): Concept {
  return new RegExp(`(?<!${sourceOf(before)})${sourceOf(part)}`);
}

/** The part, unless `after` comes straight behind it. */
export function notBefore(part: Part, after: Part): Concept {
  return new RegExp(`${sourceOf(part)}(?!${sourceOf(after)})`);
}

function sequence(parts: readonly (Part | number)[], filler: string): Concept {
  return new RegExp(
    parts.map((part) => (typeof part === "number" ? `${filler}{0,${part}}?` : sourceOf(part))).join(""),
  );
}

const compiled = new Map<string, Concept>();

/** A part as a pattern of its own. */
export function patternOf(part: Part): Concept {
  if (typeof part !== "string") return part;
  const pattern = compiled.get(part) ?? anyOf(part);
  compiled.set(part, pattern);
  return pattern;
}
