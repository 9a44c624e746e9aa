import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

function project(name: string, globalSetup: string[] = []): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup,
      // Loading the services takes seconds, and they keep no state in their modules, so test files share them.
      isolate: name === "unit",
      // Generous, because no test measures speed: these only end one that hangs.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
}

const PREPARED_DATA = "tests/support/prepare-data.ts";

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("unit"),
      project("service", [PREPARED_DATA]),
      project("process", [PREPARED_DATA]),
      project("browser", [PREPARED_DATA, "tests/support/require-browser.ts"]),
    ],
  },
});
