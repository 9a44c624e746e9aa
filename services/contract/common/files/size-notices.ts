import { catalogue } from "../wording.ts";

/** The browser words these itself, so they stand apart from the many notices about files that it never needs. */
export const fileSizeNotices = catalogue({
  "file.tooLarge": {
    zh: "文件超过 {megabytes} MB。请删除其中的图片或拆分后再上传。",
    en: "The file is over {megabytes} MB. Remove its pictures or split it, then upload it again.",
  },
  "archive.tooLarge": {
    zh: "压缩包超过 {megabytes} MB。请分成几个压缩包上传。",
    en: "The ZIP is over {megabytes} MB. Split it into several.",
  },
});
