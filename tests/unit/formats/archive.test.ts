import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { listMembers, unpackMember } from "#formats/read/containers/archive.ts";
import { scratchFolder } from "../../support/data.ts";
import { type ArchiveMember, GBK_PATH, makeArchive } from "../../support/files/archive.ts";

const folder = scratchFolder();
afterAll(folder.remove);

const path = join(folder.path, "test.zip");
function list(archive: ArchiveMember[] | Uint8Array) {
  writeFileSync(path, Array.isArray(archive) ? makeArchive(archive) : archive);
  return listMembers(path);
}
async function textOf({ packing }) {
  const chunks = [];
  for await (const chunk of unpackMember(path, packing)) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}
const expectKey = (work, key) => expect(work).rejects.toMatchObject({ notice: { key } });
const many = (count) => Array.from({ length: count }, (_, index) => ({ name: `${index}.txt`, content: "文" }));

describe("a ZIP of documents", () => {
  it("gives names as Windows and macOS write them, and leaves out folders and junk", async () => {
    const junk = ["__MACOSX/县/._通知.docx", "县/.DS_Store", "Thumbs.db", "县/~$通知.docx", "县/.~通知.wps", "县/"];
    const members = await list([
      { name: GBK_PATH, content: "甲" },
      ...junk.map((name) => ({ name })),
      { name: "./县/通知.docx", content: "乙" },
      { name: "标明的.txt", flags: 0x800 },
      // 模 and 式 in GBK, which happen to be valid UTF-8 too.
      { name: Buffer.from("c4a3cabd2e747874", "hex") },
    ]);
    expect(members.map((member) => member.path)).toEqual(["商务局/措施.txt", "县/通知.docx", "标明的.txt", "模式.txt"]);
    expect([await textOf(members[1]), await textOf(members[0])]).toEqual(["乙", "甲"]);
  });

  it("takes 2,000 files and refuses one more", async () => {
    expect(await list([...many(2000), { name: "folder/" }])).toHaveLength(2000);
    await expectKey(list(many(2001)), "archive.tooManyFiles");
  });

  it("is refused by its directory alone if it would unpack to far more than it is", async () => {
    await expectKey(list(many(3).map((member) => ({ ...member, size: 40 * MEGABYTE }))), "archive.unpacksTooLarge");
  });

  it("is refused if it is cut short, is no ZIP, or holds nothing", async () => {
    await expectKey(list(makeArchive(many(3)).subarray(0, -30)), "archive.damaged");
    await expectKey(list(Buffer.from("Rar!\x1a\x07\x00 and so on, for a while")), "archive.damaged");
    await expectKey(list([{ name: "folder/" }]), "archive.empty");
  });

  it("lets each bad member fail alone", async () => {
    const [locked, strange, wrong, understated, good] = await list([
      { name: "locked.txt", content: "文", flags: 1 },
      { name: "strange.txt", content: "文", method: 14 },
      { name: "wrong.txt", content: "文", checksum: 1 },
      { name: "understated.txt", content: Buffer.alloc(MEGABYTE), size: 10 },
      { name: "good.txt", content: "好" },
    ]);
    expect([locked.problem?.key, strange.problem?.key]).toEqual(["archive.memberEncrypted", "archive.memberMethod"]);
    await expectKey(textOf(wrong), "archive.memberDamaged");
    await expectKey(textOf(understated), "archive.memberDamaged");
    expect(await textOf(good)).toBe("好");
  });
});
