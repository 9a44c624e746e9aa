import { catalogue } from "./wording.ts";

export const INDUSTRIES = [
  "agriculture",
  "manufacturing",
  "utilities",
  "construction",
  "transport",
  "commerce",
  "technology",
  "finance",
  "environment",
  "education",
  "health",
  "culture",
  "unclassified",
] as const;
export type Industry = (typeof INDUSTRIES)[number];

export const industryNames = catalogue({
  agriculture: { zh: "农林牧渔", en: "Agriculture" },
  manufacturing: { zh: "工业制造", en: "Manufacturing" },
  utilities: { zh: "能源和公用事业", en: "Energy and utilities" },
  construction: { zh: "建筑和房地产", en: "Construction and property" },
  transport: { zh: "交通运输和物流", en: "Transport and logistics" },
  commerce: { zh: "商贸流通", en: "Trade and retail" },
  technology: { zh: "科技和信息服务", en: "Technology and information" },
  finance: { zh: "金融保险", en: "Finance and insurance" },
  environment: { zh: "环保和环卫", en: "Environment and sanitation" },
  education: { zh: "教育培训", en: "Education" },
  health: { zh: "医药卫生和养老", en: "Health and care" },
  culture: { zh: "文化体育和旅游", en: "Culture, sport and tourism" },
  unclassified: { zh: "未分类", en: "Unclassified" },
});
