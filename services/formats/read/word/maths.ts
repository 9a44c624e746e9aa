import { child, children, type Element } from "../containers/xml.ts";

/** Equations, written on one line as a person would type them. */

/** In brackets, if it would otherwise fall apart beside an operator. */
export function operand(text: string): string {
  const term = text.trim();
  return /[-+−±×÷*/＋－=]/.test(term.replace(/[(（][^()（）]*[)）]/g, "")) ? `(${term})` : term;
}

export function fraction(numerator: string, denominator: string): string {
  return `${operand(numerator)}/${operand(denominator)}`;
}

/** A figure before a fraction must not run into its numerator: 1 1/2 is not 11/2. */
export function joinTerms(before: string, term: string): string {
  return /\d$/.test(before.slice(-1)) && /^\d+\//.test(term) ? `${before} ${term}` : before + term;
}

/** An element of Word's equations, unless it is one whose parts simply follow each other. */
export function wordMath(element: Element, read: (part: Element | undefined) => string): string | undefined {
  const part = (name: string): string => read(child(element, name));
  const sign = (name: string, usual: string): string =>
    child(element, `${element.name}Pr`, name)?.attributes.val ?? usual;
  const script = (mark: string, name: string): string => (part(name) ? mark + operand(part(name)) : "");
  switch (element.name) {
    case "f":
      return child(element, "num") && fraction(part("num"), part("den"));
    case "d":
      return sign("begChr", "(") + children(element, "e").map(read).join(sign("sepChr", "|")) + sign("endChr", ")");
    case "sSup":
    case "sSubSup":
      return part("e") + part("sub") + script("^", "sup");
    case "rad":
      return `${part("deg")}sqrt(${part("e")})`;
    case "nary":
      return `${sign("chr", "∫")}${script("_", "sub")}${script("^", "sup")} ${part("e")}`;
    case "eqArr":
    case "mr":
      return `${children(element, "e").map(read).join(" ")} `;
    default:
      return undefined;
  }
}

/** An element of MathML, as web pages and OpenDocument have it, from the text of its parts. */
export function mathMl(name: string, parts: string[]): string {
  const [first = "", second = ""] = parts;
  if (name === "mfrac") return fraction(first, second);
  if (name === "msup") return `${first}^${operand(second)}`;
  if (name === "semantics") return first;
  const row = parts.reduce(joinTerms, "");
  return name === "mfenced" ? `(${row})` : name === "msqrt" ? `sqrt(${row})` : row;
}
