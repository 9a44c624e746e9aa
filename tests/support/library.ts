import { expect } from "vitest";
import { api } from "#contract/index.ts";
import { uploadFile } from "#server/direct-client.ts";

/** Imports a file as the root's administrator, and gives the statute once it has been read. */
export async function imported(admin, content: string | Uint8Array, details = {}) {
  const fileId = await uploadFile(admin, "法规.txt", content);
  const { id } = await admin.call(api.statutes.import, { fileId, ...details });
  const read = () => admin.call(api.statutes.get, { id });
  await expect.poll(async () => (await read()).state, { timeout: 100_000 }).not.toBe("reading");
  return read();
}

/** Made-up words under a title that our standards cite, with as many items in article 19 as the real text has. */
export function standInMeasures({ edition = "甲", items = 5 } = {}) {
  const numerals = [..."一二三四五六七八九"];
  const articles = [...numerals, "十", ...numerals.slice(0, 8).map((unit) => `十${unit}`)];
  return [
    "公平竞争审查条例",
    "实施办法",
    "第一章 总 则",
    ...articles.map((numeral) => `第${numeral}条 这是用于测试的条文。`),
    "第二章 奖补",
    `第十九条 测试${edition}版列举下列情形：`,
    ...numerals.slice(0, items).map((numeral) => `(${numeral})情形之${numeral}；`),
  ];
}

export const plain = (pieces) => pieces.map(({ text }) => text).join("");
export const matched = (pieces) => pieces.filter(({ isMatch }) => isMatch).map(({ text }) => text);
