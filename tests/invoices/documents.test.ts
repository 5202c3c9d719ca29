import { downloadInvoice, downloadOffer, readLogo, removeLogo, uploadLogo } from "@prokura/books";
import { anyRole, noting, orRefused, reading } from "@prokura/core";
import sharp from "sharp";
import { extractText, getDocumentProxy } from "unpdf";
import { describe, expect, it } from "vitest";
import { keepFile, prepareFile } from "../../packages/books/src/documents";
import { useApp, verdict } from "../runner/support";
import { newBusiness, threeDays } from "./support";

const app = useApp();

const picture = (width = 90) =>
  sharp({ create: { width, height: 30, channels: 3, background: "#1f6f5c" } })
    .png()
    .toBuffer();
const codes = (result) => result.problems.map(({ code }) => code);
const refusal = async (work) => verdict(await orRefused(work));

async function opened({ bytes }) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  return {
    text: (await extractText(pdf, { mergePages: true })).text,
    attachments: Object.keys((await pdf.getAttachments()) ?? {}),
    logoWidths: [
      ...Buffer.from(bytes)
        .toString("latin1")
        .matchAll(/\/Width (\d+)/g),
    ].map(([, width]) => Number(width)),
  };
}

async function business(changes?) {
  const company = await newBusiness(app, changes);
  return {
    ...company,
    download: (id, format = "zugferd", person = company.owner) =>
      downloadInvoice(app.platform, person, id, format),
    async issue() {
      const id = await company.draft();
      await company.done("invoice.issue", { invoice: id });
      return id;
    },
    /** Waits for the job. */
    async stored() {
      await expect.poll(() => company.rows("invoice_files"), { timeout: 50_000 }).not.toEqual([]);
      return company.rows("invoice_files");
    },
    logo: async () => (await company.rows("billing_settings"))[0].logo_file_id,
  };
}

describe("an issued invoice", () => {
  it("is stored by a job, and downloads as that file whatever changes afterwards", async () => {
    const company = await business();
    await uploadLogo(app.platform, company.owner, await picture(90));
    const id = await company.issue();
    await uploadLogo(app.platform, company.owner, await picture(60));
    await company.done("company.update", { street: "Neue Straße 1" });
    const [row] = await company.stored();
    const file = await company.download(id, "zugferd", await company.join("advisor"));
    const kept = (await company.rows("files")).find((one) => one.id === row.file_id);
    expect(Buffer.from(file.bytes).equals(kept.bytes)).toBe(true);
    expect(await opened(file)).toEqual({
      text: expect.stringMatching(/Bischofsweg 32.*Gesamtbetrag 2\.856,00 €/),
      attachments: ["factur-x.xml"],
      logoWidths: [90],
    });
  });

  it("keeps the first of the files that race to be stored, and no other", async () => {
    const company = await business();
    const id = await company.issue();
    const access = { actor: company.owner, roles: anyRole };
    const prepared = await prepareFile((work) => reading(app.platform, access, work), id, "xrechnung");
    const kept = await Promise.all(
      [1, 2, 3, 4, 5].map((byte) =>
        noting(app.platform, access, (context) => keepFile(context, { ...prepared, bytes: Buffer.of(byte) })),
      ),
    );
    const stored = (await company.rows("files")).filter((file) => file.content_type === "application/xml");
    expect(stored).toHaveLength(1);
    const all = [...kept, await company.download(id, "xrechnung")];
    expect(all.map(({ fileId, bytes }) => [fileId, ...bytes])).toEqual(
      Array(6).fill([stored[0].id, ...stored[0].bytes]),
    );
  });

  it.each([
    [undefined, "zugferd", "pdf", ""],
    ["PDF", "zugferd", "pdf", ""],
    ["XRechnung", "xrechnung", "xml", "?format=xrechnung"],
  ])("has a link for the format %s", async (format, content, extension, query) => {
    const company = await business();
    const id = await company.issue();
    const [{ number }] = await company.rows("invoices");
    expect(await company.done("invoice.get_document", { invoice: number, format })).toEqual({
      content,
      fileName: `Rechnung-${number}.${extension}`,
      url: `${app.platform.settings.url}/api/companies/${company.id}/invoices/${id}/document${query}`,
    });
  });

  it("names what an XRechnung lacks, before it is issued and after", async () => {
    const company = await business({ details: { phone: null } });
    const ask = (invoice) => company.run("invoice.get_document", { invoice, format: "xrechnung" });
    expect(codes(await ask(await company.draft()))).toEqual(["notIssued", "sellerPhone"]);
    const id = await company.issue();
    expect(codes(await ask(id))).toEqual(["sellerPhone", "alreadyIssued"]);
    expect(await refusal(() => company.download(id, "xrechnung"))).toBe("sellerPhone");
  });
});

it("a draft is marked, has no XML and is not stored", async () => {
  const company = await business();
  const id = await company.draft();
  expect(await company.done("invoice.get_document", { invoice: id })).toMatchObject({ content: "draft" });
  const file = await company.download(id);
  expect(file.fileName).toBe("Rechnung-Entwurf.pdf");
  expect(await opened(file)).toMatchObject({
    text: expect.stringContaining("dies ist keine Rechnung"),
    attachments: [],
  });
  expect(await refusal(() => company.download(id, "xrechnung"))).toBe("notIssued");
  expect(await company.rows("files")).toEqual([]);
});

it("an offer downloads as a plain PDF", async () => {
  const company = await business();
  await company.done("offer.create", { client: "Acme", lines: [threeDays] });
  const [{ id, number }] = await company.rows("offers");
  const { url, fileName } = await company.done("offer.get_document", { offer: number });
  const file = await downloadOffer(app.platform, company.owner, id);
  expect([url.endsWith(`/offers/${id}/document`), fileName]).toEqual([true, file.fileName]);
  expect(await opened(file)).toMatchObject({
    text: expect.stringContaining(`Angebot ${number}`),
    attachments: [],
  });
});

it("another company finds neither an invoice nor a logo", async () => {
  const [company, other] = [await business(), await business()];
  await uploadLogo(app.platform, company.owner, await picture());
  const [id, logo] = [await company.issue(), await company.logo()];
  for (const person of [other.owner, { ...other.owner, companyId: company.id }]) {
    expect(await refusal(() => company.download(id, "zugferd", person))).toBe("notFound");
    expect(await refusal(() => readLogo(app.platform, person, logo))).toBe("notFound");
  }
  const [{ file_id }] = await company.stored();
  expect(await refusal(() => readLogo(app.platform, company.owner, file_id))).toBe("notFound");
});

describe("the logo", () => {
  it("is uploaded and removed in the trail, and Undo takes back each", async () => {
    const company = await business();
    const uploaded = await uploadLogo(app.platform, company.owner, await picture());
    const fileId = await company.logo();
    expect(await readLogo(app.platform, company.owner, fileId)).toMatchObject({ contentType: "image/png" });
    expect(await uploadLogo(app.platform, company.owner, await picture())).toEqual({});
    const removed = await removeLogo(app.platform, company.owner);
    expect(await company.logo()).toBeNull();
    expect((await company.audit()).at(-1)).toMatchObject({ ...removed, user_id: company.owner.userId });
    await company.done("history.undo", removed);
    expect(await company.logo()).toBe(fileId);
    await company.done("history.undo", uploaded);
    expect(await company.logo()).toBeNull();
  });

  it("stays as it is after a bad file, and whatever an advisor tries", async () => {
    const company = await business();
    await uploadLogo(app.platform, company.owner, await picture());
    const [before, advisor, another] = [
      await company.logo(),
      await company.join("advisor"),
      await picture(60),
    ];
    expect(await refusal(() => uploadLogo(app.platform, company.owner, Buffer.from("%PDF-1.7")))).toBe(
      "notAnImage",
    );
    expect(await refusal(() => uploadLogo(app.platform, advisor, another))).toBe("forbidden");
    expect(await refusal(() => removeLogo(app.platform, advisor))).toBe("forbidden");
    expect((await company.rows("files")).map(({ id }) => id)).toEqual([before]);
    expect(await company.logo()).toBe(before);
  });
});
