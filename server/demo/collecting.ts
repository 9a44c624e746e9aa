import { eq } from "drizzle-orm";
import { openCrawler, type Send } from "#api/common/crawler/index.ts";
import { collectAtOnce } from "#api/oversight/collecting/index.ts";
import { only } from "#platform/database/index.ts";
import { siteColumns } from "#schema/oversight/collecting.ts";
import type { World } from "./world.ts";

type Sample = { title: string; lines: string[]; annex?: string; validity?: string };

/** A name that is reserved for examples, and that no server answers to. */
const HOME = "http://www.shilixian.example/zcwj/";

const SAMPLES: Sample[] = [
  {
    title: "示例县人民政府关于印发建筑业发展扶持办法的通知",
    lines: ["现将《示例县建筑业发展扶持办法》印发给你们，请遵照执行。"],
    annex: "示例县建筑业发展扶持办法\n第一条 外地建筑企业须在本县设立分公司，方可参加本县政府投资项目的投标。",
  },
  {
    title: "示例县促进民宿经济发展若干措施",
    lines: ["第一条 新评定为等级民宿的经营者，均可申请奖励5万元。", "第二条 奖励名单在政府网站公示七日。"],
  },
  {
    title: "示例县政府采购支持本地产品实施意见",
    lines: ["第一条 各单位采购办公用品，应当优先采购本地企业生产的商品。"],
  },
  {
    title: "示例县人民政府关于示例甲等同志职务任免的通知",
    lines: ["经研究决定，任命示例甲为县档案馆馆长。", "免去示例乙的县档案馆馆长职务。"],
  },
  { title: "示例县农贸市场改造补助办法", lines: ["第一条 完成改造的农贸市场经营者，均可按改造面积申请补助。"] },
];

function pagesOf(samples: readonly Sample[]): Map<string, string> {
  const pages = new Map<string, string>();
  const rows = samples.map(({ title, lines, annex, validity = "有效" }, index) => {
    const [name, day] = [`t${index + 1}`, `2025-0${9 - index}-15`];
    const facts = `<tr><td>文号</td><td>示县政发〔2025〕${9 - index}号</td><td>有效性</td><td>${validity}</td></tr>`;
    const link = annex ? `<p>附件：<a href="${name}.txt">扶持办法.txt</a></p>` : "";
    const body = `<h1>${title}</h1><table>${facts}</table>${lines.map((line) => `<p>${line}</p>`).join("")}${link}`;
    pages.set(`${HOME}${name}.html`, `<html><meta charset="utf-8"><body>${body}</body></html>`);
    if (annex) pages.set(`${HOME}${name}.txt`, annex);
    return `<li><a href="${name}.html">${title}</a><span>${day}</span></li>`;
  });
  return pages.set(HOME, `<html><meta charset="utf-8"><body><ul>${rows.join("")}</ul></body></html>`);
}

/** A county's column, collected twice from pages that are held in memory. It has no schedule, so no host is contacted. */
export async function addCollecting({ services: { platform }, offices, people }: World): Promise<void> {
  const { db, settings } = platform;
  let pages = pagesOf(SAMPLES);
  const fromMemory: Send = async ({ href }) => ({
    status: pages.has(href) ? 200 : 404,
    headers: {},
    bytes: Buffer.from(pages.get(href) ?? ""),
  });
  const crawler = openCrawler({ ...settings, COLLECT_PAUSE_MS: 0 }, fromMemory);
  const column = {
    institutionId: offices.city.id,
    ownerId: people.reviewer.id,
    unitId: offices.county.id,
    address: HOME,
    host: new URL(HOME).host,
    name: "示例：政策文件（虚构的网站）",
    registeredAt: new Date(),
  };
  const first = only(await db.insert(siteColumns).values(column).returning());
  try {
    await collectAtOnce(platform, crawler, first);
    const changes: Partial<Sample>[] = [
      {},
      { lines: ["第一条 新评定为等级民宿的经营者，均可申请奖励8万元。", "第二条 奖励名单在政府网站公示七日。"] },
      { validity: "已废止" },
    ];
    pages = pagesOf(SAMPLES.slice(0, -1).map((sample, index) => ({ ...sample, ...changes[index] })));
    await collectAtOnce(
      platform,
      crawler,
      only(await db.select().from(siteColumns).where(eq(siteColumns.id, first.id))),
    );
  } finally {
    crawler.close();
  }
}
