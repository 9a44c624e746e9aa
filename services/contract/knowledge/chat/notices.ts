import { catalogue } from "#contract/common/wording.ts";

export const chatNotices = catalogue({
  "chat.messageMissing": {
    zh: "请输入问题，或提供要审查的文字",
    en: "Please type a question, or give a text to review",
  },
  "chat.titleMissing": { zh: "请填写对话名称", en: "Please give the conversation a name" },
  "chat.busy": {
    zh: "上一个问题还在回答中。请等它结束，或先停止它。",
    en: "The last message is still being answered. Wait for it, or stop it first.",
  },
  "chat.tooManyRunning": {
    zh: "您已有 {most} 个对话正在回答中。请等其中一个结束后再发送。",
    en: "{most} of your conversations are being answered. Send this when one has ended.",
  },
  "chat.notLast": {
    zh: "只能重试最后一个问题。请重新发送。",
    en: "Only the last message can be tried again. Send it anew.",
  },
  "chat.nothingToSave": { zh: "这一轮没有可保存的审查结果。", en: "This turn has no reviewed text to save." },
  "chat.tooOften": {
    zh: "您的网络地址本小时的提问次数已达上限。请 {minutes} 分钟后再试，或登录后使用。",
    en: "Your network address has asked as often as it may this hour. Try again in {minutes} min, or sign in.",
  },
  "chat.pastedName": { zh: "粘贴的文字", en: "Pasted text" },

  "chat.found": {
    zh: "规则引擎在“{name}”中发现 {count} 处疑似妨碍公平竞争的条款，均待人工核实。",
    en: "Clauses in “{name}” that the engine suspects of hindering fair competition: {count}. A person must confirm each.",
  },
  "chat.foundNone": {
    zh: "规则引擎已读完“{name}”，未发现疑似妨碍公平竞争的条款。规则不能覆盖全部审查标准，这不是审查结论。",
    en: "The engine read all of “{name}” and found no suspected clause. Its rules do not cover every standard, so this is not a conclusion.",
  },
  "chat.toVerify": {
    zh: "“{name}”中有 {count} 处待核实事项：数值超出限度，或须查明文字以外的事实。核实之前，不能认为没有问题。",
    en: "Points to verify in “{name}”: {count}. Each is a figure outside its limit, or turns on facts outside the text. Until they are verified, the text cannot be taken as sound.",
  },
  "chat.textUnmarked": {
    zh: "规则没有对“{name}”作出提示。规则只识别常见写法，不能据此认为它没有问题。",
    en: "No rule questions “{name}”. The rules know only common wordings, so that does not show it to be sound.",
  },
  "chat.notJudged": {
    zh: "如果您问的是某种做法或条款：仅凭这条消息，规则无法作出判断，不能据此认为没有问题。",
    en: "If you are asking about a practice or a clause, the rules cannot judge it from this message. Do not take it as sound.",
  },
  "chat.stillAbout": {
    zh: "正在讨论的仍是“{name}”。如需更换，请附上文件，或勾选“作为新的文本审查”。",
    en: "The text under discussion is still “{name}”. To change it, attach a file or tick “Review as a new text”.",
  },
  "chat.aboutLast": {
    zh: "关于您刚才所说的内容，理由和修改建议如下。",
    en: "Here are the reasons and suggestions for what you last described.",
  },
  "chat.proposalMarked": {
    zh: "按您提出的写法检查，规则有 {count} 处提示。",
    en: "Points that the rules raise against the wording that you propose: {count}.",
  },
  "chat.proposalUnmarked": {
    zh: "按您提出的写法检查，规则对下面的文字没有提示。规则只识别常见写法，是否可行仍须人工判断。",
    en: "No rule questions the wording that you propose, which is shown below. The rules know only common wordings, so a person must still judge it.",
  },
  "chat.pointsStand": {
    zh: "“{name}”本身没有改动，原写法的 {count} 处提示仍然有效。",
    en: "“{name}” itself is unchanged. Points that still stand against its old wording: {count}.",
  },
  "chat.checked": {
    zh: "按机关效能清单，“{name}”中有 {count} 处值得核查。",
    en: "Points in “{name}” that the efficiency checklist questions: {count}.",
  },
  "chat.checkedNone": {
    zh: "按机关效能清单读完“{name}”，未发现清单所列的表述。清单只识别常见写法，这不是审查结论。",
    en: "The efficiency checklist found none of its wordings in “{name}”. It knows only the common ones, so this is not a conclusion.",
  },
  "chat.partlyRead": {
    zh: "“{name}”有部分内容未能读取。未读部分没有经过审查，不能据此认为没有问题。",
    en: "“{name}” was only partly read. What was not read was not reviewed, and may hold problems.",
  },
  "chat.someShown": {
    zh: "这里列出其中 {shown} 处。输入“继续”查看其余各处，或按条号提问。",
    en: "{shown} of them are shown here. Send “more” for the rest, or ask about an article.",
  },
  "chat.noMore": { zh: "“{name}”的全部提示都已列出。", en: "Every point of “{name}” has been shown." },
  "chat.about": {
    zh: "“{name}”中与您的问题相关的有 {count} 处，理由和修改建议如下。",
    en: "Points in “{name}” that bear on your question: {count}. Each has its reason and a suggestion.",
  },
  "chat.placeUnmarked": {
    zh: "规则没有对“{name}”的{place}作出提示。这不代表该处一定没有问题。",
    en: "No rule questions {place} of “{name}”. That does not prove it sound.",
  },
  "chat.placeMissing": {
    zh: "在已读取的“{name}”中没有找到{place}。",
    en: "{place} was not found in what was read of “{name}”.",
  },
  "chat.noSuchPoint": { zh: "“{name}”没有第 {number} 处提示。", en: "“{name}” has no point {number}." },
  "chat.inQuestion": {
    zh: "您所说的做法如果写进文件，规则会作出以下提示。",
    en: "If a document laid down what you describe, the rules would say this of it.",
  },
  "chat.inLibrary": {
    zh: "资料库中与问题最接近的内容见下方“参考资料”，是否适用请自行判断。",
    en: "The sources below are the closest to your question in the library. Judge for yourself whether they apply.",
  },
  "chat.nothingFound": {
    zh: "没有找到与这个问题相关的内容。请换用具体的中文关键词，或发送要审查的条款。",
    en: "Nothing was found for this question. Try specific Chinese keywords, or send the clause to be reviewed.",
  },

  "chat.noModel": {
    zh: "未使用大模型：本系统没有接入大模型。回答来自规则和资料库，不消耗次数。",
    en: "No model was used: none is set for this system. The answer comes from the rules and the library, and took no quota.",
  },
  "chat.modelDeclined": {
    zh: "按您的选择，未使用大模型。回答来自规则和资料库，不消耗次数。",
    en: "No model was used, as you chose. The answer comes from the rules and the library, and took no quota.",
  },
  "chat.noPublicModel": {
    zh: "未使用大模型。回答来自规则和公开资料。",
    en: "No model was used. The answer comes from the rules and the public library.",
  },
  "chat.publicModelSpent": {
    zh: "未使用大模型：今日的公开额度已用完。回答来自规则和公开资料。",
    en: "No model was used: today's allowance for visitors is spent. The answer comes from the rules and the public library.",
  },
  "chat.stoppedFree": { zh: "已停止，没有消耗次数。", en: "Stopped. It took no quota." },
  "chat.stoppedSpent": {
    zh: "已停止，答复不完整。大模型已开始作答，本次计入次数。",
    en: "Stopped, so the reply is incomplete. The model had begun to answer, so it counts against your quota.",
  },
  "chat.sawAll": { zh: "大模型读到了已读取的全部文字。", en: "The model was sent all the text that was read." },
  "chat.sawPart": {
    zh: "文字共 {total} 字，大模型只读到其中 {sent} 字：开头 {opening} 字，以及另外 {passages} 处相关条款。其余部分只经过规则审查。",
    en: "The model saw only {sent} of the text's {total} characters: the first {opening}, and {passages} further clauses that bear on this turn. Only the rules read the rest.",
  },

  "audit.chatTextAdded": { zh: "在对话中提交了材料", en: "Gave a text to a chat" },
  "audit.chatRemoved": { zh: "删除了对话", en: "Removed a conversation" },
});
