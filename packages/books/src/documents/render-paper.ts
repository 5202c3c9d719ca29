import type { Day } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { type PdfBlock, type PdfColumn, type PdfLetter, renderLetter } from "@prokura/services/pdf";
import { type Layout, layoutOf, letterheadOf } from "../paper";
import { present } from "../paper/layout/voice";

const columnKinds: Record<Layout["columns"][number]["kind"], Omit<PdfColumn, "title">> = {
  position: { width: "fit" },
  description: { width: 1 },
  figure: { width: "fit", align: "right" },
};

const paragraph = (text: string): PdfBlock => ({ kind: "paragraph", text });

/** How to pay, with the GiroCode beside it if there is one. */
export function paymentBlock(text: string, giroCode: Layout["giroCode"]): PdfBlock {
  return giroCode ? { kind: "qrCode", text, ...giroCode } : paragraph(text);
}

/** A plain PDF with no XML, as an offer or a draft gets it. The same paper always gives the same bytes. */
export function renderPaper(paper: Paper, logo?: Uint8Array): Promise<Uint8Array> {
  const layout = layoutOf(paper);
  const columns = layout.columns.map(({ title, kind }) => ({ title, ...columnKinds[kind] }));
  const blocks = present<PdfBlock>([
    ...layout.intro.map(paragraph),
    { kind: "table", columns, rows: layout.lines },
    { kind: "sums", rows: layout.sums },
    layout.notes.length > 0 && paragraph(layout.notes.join("\n")),
    layout.payment.length > 0 && paymentBlock(layout.payment.join("\n"), layout.giroCode),
    layout.closing && paragraph(layout.closing),
  ]);
  return renderLetter({ ...layout, logo, blocks, createdAt: new Date(paper.issuedOn) });
}

export type PlainLetter = Pick<PdfLetter, "title" | "subtitle" | "facts" | "blocks"> & { day: Day };

/** Any other letter on the same letterhead, such as a reminder. `day` dates the file; `facts` are all that is printed. */
export function renderPlainLetter(
  parties: Pick<Paper, "seller" | "buyer" | "language">,
  { day, ...letter }: PlainLetter,
  logo?: Uint8Array,
): Promise<Uint8Array> {
  return renderLetter({ ...letterheadOf(parties), ...letter, logo, createdAt: new Date(day) });
}
