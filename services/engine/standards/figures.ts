/** The articles that set a tender's periods, deposits and other figures. */
import type { Category } from "#contract/common/findings.ts";
import { citeArticle, type Standard } from "./instrument.ts";

/** A letter after the article's number is ours, for one of several duties in it. */
function articles(prefix: string, instrument: string, category: Category, summaries: [string, string][]): Standard[] {
  return summaries.map(([article, summary]) => ({
    id: `${prefix}-${article}`,
    category,
    citation: citeArticle(instrument, Number.parseInt(article, 10)),
    summary,
    instrument,
    parent: null,
    catchAll: false,
  }));
}

export const BIDDING_FIGURES: Standard[] = [
  ...articles("biddinglaw", "中华人民共和国招标投标法", "tendering", [
    ["19", "招标文件的实质性要求或评标标准不完整"],
    ["24", "依法必须招标的项目留给投标人的时间不足二十日"],
  ]),
  ...articles("bidding", "中华人民共和国招标投标法实施条例", "tendering", [
    ["16", "招标文件的发售期不足五日"],
    ["26", "投标保证金高于估算价的百分之二"],
    ["27", "为投标报价设定下限"],
    ["58", "履约保证金高于合同金额的百分之十"],
  ]),
];

const DOMESTIC_NOTICE = "国务院办公厅关于在政府采购中实施本国产品标准及相关政策的通知";

export const PROCUREMENT_FIGURES: Standard[] = [
  ...articles("procurementlaw", "中华人民共和国政府采购法", "procurement", [["35", "留给投标人的时间不足二十日"]]),
  ...articles("procurement", "中华人民共和国政府采购法实施条例", "procurement", [
    ["31", "招标文件的提供期不足五个工作日"],
    ["33", "投标保证金高于预算的百分之二，或不接受非现金形式"],
    ["48", "履约保证金高于合同金额的百分之十，或不接受非现金形式"],
  ]),
  ...articles("order87", "政府采购货物和服务招标投标管理办法", "procurement", [
    ["12", "为投标报价设定下限"],
    ["20", "招标文件应载明的内容留有空白"],
    ["55-h", "各评审因素的权重之和与总分不符"],
  ]),
  ...articles("order74", "政府采购非招标采购方式管理办法", "procurement", [
    ["11", "谈判文件、询价通知书应载明的内容留有空白"],
    ["29", "谈判留给供应商的时间不足三个工作日"],
    ["45", "询价留给供应商的时间不足三个工作日"],
  ]),
  // The range in this article was raised by 财库〔2022〕19号.
  ...articles("smallfirms", "政府采购促进中小企业发展管理办法", "procurement", [
    ["9", "小微企业的价格扣除比例不在规定幅度内"],
  ]),
  // This instrument and the next are known to us from secondary sources.
  ...articles("consultation", "政府采购竞争性磋商采购方式管理暂行办法", "procurement", [
    ["9", "磋商文件应载明的内容留有空白"],
    ["10", "磋商的响应期不足十日，或文件发售期不足五个工作日"],
    ["12", "磋商保证金高于预算的百分之二，或不接受非现金形式"],
    ["24", "磋商的价格分权重不在规定幅度内，或各项权重之和与总分不符"],
  ]),
  {
    id: "domestic-34",
    category: "procurement",
    citation: `《${DOMESTIC_NOTICE}》（国办发〔2025〕34号）`,
    summary: "本国产品的价格扣除不是百分之二十，或将外资企业在境内生产的产品排除在外",
    instrument: DOMESTIC_NOTICE,
    parent: null,
    catchAll: false,
  },
];
