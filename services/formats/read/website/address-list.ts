import { countChinese } from "../text/html-tree.ts";

const ADDRESS = /(?:https?[:：]\/\/|www\.)[!-~]+|\b[\w.-]{1,100}\.(?:cn|com|net|org)\b[!-~]*/gi;
/** Room for the name of an office and the title of a document. */
const LONGEST_LABEL = 60;

/** Whether a text is web addresses with no more than their labels, and perhaps a sentence to introduce several. */
export function isOnlyAddresses(text: string): boolean {
  const addresses = text.match(ADDRESS)?.length ?? 0;
  const rest = text.replace(ADDRESS, "");
  const sentences = rest.match(/\p{Script=Han}[。；]/gu)?.length ?? 0;
  return addresses > 0 && sentences <= addresses / 2 && countChinese(rest) <= LONGEST_LABEL * addresses;
}
