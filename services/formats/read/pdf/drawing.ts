import { OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PDFOperatorList } from "pdfjs-dist/types/src/display/api.d.ts";
import { addPath, BLACK, blankDrawing, type Colour, type Drawing, isRectangle, type Paint } from "../pages/drawing.ts";
import {
  type Box,
  boundsOf,
  compose,
  intersection,
  type Matrix,
  moved,
  placeOfPicture,
  toMatrix,
} from "../pages/geometry.ts";
import type { Appearance } from "./annotations.ts";
import { colourOf, subpathsOf } from "./operands.ts";
import type { Resources } from "./resources.ts";
import {
  CLIPPING_TEXT,
  IDENTITY,
  initialText,
  moveLine,
  showText,
  startLine,
  type TextState,
  textPaint,
} from "./text.ts";

/** `isShown` tells whether a layer is switched on. */
export type Operators = PDFOperatorList &
  Resources & { number: number; appearances: Map<string, Appearance>; isShown(layer: unknown): boolean };

/** The graphics state. `isMasked` and `isBlended` each let the page show through what is painted. */
type State = TextState & {
  matrix: Matrix;
  clip: Box;
  isClipExact: boolean;
  isMasked: boolean;
  isBlended: boolean;
  fill: Paint;
  stroke: Paint;
  /** A tiling pattern can hold anything, and some programs draw their pictures with one. */
  isTiled: boolean;
  groupAlpha: number;
  lineWidth: number;
  /** What is drawn now goes into a mask, or into an appearance that is no part of the page. */
  isOffPage: boolean;
};

const FILLS = new Set([OPS.fill, OPS.eoFill]);
const STROKES = new Set([OPS.stroke, OPS.closeStroke]);

/** Follows a page's operators as a viewer does, and notes what each would paint. `view` goes from PDF's space to `page`. */
export function readDrawing(operators: Operators, view: Matrix, page: Box): Drawing {
  const drawing = blankDrawing();
  const black = { colour: BLACK, alpha: 1 };
  const initial = (): State => ({
    ...initialText(),
    matrix: view,
    clip: page,
    isClipExact: true,
    isMasked: false,
    isBlended: false,
    fill: black,
    stroke: black,
    isTiled: false,
    groupAlpha: 1,
    lineWidth: 1,
    isOffPage: false,
  });
  let state = initial();
  const saved: State[] = [];
  const layers: boolean[] = [];
  let appearance: Appearance | undefined;
  let isClipPending = false;

  const isPainting = (): boolean => !state.isOffPage && !layers.includes(false);
  const isPlain = (): boolean => state.isClipExact && !state.isMasked && !state.isBlended;
  const inGroup = ({ colour, alpha }: Paint): Paint => ({ colour, alpha: alpha * state.groupAlpha });
  const save = (): void => void saved.push({ ...state });
  const restore = (): void => {
    state = saved.pop() ?? state;
  };
  const transform = (by: Iterable<number> | null): void => {
    state.matrix = compose(state.matrix, toMatrix(by ?? []));
  };
  const clipTo = ([left, top, right, bottom]: number[], matrix = state.matrix): void => {
    state.clip = intersection(
      state.clip,
      moved(matrix, { left: left ?? 0, top: top ?? 0, right: right ?? 0, bottom: bottom ?? 0 }),
    );
  };
  const setFont = ([id, size]: [string, number]): void => {
    state.font = operators.fonts.get(id) ?? state.font;
    state.size = size;
  };
  const setFill = (colour: Colour | undefined, isTiled = false): void => {
    Object.assign(state, { fill: { ...state.fill, colour }, isTiled });
  };

  function addArea(box: Box, isOpaque: boolean, picture?: string): void {
    if (!isPainting() || appearance === "field") return;
    const isSolid = isOpaque && isPlain() && inGroup(state.fill).alpha === 1;
    drawing.areas.push({ ...intersection(box, state.clip), order: drawing.marks++, isOpaque: isSolid, picture });
  }

  function addPicture(id?: string): void {
    const { identity, isOpaque } = operators.pictures.get(id ?? "") ?? {
      identity: `page ${operators.number}`,
      isOpaque: false,
    };
    const [a, b, c, d] = state.matrix;
    addArea(placeOfPicture(state.matrix), isOpaque && Math.abs(a * b) + Math.abs(c * d) < 1, identity);
  }

  function paintPath([painter, [path]]: [number, [ArrayLike<number> | null]]): void {
    const subpaths = subpathsOf(path ?? [], state.matrix);
    const bounds = (): Box => boundsOf(subpaths.flatMap(({ points }) => points));
    if (painter !== OPS.endPath && isPainting()) {
      if (state.isTiled && !STROKES.has(painter)) addArea(bounds(), false, `page ${operators.number}`);
      addPath(drawing, subpaths, {
        fill: STROKES.has(painter) ? undefined : inGroup(state.fill),
        stroke: FILLS.has(painter) || appearance === "field" ? undefined : inGroup(state.stroke),
        lineWidth: state.lineWidth * Math.hypot(state.matrix[2], state.matrix[3]),
        clip: state.clip,
        isPlain: isPlain(),
      });
    }
    if (isClipPending && subpaths.length > 0) {
      state.clip = intersection(state.clip, bounds());
      state.isClipExact &&= subpaths.length === 1 && subpaths.every(isRectangle);
    }
    isClipPending = false;
  }

  function paintText([shown]: [Parameters<typeof showText>[1]]): void {
    const { mode, matrix, clip } = state;
    const paint = textPaint(mode, inGroup(state.fill), inGroup(state.stroke));
    const target = isPainting() && appearance !== "field" ? drawing : blankDrawing();
    showText(target, shown, state, { matrix, clip, paint, isStamped: appearance === "stamp" });
    if (mode >= CLIPPING_TEXT) state.isClipExact = false;
  }

  function setParameters([entries]: [[string, unknown][]]): void {
    for (const [key, value] of entries) {
      if (key === "ca") state.fill = { ...state.fill, alpha: Number(value) };
      else if (key === "CA") state.stroke = { ...state.stroke, alpha: Number(value) };
      else if (key === "LW") state.lineWidth = Number(value);
      else if (key === "BM") state.isBlended = value !== "source-over";
      else if (key === "SMask") state.isMasked = Boolean(value);
      else if (key === "Font" && Array.isArray(value)) setFont([value[0], value[1]]);
    }
  }

  function beginGroup([{ smask, bbox, matrix }]: [
    { smask: unknown; bbox: number[] | null; matrix: number[] | null },
  ]): void {
    save();
    if (bbox) clipTo(bbox, compose(state.matrix, toMatrix(matrix ?? [])));
    state.isClipExact = isPlain();
    state.isOffPage ||= Boolean(smask);
    state.groupAlpha *= state.fill.alpha;
    state.fill = { ...state.fill, alpha: 1 };
    state.stroke = { ...state.stroke, alpha: 1 };
  }

  for (const [index, operator] of operators.fnArray.entries()) {
    const operands = operators.argsArray[index];
    switch (operator) {
      case OPS.save:
        save();
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
      case OPS.endGroup:
        restore();
        break;
      case OPS.transform:
        transform(operands);
        break;
      case OPS.paintFormXObjectBegin:
        save();
        transform(operands[0]);
        if (operands[1]) clipTo(operands[1]);
        break;
      case OPS.beginGroup:
        beginGroup(operands);
        break;
      case OPS.beginAnnotation:
        appearance = operators.appearances.get(operands[0]);
        state = { ...initial(), isOffPage: appearance === "ignored" };
        clipTo(operands[1]);
        transform(operands[2]);
        transform(operands[3]);
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        layers.push(operands[0] !== "OC" || operators.isShown(operands[1]));
        break;
      case OPS.endMarkedContent:
        layers.pop();
        break;
      case OPS.setGState:
        setParameters(operands);
        break;
      case OPS.setLineWidth:
        state.lineWidth = operands[0];
        break;
      case OPS.setFillRGBColor:
        setFill(colourOf(operands[0]));
        break;
      case OPS.setFillColorN:
        setFill(undefined, operands[0] === "TilingPattern");
        break;
      case OPS.setFillTransparent:
        setFill(undefined);
        break;
      case OPS.setStrokeRGBColor:
        state.stroke = { ...state.stroke, colour: colourOf(operands[0]) };
        break;
      case OPS.setStrokeColorN:
        state.stroke = { ...state.stroke, colour: undefined };
        break;
      case OPS.clip:
      case OPS.eoClip:
        isClipPending = true;
        break;
      case OPS.constructPath:
        paintPath(operands);
        break;
      case OPS.shadingFill:
        addArea(state.clip, false);
        break;
      case OPS.paintSolidColorImageMask:
        addArea(placeOfPicture(state.matrix), false);
        break;
      case OPS.paintImageXObject:
        addPicture(operands[0]);
        break;
      case OPS.paintInlineImageXObject:
      case OPS.paintImageMaskXObject:
        addPicture();
        break;
      case OPS.beginText:
        startLine(state, IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(state, toMatrix(operands[0]));
        break;
      case OPS.setLeadingMoveText:
        state.leading = -operands[1];
        moveLine(state, operands[0], operands[1]);
        break;
      case OPS.moveText:
        moveLine(state, operands[0], operands[1]);
        break;
      case OPS.nextLine:
        moveLine(state, 0, -state.leading);
        break;
      case OPS.setLeading:
        state.leading = operands[0];
        break;
      case OPS.setFont:
        setFont(operands);
        break;
      case OPS.setCharSpacing:
        state.characterSpacing = operands[0];
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = operands[0];
        break;
      case OPS.setHScale:
        state.stretch = operands[0] / 100;
        break;
      case OPS.setTextRise:
        state.rise = operands[0];
        break;
      case OPS.setTextRenderingMode:
        state.mode = operands[0];
        break;
      case OPS.showText:
        paintText(operands);
        break;
    }
  }
  return drawing;
}
