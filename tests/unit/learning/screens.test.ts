import { afterEach, expect, it, vi } from "vitest";
import { layOut } from "#app/routes/knowledge/course/lesson-layout.ts";
import { createSaver } from "#app/routes/knowledge/exam-attempt/answer-saver.ts";

afterEach(() => vi.useRealTimers());

function saverOnALine() {
  vi.useFakeTimers();
  const requests = [];
  const states = [];
  const saver = createSaver(
    (answers) => new Promise((resolve) => requests.push({ answers, resolve })),
    (state) => states.push(state),
  );
  const answer = (delivery, thenMs = 0) => {
    requests.at(-1).resolve(delivery);
    return vi.advanceTimersByTimeAsync(thenMs);
  };
  return { ...saver, answer, states, sent: () => requests.map(({ answers }) => answers) };
}

it("says saved only once the latest answers are, and skips those that were overtaken", async () => {
  const { save, answer, states, sent } = saverOnALine();
  for (const answers of ["a", "b", "c"]) save(answers);
  await answer("saved");
  expect(states).not.toContain("saved");
  await answer("saved");
  expect([sent(), states.at(-1)]).toEqual([["a", "c"], "saved"]);
});

it("keeps its warning and tries again until the attempt has ended", async () => {
  const { save, answer, states, sent } = saverOnALine();
  save("a");
  await answer("unreachable", 1000);
  save("b");
  await answer("refused", 2000);
  await answer("ended", 60_000);
  expect(sent()).toEqual(["a", "a", "b"]);
  expect(states).toEqual(["saving", "unreachable", "refused", "ended"]);
});

it("lays a lesson out by its marks, and leaves other text as it is", () => {
  const pictures = [
    { id: "1", name: "末.png" },
    { id: "2", name: "流程.png" },
  ];
  expect(layOut("# 标题\n- 甲\n- 乙\n\n- 丙\n【流程.png】\n> 例\n[无.png]\n-5% <b>", pictures)).toEqual([
    { kind: "heading", lines: ["标题"] },
    { kind: "list", lines: ["甲", "乙"] },
    { kind: "list", lines: ["丙"] },
    { kind: "picture", ...pictures[1] },
    { kind: "example", lines: ["例"] },
    { kind: "paragraph", lines: ["[无.png]"] },
    { kind: "paragraph", lines: ["-5% <b>"] },
    { kind: "picture", ...pictures[0] },
  ]);
});
