import { catalogue } from "../wording.ts";

/** Why a file, or a part of it, could not be read. Each names the cause and what to do. */
export const fileNotices = catalogue({
  "file.empty": {
    zh: "文件是空的，没有可审查的文字。请检查后重新上传。",
    en: "The file is empty: it has no text to review. Check it and upload it again.",
  },
  "file.tooSlow": {
    zh: "文件在 {seconds} 秒内没有读完，已停止。请拆分文件，或另存为 .docx 后再上传。",
    en: "The file was not read within {seconds} s, so reading was stopped. Split it or save it as .docx, then upload it again.",
  },
  "file.tooHeavy": {
    zh: "读取文件所需内存超过 {megabytes} MB，已停止。请拆分文件，或另存为 .docx 后再上传。",
    en: "Reading the file took over {megabytes} MB of memory, so it was stopped. Split it or save it as .docx, then upload it again.",
  },
  "file.crashed": {
    zh: "读取文件时出现意外错误。请重新分析；如仍失败，请另存为 .docx 后再上传。",
    en: "Reading the file failed unexpectedly. Analyse it again; if it still fails, save it as .docx and upload that.",
  },
  "file.unopened": {
    zh: "无法打开文件（{reason}）。请检查路径和读取权限。",
    en: "The file could not be opened ({reason}). Check its path and permissions.",
  },
  "file.tooLong": {
    zh: "文件的文字超过 {characters} 字。请拆分后再上传。",
    en: "The file has over {characters} characters. Split it, then upload it again.",
  },
  "file.tooManyPages": {
    zh: "文件超过 {pages} 页。请拆分后再上传。",
    en: "The file has over {pages} pages. Split it, then upload it again.",
  },
  "file.unpacksTooLarge": {
    zh: "文件解压后的内容过多，无法读取。请拆分文件，或把正文复制到新文档后再上传。",
    en: "The file unpacks to more than can be read. Split it, or copy its text into a new document, then upload that.",
  },
  "file.imageTooLarge": {
    zh: "图片超过 {megapixels} 百万像素。请缩小图片，或以 300 dpi 重新扫描后再上传。",
    en: "The picture is over {megapixels} megapixels. Make it smaller or scan it again at 300 dpi, then upload it.",
  },
  "file.damaged": {
    zh: "文件已损坏或不完整，无法读取。请用原来的软件打开并另存一份，或重新下载后再上传。",
    en: "The file is damaged or incomplete. Save a new copy from the program that made it, or download it again, then upload that.",
  },
  "file.encrypted": {
    zh: "文件已加密，无法读取。请取消密码后另存一份再上传。",
    en: "The file is encrypted. Save a copy without the password, then upload that.",
  },
  "file.unsupported": {
    zh: "不支持这种文件格式。请另存为 .docx、PDF 或 .txt 后再上传。",
    en: "This kind of file is not supported. Save it as .docx, PDF or .txt, then upload that.",
  },
  "file.saveAs": {
    zh: "不支持 {found} 格式的文件。请另存为 {wanted} 后再上传。",
    en: "{found} files are not supported. Save it as {wanted}, then upload that.",
  },
  "file.archive": {
    zh: "这是压缩包，不是文档。请解压后上传其中的文件。",
    en: "This is an archive, not a document. Unpack it and upload the files inside.",
  },
  "file.unknownEncoding": {
    zh: "无法识别文本的编码，文字是乱码。请另存为 UTF-8 编码后再上传。",
    en: "The text is garbled, and its encoding could not be told. Save it as UTF-8, then upload it again.",
  },
  "file.illegible": {
    zh: "未能从文件的图片或扫描页中识别出文字。请上传电子版原件，或更清晰的扫描件。",
    en: "No text could be recognised in the file's pictures or scanned pages. Upload the electronic original or a clearer scan.",
  },
  "file.readerMissing": {
    zh: "服务器无法加载读取 PDF 和扫描件的组件。请联系管理员检查安装，或改为上传 .docx 文件。",
    en: "The server could not load its reader for PDF files and scans. Ask the administrator to check the installation, or upload a .docx instead.",
  },
  "gap.pagesUnread": {
    zh: "第 {pages} 页未能读取，没有审查。请人工查看，或上传电子版原件。",
    en: "Pages not read, and so not reviewed: {pages}. Check them yourself, or upload the electronic original.",
  },
  "gap.pagesUnsure": {
    zh: "第 {pages} 页的文字识别把握较低，可能有错漏。请对照原件核对，或上传更清晰的版本。",
    en: "Pages recognised with low confidence, where text may be wrong or missing: {pages}. Check them against the original, or upload a clearer copy.",
  },
  "gap.pagesPastLimit": {
    zh: "每个文件最多识别 {limit} 个扫描页，第 {pages} 页没有识别。请把这些页拆分出来另行上传。",
    en: "At most {limit} scanned pages of a file are recognised. Pages left out: {pages}. Upload them as a file of their own.",
  },
  "gap.picturesUnread": {
    zh: "第 {pictures} 张大幅图片或嵌入对象可能含有文字，但未能读取。请人工查看。",
    en: "Large pictures or embedded objects that may hold text and were not read: no. {pictures}. Check them yourself.",
  },
  "gap.picturesUnsure": {
    zh: "第 {pictures} 张大幅图片的文字识别把握较低，可能有错漏。请对照原件核对。",
    en: "Large pictures recognised with low confidence, where text may be wrong or missing: no. {pictures}. Check them against the original.",
  },
  "gap.picturesPastLimit": {
    zh: "每个文件最多识别 {limit} 张大幅图片，第 {pictures} 张没有识别。请把这些图片拆分出来另行上传。",
    en: "At most {limit} large pictures of a file are recognised. Left out: no. {pictures}. Upload them as a file of their own.",
  },
  "gap.objectsUnread": {
    zh: "文件中有控件、公式或手写墨迹未能读取，其中的文字和选项没有审查。请人工查看，或另存为 PDF 后再上传。",
    en: "The file has controls, formulas or handwriting that were not read, so their words and choices were not reviewed. Check them yourself, or save the file as PDF and upload that.",
  },
  "gap.pageBodyMissing": {
    zh: "网页的正文可能由脚本加载或在附件中，没有随网页保存。请在浏览器中打印为 PDF 或复制正文后再上传；附件请下载后单独上传。",
    en: "The page's body may be loaded by a script or lie in an attachment, and was not saved with it. Print the page to PDF or copy its text, and upload that. Download any attachment and upload it on its own.",
  },
  "gap.annexUnread": {
    zh: "文件内嵌的“{name}”未能读取，没有审查。请人工查看，或把它另存为 .docx 或 PDF 后单独上传。",
    en: "The embedded file “{name}” was not read, and so not reviewed. Check it yourself, or save it as .docx or PDF and upload it on its own.",
  },
  "gap.annexPartlyRead": {
    zh: "文件内嵌的“{name}”有部分内容未能读取。请人工查看，或单独上传它以了解详情。",
    en: "Some of the embedded file “{name}” was not read. Check it yourself, or upload it on its own to see which part.",
  },
  "gap.notChinese": {
    zh: "文件中几乎没有中文，而系统只能审查中文。请确认文件无误，或上传中文文本。",
    en: "The file has little or no Chinese, and only Chinese can be reviewed. Check that it is the right file, or upload a Chinese text.",
  },
  "gap.encodingUnsure": {
    zh: "无法确定文件的编码，读出的文字可能是乱码。请另存为 UTF-8 后重新上传。",
    en: "The file's encoding could not be told for certain, so its text may be garbled. Save it as UTF-8 and upload it again.",
  },
  "gap.lostCharacters": {
    zh: "有 {count} 个字符已损坏，显示为“�”，所在条款可能漏审。请对照原件核对。",
    en: "Damaged characters, shown as “�”: {count}. Their clauses may have been misread, so check them against the original.",
  },
});
