/** A tender full of model numbers and English specifications still has more Chinese than this. */
const LEAST_CHINESE_SHARE = 0.05;

/** The rules and the scorer know only Chinese, so that they find nothing in another text says nothing about it. */
export function isChinese(text: string): boolean {
  const letters = text.replace(/\P{L}+/gu, "");
  return letters.replace(/\P{Script=Han}+/gu, "").length > letters.length * LEAST_CHINESE_SHARE;
}
