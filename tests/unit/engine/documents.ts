/** Builders for the documents that the engine's tests review. */

export function blocksOf(text) {
  return text
    .split(/\r\n|\r|\n/)
    .filter((line) => line.trim())
    .map((line) => ({ text: line }));
}

export function tableOf(rows, table = 0) {
  return rows.flatMap((cells, row) => cells.map((text, column) => ({ text, cell: { table, row, column } })));
}

export const POLICY = `云川市人民政府关于印发支持先进制造业发展若干措施的通知
第一章 总则
第一条 为推动先进制造业高质量发展，根据有关法律法规，结合本市实际，制定本措施。
第二条 申报奖励的企业应当符合下列条件：
（一）依法经营，财务制度健全，近三年没有重大违法记录；
（二）注册地、税务征管关系及统计关系均在本市；
（三）项目符合国家产业政策。
第二章 支持措施
第三条 对完成技术改造的企业，按设备投资额的10%给予补助。对新引进的企业，按其年度地方经济贡献的60%给予奖励，期限为3年。
第四条 政府投资项目在同等条件下，应当优先采购本地企业生产的建材。
第五条 各部门不得要求企业在本市设立分支机构，不得指定中介服务机构。
第六条 获得奖励的企业须承诺10年内不迁出本市（含注册地址），否则应当退回全部资金。
第七条 本措施自发布之日起施行，由市工业和信息化局负责解释。`;

export const PURCHASE = `某中学物业服务项目采购文件
一、供应商资格要求
1.具有独立承担民事责任的能力，并且没有重大违法记录；
2.供应商注册资本不低于500万元，须提供营业执照复印件。
二、评分标准
1.供应商在本市设有分公司或者办事处的，得3分，未提供证明材料的不得分。
2.近三年每完成一个同类项目得2分，最高得6分，以合同复印件为准。`;
