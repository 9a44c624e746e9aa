import { defineConfig } from "vitest/config";

// The command line speaks the locale's language. Workers, and the commands that they start, inherit this one.
process.env.LC_ALL = "C.UTF-8";

// Generous, because no test measures speed: these only end one that hangs.
const LIMITS = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...LIMITS, name: "unit", include: ["tests/unit/**/*.test.ts"] } },
      {
        test: {
          ...LIMITS,
          name: "product",
          include: ["tests/{service,process,browser}/**/*.test.ts"],
          globalSetup: ["tests/support/prepare-data.ts", "tests/support/require-browser.ts"],
          // Loading the services takes seconds, and they keep no state in their modules, so test files share them.
          isolate: false,
          setupFiles: ["tests/support/native-builtins.ts"],
          // The built portal runs as it is shipped: loaded by Node itself, on React's production build.
          env: { NODE_ENV: "production" },
          server: { deps: { external: [/\/build\/server\//] } },
          // Each file starts the embedded database anew, and ends before optimising its WebAssembly would pay.
          // A worker holds both the services and the portal, and collects garbage less often with a larger nursery.
          execArgv: ["--liftoff-only", "--max-semi-space-size=64"],
        },
      },
    ],
  },
});
