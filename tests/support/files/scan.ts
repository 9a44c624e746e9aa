import { createCanvas, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import { savedFile } from "./saved.ts";

export const PRINTED_TEXT = [
  "第一条 申请补助的企业应当在本市登记注册，并且在本市连续经营三年以上。",
  "第二条 本办法自发布之日起施行。",
];

type Options = {
  degrees?: number;
  blur?: number;
  /** Leaves the sheet without its print. */
  blank?: boolean;
  /** Draws on the sheet, over the print, which spans 160 to 1030 across and 200 to 370 down. */
  draw?: (context: SKRSContext2D) => void;
};

/** An A4 sheet at 144 dpi with PRINTED_TEXT on it. */
export async function makeScan({ degrees = 0, blur = 0, blank = false, draw }: Options = {}) {
  const [width, height] = Math.round(degrees / 90) % 2 ? [1684, 1190] : [1190, 1684];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = "#f4f2ec";
  context.fillRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.translate(-595, -842);
  context.globalCompositeOperation = "multiply";
  if (blur) context.filter = `blur(${blur}px)`;
  if (!blank) context.drawImage(await loadImage(savedFile("print.png")), 160, 200);
  draw?.(context);
  return { canvas, width, height, jpeg: canvas.toBuffer("image/jpeg", 85) };
}
