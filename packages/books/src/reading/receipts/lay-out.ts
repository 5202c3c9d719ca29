/** Text at its place on a line, in any unit. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Of its letters. */
  height: number;
}

const mostColumns = 200;

/**
 * Lines as plain text in which columns stand beneath each other, at least two spaces apart.
 * The readers of single fields need nothing else, whether the text is a PDF's own or came from OCR.
 */
export function layOut(lines: Piece[][]): string {
  const pieces = lines.flat();
  const widths = pieces.map(({ text, left, right }) => (right - left) / text.length).sort((a, b) => a - b);
  const margin = pieces.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY);
  const span = pieces.reduce((most, { right }) => Math.max(most, right - margin), 1);
  // Narrower than most letters, so that a long cell does not push the next from its column.
  const unit = Math.max((widths[widths.length >> 1] ?? 0) * 0.85, span / mostColumns);
  return lines
    .map((line) =>
      line
        .toSorted((one, other) => one.left - other.left)
        .reduce((written, { text, left, height }, index, sorted) => {
          const gap = (left - (sorted[index - 1]?.right ?? Number.NEGATIVE_INFINITY)) / height;
          if (gap < 1.1) return written + (gap > 0.12 ? " " : "") + text;
          return (written && `${written}  `).padEnd(Math.round((left - margin) / unit)) + text;
        }, ""),
    )
    .join("\n");
}
