// Fills the data folder that it is given with the demo's data, less its history, and leaves one review waiting.
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { fillDemo } from "#server/demo/index.ts";
import { uploadFile } from "#server/direct-client.ts";
import { startServices } from "#server/services.ts";

const PASSWORD = "Passw0rd1";
const WAITING = "示例市等待审查的通知\n第一条 外地建筑企业须在本市设立分公司，方可参加本市工程项目投标。";

const settings = parseSettings({ DATA_DIR: process.argv[2], ADMIN_PASSWORD: PASSWORD, SMS_GATEWAY: "console" });
const services = await startServices(settings, createLog());
try {
  const { drafter } = (await fillDemo(services, PASSWORD, { withHistory: false })).people;
  await services.platform.jobs.stop();
  const fileIds = [await uploadFile(drafter, "等待审查.txt", WAITING)];
  await drafter.call(api.files.saveAsDocuments, { fileIds, noStateSecrets: true });
} finally {
  await services.close();
}
