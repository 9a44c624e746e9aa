// Bundles everything that runs on Node outside the portal into build/node.
import { build } from "esbuild";

await build({
  // A thread or a child process starts from a file of its own; `programPath` finds these by name.
  entryPoints: {
    cli: "server/cli.ts",
    analysis: "services/api/common/engine-sandbox/child.ts",
    sheets: "services/api/common/sheets/child.ts",
    "web-pages": "services/api/common/crawler/child.ts",
    "sheet-writer": "services/api/common/sheets/writer.child.ts",
    annotation: "services/api/review/papers/child.ts",
    "rule-trial": "services/api/review/rule-library/child.ts",
    mending: "services/api/review/mending/child.ts",
    "memory-watchdog": "services/platform/sandbox/memory-watchdog.ts",
    "embedded-database": "services/platform/database/embedded-worker.ts",
    "embedded-maker": "services/platform/database/embedded-maker.ts",
  },
  outdir: "build/node",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  target: "node20.19",
  format: "esm",
  charset: "utf8",
  sourcemap: true,
  sourcesContent: false,
  logLevel: "warning",
});
