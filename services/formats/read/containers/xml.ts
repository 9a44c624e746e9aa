import { Parser } from "htmlparser2";
import { damaged, unpacksTooLarge } from "../refusals.ts";
import { decodeMarkup } from "../text/encoding.ts";

/** Names carry no namespace prefix, since programs choose their own. `text` is only what stands directly inside. */
export type Element = { name: string; attributes: Record<string, string>; children: Element[]; text: string };

const MAX_DEPTH = 400;
const MAX_ELEMENTS = 2_500_000;

/**
 * Elements named in `ignored` are left out with all that they hold, which keeps a long document's tree small.
 * With `mixed`, each stretch of text is a child named "#text", for formats that set elements amid their text.
 */
export function parseXml(bytes: Uint8Array, ignored?: ReadonlySet<string>, mixed = false): Element {
  const top: Element = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  let ignoredDepth = 0;
  let elements = 0;
  let ended = false;

  const parser = new Parser(
    {
      onopentag(qualifiedName, qualifiedAttributes) {
        if (open.length + ignoredDepth > MAX_DEPTH) throw damaged();
        const name = localName(qualifiedName);
        if (ignoredDepth > 0 || ignored?.has(name)) {
          ignoredDepth++;
          return;
        }
        if (++elements > MAX_ELEMENTS) throw unpacksTooLarge();
        const element: Element = { name, attributes: {}, children: [], text: "" };
        for (const [key, value] of Object.entries(qualifiedAttributes)) element.attributes[localName(key)] = value;
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (!element || ignoredDepth > 0) return;
        const last = element.children.at(-1);
        if (!mixed || element === top) element.text += text;
        else if (last?.name === "#text") last.text += text;
        else element.children.push({ name: "#text", attributes: {}, children: [], text });
      },
      onclosetag() {
        // An element still open at the end means that the file was cut short.
        if (ended) throw damaged();
        if (ignoredDepth > 0) ignoredDepth--;
        else open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write(decodeMarkup(bytes));
  ended = true;
  parser.end();

  const [root] = top.children;
  if (!root) throw damaged();
  return root;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The first element down a path of names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => element?.children.find((each) => each.name === name), parent);
}

export function children(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((each) => each.name === name) ?? [];
}

/** The outermost elements of a name, at any depth. */
export function descendants(parent: Element | undefined, name: string): Element[] {
  return parent?.children.flatMap((each) => (each.name === name ? [each] : descendants(each, name))) ?? [];
}

export function allText(element: Element | undefined): string {
  return element ? element.text + element.children.map(allText).join("") : "";
}
