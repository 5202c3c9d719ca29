import { setDocument } from "./blocks";
import { across } from "./cells";
import type { PdfLetter } from "./document";
import { printable } from "./fonts";
import { letterFooter, letterhead } from "./letterhead";
import { styles } from "./look";
import { onSheets, pageLabel } from "./sheets";
import { paginate } from "./strips";

const runningHeadTop = 34;

export function renderLetter(letter: PdfLetter): Promise<Uint8Array> {
  return onSheets(letter, (pen) => {
    const footer = letterFooter(pen, letter);
    const labelTop = footer.top - 15;
    const strips = [letterhead(pen, letter), ...setDocument(pen, letter, styles.letterTitle)];
    const pages = paginate(strips, labelTop - 4);
    const right = { ...across("", styles.small), align: "right" } as const;

    for (const [index, placed] of pages.entries()) {
      pen.pdf.addPage();
      if (letter.mark) pen.write([printable(letter.mark)], across("", styles.total), runningHeadTop - 2);
      if (index > 0) pen.write([printable(letter.title)], right, runningHeadTop);
      for (const { strip, top } of placed) strip.draw(top);
      if (pages.length > 1) pen.write([pageLabel(index + 1, pages.length)[letter.language]], right, labelTop);
      footer.draw();
    }
  });
}
