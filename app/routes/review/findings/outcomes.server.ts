import { catalogue } from "#contract/common/wording.ts";

/** What a post ends by saying. The server words it, so the browser need not fetch it. */
export const outcomes = catalogue({
  corrected: { zh: "文件信息已保存。", en: "The details were saved." },
  wasDeleted: {
    zh: "补充的问题已删除。记录留在“已排除”中，可在那里撤销。",
    en: "The finding was deleted. Its record stays under Rejected, where you can undo this.",
  },
});
