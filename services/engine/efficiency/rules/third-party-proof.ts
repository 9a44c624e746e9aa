import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { HANDS_IN } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const thirdPartyProof: EfficiencyRule = {
  id: "third-party-proof",
  item: "proof",
  summary: "要求申请人到其他机关开具可以核查或承诺的证明",
  signs: [
    {
      words: phrase(
        "社区 居委会 村委会 居（村）委会 村（居）委会 街道 乡镇 派出所 公安机关 [务保管监察法]部门 [务保管监]局 税务机关",
        8,
        "出具 开具",
        20,
        "证明",
      ),
      with: [anyOf(MUST, "提交 提供 持 凭 附")],
      unless: "投标 开标 监狱 戒毒 中小企业 告知承诺 可以?(?:用|以)",
    },
    {
      words: phrase(
        HANDS_IN,
        20,
        "无(?:违法|违规|犯罪|欠税|欠薪|不良|事故|处罚|拖欠|行贿)[^，；。]{0,8}证明 未受[^，；。]{0,8}处罚的?证明 (?:亲属关系|婚姻状况|未婚|在世|健在|生存)证明",
      ),
      unless: "承诺 声明",
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，要求申请人自行到其他单位开具证明，而该信息通常可由机关之间核查。",
  suggestion: "建议核实该证明事项的法定依据；没有依据的予以取消，改为部门间核查或告知承诺。",
  flagged: ["申请人须提供居委会开具的居住证明。", "申报企业应提交近三年无违法违规记录证明。"],
  clean: [
    "不再要求提供居委会开具的居住证明。",
    "无违法违规记录证明改由申请人书面承诺。",
    "取消由派出所出具的亲属关系证明。",
  ],
};
