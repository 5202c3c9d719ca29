import { encode } from "uqr";
import { across, gutter } from "./cells";
import type { Block } from "./document";
import { page, styles } from "./look";
import type { Cell, Pen } from "./pen";
import type { Strip } from "./strips";

/** 27 mm, which keeps the modules of the longest GiroCode near 0.4 mm. */
const side = 76;

export function qrCode(pen: Pen, { text, content, caption }: Block<"qrCode">): Strip[] {
  // EPC069-12 prescribes level M.
  const { data, size } = encode(content, { ecc: "M", border: 0 });
  const [left, module] = [page.left + page.width - side, side / size];
  const beside: Cell = { ...across(text, styles.body), width: page.width - side - 2 * gutter };
  const below: Cell = { text: caption, style: styles.smallPrint, x: left, width: side };
  const [lines, captionLines] = [pen.wrap(beside), pen.wrap(below)];
  const quietZone = 4 * module;
  const codeHeight = side + 2 * quietZone;
  return [
    {
      height: Math.max(
        lines.length * beside.style.leading,
        codeHeight + captionLines.length * below.style.leading,
      ),
      draw(top) {
        pen.write(lines, beside, top);
        // One path, or viewers would show seams between the modules.
        for (const [y, modules] of data.entries()) {
          for (const [x, isDark] of modules.entries()) {
            if (isDark) pen.pdf.rect(left + x * module, top + quietZone + y * module, module, module);
          }
        }
        pen.pdf.fill("#000000");
        pen.write(captionLines, below, top + codeHeight);
      },
    },
  ];
}
