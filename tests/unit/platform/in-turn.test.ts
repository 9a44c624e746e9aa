import { expect, it } from "vitest";
import { takeTurnsByKey } from "#platform/in-turn.ts";

it("lets keys take turns, one at a time, also after a failure", async () => {
  const queue = takeTurnsByKey(1);
  const order = [];
  const all = ["a1", "a2", "a3", "b1", "b2"].map((name) =>
    queue.run(name[0], async () => {
      order.push(name);
      if (name === "a2") throw new Error();
    }),
  );
  expect([queue.waiting(), queue.waiting("b")]).toEqual([4, 2]);
  await Promise.allSettled(all);
  expect(order).toEqual(["a1", "a2", "b1", "a3", "b2"]);
});
