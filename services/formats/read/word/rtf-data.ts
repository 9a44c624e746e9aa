import { type Content, pictureOfSize } from "../content.ts";
import { box } from "./symbols.ts";

/** What a group holds that is no text: a picture, an embedded object, or a form field with its `entries`. */
export type Data = { settings: Map<string, number>; binary: Buffer[]; digits: string[]; entries: string[] };

const [CHECK_BOX, DROP_DOWN] = [1, 2];
const AS_DEFAULT = 25;

export function newData(): Data {
  return { settings: new Map(), binary: [], digits: [], entries: [] };
}

export function bytesOf({ binary, digits }: Data): Buffer {
  return binary[0] ?? Buffer.from(digits.join("").replace(/\s+/g, ""), "hex");
}

export function toPicture(picture: Data): Content {
  const { settings } = picture;
  const side = (goal: string, pixels: string, scale: string): number =>
    ((settings.get(goal) ?? 15 * (settings.get(pixels) ?? Infinity)) / 20) * ((settings.get(scale) ?? 100) / 100);
  return pictureOfSize(side("picwgoal", "picw", "picscalex"), side("pichgoal", "pich", "picscaley"), () =>
    bytesOf(picture),
  );
}

export function chosenIn({ settings, entries }: Data): string | undefined {
  const result = settings.get("ffres") ?? AS_DEFAULT;
  const chosen = result === AS_DEFAULT ? (settings.get("ffdefres") ?? 0) : result;
  if (settings.get("fftype") === CHECK_BOX) return box(chosen === 1);
  return settings.get("fftype") === DROP_DOWN ? entries[chosen] : undefined;
}
