import type { DocFile } from "./doc-file.ts";
import { type Formatting, numberIn, PROPERTY, parseProperties } from "./doc-formatting.ts";
import { formatOfCode } from "./number-formats.ts";
import { LEVELS, type Level, type List } from "./numbering.ts";

const DEFINITION_BYTES = 28;
const LEVEL_BYTES = 28;
const INSTANCE_BYTES = 16;
const [ONE_LEVEL, LEGAL, LIMITED_RESTART, OWN_START, OWN_FORMAT] = [0x1, 0x4, 0x8, 0x10, 0x20];
const NOTHING_FOLLOWS = 2;

/** The file's lists. A paragraph refers to one by its place here, counted from 1. */
export function readLists(file: DocFile, formatting: Formatting): List[] {
  const definitions = readDefinitions(file.structure("lists", true), formatting);
  const table = file.structure("listOverrides", true);
  const count = table.length > 0 ? table.readUInt32LE(0) : 0;
  const lists: List[] = [];

  let at = 4 + count * INSTANCE_BYTES;
  for (let index = 0; index < count; index++) {
    const instance = table.subarray(4 + index * INSTANCE_BYTES);
    const id = instance.readUInt32LE(0);
    const list: List = { definition: String(id), levels: new Map(definitions.get(id)), restarts: new Map() };
    at += 4;
    for (let left = instance.readUInt8(12); left > 0; left--) {
      let start = table.readUInt32LE(at);
      const flags = table.readUInt8(at + 4);
      at += 8;
      if (flags & OWN_FORMAT) {
        const { level, end } = readLevel(table, at, formatting);
        list.levels.set(flags & 0xf, level);
        [start, at] = [level.start, end];
      }
      if (flags & OWN_START) list.restarts.set(flags & 0xf, start);
    }
    lists.push(list);
  }
  return lists;
}

function readDefinitions(table: Buffer, formatting: Formatting): Map<number, Map<number, Level>> {
  const definitions = new Map<number, Map<number, Level>>();
  const count = table.length > 0 ? table.readUInt16LE(0) : 0;
  let at = 2 + count * DEFINITION_BYTES;
  for (let index = 0; index < count; index++) {
    const definition = table.subarray(2 + index * DEFINITION_BYTES);
    const levels = new Map<number, Level>();
    while (levels.size < (definition.readUInt8(26) & ONE_LEVEL ? 1 : LEVELS)) {
      const { level, end } = readLevel(table, at, formatting);
      levels.set(levels.size, level);
      at = end;
    }
    definitions.set(definition.readUInt32LE(0), levels);
  }
  return definitions;
}

function readLevel(table: Buffer, at: number, formatting: Formatting): { level: Level; end: number } {
  const flags = table.readUInt8(at + 5);
  const patternAt = at + LEVEL_BYTES + table.readUInt8(at + 24) + table.readUInt8(at + 25);
  const end = patternAt + 2 + 2 * table.readUInt16LE(patternAt);
  // In the stored pattern, the characters 0 to 8 stand for the counts of the nine levels.
  const pattern = [...table.toString("utf16le", patternAt + 2, end).slice(0, 255)]
    .map((character) => (character.charCodeAt(0) < LEVELS ? `%${character.charCodeAt(0) + 1}` : character))
    .join("");
  const characters = parseProperties([table.subarray(patternAt - table.readUInt8(at + 24), patternAt)]);
  const level: Level = {
    start: table.readUInt32LE(at),
    format: formatOfCode(table.readUInt8(at + 4)),
    pattern,
    font: formatting.font(numberIn(characters, PROPERTY.font) ?? -1),
    spaced: table.readUInt8(at + 15) !== NOTHING_FOLLOWS,
    legal: Boolean(flags & LEGAL),
    restartedBy: flags & LIMITED_RESTART ? table.readUInt8(at + 26) : undefined,
  };
  return { level, end };
}
