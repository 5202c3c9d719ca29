import { font, printable } from "./fonts";
import type { Style } from "./look";

/** Text in a column. `x` is measured from the edge of the paper. */
export interface Cell {
  text: string;
  style: Style;
  x: number;
  width: number;
  align?: "left" | "right";
  struck?: boolean;
  url?: string;
}

const graphemes = new Intl.Segmenter("de");

/** Measures and draws. It never starts a page: where things go is decided before they are drawn. */
export class Pen {
  constructor(readonly pdf: PDFKit.PDFDocument) {}

  widthOf(line: string, style: Style): number {
    return this.use(style).widthOfString(line);
  }

  /** Breaks at spaces and after hyphens and slashes, and within a word only if it is wider than the column. */
  wrap({ text, style, width }: Cell): string[] {
    const widthOf = (part: string): number => this.widthOf(part, style);
    const pieces = (word: string): string[] =>
      widthOf(word.trimEnd()) > width
        ? Array.from(graphemes.segment(word), ({ segment }) => segment)
        : [word];
    const lines: string[] = [];
    for (const paragraph of printable(text).trimEnd().split("\n")) {
      let line = "";
      for (const piece of paragraph.split(/(?<= )(?! )|(?<=\p{L}[-/])(?=\p{L})/u).flatMap(pieces)) {
        if (line !== "" && widthOf((line + piece).trimEnd()) > width) {
          lines.push(line.trimEnd());
          line = "";
        }
        line += piece;
      }
      lines.push(line.trimEnd());
    }
    return lines;
  }

  write(lines: string[], { style, x, width, align, struck, url }: Cell, top: number): void {
    for (const [index, line] of lines.entries()) {
      const y = top + index * style.leading;
      const baseline = y + style.leading / 2 + style.size * 0.32;
      const length = this.widthOf(line, style);
      const left = align === "right" ? x + width - length : x;
      this.pdf
        .fillColor(style.colour)
        .text(line, left, baseline, { lineBreak: false, baseline: "alphabetic" });
      if (struck) this.rule(left, baseline - style.size * 0.26, length, style.colour);
      if (url) this.pdf.link(left, y, length, style.leading, url);
    }
  }

  rule(x: number, y: number, width: number, colour: string): void {
    this.pdf
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineWidth(0.5)
      .stroke(colour);
  }

  private use({ weight, size }: Style): PDFKit.PDFDocument {
    // pdfkit takes a parsed font, though its type declarations do not say so.
    return this.pdf.font(font(weight) as unknown as Uint8Array, size);
  }
}
