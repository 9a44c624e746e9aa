/**
 * A model with hand-set weights, which always answers `{"findings":[],"marks":"…"}`. It really copies the marks from
 * its context, and makes up any that is not there, so its reply shows what the server let it see.
 *
 * Each possible mark is one token, whose embedding spells its number in bits. The one block attends evenly to the whole
 * context, which carries those bits to every position. The output matrix is a table: the last token decides the kind of
 * the next, and the bits choose among the marks of that kind.
 */
import { gguf, type Tensor } from "./gguf.ts";

const WIDTH = 64;
const BITS = 14;
const LETTERS = ["A", "B", "C"];

/** The steps of the reply. Each has a dimension, which says that the last token was of that step. */
const STEP = { prompt: 0, opening: 1, firstMark: 2, closing: 5, end: 6 };
const FIRST_BIT = 8;

/** Large enough that no temperature changes the reply. */
const WRONG_STEP = -1e7;
const SAME_BIT = 1e5;

const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };

type Token = { text: string; type?: number; step?: number; bits?: [dimension: number, sign: number][] };

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, index) => from + index);

function vocabulary(): Token[] {
  const marks = LETTERS.flatMap((letter, slot): Token[] => [
    // The tokenizer builds a token from shorter ones, so each beginning of a mark is a token too.
    ...range(1, 1000).map((number) => ({ text: `${letter}${number}` })),
    ...range(1000, 10_000).map(
      (number): Token => ({
        text: `${letter}${number}`,
        step: STEP.firstMark + slot,
        bits: range(0, BITS).map((bit) => [FIRST_BIT + slot * BITS + bit, (number >> bit) & 1 ? 1 : -1]),
      }),
    ),
  ]);
  const characters = [...range(0x21, 0x7f), 0x2581, ...range(0x3001, 0x3012), ...range(0x4e00, 0x9fa6)];
  return [
    { text: "<unk>", type: TOKEN_TYPE.unknown },
    { text: "<s>", type: TOKEN_TYPE.control },
    { text: "</s>", type: TOKEN_TYPE.control, step: STEP.end },
    ...range(0, 256).map((byte) => ({
      text: `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`,
      type: TOKEN_TYPE.byte,
    })),
    ...[...characters, ...range(0xff01, 0xff20)].map((code) => ({ text: String.fromCodePoint(code) })),
    { text: '{"findings":[],"marks":"', step: STEP.opening },
    ...marks,
    { text: '"}', step: STEP.closing },
  ];
}

function matrix(name: string, rows: readonly (readonly [dimension: number, value: number][])[]): Tensor {
  const values = new Float32Array(rows.length * WIDTH);
  for (const [index, row] of rows.entries()) for (const [at, value] of row) values[index * WIDTH + at] = value;
  return { name: `${name}.weight`, shape: [WIDTH, rows.length], values };
}

export function tinyModel(): Buffer {
  const tokens = vocabulary();
  const square = (name: string, ofBits = 0): Tensor =>
    matrix(
      name,
      range(0, WIDTH).map((at) => (at >= FIRST_BIT ? [[at, ofBits]] : [])),
    );
  const norm = (name: string): Tensor => ({
    name: `${name}.weight`,
    shape: [WIDTH],
    values: new Float32Array(WIDTH).fill(1),
  });
  const outputOf = ({ step = STEP.prompt, bits = [] }: Token): [number, number][] => [
    ...range(0, FIRST_BIT).map((last): [number, number] => [last, last === step - 1 ? 0 : WRONG_STEP]),
    ...bits.map(([at, sign]): [number, number] => [at, sign * SAME_BIT]),
  ];
  return gguf(
    {
      "general.architecture": "llama",
      "llama.context_length": 32_768,
      "llama.embedding_length": WIDTH,
      "llama.block_count": 1,
      "llama.feed_forward_length": WIDTH,
      "llama.attention.head_count": 1,
      "llama.attention.head_count_kv": 1,
      "llama.attention.layer_norm_rms_epsilon": 1e-5,
      "tokenizer.ggml.model": "llama",
      "tokenizer.ggml.tokens": tokens.map(({ text }) => text),
      "tokenizer.ggml.scores": new Float32Array(tokens.length),
      "tokenizer.ggml.token_type": Int32Array.from(tokens, ({ type = TOKEN_TYPE.normal }) => type),
      "tokenizer.ggml.unknown_token_id": 0,
      "tokenizer.ggml.bos_token_id": 1,
      "tokenizer.ggml.eos_token_id": 2,
      "tokenizer.chat_template": "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n{% endfor %}assistant:",
    },
    [
      matrix(
        "token_embd",
        tokens.map(({ step = STEP.prompt, bits = [] }) => [[step, 1], ...bits]),
      ),
      ...["blk.0.attn_norm", "blk.0.ffn_norm", "output_norm"].map(norm),
      ...["attn_q", "attn_k", "ffn_gate", "ffn_up", "ffn_down"].map((name) => square(`blk.0.${name}`)),
      ...["attn_v", "attn_output"].map((name) => square(`blk.0.${name}`, 1)),
      matrix("output", tokens.map(outputOf)),
    ],
  );
}
