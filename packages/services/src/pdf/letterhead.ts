import { sum } from "@prokura/core";
import { across, gutter } from "./cells";
import type { PdfLetter } from "./document";
import { colours, page, type Style, styles } from "./look";
import type { Cell, Pen } from "./pen";
import type { Strip } from "./strips";

const mm = (length: number): number => (length * 72) / 25.4;

/** DIN 5008, form B, measured from the paper's edges. */
const din = {
  windowWidth: mm(80),
  addressTop: mm(62.7),
  addressHeight: mm(27.3),
  factsLeft: mm(120),
  factsTop: mm(50),
  subjectTop: mm(98.5),
  foldMarks: [mm(105), mm(210)],
  punchMark: mm(148.5),
};
const brand = { top: mm(16), width: mm(60), height: mm(22) };
const footerBottom = mm(285);

/** Text that is measured, and has yet to be placed. */
interface Area {
  height: number;
  draw(top: number): void;
}

function area(pen: Pen, cell: Cell): Area {
  const lines = pen.wrap(cell);
  return { height: lines.length * cell.style.leading, draw: (top) => pen.write(lines, cell, top) };
}

/** In smaller type, down to `least` points, until it is no taller than `height`. */
function shrunk(pen: Pen, cell: Cell, height: number, least: number): Area {
  const set = area(pen, cell);
  if (set.height <= height || cell.style.size <= least) return set;
  const size = cell.style.size - 0.5;
  return shrunk(pen, { ...cell, style: { ...cell.style, size, leading: size * 1.2 } }, height, least);
}

function abreast(areas: Area[]): Area {
  return {
    height: Math.max(0, ...areas.map(({ height }) => height)),
    draw(top) {
      for (const { draw } of areas) draw(top);
    },
  };
}

function stacked(areas: Area[]): Area {
  const heights = areas.map(({ height }) => height);
  return {
    height: sum(heights),
    draw(top) {
      for (const [index, { draw }] of areas.entries()) draw(top + sum(heights.slice(0, index)));
    },
  };
}

function factsOf(pen: Pen, { facts }: PdfLetter): Area {
  const style: Style = { ...styles.note, leading: 13.5 };
  const [x, width, labelWidth] = [din.factsLeft, page.left + page.width - din.factsLeft, 84];
  return stacked(
    facts.map(({ label, value }) =>
      abreast([
        area(pen, { text: label, style: { ...style, colour: colours.quiet }, x, width: labelWidth }),
        area(pen, { text: value, style, x: x + labelWidth, width: width - labelWidth, align: "right" }),
      ]),
    ),
  );
}

function drawBrand(pen: Pen, { name, logo }: PdfLetter): void {
  if (logo) {
    const fit: [number, number] = [brand.width, brand.height];
    pen.pdf.image(Buffer.from(logo), page.left + page.width - brand.width, brand.top, {
      fit,
      align: "right",
    });
    return;
  }
  const cell: Cell = { ...across(name, styles.letterTitle, page.width / 3), align: "right" };
  shrunk(pen, cell, brand.height, 8).draw(brand.top);
}

/** All that stands above the subject on the first page. */
export function letterhead(pen: Pen, letter: PdfLetter): Strip {
  const inWindow = (text: string, style: Style): Cell => ({ ...across(text, style), width: din.windowWidth });
  const sender = shrunk(pen, inWindow(letter.sender, styles.smallPrint), styles.smallPrint.leading, 6);
  const address = shrunk(pen, inWindow(letter.recipient.join("\n"), styles.body), din.addressHeight, 8);
  const facts = factsOf(pen, letter);
  const bottom = Math.max(din.addressTop + address.height, din.factsTop + facts.height);
  return {
    height: Math.max(din.subjectTop, bottom + mm(8.5)) - page.top,
    draw() {
      drawBrand(pen, letter);
      sender.draw(din.addressTop - sender.height - 4);
      address.draw(din.addressTop);
      facts.draw(din.factsTop);
      for (const y of din.foldMarks) pen.rule(mm(5), y, mm(4), colours.rule);
      pen.rule(mm(5), din.punchMark, mm(6), colours.rule);
    },
  };
}

/** It grows upwards from the foot of the page. */
export function letterFooter(pen: Pen, { footer, smallPrint }: PdfLetter): { top: number; draw(): void } {
  const style = styles.smallPrint;
  const step = (page.width + gutter) / footer.length;
  const columns = footer.map((lines, index) =>
    area(pen, { text: lines.join("\n"), style, x: page.left + index * step, width: step - gutter }),
  );
  const remark = smallPrint ? [area(pen, across(smallPrint.replace(/\s*\n\s*/g, " · "), style))] : [];
  const all = stacked([abreast(columns), ...remark]);
  const top = footerBottom - all.height - 6;
  return {
    top,
    draw() {
      pen.rule(page.left, top, page.width, colours.hairline);
      all.draw(top + 6);
    },
  };
}
