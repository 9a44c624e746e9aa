import type { Industry } from "#contract/common/industries.ts";

export type Subject = {
  industry: Industry;
  topic: string;
  /** The businesses that a measure on it is about. */
  firms: string;
  /** What an office would buy for it. */
  goods: string;
};

const BY_INDUSTRY: [Industry, ...[topic: string, firms: string, goods: string][]][] = [
  ["agriculture", ["农产品流通", "农产品加工企业", "冷藏保鲜设备"], ["畜牧养殖", "养殖企业", "动物防疫物资"]],
  ["manufacturing", ["制造业技术改造", "工业企业", "检测仪器"], ["装备制造", "装备制造企业", "实训设备"]],
  ["utilities", ["充电设施", "充电运营企业", "充电桩"], ["瓶装燃气", "燃气经营企业", "燃气报警器"]],
  ["construction", ["建筑业", "建筑企业", "工程监理服务"], ["住宅物业", "物业服务企业", "办公楼物业服务"]],
  ["transport", ["现代物流", "物流企业", "货运车辆"], ["网约车", "网约车平台企业", "车载终端"]],
  ["commerce", ["电子商务", "电商企业", "直播设备"], ["餐饮消费", "餐饮企业", "食堂食材配送服务"]],
  ["technology", ["软件产业", "软件企业", "政务软件运维服务"], ["数字经济", "大数据企业", "服务器"]],
  ["finance", ["普惠金融", "金融机构", "公众责任保险"], ["融资担保", "担保公司", "财务审计服务"]],
  ["environment", ["再生资源回收", "回收企业", "垃圾分类设施"], ["污水处理", "环保企业", "水质监测设备"]],
  ["education", ["中小学研学", "研学机构", "教学一体机"], ["校外培训", "培训机构", "课桌椅"]],
  ["health", ["养老服务", "养老机构", "护理床"], ["医药产业", "医药企业", "医用耗材"]],
  ["culture", ["乡村旅游", "旅行社", "景区导览设备"], ["体育赛事", "赛事运营企业", "健身器材"]],
];

export const SUBJECTS: readonly Subject[] = BY_INDUSTRY.flatMap(([industry, ...topics]) =>
  topics.map(([topic, firms, goods]) => ({ industry, topic, firms, goods })),
);
