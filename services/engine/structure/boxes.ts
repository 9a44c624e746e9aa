/** Tick boxes and yes-or-no questions, as the templates of tenders have them. */

/** Several squares in a row are a blank to fill in. */
const EMPTY = "(?<!□)□(?![□√✓✔])|[☐◻▢]";
const TICKED = "□[√✓✔]|[☑☒■▣⊠✅√✓✔]|🗹|🗷";
const BOX = new RegExp(`(${EMPTY})|${TICKED}`, "g");
const OPENS_WITH_BOX = new RegExp(`^(?:${BOX.source})`);

const VERB = "允许|接受|要求|需要|限定|限制|限于|必须|须|组织|提供|收取|指定|认可|可以";
const ANSWER = `是|否|不?(?:${VERB})|[不无]需要?`;
const BARE_ANSWERS = new RegExp(`^(?:(?:${BOX.source})?(?:${ANSWER})(?:${BOX.source})?[，；。、/]?)+$`);
const ANSWERED = new RegExp(`^(.*?)是否(${VERB})?(.+?)[：？]*(${ANSWER})(?=[，；。：]|$)`);
const SUBJECT_ANSWERED = /^()()([^，；。：]{2,20})：(不(?:允许|接受|认可))(?=[，；。]|$)/;

/** A stretch of some words, from `from` up to but not including `to`, and what is to stand there. */
export type Edit = { from: number; to: number; put: string };

export function opensWithBox(text: string): boolean {
  return OPENS_WITH_BOX.test(text);
}

export function opensUnticked(text: string): boolean {
  return OPENS_WITH_BOX.exec(text)?.[1] !== undefined;
}

export function hasBox(text: string): boolean {
  return text.search(BOX) >= 0;
}

/** Whether a line only answers the question before it, as □允许 ☑不允许 does. */
export function isAnswer(text: string): boolean {
  return text.length <= 24 && BARE_ANSWERS.test(text);
}

/** Takes out each option that is not ticked, and the boxes themselves. An option ends at the next box or stop. */
export function untickedOptions(text: string): Edit[] {
  const boxes = [...text.matchAll(BOX)].map(({ 0: box, 1: empty, index }) => ({
    from: index,
    to: index + box.length,
    isTicked: empty === undefined,
  }));
  // In 是□ 否☑ each box follows its option.
  const trail = boxes.length > 1 && boxes[0]?.from !== 0 && /^[，；。）]?$/.test(text.slice(boxes.at(-1)?.to));
  return boxes.map(({ from, to, isTicked }, index) => {
    if (isTicked) return { from, to, put: "" };
    if (trail) {
      const option = new RegExp(`(?:${ANSWER}|(?<=：)[^：]*)$`).exec(text.slice(0, from));
      return { from: boxes[index - 1]?.to ?? option?.index ?? from, to, put: "" };
    }
    const next = boxes[index + 1]?.from ?? text.length;
    // The last of several short options, as in ☑不接受□接受外地企业, is no longer than the answer that it offers.
    const answer = from > 0 && next === text.length ? new RegExp(`^(?:${ANSWER})`).exec(text.slice(to)) : null;
    const sharesEnding = answer && boxes[index - 1]?.isTicked && isAnswer(text.slice(boxes[index - 1]?.to, from));
    if (sharesEnding && !/^[，：；。]/.test(text.slice(to + answer[0].length)))
      return { from, to: to + answer[0].length, put: "" };
    const stop = from === 0 ? -1 : text.slice(to, next).search(/[；。）]/);
    return { from, to: stop < 0 ? next : to + stop, put: "" };
  });
}

/** Turns a question and its answer into a statement: 是否允许外地企业投标：否 reads 不允许外地企业投标. */
export function answeredQuestion(text: string): Edit[] {
  const [whole, subject = "", verb = "", matter = "", answer = ""] =
    ANSWERED.exec(text) ?? SUBJECT_ANSWERED.exec(text) ?? [];
  if (whole === undefined) return [];
  const matterFrom = text.indexOf(matter, subject.length);
  const put = answer === "是" ? verb : answer === "否" ? `不${verb || "要求"}` : answer;
  return [
    { from: subject.length, to: matterFrom, put },
    { from: matterFrom + matter.length, to: whole.length, put: "" },
  ];
}
