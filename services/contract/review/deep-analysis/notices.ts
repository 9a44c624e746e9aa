import { catalogue } from "#contract/common/wording.ts";

export const modelNotices = catalogue({
  // Why a call gave nothing usable. None repeats what the server said, which may quote the document.
  "model.notSet": {
    zh: "本系统没有接入大模型。规则引擎的审查不受影响。",
    en: "No model is set for this system. The engine's review still works.",
  },
  "model.unreachable": {
    zh: "无法连接大模型服务。请稍后重试，或联系系统管理员。",
    en: "The model's server cannot be reached. Try again later, or tell the system's operator.",
  },
  "model.timeout": {
    zh: "大模型没有在时限内答复。请稍后重试。",
    en: "The model did not answer in time. Try again later.",
  },
  "model.busy": { zh: "大模型服务繁忙。请稍后重试。", en: "The model's server is busy. Try again later." },
  "model.broken": {
    zh: "大模型服务出错。请稍后重试，或联系系统管理员。",
    en: "The model's server failed. Try again later, or tell the system's operator.",
  },
  "model.denied": {
    zh: "大模型服务不接受本系统的密钥，或账户余额不足。请联系系统管理员。",
    en: "The model's server turned down this system's key, or its account is out of credit. Tell the system's operator.",
  },
  "model.unknown": {
    zh: "所设地址上没有这个大模型。请系统管理员检查 LLM_BASE_URL 和 LLM_MODEL。",
    en: "There is no such model at the address that is set. Ask the system's operator to check LLM_BASE_URL and LLM_MODEL.",
  },
  "model.rejected": {
    zh: "大模型服务拒绝了请求，可能是文字超出了模型的长度限制。请联系系统管理员。",
    en: "The model's server turned the request down, perhaps as too long for the model. Tell the system's operator.",
  },
  "model.tooLong": {
    zh: "请求超出了大模型的上下文长度。请系统管理员把它调到 16384 以上（llama-server 用 --ctx-size，vLLM 用 --max-model-len），或调小 LLM_SEGMENT_CHARACTERS。",
    en: "The request is too long for the model's context. Ask the system's operator to raise that to 16384 or more (--ctx-size for llama-server, --max-model-len for vLLM), or to lower LLM_SEGMENT_CHARACTERS.",
  },
  "model.unproven": {
    zh: "大模型没有复述请求首尾的校验码，可能没有读到全部内容，其答复未予采用。通常是模型服务截断了请求：请系统管理员把上下文长度调到 16384 以上（Ollama 设置 OLLAMA_CONTEXT_LENGTH=16384），或调小 LLM_SEGMENT_CHARACTERS；仍不行则需更换模型。",
    en: "The model did not repeat the marks at the ends of the request, so it may not have seen all of it, and its reply was not used. Usually its server has cut the request short. Ask the system's operator to raise the context to 16384 or more (OLLAMA_CONTEXT_LENGTH=16384 for Ollama), or to lower LLM_SEGMENT_CHARACTERS. If neither helps, another model is needed.",
  },
  "model.filtered": {
    zh: "大模型服务的内容过滤中止了答复。",
    en: "The server's content filter stopped the model's reply.",
  },
  "model.empty": { zh: "大模型的答复是空的。请重试。", en: "The model's reply was empty. Try again." },
  "model.cutOff": { zh: "大模型的答复中途中断。请重试。", en: "The model's reply was cut off. Try again." },
  "model.malformed": {
    zh: "大模型的答复格式不对，无法读取。请重试。",
    en: "The model's reply was not in the form asked for. Try again.",
  },

  "reading.unread": {
    zh: "大模型没有读到：{from}至{to}（第 {first} 至 {last} 字）。",
    en: "The model did not read from {from} to {to} (characters {first} to {last}).",
  },
  "reading.moreUnread": { zh: "其后另有 {count} 处没有读到。", en: "Later passages that it did not read: {count}." },
  "reading.quoteUnplaced": {
    zh: "请人工查看：大模型对{from}至{to}提出了一条意见，但原文中找不到它的引文“{quote}”。所引标准：{standard}。理由：{reason}",
    en: "For a person to look at: the model raised a finding between {from} and {to}, but its quote “{quote}” is not in the text. Standard cited: {standard}. Reason: {reason}",
  },
  "reading.standardUnplaced": {
    zh: "请人工查看：大模型对{location}的“{quote}”提出了意见，但所引的“{standard}”不是本系统收录的标准。理由：{reason}",
    en: "For a person to look at: the model questions “{quote}” in {location}, but cites “{standard}”, which is none of this system's standards. Reason: {reason}",
  },
  "reading.moreUnplaced": {
    zh: "大模型另有 {count} 条意见核对不上，未能列出。",
    en: "Further findings of the model's that could not be placed, and are not listed: {count}.",
  },
  "reading.nothingRead": {
    zh: "大模型没有给出任何一段的审读结果。",
    en: "The model's reading gave no result for any of the text.",
  },
  "reading.noText": {
    zh: "此文件分析失败，没有可供大模型审读的文字。",
    en: "This document's analysis failed, so there is no text for the model to read.",
  },
  "reading.modelChanged": {
    zh: "发起分析后，大模型的地址已更改或撤销，文件没有发往新地址。",
    en: "The model's address was changed or removed after this was asked for. The text was not sent to a new one.",
  },
  "reading.interrupted": {
    zh: "深度分析多次中断。请重试。",
    en: "The deep analysis was interrupted too often. Try again.",
  },
  "message.readingDone": {
    zh: "大模型已读完《{title}》，补充了 {count} 处疑似问题。",
    en: "The model has read “{title}”. Findings that it added: {count}.",
  },
  "message.readingUnplaced": {
    zh: "大模型已读完《{title}》，补充了 {count} 处疑似问题，另有 {unplaced} 条意见需要人工查看。",
    en: "The model has read “{title}”. Findings that it added: {count}. Others, for a person to look at: {unplaced}.",
  },
  "message.readingIncomplete": {
    zh: "《{title}》的深度分析没有完成，本次不计次数。",
    en: "The deep analysis of “{title}” was not completed. No analysis was used.",
  },
  "audit.readingAsked": {
    zh: "发起深度分析，将文件发送到 {host}（{model}）",
    en: "Asked for deep analysis, which sends a document to {host} ({model})",
  },
  "audit.readingSetAside": {
    zh: "决定不再补读大模型没有读到的部分",
    en: "Chose to go without the passages that the model did not read",
  },
  "audit.unplacedSeen": {
    zh: "确认已查看大模型核对不上的意见",
    en: "Confirmed having looked at the model's findings that could not be placed",
  },

  "quota.usedUp": {
    zh: "您的大模型分析次数已用完。如需增加，请联系管理员：{names}。规则引擎的审查不受影响。",
    en: "You have no model analyses left. For more, ask an administrator: {names}. The engine's review still works.",
  },
  "quota.expired": {
    zh: "您的大模型分析次数已于 {day} 到期。如需续期，请联系管理员：{names}。规则引擎的审查不受影响。",
    en: "Your model analyses ran until {day}. To renew them, ask an administrator: {names}. The engine's review still works.",
  },
  "quota.askService": {
    zh: "您已没有可用的大模型分析次数。如需增加，请通过页脚的联系方式咨询客服，或请所在单位的管理员邀请您加入。规则引擎的审查不受影响。",
    en: "You have no model analyses left. For more, ask customer service through the link in the footer, or have your institution's administrator invite you. The engine's review still works.",
  },
});
