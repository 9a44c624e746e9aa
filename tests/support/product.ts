// The real services, in the test's own process, on the real database and engine.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect } from "vitest";
import { createInstitution, createUser, findUserByName } from "#api/identity/accounts/index.ts";
import { hashPassword } from "#api/identity/accounts/passwords.ts";
import { parseSettings } from "#contract/settings.ts";
import { only } from "#platform/database/index.ts";
import { createLog } from "#platform/log.ts";
import { messages } from "#schema/common/messages.ts";
import { users } from "#schema/identity/accounts.ts";
import { actAs, directClient } from "#server/direct-client.ts";
import { createHost } from "#server/host.ts";
import { listen } from "#server/listener.ts";
import { startServices } from "#server/services.ts";
import { freshData } from "./data.ts";
import { PASSWORD } from "./prepare-data.ts";

export { PASSWORD };

/** `env` adds to the settings. Pass another product's `env` as `sharing` for a second process on its PostgreSQL. */
export async function startProduct({ env = {}, withPortal = false, sharing = undefined } = {}) {
  const data = sharing ? { env: sharing, remove: async () => {} } : await freshData();
  const settings = parseSettings({ ...data.env, PORT: "0", SHUTDOWN_SECONDS: "0", BACKUP_KEEP: "0", ...env });
  const errors: string[] = [];
  const services = await startServices(
    settings,
    createLog((line) => line.includes('"level":"error"') && errors.push(line)),
  );
  const { platform, dispatch } = services;
  const listener = await listen(await createHost(services, withPortal ? "portal" : "services"), services);
  const admin = await actAs(services, await findUserByName(platform.db, "admin"));

  return {
    ...services,
    db: platform.db,
    url: listener.url,
    env: data.env,
    /** What was logged as an error. A test that provokes one takes it out; any that is left fails the file. */
    errors,
    /** The root's administrator. Like every user here: their row, and `call`, `upload`, `download` and `stream`. */
    admin,
    visitor: directClient(dispatch),

    institution: (fields = {}) =>
      createInstitution(platform.db, { name: "测试单位", level: 2, parentId: admin.institutionId, ...fields }),

    /** Pass `password: PASSWORD` for one who signs in by form. Hashing takes a moment, so they get the admin's hash. */
    async user(institution: { id: string }, { password = undefined, ...fields } = {}) {
      const defaults = { userName: `u${randomUUID().slice(0, 8)}`, displayName: "测试用户", roles: ["drafter"] };
      const { id } = await createUser(platform.db, { ...defaults, institutionId: institution.id, ...fields });
      const passwordHash = password === PASSWORD ? admin.passwordHash : password ? await hashPassword(password) : null;
      return actAs(
        services,
        only(await platform.db.update(users).set({ passwordHash }).where(eq(users.id, id)).returning()),
      );
    },

    /** The keys of the messages that a user has had, oldest first. */
    async toldTo({ id }) {
      const told = await platform.db.select().from(messages).where(eq(messages.userId, id)).orderBy(messages.createdAt);
      return told.map(({ what }) => what.key);
    },

    async close() {
      await listener.close();
      await services.close();
      await data.remove();
    },
  };
}

export type Product = Awaited<ReturnType<typeof startProduct>>;

/** One product for a whole test file. Tests keep apart by making institutions and users of their own. */
export function useProduct(options: Parameters<typeof startProduct>[0] = {}) {
  const product = {} as Product;
  beforeAll(async () => void Object.assign(product, await startProduct(options)));
  afterAll(async () => {
    await product.close();
    expect(product.errors).toEqual([]);
  });
  return product;
}

/** Expects the call to be turned down with this notice. */
export function expectRefusal(call: Promise<unknown>, key: string) {
  return expect(call).rejects.toMatchObject({ key });
}
