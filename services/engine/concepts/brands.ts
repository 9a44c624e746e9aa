/** Makers and products that specifications name. A name that is also an everyday word is left out. */

import { anyOf, notAfter } from "./concept.ts";

const CHINESE_NAMES = anyOf(
  // Computers, networks, security and software.
  "英特尔 英伟达 (?<![升中精龙])华为 联想(?![到功词输记]) 戴尔 惠普 (?<![化的])浪潮 曙光(?![路街社小]) 宏碁 华硕 新华三 (?<!中)华三(?![星江]) (?<![其集])中兴(?![路建起趣]) 锐捷 思科 深信服 奇安信 天融信 启明星辰 绿盟 安恒 山石网科 海康(?:威视)? (?<!加)大华 宇视 科大讯飞 (?<![使采应])用友(?!好) 金蝶 甲骨文 达梦(?!想) 人大金仓 东方通 微软(?!雅黑) 宝兰德 银河麒麟 中标麒麟 (?<![系传])统信 鲲鹏 飞腾 龙芯 兆芯 海光(?![缆纤]) 昇腾 海思 瑞芯微 联发科 高通(?![量透滤道Q]) 希捷 西部数据 金士顿 闪迪 罗技 小米(?![粥椒辣])(?=[A-Za-z电手平路]) 苹果(?=[Mi]|电脑|手机|笔记本|品牌)",
  // Display, sound, office machines and appliances.
  "三星(?!级) 索尼 (?<![轻放])松下(?![载单]) 夏普 东芝 (?<![当次即本今每工作\\d])日立(?![即项案刻]) (?<!最)佳能(?![效量耗力]) 尼康 爱普生 理光(?![盘纤缆源]) 京瓷 柯尼卡 施乐 奔图 得力(?=[A-Za-z\\d牌文]) 京东方 利亚德 洲明 希沃 鸿合 明基 飞利浦 (?<![上珠威青北])海信 (?<![信微])创维(?![护保修]) 康佳 长虹 海尔 (?<![严合资价规表])格力 (?<![完优精甜审])美的(?=[A-Za-z\\d牌、空电冰品]) 奥克斯 (?<![最加较重巨扩])大金(?![额属融]) 三菱 (?<!纽)约克 麦克维尔 (?<![展公放])开利(?![用益]) 特灵(?![活敏]) 博世 西门子 伊莱克斯 大疆 雅马哈 舒尔 森海塞尔 铁三角",
  // Electrical and mechanical plant.
  "施耐德 欧姆龙 德力西 正泰 罗格朗 霍尼韦尔 艾默生 维谛 伊顿 山特(?![色产区]) 科士达 科华 (?<![平后前中\\d])台达(?![到标成]) 丹佛斯 谷轮 比泽尔 格兰富 威乐 康明斯 斯坦福(?=发电) 玉柴 潍柴 卡特彼勒 奥的斯 迅达 蒂森 通力(?=电梯|、) 宁德时代 比亚迪 欧普 雷士 欧司朗 公牛(?=[牌插开])",
  // Building materials, fittings and vehicles.
  "宝钢 鞍钢 首钢 武钢 太钢 马钢 海螺(?=牌|水泥|型材) 立邦 多乐士 三棵树 嘉宝莉 华润(?=漆|涂料|水泥) 大宝(?=漆|油漆|环保) 阿克苏(?=诺贝尔|粉末|牌) 杜邦 巴斯夫 汉高 东方雨虹 科顺 联塑 伟星 日丰(?![富]) 科勒(?![式照]) 箭牌 九牧 东鹏 马可波罗 海蒂诗 海福乐 百隆 东泰 顶固 坚朗 兔宝宝 莫干山(?=牌|板) 露水河 大亚(?=牌|板|人造) 爱格(?=板) 威盛亚 富美家 千思板 丰田 (?<!基)本田 奔驰 宝马 奥迪 别克 沃尔沃 依维柯 五十铃 宇通 江铃",
  // Further makers of computers, security, audio, teaching and office equipment.
  "神州数码 清华同方 长城(?=牌|电脑|服务器) 超聚变 宁畅 迈普 迪普 网御星云 网神 亚信安全 火绒 华平 (?<![学本专内外全各儿])科达(?![到标]) 天地伟业 中控智慧 熵基 捷顺 强力巨彩 艾比森 诺瓦 卡莱特 三思(?=牌|LED) 宝利通 亿联 小鱼易连 锐丰 迪士普 奥图码 富士通 富士胶片 兄弟(?=牌|打印) 震旦 (?<![获取不使])得实(?![际施现行用时验]) 斑马(?=牌|打印) 新大陆 研华 群晖 绿联 金山(?=办公|文档|WPS) 泛微 致远(?=OA|协同) 帆软 (?<![B彩])超图(?![像文片]) 南大通用 神通(?=数据库) 瀚高 中创(?=中间件)",
  // Further makers of plant, kitchen, laboratory and medical equipment.
  "英维克 易事特 汤浅 (?<![护管助])理士 (?<![不优])良信(?![用誉息]) 常熟开关 人民电器 远东电缆 金杯电工 宝胜 凯泉 南方泵业 连城(?=牌|泵) 麦格米特 汇川 英威腾 松井 志高(?=牌|空调) 美菱 (?<![电内兼])容声(?![明音]) 澳柯玛 老板(?=牌|油烟) 方太(?![阳]) 华帝 万和(?=牌|热水) 苏泊尔 九阳 史密斯 沁园 安吉尔 碧丽(?!珠) 霍巴特 温特豪德 徐工 三一重工 中联重科 柳工 东风(?=牌|底盘|天锦) 福田(?=牌|底盘) (?<!载)重汽 科曼 宝莱特 新华医疗 东软 万东 开立(?=牌|彩超) 希森美康 伯乐(?=牌) 艾本德 沃特世 珀金埃尔默 布鲁克 普析 雷磁 史托斯 西诺德",
  // Printing, cleaning and power equipment.
  "海德堡 金东(?=纸|太空) 杭华 (?<![三二思纤运])维达(?![到标]) 心相印 清风(?=牌|纸) 蓝月亮 威猛先生 庄臣 卡赫 南瑞继保 安科瑞 许继 特变电工",
  // Instruments, sports goods, vehicles and chemicals.
  "恩布拉科 珠江(?=牌|钢琴|UP) 红双喜 英利奥 帕萨特 大众(?=牌|汽车|[A-Z]) 考斯特 拜耳 先正达 海湾(?=牌|[A-Z]) 北大青鸟",
  // Food.
  "金龙鱼 福临门 鲁花 伊利 蒙牛 双汇 海天(?=牌|酱|生抽) 李锦记 农夫山泉 康师傅",
  // Medical and laboratory equipment.
  "迈瑞 (?<![关互])联影(?![响像]) 理邦 鱼跃 奥林巴斯 蔡司 徕卡 罗氏(?!菌|沼) 雅培 贝克曼 赛默飞 安捷伦 岛津 梅特勒 赛多利斯 美敦力 强生(?![产物命态]) 史赛克 德尔格 费森尤斯 贝朗",
);

/** Folding drops spaces, so a Latin name may run into the next word. A short one must not. */
const LATIN_NAMES = anyOf(
  "[Ii]ntel(?!l) INTEL(?!L) Xeon XEON NVIDIA Nvidia GeForce Quadro Radeon Ryzen EPYC Kunpeng H[Yy][Gg][Oo][Nn] Huawei HUAWEI Lenovo ThinkPad Dell DELL Cisco CISCO Hikvision HIKVISION Samsung SAMSUNG Sony SONY Panasonic Canon CANON Nikon Epson EPSON Philips PHILIPS Siemens SIEMENS Schneider Omron OMRON Honeywell Bosch BOSCH Emerson Danfoss Hettich Hafele HAFELE BLUM Blum Olympus Zeiss ZEISS Leica iPad iPhone MacBook SHARC Oracle ORACLE VMware Xilinx Seagate YAMAHA Yamaha SHURE Shure",
  "ABB (?:AMD|IBM|H3C|TCL|BYD|LSI|JBL|NSK|DTC|FGV|EGO|MAXHUB|TOTO|YKK)(?![A-Za-z])",
);

/** A processor or graphics card by its maker's own name for it. */
const CHIP = anyOf(
  "酷睿 (?<!甚|乃)至强 锐龙 赛扬 奔腾(?=[A-Z\\d处]) 骁龙 天玑 麒麟\\d{3} 飞腾[A-Z]",
  "(?:Core|CORE|CPU：?|处理器：?|代)[iI][3579] (?<![A-Za-z\\d])[iI][3579](?:-?\\d{4,5}|CPU|处理器|及?以上|[八九十]|\\d\\d代)",
  "(?:RTX|GTX)A?\\d{3,4} Tesla[A-Z]\\d RK3\\d{3} E[35]-\\d{4} J1900",
);

export const BRAND = notAfter("[A-Za-z](?=[a-z])", anyOf(CHINESE_NAMES, LATIN_NAMES, CHIP));
