import { catalogue } from "#contract/common/wording.ts";

export const collectingNotices = catalogue({
  "column.unitMissing": { zh: "请填写发布这些文件的单位。", en: "Name the unit that publishes these documents." },
  "column.unitUnknown": {
    zh: "本单位及下级单位中没有这个名称。请核对，或请管理员先添加该单位。",
    en: "Neither your institution nor one beneath it has this name. Check it, or have an administrator add the unit.",
  },
  "column.unitAmbiguous": {
    zh: "有多个单位符合，请填写全称，例如：{names}。",
    en: "Several units match. Give the full name, such as: {names}.",
  },
  "column.nameMissing": { zh: "请填写栏目名称。", en: "Give the column a name." },
  "column.taken": {
    zh: "该单位的这个栏目已由{institution}登记。",
    en: "This column of this unit is already registered, by {institution}.",
  },
  "column.unitHasSame": {
    zh: "该单位名下已有这个栏目或其中的文件。",
    en: "That unit already has this column, or some of its notices.",
  },
  "column.hasNotices": {
    zh: "该栏目已采集到文件，不能删除。可以把采集周期改为“仅手动采集”。",
    en: "The column has been collected from, so it stays on record. Set its schedule to “Only when asked” instead.",
  },
  "column.interrupted": {
    zh: "本次采集多次中断，没有完成。请重新采集。",
    en: "Collecting was interrupted again and again, and did not finish. Collect it again.",
  },
  "column.notSetAside": { zh: "这份文件没有被搁置。", en: "This notice is not set aside." },

  "message.columnFailed": {
    zh: "{unit}的栏目“{name}”没有采集完整，请查看原因。",
    en: "The column “{name}” of {unit} was not collected whole. See why.",
  },

  "audit.columnPreviewed": { zh: "预览网站栏目 {address}", en: "Previewed the column at {address}" },
  "audit.columnRegistered": { zh: "登记网站栏目 {address}", en: "Registered the column at {address}" },
  "audit.columnEdited": { zh: "修改网站栏目 {address}", en: "Changed the column at {address}" },
  "audit.columnCollected": { zh: "立即采集网站栏目 {address}", en: "Asked to collect the column at {address}" },
  "audit.columnRemoved": { zh: "删除网站栏目 {address}", en: "Removed the column at {address}" },
  "audit.noticeTakenBack": { zh: "取回被搁置的网站文件", en: "Took back a notice that was set aside" },
  "audit.noticeDownloaded": { zh: "下载采集的网页", en: "Downloaded a collected page" },
});
