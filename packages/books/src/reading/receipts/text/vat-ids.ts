import { isVatId } from "@prokura/accounts/identifiers";
import { fold } from "@prokura/core/pure";
import { type Cell, nextInColumn, type Sheet } from "./sheet";

const vatId =
  /(?<![A-Z\d])(?:DE(?: ?\d){9}(?! ?\d)|(?:AT ?U|BE|BG|CY|CZ|DK|EE|EL|ES|EU|FI|FR|GB|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|SK) ?[A-Z]{0,2}\d[\dA-Z]{6,11}(?![A-Z\d]))/g;
const label = /\bust|umsatzsteuer|\buid\b|\bvat|mwst|\btax\b|\bbtw\b|\btva\b/;
const ofBuyer =
  /\bihre\b|kunde|empfanger|kaufers?\b(?<!verkaufers?)|\byour\b|customer|client|buyer|recipient/;

export function vatIdsIn(sheet: Sheet): { id: string; cell: Cell; isBuyers: boolean }[] {
  return sheet.cells.flatMap((cells) =>
    cells.flatMap((cell, index) =>
      [...cell.text.matchAll(vatId)].flatMap(({ 0: written, index: start }) => {
        const id = written.replaceAll(" ", "");
        const places = [
          cell.text.slice(Math.max(0, start - 45), start),
          cells[index - 1]?.text,
          nextInColumn(sheet, cell, -1)?.text,
        ];
        const words = places.map((text = "") => fold(text)).find((text) => label.test(text));
        const isSound = id.startsWith("DE")
          ? !sheet.isRecognised || isVatId(id)
          : words !== undefined && sheet.isLegible(written);
        return isSound ? [{ id, cell, isBuyers: ofBuyer.test(words ?? "") }] : [];
      }),
    ),
  );
}
