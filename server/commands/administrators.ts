import { parseArgs } from "node:util";
import { POWERS, USER_NAME_LENGTH } from "#contract/common/people.ts";
import { userName as userNameRule } from "#contract/credentials.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import { runOnData } from "../operator-requests.ts";

export const administrators: Command = async (args, settings) => {
  const names = { type: "string", multiple: true } as const;
  const options = {
    system: names,
    security: names,
    audit: names,
    dismiss: names,
    institution: { type: "string" },
  } as const;
  const { values } = parseArgs({ args, options });
  const { dismiss = [], institution } = values;
  const appoint = POWERS.flatMap((power) => (values[power] ?? []).map((name) => ({ power, userName: checked(name) })));
  if (institution !== undefined && (!institution || appoint.length === 0))
    throw new OperatorError({
      zh: "--institution 须给出机构名称，并与 --system、--security 或 --audit 一起使用。",
      en: "--institution takes a name, and goes with --system, --security or --audit.",
    });
  return runOnData(settings, { command: "administrators", appoint, dismiss, institution });
};

function checked(name: string): string {
  const { data } = userNameRule.safeParse(name);
  if (data) return data;
  const { min, max } = USER_NAME_LENGTH;
  throw new OperatorError({
    zh: `“${name}”不能作用户名。用户名长度为 ${min} 到 ${max} 个字符。`,
    en: `"${name}" cannot be a user name, which has ${min} to ${max} characters.`,
  });
}
