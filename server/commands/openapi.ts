import { parseArgs } from "node:util";
import { printData } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";
import { openApiDocument } from "../openapi.ts";

export const openapi: Command = async (args) => {
  parseArgs({ args });
  printData(JSON.stringify(openApiDocument(), null, 2));
  return 0;
};
