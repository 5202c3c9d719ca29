// Sample documents as the files that people have.
import sharp from "sharp";
import { createCanvas } from "../canvas";
import { drawing, type SampleDocument } from "./documents";

interface Typeset {
  width: number;
  height: number;
  cells: { text: string; x: number; y: number }[];
}

const [fontSize, leading, margin] = [10, 16, 24];
const font = `${fontSize}px sans-serif`;

/** In points, from the top left. */
function typeset({ lines, isSlip }: SampleDocument): Typeset {
  const [width, columnWidth] = isSlip ? [240, 44] : [595, 130];
  const pen = createCanvas(1, 1).getContext("2d");
  pen.font = font;
  const cells = lines.flatMap((line, row) =>
    line.split("\t").map((text, index, { length }) => ({
      text,
      x:
        index === 0
          ? margin
          : width - margin - (length - 1 - index) * columnWidth - pen.measureText(text).width,
      y: 2 * margin + row * leading,
    })),
  );
  return { width, height: isSlip ? 3 * margin + lines.length * leading : 842, cells };
}

/** A PDF of these objects, of which the first is the catalog. */
export function pdfOf(objects: string[], trailer = ""): Uint8Array {
  let file = "%PDF-1.4\n";
  const entries = objects.map((object, index) => {
    const entry = `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${entries.join("")}`;
  return Buffer.from(
    `${file}${table}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF`,
    "latin1",
  );
}

const stream = (content: string, entries = ""): string =>
  `<< ${entries} /Length ${content.length} >>\nstream\n${content}\nendstream`;

/** The resource is object 5. */
function onePage(
  { width, height }: Typeset,
  content: string,
  resources: string,
  resource: string,
): Uint8Array {
  return pdfOf([
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents 4 0 R /Resources << ${resources} >> >>`,
    stream(content),
    resource,
  ]);
}

/** Stored from the last cell to the first, since a PDF's order says nothing. */
export function asTextPdf(document: SampleDocument): Uint8Array {
  const page = typeset(document);
  const content = page.cells
    .toReversed()
    .map(
      ({ text, x, y }) =>
        `BT /F 9 Tf ${x.toFixed(1)} ${page.height - y} Td (${text.replaceAll("€", "\x80")}) Tj ET`,
    );
  const helvetica = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>";
  return onePage(page, content.join("\n"), "/Font << /F 5 0 R >>", helvetica);
}

function paper({ width, height, cells }: Typeset, scale: number): Buffer {
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.fillStyle = "#f6f4ee";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#333333";
  pen.font = font;
  for (const { text, x, y } of cells) pen.fillText(text, x, y);
  return canvas.toBuffer("image/png");
}

/** A picture in a PDF, at 200 dpi and a little askew. */
export async function asScan(document: SampleDocument): Promise<Uint8Array> {
  const page = typeset(document);
  const { data, info } = await sharp(paper(page, 200 / 72))
    .rotate(1.2, { background: "#ffffff" })
    .jpeg({ quality: 60 })
    .toBuffer({ resolveWithObject: true });
  const entries = `/Subtype /Image /Width ${info.width} /Height ${info.height} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`;
  return onePage(
    page,
    `${page.width} 0 0 ${page.height} 0 0 cm /I Do`,
    "/XObject << /I 5 0 R >>",
    stream(data.toString("latin1"), entries),
  );
}

/** On a dark table, turned any way, with a shadow across it, grain and some blur. */
export async function asPhoto(document: SampleDocument, seed: number): Promise<Uint8Array> {
  const draw = drawing(seed);
  const background = "#5a4632";
  const lying = sharp(paper(typeset(document), document.isSlip ? 4 : 2.8)).rotate(
    90 * draw(4) + draw(25) - 12,
    { background },
  );
  const { data, info } = await lying.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const edge = (0.3 + draw(40) / 100) * info.width;
  const lit = data.map((value, at) => {
    const pixel = Math.floor(at / 3);
    const beyondEdge = (pixel % info.width) + pixel / info.width / 4 - edge;
    return Math.min(255, value * (0.75 - 0.2 * Math.tanh(beyondEdge / 25)) + draw(18));
  });
  return sharp(lit, { raw: info }).blur(0.9).jpeg({ quality: 70 }).toBuffer();
}
