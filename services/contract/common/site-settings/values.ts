import type { DocumentKind } from "../findings.ts";

export type Theme = {
  /** How a host name begins, or all of it. Empty for the theme of every other host. */
  host: string;
  titleZh: string;
  titleEn: string;
  /** #rrggbb */
  colour: string;
  /** The kind of document that the upload form starts on. */
  presetKind: DocumentKind | null;
};

export const DEFAULT_THEME: Theme = {
  host: "",
  titleZh: "公平竞争审查系统",
  titleEn: "Fair Competition Review",
  colour: "#17479e",
  presetKind: null,
};

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The three brand colours that the stylesheet uses, as CSS declarations. */
export function brandVariables(colour: string): string {
  const mix = (towards: number, share: number): string =>
    `rgb(${channels(colour).map((channel) => Math.round(channel + (towards - channel) * share))})`;
  return `--brand:${mix(0, 0)};--brand-dark:${mix(0, 0.36)};--brand-tint:${mix(255, 0.91)}`;
}

/** Whether text in this colour can be read on white and on its own tint. WCAG asks for 4.5; the tint costs the rest. */
export function isDarkEnough(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 5.5;
}
