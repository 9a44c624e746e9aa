import { sql } from "drizzle-orm";
import { expect } from "vitest";
import { api } from "#contract/index.ts";
import { files } from "#schema/common/files.ts";
import { untilTaskReviewed, uploadToTask } from "#server/direct-client.ts";
import { LAWFUL, policyText } from "./documents.ts";
import { makeArchive } from "./files/archive.ts";
import type { Product } from "./product.ts";

export const CLEAN = `某通知\n${LAWFUL}`;
export const zipOf = (texts) => makeArchive(texts.map((content, index) => ({ name: `${index}.txt`, content })));
export const policies = (count) => Array.from({ length: count }, (_, index) => policyText(`测试市第${index}号措施`));

/** An office with a reviewer, and the calls on tasks that are made as them. */
export async function taskOffice(product: Product) {
  const reviewerAt = (institution, fields = {}) => product.user(institution, { roles: ["reviewer"], ...fields });
  const office = await product.institution();
  const user = await reviewerAt(office);
  const create = async (fields = {}) => (await user.call(api.tasks.create, { name: "任务", ...fields })).id;
  const items = async (id, filters = {}, who = user) => (await who.call(api.tasks.items, { id, ...filters })).records;
  const setStatus = (id, status) => user.call(api.tasks.setStatus, { id, status });
  const countsOf = async (id) => (await user.call(api.tasks.record, { id })).counts;
  const untilIdle = () => expect.poll(() => product.db.$count(sql`pgboss.job`)).toBe(0);
  const heldFiles = () =>
    product.db.$count(files, sql`${files.uploaderId} = ${user.id} and ${files.claimedBy} is not null`);

  async function taskOf(texts, fields = {}) {
    const id = await create(fields);
    await uploadToTask(user, id, "文件.zip", zipOf(texts));
    await untilTaskReviewed(user, id);
    return id;
  }

  return { office, user, reviewerAt, create, items, setStatus, countsOf, untilIdle, heldFiles, taskOf };
}
