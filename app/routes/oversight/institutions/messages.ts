import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  add: { zh: "新建机构", en: "Add an institution" },
  letters: { zh: "建议函", en: "Letters" },
  addBeneath: { zh: "添加下级", en: "Add beneath" },
  edit: { zh: "修改", en: "Edit" },
  editTitle: { zh: "修改机构", en: "Edit the institution" },
  table: { zh: "机构列表", en: "List of institutions" },
  keyword: { zh: "名称或地区", en: "Name or region" },
  name: { zh: "机构名称", en: "Institution's name" },
  parent: { zh: "上级机构", en: "Institution above" },
  parentHint: {
    zh: "上级机构可以管理它的用户、抽查它的现行文件。创建后不能更换。",
    en: "It can manage this one's users and spot-check its documents in force. It cannot be changed later.",
  },
  placeFromAbove: {
    zh: "本机构的层级和地区由上级机构修改。",
    en: "Only an institution above can change your level and region.",
  },
  level: { zh: "层级", en: "Level" },
  region: { zh: "地区", en: "Region" },
  noRegion: { zh: "未设置", en: "Not set" },
  created: { zh: "机构已创建，可以为它新建用户了。", en: "The institution was created. You can now add its users." },
  removeTitle: { zh: "删除机构", en: "Remove the institution" },
  removeWarning: {
    zh: "它的部门和最后一个账号会一并删除，不能恢复。有下级机构、多个账号或工作记录的机构不能删除。",
    en: "Its departments and its last account go with it, for good. One with institutions beneath it, several accounts or a record of work cannot be removed.",
  },
  removed: { zh: "机构已删除。", en: "The institution was removed." },
});
