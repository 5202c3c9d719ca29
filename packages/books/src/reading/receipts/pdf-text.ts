import { layOut, type Piece } from "./lay-out";
import { type Pdf, refusePdf } from "./pdf";

interface Placed extends Piece {
  baseline: number;
  /** Quarter turns. */
  turn: number;
}

/** A page's own text in the order in which it is seen, which need not be that in which it is stored. */
export async function textOfPage(pdf: Pdf, number: number): Promise<string> {
  const page = await pdf.getPage(number).catch(refusePdf);
  const { items } = await page.getTextContent().catch(refusePdf);
  const placed = items.flatMap((item): Placed[] => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = item.transform;
    const angle = Math.atan2(b, a);
    const turn = (Math.round((2 * angle) / Math.PI) + 4) % 4;
    const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
    // A watermark runs across the lines.
    if (Math.cos(angle) * cos + Math.sin(angle) * sin < 0.98) return [];
    const [left, baseline] = [x * cos + y * sin, x * sin - y * cos];
    // Some fonts give a hyphen as NUL.
    const text = item.str.replaceAll("\0", "-");
    return [{ text, left, right: left + item.width, height: Math.hypot(c, d) || 1, baseline, turn }];
  });
  return layOut([0, 1, 2, 3].flatMap((turn) => linesOf(placed.filter((piece) => piece.turn === turn))));
}

function linesOf(pieces: Placed[]): Placed[][] {
  const lines: Placed[][] = [];
  for (const piece of pieces.toSorted((one, other) => one.baseline - other.baseline)) {
    const line = lines.at(-1) ?? [];
    const [first] = line;
    if (!first || piece.baseline - first.baseline > Math.min(first.height, piece.height) * 0.5)
      lines.push([piece]);
    else if (!line.slice(-20).some((other) => isOverprint(piece, other))) line.push(piece);
  }
  return lines;
}

/** Printing a word twice is an old way to make it bold. */
function isOverprint(one: Piece, other: Piece): boolean {
  return one.text === other.text && Math.abs(one.left - other.left) < one.height * 0.1;
}
