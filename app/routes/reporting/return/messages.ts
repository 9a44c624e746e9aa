import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "单位报表", en: "A unit's return" },
  download: { zh: "下载表格", en: "Download the sheet" },
  sentBackBy: { zh: "{name}的退回理由：", en: "Why {name} sent it back:" },
  nothingYet: { zh: "该单位尚未报送", en: "This unit has not submitted" },
  nothingYetAdvice: {
    zh: "报送之前，填写的内容只有该单位能看到。",
    en: "Until it does, only the unit can read what it has filled in.",
  },
  lastFiled: {
    zh: "以下是退回前最后一次报送的内容，不计入汇总。",
    en: "This is what was last submitted before it was sent back. It is not in the roll-up.",
  },

  figuresLead: {
    zh: "单位：件。统计本季度首次上传并已分析的政策措施，多个版本只计一件；问题整改后仍计为问题。",
    en: "Measures first uploaded in the quarter and read, each once however many versions it has. A problem still counts after it is mended.",
  },
  isOurs: { zh: "表中确为本单位的数据", en: "The figures in this sheet are ours" },
  onSaving: { zh: "保存后计算", en: "On saving" },
  figuresHint: {
    zh: "可以直接更正。空白按 0 计，合计由本行各类自动相加。",
    en: "Correct any figure. A blank is 0, and each total is added up from its row.",
  },
  noReviews: {
    zh: "系统中没有本单位这个季度的审查记录，所以系统统计均为 0。在系统之外审查的文件，请自行填入。",
    en: "Your unit has no review of this quarter on record, so every computed figure is 0. Enter any that it made elsewhere.",
  },
  computed: { zh: "系统统计 {figure}", en: "Computed: {figure}" },
  explanationHint: { zh: "更正了数字的，请说明原因。", en: "If you corrected a figure, say why." },
  savedBy: { zh: "{by}于 {at} 保存", en: "Saved by {by} at {at}" },
  saved: { zh: "已保存。", en: "It was saved." },
  savedWithFaults: {
    zh: "已保存，尚未报送：还有 {count} 处需要更正。",
    en: "It was saved, and is not submitted. Places to correct: {count}.",
  },
  faults: { zh: "报送前需要更正", en: "To correct before it is submitted" },
  disagreement: { zh: "{item} / {column}：", en: "{item} / {column}: " },
  omission: { zh: "台账第 {place} 行缺少：{fields}", en: "Row {place} of the ledger lacks: {fields}" },
  moreOmissions: { zh: "台账中另有 {count} 行不完整", en: "Further incomplete rows in the ledger: {count}" },

  saveAndSubmit: { zh: "保存并报送", en: "Save and submit" },
  submit: { zh: "确认报送", en: "Submit" },
  submitWarning: {
    zh: "报送后，{issuer}可以看到统计表、台账和填报说明。退回之前不能再修改。",
    en: "{issuer} will read the figures, the ledger and your explanation. You cannot change them unless they are sent back.",
  },
  draftsWarning: {
    zh: "台账中这些增量文件的名称将一并报送，文件本身不会：",
    en: "The titles of these new measures go with it, though not their texts:",
  },
  submitted: { zh: "已报送。", en: "The return was submitted." },

  refill: { zh: "按审查记录重新填写", en: "Fill in from the reviews again" },
  refillWarning: {
    zh: "统计表将恢复为系统统计的数字，您更正过的数字不再保留。台账中已填的内容不变，只补入缺少的文件和空白项。",
    en: "The figures go back to the computed ones, and your corrections of them are lost. The ledger keeps all that it has, and gains the documents and values that it lacks.",
  },
  refilled: { zh: "已按审查记录重新填写。", en: "It was filled in from the reviews again." },
  unlisted: {
    zh: "审查记录中有 {count} 件问题文件不在台账中。",
    en: "Problem documents in your reviews that the ledger lacks: {count}.",
  },

  addRow: { zh: "添加文件", en: "Add a document" },
  editRow: { zh: "修改", en: "Edit" },
  rowTitle: { zh: "问题文件", en: "Problem document" },
  removeRow: { zh: "删除", en: "Remove" },
  removeRowWarning: {
    zh: "从台账中删除第 {place} 行。文件本身不受影响。",
    en: "Row {place} leaves the ledger. The document itself stays.",
  },
  hiddenTitle: { zh: "（您无权查看的文件，或已删除）", en: "(A document that you may not see, or that was removed)" },
  titleHint: {
    zh: "在这里保存的名称，本单位填报人员都能看到，报送后上级也能看到。",
    en: "Everyone who fills in this return reads the title that you save here, and once it is submitted so does the superior.",
  },
  none: { zh: "无", en: "None" },
  ledgerEmpty: { zh: "没有问题文件", en: "No problem documents" },
  ledgerEmptyAdvice: {
    zh: "台账列出本季度确认存在问题的政策措施。",
    en: "The ledger lists the quarter's measures in which a problem was confirmed.",
  },

  upload: { zh: "用表格更正", en: "Correct it in a sheet" },
  uploadLead: {
    zh: "下载表格，在 Excel 或 WPS 中修改后上传。文件中的统计表和台账各自整体替换现有内容。",
    en: "Download the sheet, correct it in Excel or WPS, and upload it. Each table in the file replaces the one here.",
  },
  chooseSheet: { zh: "上传表格", en: "Upload a sheet" },
  file: { zh: "表格（Excel、WPS 或 CSV）", en: "Sheet (Excel, WPS or CSV)" },
  send: { zh: "上传", en: "Upload" },
  unreadable: {
    zh: "表格中有 {count} 处无法识别，报表没有改动。请更正后重新上传。",
    en: "Nothing was changed. Correct the sheet and upload it again. Places that could not be read: {count}.",
  },
  tookBoth: {
    zh: "已读入统计表，以及台账 {rows} 行。",
    en: "The figures and the ledger were read. Rows in the ledger: {rows}.",
  },
  tookFigures: {
    zh: "已读入统计表。文件中没有台账，台账未改动。",
    en: "The figures were read. The file has no ledger, so that is unchanged.",
  },
  tookLedger: {
    zh: "已读入台账 {rows} 行。文件中没有统计表，统计表未改动。",
    en: "The ledger was read. The file has no figures, so they are unchanged. Rows in the ledger: {rows}.",
  },

  accept: { zh: "审核通过", en: "Accept" },
  accepted: { zh: "已审核通过。", en: "The return was accepted." },
  sendBack: { zh: "退回", en: "Send back" },
  reason: { zh: "退回理由", en: "Reason" },
  sentBack: { zh: "已退回。", en: "The return was sent back." },
  history: { zh: "办理记录", en: "History" },
});

export const stepNames = catalogue({
  issued: { zh: "下发", en: "Issued" },
  reminded: { zh: "催报", en: "Reminded" },
  submitted: { zh: "报送", en: "Submitted" },
  "sent-back": { zh: "退回", en: "Sent back" },
  accepted: { zh: "审核通过", en: "Accepted" },
});
