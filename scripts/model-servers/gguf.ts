/** Writes version 3 of GGUF, the file format of llama.cpp and Ollama, as far as a tiny model needs it. */

/** A whole number is written as one; a fraction, as a float. Lists of numbers say which they hold. */
export type Value = string | number | readonly string[] | Int32Array | Float32Array;

/** `shape` begins with the length of a row. */
export type Tensor = { name: string; shape: readonly number[]; values: Float32Array };

const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const FLOAT_TENSOR = 0;
const ALIGNMENT = 32;

const bytesOf = ({ buffer }: ArrayBufferView): Buffer => Buffer.from(buffer);
const uint32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const uint64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const aligned = (bytes: Buffer): Buffer => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

function typed(value: Value): Buffer[] {
  if (typeof value === "string") return [uint32(TYPE.string), text(value)];
  if (typeof value === "number")
    return Number.isInteger(value)
      ? [uint32(TYPE.uint32), uint32(value)]
      : [uint32(TYPE.float32), bytesOf(Float32Array.of(value))];
  const head = (type: number): Buffer[] => [uint32(TYPE.array), uint32(type), uint64(value.length)];
  if (value instanceof Int32Array) return [...head(TYPE.int32), bytesOf(value)];
  if (value instanceof Float32Array) return [...head(TYPE.float32), bytesOf(value)];
  return [...head(TYPE.string), ...value.map(text)];
}

export function gguf(metadata: Readonly<Record<string, Value>>, tensors: readonly Tensor[]): Buffer {
  const entries = Object.entries(metadata);
  const data = tensors.map(({ values }) => aligned(bytesOf(values)));
  const offsetOf = (index: number): number => data.slice(0, index).reduce((sum, { length }) => sum + length, 0);
  const head = Buffer.concat([
    ...[Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)],
    ...entries.flatMap(([key, value]) => [text(key), ...typed(value)]),
    ...tensors.flatMap(({ name, shape }, index) => [
      ...[text(name), uint32(shape.length), ...shape.map(uint64)],
      ...[uint32(FLOAT_TENSOR), uint64(offsetOf(index))],
    ]),
  ]);
  return Buffer.concat([aligned(head), ...data]);
}
