import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  list: { zh: "课程和考试", en: "Courses and exams" },
  caption: { zh: "可编辑或可布置的课程和考试", en: "What you can edit or assign" },
  create: { zh: "新建课程或考试", en: "New course or exam" },
  make: { zh: "新建", en: "Create" },
  audience: { zh: "所属机构", en: "Institution" },
  audienceHint: {
    zh: "发布后向该机构及其下级机构开放。",
    en: "Once it is published, it is offered there and in the institutions beneath.",
  },
  parts: { zh: "课时或题数", en: "Lessons or questions" },
  made: { zh: "已新建。添加内容后即可发布。", en: "Created. Add its content, and then publish it." },
});
