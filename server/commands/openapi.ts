import { parseArgs } from "node:util";
import type { Command } from "../cli.ts";
import { openApiDocument } from "../openapi.ts";

export const openapi: Command = async (args) => {
  parseArgs({ args });
  console.log(JSON.stringify(openApiDocument(), null, 2));
  return 0;
};
