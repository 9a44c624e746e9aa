import { type Bitmap, INK, inkByRow, rotate, transpose, WHITE } from "./bitmap.ts";

const MAX_SKEW_DEGREES = 7;

/** Levels the lines of a page that was fed or held askew. */
export function straighten(bitmap: Bitmap): Bitmap {
  const { width, height, grey } = bitmap;
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let y = 0; y < height; y++) {
    for (let x = y % 5; x < width; x += 5) {
      if ((grey[y * width + x] ?? WHITE) >= INK) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  // Along the true angle, ink gathers in few rows.
  const sharpness = (degrees: number): number => {
    const slope = Math.tan((degrees * Math.PI) / 180);
    const rows = new Float64Array(height + width);
    for (let index = 0; index < xs.length; index++) {
      const row = Math.round((ys[index] ?? 0) - (xs[index] ?? 0) * slope + width / 2);
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((sum, ink) => sum + ink * ink, 0);
  };
  const search = (around: number, reach: number, step: number): number => {
    let best = { degrees: around, score: sharpness(around) };
    for (let degrees = around - reach; degrees <= around + reach; degrees += step) {
      const score = sharpness(degrees);
      if (score > best.score) best = { degrees, score };
    }
    return best.degrees;
  };
  const skew = search(search(0, MAX_SKEW_DEGREES, 0.5), 0.5, 0.05);
  return Math.abs(skew) < 0.1 ? bitmap : rotate(bitmap, -skew);
}

/** Whether the lines seem to run down the page: there is more white between lines than between characters. */
export function seemsSideways(bitmap: Bitmap): boolean {
  const unevenness = (profile: number[]): number => {
    const inked = profile.slice(profile.findIndex(Boolean), profile.findLastIndex(Boolean) + 1);
    const total = inked.reduce((sum, ink) => sum + ink, 0);
    return inked.filter((ink) => ink < (0.2 * total) / inked.length).length / Math.max(1, inked.length);
  };
  return unevenness(inkByRow(transpose(bitmap))) > 1.5 * unevenness(inkByRow(bitmap)) + 0.05;
}
