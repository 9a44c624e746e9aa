// Writes the template for importing questions. Run it after changing the columns: npx tsx scripts/question-template.ts
import { writeFile } from "node:fs/promises";
import { OPTION_LETTERS } from "#contract/knowledge/learning/values.ts";
import { writeSheet } from "#formats/write/sheet.ts";

const options = OPTION_LETTERS.map((letter) => `选项${letter}`);

await writeFile(
  "public/templates/questions.xlsx",
  await writeSheet(
    { name: "题目", header: ["题型", "题干", ...options.slice(0, 6), "答案", "解析"], rows: [] },
    {
      name: "填写说明",
      header: ["列", "说明", "示例"],
      rows: [
        ["题型", "单选、多选或判断。留空则按选项和答案推断。", "多选"],
        ["题干", "必填。一行一题。", "下列哪些文件需要审查？"],
        ["选项", `从选项A起连续填写，至少两个；不够时可以加列，最多到${options.at(-1)}。判断题不用填。`, "招商协议"],
        ["答案", "必填。选择题写字母，如 B、AC 或 A,C；判断题写对、错、√ 或 ×。", "A,C"],
        ["解析", "考生交卷后才能看到。", "涉及经营者经济活动的文件都要审查。"],
      ],
    },
  ),
);
