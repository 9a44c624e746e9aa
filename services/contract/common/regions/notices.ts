import { catalogue } from "../wording.ts";

export const regionNotices = catalogue({
  "region.missing": { zh: "请填写地区", en: "Please enter the region" },
  "region.unknown": {
    zh: "没有“{text}”这个地区。请按“省/市/县”填写；开发区等须先由系统管理员添加",
    en: "There is no region “{text}”. Write it as province/city/county; a development zone must first be added by the root administrator",
  },
  "region.ambiguous": {
    zh: "“{text}”可能是 {candidates}，请写明上级地区",
    en: "“{text}” could be {candidates}. Add the region above it",
  },
  "region.noOwnLevel": { zh: "只有省、市可以选择“本级”", en: "Only a province or a city has an own level" },
  "region.ownLevelUnwanted": { zh: "此处不能选择“本级”", en: "An own level cannot be chosen here" },
  "region.nameMissing": { zh: "请填写地区名称", en: "Please enter the region's name" },
  "region.nameTaken": { zh: "该上级地区下已有同名地区", en: "That region already has one of this name" },
  "region.tooDeep": { zh: "上级地区须为省或市", en: "The region above must be a province or a city" },
  "region.inUse": { zh: "该地区正在使用，不能删除。", en: "This region is in use, so it cannot be removed." },
  "audit.regionAdded": { zh: "添加地区 {name}", en: "Added the region {name}" },
  "audit.regionRemoved": { zh: "删除地区 {name}", en: "Removed the region {name}" },
});
