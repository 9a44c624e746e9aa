import { readFile } from "node:fs/promises";
import { api } from "#contract/index.ts";
import { packagePath } from "#platform/package-files.ts";
import { reviewFile } from "../direct-client.ts";
import type { World } from "./world.ts";

const MEASURES_IN_FORCE = {
  drafter: [
    "示例市商务局关于促进汽车消费的通知",
    "一、活动期间，个人消费者购买新能源汽车的，每辆给予3000元补贴。",
    "二、购买本市企业生产的车辆的，每辆再增加补贴2000元。",
    "三、参加活动的销售企业须在本市注册并纳入本市限额以上统计。",
    "四、补贴资金按申请时间先后发放，发完为止。",
  ],
  housingDrafter: [
    "示例市建筑市场信用管理办法",
    "第一条 在本市行政区域内从事建筑活动的企业，适用本办法。",
    "第二条 外地建筑企业须在本市设立分公司，方可参加本市工程项目投标。",
    "第三条 企业在本市年纳税额每满100万元的，信用评价加1分。",
    "第四条 信用评价结果每季度公布一次，企业有异议的，可在十日内申请复核。",
  ],
  countyReviewer: [
    "示例县农贸市场食品安全管理规定",
    "第一条 市场开办者应当建立入场销售者档案，如实记录销售者的名称和联系方式。",
    "第二条 市场开办者应当每日开展食品安全检查，并在醒目位置公布检查结果。",
  ],
} as const;

/** Several findings that are one problem, and one whose risk the reviewer has corrected. */
const SUBSIDY_POLICY = [
  "示例市总部企业扶持办法（草案）",
  "第一条 对从市外迁入并在本市注册纳税的制造业企业，给予一次性落户奖励500万元。",
  "第二条 对从市外迁入并在本市注册纳税的物流企业，给予一次性落户奖励200万元。",
  "第三条 对从市外迁入并在本市注册纳税的软件企业，给予一次性落户奖励100万元。",
  "第四条 获得奖励的企业应当承诺十年内不将注册地迁出本市，否则全额退回奖励资金。",
];

async function addSubsidyPolicy(reviewer: World["people"]["reviewer"]): Promise<void> {
  const id = await reviewFile(reviewer, `${SUBSIDY_POLICY[0]}.txt`, SUBSIDY_POLICY.join("\n"));
  const last = (await reviewer.call(api.documents.findings, { id })).at(-1);
  if (last)
    await reviewer.call(api.findings.correct, {
      ...last,
      findingId: last.id,
      standard: last.standard.id,
      risk: "medium",
    });
}

/** Drafts and measures in force, each analysed by the real engine, with a first decision made on some. */
export async function addDocuments({ people }: World): Promise<void> {
  for (const person of [people.admin, people.reviewer, people.drafter]) {
    for (const name of ["tender-figures", "procurement", "policy"]) {
      const id = await reviewFile(person, `${name}.txt`, await readFile(packagePath(`public/samples/${name}.txt`)), {
        origin: "sample",
      });
      const [first] = await person.call(api.documents.findings, { id });
      if (first) await person.call(api.documents.decide, { findingId: first.id, decision: "confirmed" });
    }
  }
  await addSubsidyPolicy(people.reviewer);
  for (const owner of ["drafter", "housingDrafter", "countyReviewer"] as const) {
    const lines = MEASURES_IN_FORCE[owner];
    await reviewFile(people[owner], `${lines[0]}.txt`, lines.join("\n"), { stage: "in-force" });
  }
}
