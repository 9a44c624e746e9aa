import { expect, it } from "vitest";
import { localAddress } from "#app/auth/addresses.ts";
import { accessTo, landingOf, visibleMenu, visitorGoesTo } from "#app/auth/navigation.ts";

const GATED = [
  "/home",
  "/increment",
  "/stock",
  "/reports",
  "/search",
  "/idxReports",
  "/dataReport",
  "/statistics",
  "/exam",
  "/workOrder",
];
const reviewer = { auth: true, roles: ["reviewer"], isOwnLevel: false, menu: GATED };
const without = (path) => ({ ...reviewer, menu: GATED.filter((each) => each !== path) });

it.each(GATED)("opens %s only to a user who has it in their menu", (path) => {
  expect([accessTo(path, reviewer), accessTo(path, without(path))]).toEqual(["allow", "forbid"]);
});

it.each([
  ["/detail", "/increment"],
  ["/review", "/increment"],
  ["/assignmentDetail", "/stock"],
  ["/reportDetail", "/reports"],
  ["/indexReports", "/idxReports"],
  ["/idxReportDetail", "/idxReports"],
  ["/subTaskList", "/dataReport"],
  ["/statisticDetail", "/statistics"],
  ["/exam/courses", "/exam"],
  ["/STOCK/", "/stock"],
  ["/%73tock", "/stock"],
])("gates %s with %s", (path, section) => {
  expect([accessTo(path, reviewer), accessTo(path, without(section))]).toEqual(["allow", "forbid"]);
});

it.each([
  ["/home", { isOwnLevel: true }, { redirect: "/increment" }],
  ["/userManage", { roles: ["administrator"] }, "allow"],
  ["/userManage", {}, { redirect: "/home" }],
  ["/userManage", { isOwnLevel: true }, { redirect: "/increment" }],
  ["/userManage", { menu: ["/increment", "/userManage"] }, { redirect: "/increment" }],
  ["/userDetail", {}, { redirect: "/home" }],
  ["/message", { menu: [] }, "allow"],
  ["/changePsd", { menu: [] }, "allow"],
])("at %s, a reviewer with %j gets %j", (path, standing, verdict) => {
  expect(accessTo(path, { ...reviewer, ...standing })).toEqual(verdict);
});

it.each([
  [{}, "/home"],
  [{ menu: ["/stock", "/increment"] }, "/stock"],
  [{ isOwnLevel: true }, "/increment"],
  [{ auth: false }, "/increment"],
  [{ menu: [] }, "/increment"],
])("lands a user with %j on %s", (standing, path) => {
  expect(landingOf({ ...reviewer, ...standing })).toBe(path);
});

it.each([
  ["/stock", "http://review.test/portal?a=1", "portal", "/portal?login=password&next=%2Fstock"],
  ["/scan", null, "portal", "/portal?login=password&next=%2Fscan"],
  ["/stock", null, "portal", "/portal?next=%2Fstock"],
  ["/stock", "http://other.test/portal", "portal", "/portal?next=%2Fstock"],
  ["/stock", null, "login", "/login?next=%2Fstock"],
])("sends a visitor to %s from %s, in %s mode, to %s", (path, referer, mode, address) => {
  expect(visitorGoesTo(new URL(path, "http://review.test"), referer, mode)).toBe(address);
});

it("takes monitoring out of an own-level user's menu", () => {
  expect(visibleMenu({ ...reviewer, isOwnLevel: true })).toEqual(GATED.slice(1));
});

it("sends a user on only to addresses on this site", () => {
  expect(localAddress("/detail?id=1#a")).toBe("/detail?id=1#a");
  const foreign = [
    "//other.test",
    "/\\other.test",
    "https://other.test",
    "/\t/other.test",
    "/.//other.test",
    "javascript:1",
    "",
    null,
  ];
  expect(foreign.map(localAddress)).toEqual(foreign.map(() => undefined));
});
