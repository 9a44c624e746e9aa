/** Questions about the review itself. Their words are in every text, so ranking by rare words cannot answer them. */
import { STARTER_PASSAGES } from "#api/learning/index.ts";

/** `passages` picks the starter course's passages by their titles. */
type Topic = { asked: RegExp; passages: RegExp };

const REVIEW = "(?:公平竞争)?审查";

const TOPICS: readonly Topic[] = [
  { asked: /例外|豁免/, passages: /^例外规定/ },
  {
    asked: new RegExp(
      `(?:什么[是叫]|何为|介绍(?:一下)?|为什么要.{0,2}|^)公平竞争审查(?:制度)?(?:是.{0,2}什么.{0,2})?$|^什么[是叫]${REVIEW}$`,
    ),
    passages: /^哪些文件要审，由谁来审(?:$| · 看内容| · 以谁的名义)/,
  },
  {
    asked: new RegExp(
      `(?:哪些|什么样?的?)(?:文件|政策|措施).{0,8}审|审查的?(?:范围|对象)|(?:要|用|必须)(?:做|进行|经过)?${REVIEW}[吗么]?$`,
    ),
    passages: /看内容，不看文种$/,
  },
  { asked: /(?:谁|哪个(?:部门|单位)).{0,8}审(?!批)|审查的?主体|会同审查/, passages: /以谁的名义出台|会签不等于审查/ },
  {
    asked: new RegExp(
      `审查的?(?:程序|流程|步骤)|(?:怎么|如何|怎样)(?:开展|进行|做)?${REVIEW}$|审查(?:怎么|如何|怎样)(?:开展|进行|做)`,
    ),
    passages: /^审查程序/,
  },
  { asked: /(?:什么时候|何时|哪个阶段).{0,8}审(?!批)|重新审查/, passages: /什么时候审$/ },
  {
    asked: /(?:不|没有?|未)(?:做|经|经过|进行)?(?:公平竞争)?审查.{0,8}(?:后果|责任|怎么?样)/,
    passages: /^审查程序与事后监督(?:$| · 出台以后)/,
  },
  {
    asked: new RegExp(
      `^(?:请问)?(?:${REVIEW}的?标准(?:有哪.*|是什么|包括.*)?|${REVIEW}(?:有哪些标准|审?什么)|有哪些${REVIEW}标准)$`,
    ),
    passages: /^审查标准[^·]+$/,
  },
];

/** The titles of the passages asked for, in the order of the course, and what else the question says. */
export function takeTopics(question: string): { passages: string[]; rest: string } {
  const bare = question.replace(/[？。！呢啊呀]+$/, "");
  const topics = TOPICS.filter(({ asked }) => asked.test(bare));
  const titles = STARTER_PASSAGES.map(({ title }) => title);
  return {
    passages: titles.filter((title) => topics.some(({ passages }) => passages.test(title))),
    rest: topics.reduce((left, { asked }) => left.replace(asked, "，"), bare),
  };
}
