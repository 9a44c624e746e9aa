import { catalogue } from "../wording.ts";

export const messageNotices = catalogue({
  "message.noneChosen": { zh: "请至少勾选一条消息", en: "Please tick at least one message" },
});
