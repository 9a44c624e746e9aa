import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  list: { zh: "各域名的名称和颜色", en: "The title and colour of each host" },
  lead: {
    zh: "用户访问的域名以哪一项开头，就使用哪一项主题；有多项相符时取最长的。",
    en: "A visitor gets the theme that their host name begins with, and the longest if several fit.",
  },
  table: { zh: "主题列表", en: "List of themes" },
  host: { zh: "域名或前缀", en: "Host or prefix" },
  hostHint: { zh: "如 tender，或 review.example.gov.cn。", en: "Such as tender, or review.example.gov.cn." },
  otherHosts: { zh: "其他所有域名", en: "Every other host" },
  titleZh: { zh: "中文名称", en: "Chinese title" },
  titleEn: { zh: "英文名称", en: "English title" },
  colour: { zh: "主色", en: "Brand colour" },
  colourHint: {
    zh: "请选深色。红、黄、绿用于表示风险，不宜作主色。",
    en: "A dark one. Red, amber and green mean risk, so avoid them.",
  },
  presetKind: { zh: "预选的文件类别", en: "Preset kind of document" },
  add: { zh: "添加主题", en: "Add a theme" },
  editTitle: { zh: "修改主题", en: "Edit the theme" },
  removeTitle: { zh: "删除这个主题？", en: "Remove this theme?" },
  removeWarning: { zh: "{host} 将改用默认主题。", en: "{host} then gets the default theme." },
});
