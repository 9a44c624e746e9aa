import { strToU8, zipSync } from "fflate";
import { api } from "#contract/index.ts";
import { untilTaskReviewed, uploadToTask } from "../direct-client.ts";
import { addLedger } from "./ledger.ts";
import type { World } from "./world.ts";

const MOVING_REWARD = "对从市外迁入并在本市注册纳税的企业，给予一次性落户奖励50万元。";

const MEASURES = {
  "示例市商务局/电子商务扶持办法.txt": [
    "示例市电子商务产业扶持办法",
    `第一条 ${MOVING_REWARD}`,
    "第二条 年网络零售额首次达到1000万元的企业，均可申请贷款贴息。",
    "第三条 参加促销活动的电商平台，应当优先采购本地企业生产的商品。",
  ],
  "示例市商务局/会展业奖励细则.txt": [
    "示例市会展业发展奖励细则",
    `第一条 ${MOVING_REWARD}`,
    "第二条 奖励名单在政府网站公示七日，有异议的可以申请复核。",
  ],
  "示例市住房和城乡建设局/建筑垃圾管理规定.txt": [
    "示例市城市垃圾清运管理规定",
    "第一条 全市建筑垃圾清运业务，统一由市城建发展有限公司承担。",
    "第二条 运输车辆应当密闭，不得沿途遗撒。",
  ],
  "示例市住房和城乡建设局/物业服务指引.txt": [
    "示例市住宅物业服务指引",
    "第一条 物业服务企业应当在显著位置公示服务内容和收费标准。",
    "第二条 业主对服务有异议的，可以向街道办事处反映。",
  ],
  "示例县/软件企业扶持措施.txt": [
    "示例县软件产业发展若干措施",
    `第一条 ${MOVING_REWARD}`,
    "第二条 获得奖励的企业须承诺十年内不迁离本县，否则全额退回奖励资金。",
  ],
};

const SHEET = [
  "文件名,发文机关,发文日期,文件类型",
  "电子商务扶持办法,示例市商务局,2024-05-20,规范性文件",
  "会展业奖励细则,示例市商务局,2025-02-11,规范性文件",
  "建筑垃圾管理规定,示例市住房和城乡建设局,2023-09-01,规范性文件",
];

/** A clean-up from a ZIP, with a duplicate and an empty file in it, and a spot check of the stored measures. */
export async function addTasks(world: World): Promise<void> {
  const { reviewer, colleague } = world.people;
  const spotCheck = await reviewer.call(api.tasks.create, { name: "示例：现行政策措施随机抽查", regions: ["示例市"] });
  await reviewer.call(api.tasks.drawSample, { ...spotCheck, size: 2 });

  const { id } = await reviewer.call(api.tasks.create, {
    name: "示例：招商引资政策专项清理",
    note: "各单位报送的现行政策措施，重点核查与迁入、注册挂钩的奖励。",
    watchWords: ["落户奖励", "本地企业"],
  });
  const members = {
    ...MEASURES,
    "示例县/软件企业扶持措施（副本）.txt": MEASURES["示例县/软件企业扶持措施.txt"],
    "示例县/未填内容.txt": [],
    "文件清单.csv": SHEET,
  };
  const packed = Object.entries(members).map(([path, lines]) => [path, strToU8(lines.join("\n"))]);
  await uploadToTask(reviewer, id, "各单位报送.zip", zipSync(Object.fromEntries(packed)));
  await untilTaskReviewed(reviewer, id);
  await untilTaskReviewed(reviewer, spotCheck.id);

  const [commonest] = (await reviewer.call(api.tasks.clauses, { id })).records;
  if (commonest) await reviewer.call(api.tasks.decideClause, { id, clause: commonest.id, decision: "confirmed" });
  await reviewer.call(api.tasks.assign, { id, which: { decision: "suspected" }, assigneeIds: [colleague.id] });
  await addLedger(world, id);
}
