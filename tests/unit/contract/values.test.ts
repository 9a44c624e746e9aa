import { expect, it } from "vitest";
import { dayOf, parseDay, startOfDay } from "#contract/common/calendar.ts";
import { daysOfFilter, recentYears } from "#contract/common/periods.ts";
import { preferredLanguage } from "#contract/common/wording.ts";
import { decryptPassword, encryptPassword } from "#contract/password-cipher.ts";

it("encrypts a password as OpenSSL's SM4-ECB does, with the last 16 characters of the served key", () => {
  const served = ["ffff-0a1b", "2c3d-4e5f-6a7b"];
  expect(encryptPassword("Passw0rd", served)).toBe("b1rmtRdWfPRAKb8wqxBJhg==");
  expect(decryptPassword(encryptPassword("密码 🔑", served), served)).toBe("密码 🔑");
});

it.each(["2026-3-9", "2026/03/09", "2026.3.9", "20260309", "２０２６年３月９日", " 2026 年 3 月 9 号"])(
  "reads the day %s",
  (typed) => {
    expect(parseDay(typed)).toBe("2026-03-09");
  },
);

it.each(["2026-02-30", "2026-13-01", "03/09/2026", "0026-03-09", ""])("refuses the day %j", (typed) => {
  expect(parseDay(typed)).toBeUndefined();
});

it("counts days, years and quarters in Shanghai", () => {
  const newYear = new Date("2026-12-31T16:00:00Z");
  expect(dayOf(newYear)).toBe("2027-01-01");
  expect(startOfDay("2027-01-01")).toEqual(newYear);
  expect(recentYears(newYear)).toEqual([2027, 2026, 2025, 2024, 2023]);
  expect(daysOfFilter({ quarter: 2 }, newYear)).toEqual({ from: "2027-04-01", to: "2027-06-30" });
  expect(daysOfFilter({ year: 2025 }, newYear)).toEqual({ from: "2025-01-01", to: "2025-12-31" });
});

it.each([
  ["en-GB,en;q=0.9,zh;q=0.8", "en"],
  ["fr,en;q=0.5,zh-CN;q=0.7", "zh"],
  ["en;q=0", "zh"],
  [null, "zh"],
])("answers Accept-Language %j in %s", (header, language) => {
  expect(preferredLanguage(header)).toBe(language);
});
