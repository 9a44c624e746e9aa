import { catalogue } from "../wording.ts";

export const messageNotices = catalogue({
  "message.noneChosen": { zh: "请至少勾选一条消息", en: "Please tick at least one message" },
  "message.backupFailed": { zh: "夜间备份失败：{cause}", en: "The nightly backup failed: {cause}" },
  "message.backupFolderMissing": {
    zh: "未能进行夜间备份：目录 {folder} 不存在。请挂载备份盘，或修改 BACKUP_DIR。",
    en: "No nightly backup was made: the folder {folder} does not exist. Mount its disk, or change BACKUP_DIR.",
  },
  "message.backupNoRoom": {
    zh: "未能进行夜间备份：{folder} 需要 {megabytes} MB 可用空间。请腾出空间，或把 BACKUP_DIR 设到另一块磁盘。",
    en: "No nightly backup was made: {folder} needs {megabytes} MB free. Free some space, or set BACKUP_DIR to another disk.",
  },
  "message.backupIncomplete": {
    zh: "夜间备份 {path} 不完整：数据目录中有上传的文件丢失或损坏。较早的完整备份已保留。",
    en: "The nightly backup {path} lacks uploaded files that are missing or damaged in the data folder. The earlier whole backups are kept.",
  },
  "message.spaceLow": {
    zh: "{folder} 所在的磁盘只剩 {megabytes} MB 可用空间，请及时清理或扩容。",
    en: "The disk of {folder} has only {megabytes} MB free. Free some space, or enlarge it.",
  },
});
