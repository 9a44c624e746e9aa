/** One box takes both remarks and texts to review. They are told apart by their size, and never by their words. */

/** `text` becomes the conversation's text. A `question` is checked too, but leaves that text in place. */
export type Message = { question: string; text: string };

const LONGEST_SHORT = { lines: 500, paragraph: 2000 };
const LONGEST_REQUEST_LINE = 80;

const NEW_TEXT =
  /^(?:换(?:一?[份个篇]|成这[份个篇])(?:新的?)?(?:文件|文本|材料|稿子)?|新的?(?:文件|文本))[：:\n]\s*(?=\S)/;
const LATER_ARTICLE = /\n\s*(?:第.{1,5}条|[一二三四五六七八九十]+、)/;
const REQUEST_LINE = /[？?]$|^(?:请|帮我?|麻烦).{0,20}(?:审查|审核|看|检查|分析|把关)/;

/** So little may be a question, a clause or both, and its silence proves nothing. */
export function isShort(message: string): boolean {
  return message.length <= (message.trim().includes("\n") ? LONGEST_SHORT.lines : LONGEST_SHORT.paragraph);
}

export function splitMessage(message: string, { followsText = false, asText = false } = {}): Message {
  const text = message.replace(NEW_TEXT, "");
  // A few numbered articles can be asked about by number, as long as they take no other text's place.
  const isFirstDraft = !followsText && LATER_ARTICLE.test(message);
  if (isShort(message) && !asText && text === message && !isFirstDraft) return { question: message, text: "" };
  const lines = text.split(/\n+/).map((line) => line.trim());
  const isRequest = (line = ""): boolean => line.length <= LONGEST_REQUEST_LINE && REQUEST_LINE.test(line);
  // The request stays in the text too: were it a clause after all, it would otherwise go unreviewed.
  return { question: [lines[0], lines.at(-1)].find(isRequest) ?? "", text };
}

/** The start of a text on one line, never cut inside a character. */
export function opening(text: string, most: number): string {
  const characters = [...text.replace(/\s+/g, " ").slice(0, most * 2 + 2)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}
