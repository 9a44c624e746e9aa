/** One box takes both questions and texts to review. This tells them apart. */

export type Message = { question: string; text: string };

/** Past this, a message is a text even if it asks something. */
const LONGEST_TYPED_QUESTION = 300;
const LONGEST_KEYWORDS = 16;
const LONGEST_REQUEST_LINE = 80;

const ASKS =
  /[？?]\s*$|[吗呢么][。！]?$|吗[，。？?]|(?:是否|能否|可否)(?:合[法规理]|违[法规]|可[以行]|有问题)。?$|行不行|合不合[法规理]|违不违[法规反]|要不要|需不需要|为什么|为何|怎么|怎样|如何(?!种)|什么|哪些|哪[一几个里条]|能不能|可不可以|是不是|有没有|算不算|^(?:请问?|帮我|麻烦|解释|介绍)|^[a-z][\x20-\x7e]*$|^(?:wh(?:y|at|ich)|how|is|can|does|please)\b/i;
/** After a text, people also talk about it without asking anything. */
const TALKS_ABOUT_TEXT =
  /[我你您](?![省市县区局国们单部])|这[一条项处份]|上面|刚才|^把|^继续|^第.{1,6}[条项](?:的|有|没|改|应该|不算)/;
const REQUEST_LINE = /[？?]$|^(?:请|帮我?|麻烦).{0,20}(?:审查|审核|看|检查|分析|把关)/;

export function splitMessage(message: string, { followsText }: { followsText: boolean }): Message {
  const [first = "", ...rest] = message.split(/\n+/);
  const last = rest.at(-1);
  if (last !== undefined) {
    const isRequest = (line: string): boolean => line.length <= LONGEST_REQUEST_LINE && REQUEST_LINE.test(line.trim());
    const isQuestionsOnly = message.length <= LONGEST_TYPED_QUESTION && [first, ...rest].every(isRequest);
    if (isQuestionsOnly) return { question: message, text: "" };
    // The request stays in the text too: were it a clause after all, it would otherwise go unreviewed.
    return { question: [first, last].find(isRequest)?.trim() ?? "", text: message };
  }
  const isKeywords = message.length <= LONGEST_KEYWORDS && !/[，。；,;]/.test(message);
  const isQuestion =
    message.length <= LONGEST_TYPED_QUESTION &&
    (isKeywords || ASKS.test(message) || (followsText && TALKS_ABOUT_TEXT.test(message)));
  return isQuestion ? { question: message, text: "" } : { question: "", text: message };
}

/** The start of a text on one line, never cut inside a character. */
export function opening(text: string, most: number): string {
  const characters = [...text.replace(/\s+/g, " ").slice(0, most * 2 + 2)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}
