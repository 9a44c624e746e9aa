import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  tiles: { zh: "方格图", en: "Tiles" },
  bars: { zh: "排名条形图", en: "Ranked bars" },
  schematic: { zh: "方格不表示地理位置和界线。", en: "The tiles show no position or boundary." },
  legend: { zh: "图例", en: "Key" },
  atLeast: { zh: "{least} 分及以上", en: "{least} or more" },
  between: { zh: "{least} 至不足 {below} 分", en: "{least} to under {below}" },
  under: { zh: "不足 {below} 分", en: "Under {below}" },
  rank: { zh: "第 {rank} 名", en: "Rank {rank}" },
  checked: { zh: "上级核查 {checked} 件", en: "{checked} checked" },
  method: { zh: "查看计算方法和各地区数据", en: "See the formula and each region's inputs" },
});
