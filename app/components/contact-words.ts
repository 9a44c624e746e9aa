import { catalogue } from "#contract/common/wording.ts";

/** The contact page, and its details by their codes in the dictionary. */
export const contactWords = catalogue({
  title: { zh: "联系客服", en: "Contact" },
  telephone: { zh: "客服电话", en: "Telephone" },
  WeCom: { zh: "企业微信二维码", en: "WeCom QR code" },
  customer: { zh: "人工客服二维码", en: "Help desk QR code" },
});
