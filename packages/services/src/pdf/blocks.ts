import { across, gutter, ruled } from "./cells";
import type { Block, PdfBlock, PdfDocument } from "./document";
import { colours, page, type Style, styles } from "./look";
import type { Pen } from "./pen";
import { qrCode } from "./qr-code";
import { keptWithNext, list, row, type Strip, spaced } from "./strips";
import { sums, table } from "./table";

const labelWidth = 150;

export function setDocument(
  pen: Pen,
  { title, subtitle, blocks }: Pick<PdfDocument, "title" | "subtitle" | "blocks">,
  titleStyle: Style = styles.title,
): Strip[] {
  const gapAbove = (block: PdfBlock, previous?: PdfBlock): number => {
    if (!previous || block.kind === "heading") return 22;
    return previous.kind === "heading" || block.kind === "sums" ? 5 : 11;
  };
  const body = blocks.flatMap((block, index) => {
    const strips = spaced(gapAbove(block, blocks[index - 1]), setBlock(pen, block));
    // Nobody should sign a page that holds nothing but the lines to sign on, or read sums of nothing.
    const isHeld = ["signatures", "sums"].includes(blocks[index + 1]?.kind ?? "");
    return isHeld ? [...strips.slice(0, -1), ...keptWithNext(strips.slice(-1))] : strips;
  });
  return [
    ...row(pen, [across(title, titleStyle)]),
    ...(subtitle ? spaced(3, row(pen, [across(subtitle, styles.subtitle)])) : []),
    ...body,
  ];
}

function setBlock(pen: Pen, block: PdfBlock): Strip[] {
  switch (block.kind) {
    case "heading":
      return heading(pen, block);
    case "paragraph":
      return row(pen, [across(block.text, styles.body)]);
    case "note":
      return note(pen, block);
    case "link":
      return [
        ...keptWithNext(row(pen, [across(block.text, styles.body)])),
        ...row(pen, [{ ...across(block.url, styles.label), url: block.url }]),
      ];
    case "rows":
      return list(block.rows.map(({ label, value }) => labelled(pen, label, value)));
    case "table":
      return table(pen, block);
    case "sums":
      return sums(pen, block);
    case "qrCode":
      return qrCode(pen, block);
    case "options":
      return options(pen, block);
    case "signatures":
      return signatures(pen, block);
  }
}

function heading(pen: Pen, { text, startsPage }: Block<"heading">): Strip[] {
  const strips = keptWithNext(row(pen, [across(text, styles.heading)]));
  return strips.map((strip, index) => (index === 0 ? { ...strip, startsPage } : strip));
}

function note(pen: Pen, { text }: Block<"note">): Strip[] {
  const inset = 12;
  return row(pen, [{ ...across(text, styles.note, inset), width: page.width - 2 * inset }], {
    padding: 9,
    // The strips of a long note overlap a little, or viewers would show seams between them.
    behind: ({ top, height }) => pen.pdf.rect(page.left, top, page.width, height + 1).fill(colours.card),
  });
}

function labelled(pen: Pen, label: string, value: string | null): Strip[] {
  const name = { ...across(label, styles.label), width: labelWidth };
  const answer = across(value ?? "", styles.body, labelWidth + gutter);
  if (value !== null) return ruled(pen, [name, answer]);
  return row(pen, [name], {
    padding: 7,
    behind({ top, height, last }) {
      if (last) pen.rule(answer.x, top + height - 8, answer.width, colours.rule);
    },
  });
}

function options(pen: Pen, block: Block<"options">): Strip[] {
  const indent = 18;
  const choices = block.options.map(({ text, chosen }) => {
    const style = chosen ? styles.body : styles.label;
    // The box is a character, so that the choice survives copying and reading aloud.
    const box = { ...across(chosen ? "☑" : "☐", style), width: indent };
    return row(pen, [box, { ...across(text, style, indent), struck: !chosen }], { padding: 2 });
  });
  const label = block.label ? row(pen, [across(block.label, styles.label)], { padding: 2 }) : [];
  return [...keptWithNext(label), ...list(choices)];
}

/** Two lines abreast, each with room above it to sign. */
function signatures(pen: Pen, { captions }: Block<"signatures">): Strip[] {
  const width = page.width / 2 - gutter;
  const cells = captions.map((text, index) => ({
    text,
    style: styles.small,
    x: page.left + (index % 2) * (page.width - width),
    width,
  }));
  return cells.flatMap((_, index) => {
    if (index % 2 === 1) return [];
    const pair = cells.slice(index, index + 2);
    const height = 44;
    const lines: Strip = {
      height,
      keepWithNext: true,
      draw(top) {
        for (const { x } of pair) pen.rule(x, top + height, width, colours.rule);
      },
    };
    return [lines, ...row(pen, pair, { padding: 4 })];
  });
}
