import type { Colour } from "#app/components/chart/plot.ts";
import { DEFAULT_THEME } from "#contract/common/site-settings/values.ts";

const FIXED = { grey: "#94a3b8", high: "#c0362c", medium: "#e08a1e", low: "#e6c84a", none: "#4c9a6a" };

/** For series and slices that name no colour. None of these could be taken for a risk. */
const IN_TURN: readonly Colour[] = ["brand", "brand-light", "grey", "brand-mid"];

/** A canvas cannot use the stylesheet's variables, so the theme's colour is read from them. */
function brand(whiteness: number): string {
  const channels = getComputedStyle(document.documentElement).getPropertyValue("--brand").match(/\d+/g);
  if (!channels) return DEFAULT_THEME.colour;
  return `rgb(${channels.map(Number).map((channel) => Math.round(channel + (255 - channel) * whiteness))})`;
}

/** The colour as a canvas takes it. `position` picks one when none is named. */
export function paint(named: Colour | undefined, position: number): string {
  const colour = named ?? IN_TURN[position % IN_TURN.length] ?? "brand";
  if (colour === "brand") return brand(0);
  if (colour === "brand-mid") return brand(0.32);
  if (colour === "brand-light") return brand(0.6);
  return FIXED[colour];
}
