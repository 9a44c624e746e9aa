import { api } from "#contract/index.ts";
import { untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { LAWFUL, NAMED_SUPPLIER } from "./documents.ts";
import { makeArchive } from "./files/archive.ts";
import { inDays } from "./returns.ts";

/** A task with three measures of 甲县, two of 乙县 and one of no known unit. The counties share one, and 甲县 sent one twice. */
export async function cleanUp(product, account = {}) {
  const office = await product.institution({ name: "市局" });
  const staffOf = async (name, role) =>
    product.user(await product.institution({ name, parentId: office.id, level: 3 }), { roles: [role], ...account });
  const boss = await product.user(office, { roles: ["reviewer"], ...account });
  const [first, second] = [await staffOf("甲县", "drafter"), await staffOf("乙县", "reviewer")];
  const files = {
    "甲县/采购.txt": `采购管理办法\n${NAMED_SUPPLIER}`,
    "甲县/奖励.txt": `企业奖励办法\n${LAWFUL}`,
    "甲县/奖励副本.txt": `企业奖励办法\n${LAWFUL}`,
    "甲县/联合.txt": `两县联合招商办法\n${LAWFUL}`,
    "乙县/联合.txt": `两县联合招商办法\n${LAWFUL}`,
    "乙县/补助.txt": `创业补助办法\n${LAWFUL}`,
    "来历不明.txt": `展会管理办法\n${LAWFUL}`,
  };
  const { id } = await boss.call(api.tasks.create, { name: "存量清理" });
  await uploadToTask(
    boss,
    id,
    "文件.zip",
    makeArchive(Object.entries(files).map(([name, content]) => ({ name, content }))),
  );
  await untilTaskReviewed(boss, id);
  const measuresOf = async (user, filters = {}) => (await user.call(api.ledgers.measures, { id, ...filters })).records;
  const say = (user, measures, answer, fields = {}) =>
    user.call(api.ledgers.answer, {
      id,
      itemIds: measures.map((each) => each.id),
      answer,
      reason: "已对照审查标准",
      doneOn: inDays(0),
      ...fields,
    });
  return { id, office, boss, first, second, measuresOf, say };
}
