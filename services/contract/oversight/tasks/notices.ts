import { catalogue } from "#contract/common/wording.ts";
import { MAX_SAMPLE_SIZE, MAX_TASK_REGIONS, MAX_WATCH_WORDS } from "./values.ts";

export const taskNotices = catalogue({
  "task.nameMissing": { zh: "请填写任务名称", en: "Please enter the task's name" },
  "task.standardsMissing": { zh: "请至少选择一类审查标准", en: "Please choose at least one group of standards" },
  "task.periodReversed": { zh: "截止日不能早于起始日", en: "The period cannot end before it begins" },
  "task.tooManyRegions": {
    zh: `最多填写 ${MAX_TASK_REGIONS} 个地区`,
    en: `A task takes at most ${MAX_TASK_REGIONS} regions`,
  },
  "task.tooManyWords": {
    zh: `最多填写 ${MAX_WATCH_WORDS} 个关注词`,
    en: `A task takes at most ${MAX_WATCH_WORDS} watch words`,
  },
  "task.changed": {
    zh: "在您编辑期间，有人修改了这项任务。您填写的内容仍在下方，尚未保存。",
    en: "Someone changed this task while you were editing it. What you entered is still below, and is not saved.",
  },
  "task.finished": {
    zh: "任务已结束，不能再修改。如需修改，请先重新开启。",
    en: "The task is finished, so it cannot be changed. Reopen it first.",
  },
  "task.stillWaiting": {
    zh: "还有 {count} 份文件等待分析，任务不能结束。请等分析完成，或先移除这些文件。",
    en: "The task cannot be finished while documents are waiting: {count}. Let them be reviewed, or remove them.",
  },
  "task.full": {
    zh: "一项任务最多容纳 {most} 份文件，这些文件没有加入。请另建一项任务。",
    en: "A task holds at most {most} documents, so these were not added. Start another task for them.",
  },
  "task.sampleSize": {
    zh: `请填写 1 至 ${MAX_SAMPLE_SIZE} 之间的整数`,
    en: `Please enter a whole number from 1 to ${MAX_SAMPLE_SIZE}`,
  },
  "task.nothingCollected": {
    zh: "任务范围内没有尚未加入的网站采集文件。",
    en: "Nothing that was collected from websites lies within the task's scope and is not in it yet.",
  },
  "task.nothingToSample": {
    zh: "任务范围内没有您可查看的现行有效文件。请放宽地区、期间或文件类型。",
    en: "No measure in force that you may see lies within the task's scope. Widen its regions, period or types.",
  },
  "task.nothingToAssign": {
    zh: "请至少选择一份文件。重复的文件和未能解压的文件不能分配。",
    en: "Please choose at least one document. Duplicates and files that were not unpacked cannot be assigned.",
  },
  "task.notColleague": {
    zh: "只能分配给本单位可使用定制审查的同事",
    en: "Documents can be assigned only to colleagues in your institution who have customised review",
  },
  "task.unitUnknown": { zh: "请选择本单位或下级单位", en: "Please choose your institution or one beneath it" },

  "archive.tooManyFiles": {
    zh: "压缩包内的文件超过 {files} 个，没有解压。请分成几个压缩包上传。",
    en: "The ZIP holds over {files} files, so it was not unpacked. Split it into several.",
  },
  "archive.unpacksTooLarge": {
    zh: "压缩包解压后的内容过多（{megabytes} MB），没有解压。请检查其中的文件，或分成几个压缩包上传。",
    en: "The ZIP would unpack to far too much ({megabytes} MB), so it was not unpacked. Check its files, or split it.",
  },
  "archive.damaged": {
    zh: "这不是完整的 ZIP 压缩包。请重新压缩为 ZIP 格式（不是 RAR、7z 或分卷）后再上传。",
    en: "This is not a whole ZIP file. Pack it again as a ZIP (not RAR, 7z or in volumes), then upload that.",
  },
  "archive.empty": { zh: "压缩包里没有文件。", en: "The ZIP holds no documents." },
  "archive.memberEncrypted": {
    zh: "此文件在压缩包中设有密码。请不设密码重新压缩，或单独上传。",
    en: "This file has a password in the ZIP. Pack it without one, or upload it by itself.",
  },
  "archive.memberMethod": {
    zh: "不支持此文件的压缩算法。请用默认方式重新压缩，或单独上传。",
    en: "This file was compressed in a way that is not supported. Pack it with the default method, or upload it by itself.",
  },
  "archive.memberDamaged": {
    zh: "此文件在压缩包中已损坏。请重新压缩，或单独上传。",
    en: "This file is damaged in the ZIP. Pack it again, or upload it by itself.",
  },
  "archive.sheetUsed": {
    zh: "已按“{sheet}”填写 {count} 份文件的信息。",
    en: "Documents whose details were taken from “{sheet}”: {count}.",
  },
  "archive.sheetUnused": {
    zh: "“{sheet}”没有在“文件名”列中列出压缩包里的文件，已作为普通文件审查。",
    en: "“{sheet}” lists none of the ZIP's files under 文件名, so it is reviewed as a document.",
  },
  "archive.rowUnmatched": {
    zh: "第 {row} 行：压缩包里没有“{text}”，或有多个同名文件。",
    en: "Row {row}: the ZIP has no file “{text}”, or more than one.",
  },
  "archive.rowRepeated": {
    zh: "第 {row} 行：“{text}”已在前面列出，此行没有采用。",
    en: "Row {row}: “{text}” is listed in an earlier row, so this one was left out.",
  },
  "archive.cellUnread": {
    zh: "第 {row} 行：无法识别{column}“{text}”，此项没有采用。",
    en: "Row {row}: “{text}” under {column} was not understood, and was left out.",
  },
  "archive.unitUnknown": {
    zh: "第 {row} 行起：本单位及下级单位中没有“{text}”，这些文件的单位需要另行更正。",
    en: "From row {row}: neither your institution nor one beneath it is named “{text}”, so these documents' unit must be corrected.",
  },
  "archive.repealedLeftOut": {
    zh: "有 {count} 份文件在网站上标为废止或失效，没有加入任务。",
    en: "Documents that their site marks as repealed, and that were left out: {count}.",
  },
  "archive.moreRemarks": { zh: "另有 {count} 处类似问题。", en: "More of the kind: {count}." },

  "message.taskReviewed": {
    zh: "任务“{name}”收到的 {received} 份文件已处理完毕：已分析 {reviewed}，部分未读取 {partial}，失败 {failed}，重复 {duplicate}。",
    en: "The task “{name}” has been through its {received} documents: {reviewed} reviewed, {partial} partly read, {failed} failed, {duplicate} duplicate.",
  },
  "message.taskAssigned": {
    zh: "任务“{name}”有 {count} 份文件分配给您核实。",
    en: "Documents of the task “{name}” were assigned to you: {count}.",
  },

  "audit.taskCreated": { zh: "新建审查任务", en: "Created a task" },
  "audit.taskEdited": { zh: "修改审查任务", en: "Edited a task" },
  "audit.task.running": { zh: "继续审查任务", en: "Resumed a task" },
  "audit.task.paused": { zh: "暂停审查任务", en: "Paused a task" },
  "audit.task.finished": { zh: "结束审查任务", en: "Finished a task" },
  "audit.taskRemoved": { zh: "删除审查任务", en: "Removed a task" },
  "audit.taskUploaded": {
    zh: "向任务上传 {count} 份文件，并确认不涉及国家秘密",
    en: "Uploaded documents to a task ({count}), and confirmed that they hold no state secrets",
  },
  "audit.taskTookCollected": {
    zh: "把 {received} 份网站采集的文件加入任务",
    en: "Took {received} measures from websites into a task",
  },
  "audit.taskSampled": {
    zh: "从 {population} 份现行文件中随机抽取 {size} 份（种子 {seed}）",
    en: "Drew {size} of {population} measures in force at random (seed {seed})",
  },
  "audit.taskAssigned": { zh: "调整 {count} 份文件的分配", en: "Changed who documents are assigned to ({count})" },
  "audit.taskItemCorrected": {
    zh: "修改任务文件的行业或制定单位",
    en: "Corrected the industry or unit of a task's document",
  },
  "audit.taskItemRemoved": { zh: "从任务中移除文件", en: "Removed a document from a task" },
});
