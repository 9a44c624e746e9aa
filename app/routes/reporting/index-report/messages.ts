import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  back: { zh: "指数报告列表", en: "All index reports" },
  live: { zh: "数据随记录更新，发布后固定。", en: "Its figures follow the records until it is published." },
  whoPublishes: {
    zh: "由管理该地区全部机构的机构管理员发布。",
    en: "An administrator who is over every institution in the region can publish it.",
  },
  frozen: { zh: "{day} 发布，数据和权重为发布时的。", en: "Published on {day}, with that day's figures and weights." },
  publicPage: { zh: "查看公开页面", en: "See the public page" },

  edit: { zh: "编辑", en: "Edit" },
  editHint: {
    zh: "正文依据数据写出，不能改动。标题和补充建议在发布后公开，请勿写入文件名称、个人信息或其他不宜公开的内容。",
    en: "The text is written from the figures, and cannot be changed. The title and your advice become public with the report, so name no document or person.",
  },
  reportTitle: { zh: "标题", en: "Title" },
  advice: { zh: "补充建议", en: "Further advice" },
  adviceHint: { zh: "每行一段，列在“工作建议”的末尾。", en: "A paragraph a line. It ends the section of advice." },
  saved: { zh: "已保存。", en: "Saved." },

  publish: { zh: "发布", en: "Publish" },
  publishTitle: { zh: "向公众发布这份报告？", en: "Publish this report?" },
  publishWarning: {
    zh: "发布后任何人无需登录即可阅读。文字、数据和权重随即固定，此后只能撤回，不能修改。",
    en: "Anyone can then read it without signing in. Its text, figures and weights are frozen: it can be withdrawn, and never changed.",
  },
  published: { zh: "报告已发布。", en: "The report is published." },
  withdraw: { zh: "撤回", en: "Withdraw" },
  withdrawTitle: { zh: "撤回这份报告？", en: "Withdraw this report?" },
  withdrawWarning: {
    zh: "报告将从公开页面撤下，只在内部留存，不能再次发布。他人已下载的文件无法收回。",
    en: "It leaves the public pages, is kept on file, and cannot be published again. Copies that were downloaded cannot be recalled.",
  },
  withdrawn: { zh: "报告已撤回。", en: "The report is withdrawn." },
  remove: { zh: "删除草稿", en: "Remove the draft" },
  removeTitle: { zh: "删除这份草稿？", en: "Remove this draft?" },
  removeWarning: { zh: "修改过的标题和补充建议将一并删除。", en: "Its title and advice go with it." },
  removed: { zh: "草稿已删除。", en: "The draft is removed." },
});
