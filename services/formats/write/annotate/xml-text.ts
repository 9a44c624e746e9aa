/** Small changes to XML that is held as text. */

export const WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

const ROOT_TAG = /<(?![?!])([^\s/>]+)((?:"[^"]*"|'[^']*'|[^>"'])*?)(\/?)>/;

export function escapeXml(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function appendToRoot(xml: string, children: string): string {
  const [tag = "", name, attributes, isEmpty] = ROOT_TAG.exec(xml) ?? [];
  if (isEmpty) return xml.replace(tag, () => `<${name}${attributes}>${children}</${name}>`);
  const end = xml.lastIndexOf(`</${name}`);
  return xml.slice(0, end) + children + xml.slice(end);
}

/** What we add uses the prefix `w`, which a few programs do not declare. */
export function declaringW(xml: string): string {
  return xml.replace(ROOT_TAG, (tag, name: string, attributes: string, slash: string) =>
    /\sxmlns:w\s*=/.test(attributes) ? tag : `<${name} xmlns:w="${WORD_NAMESPACE}"${attributes}${slash}>`,
  );
}

/** Who made a comment or a change, and when. */
export type Stamp = { author: string; date: string; newId(): number };

export function stamped({ author, date }: Stamp, id: number): string {
  return `w:id="${id}" w:author="${escapeXml(author)}" w:date="${date}"`;
}
