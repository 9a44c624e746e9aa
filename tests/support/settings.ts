import { onTestFinished } from "vitest";

/** Changes a running product's settings until the test ends, which is quicker than starting another. */
export function withSettings({ platform: { settings } }, changes: object) {
  const before = Object.fromEntries(Object.keys(changes).map((name) => [name, settings[name]]));
  Object.assign(settings, changes);
  onTestFinished(() => void Object.assign(settings, before));
}
