import { setDocument } from "./blocks";
import type { PdfDocument } from "./document";
import { page, styles } from "./look";
import type { Cell } from "./pen";
import { onSheets, pageLabel } from "./sheets";
import { paginate } from "./strips";

export function renderPdf(document: PdfDocument): Promise<Uint8Array> {
  return onSheets(document, (pen) => {
    const footer: Cell = { text: document.footer, style: styles.small, x: page.left, width: page.width - 80 };
    const footerLines = pen.wrap(footer);
    // A footer of several lines grows upwards.
    const raised = (footerLines.length - 1) * footer.style.leading;
    const pages = paginate(setDocument(pen, document), page.bottom - raised);

    for (const [index, strips] of pages.entries()) {
      pen.pdf.addPage();
      for (const { strip, top } of strips) strip.draw(top);
      pen.write(footerLines, footer, page.footer - raised);
      const label = pageLabel(index + 1, pages.length)[document.language];
      pen.write([label], { ...footer, width: page.width, align: "right" }, page.footer);
    }
  });
}
