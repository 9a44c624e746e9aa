import type { Area } from "#platform/area.ts";
import { defaultCityHandlers } from "./default-city.ts";
import { dictionaryHandlers } from "./dictionaries.ts";
import { seedSite } from "./seed.ts";
import { themeHandlers } from "./themes.ts";

export const siteSettingsArea: Area = {
  handlers: [...themeHandlers, ...dictionaryHandlers, ...defaultCityHandlers],
  start: ({ db }) => seedSite(db),
};
