import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  schema: "./services/schema/*/*.ts",
  out: "./services/schema/migrations",
  casing: "snake_case",
});
