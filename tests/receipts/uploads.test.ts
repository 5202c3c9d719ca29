import { dismissUploads, readLogo, readOriginal, readPicture } from "@prokura/books";
import { uploadJobs } from "@prokura/books/jobs";
import { uploads } from "@prokura/db";
import { sql } from "drizzle-orm";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { ago } from "../bank/support";
import { startApp } from "../support/app";
import { blankPhoto, eInvoice, pdf, statement, tillLines, zip } from "./files";
import { newDesk } from "./support";

const app = await startApp();
afterAll(() => app.stop());

const refusalOf = (work) =>
  work.then(
    () => "taken",
    (error) => error.problems?.[0].code ?? error,
  );
const rent = "02.11.2026;Haus Lindwurm KG;Miete November;-850,00";
const fee = "01.12.2026;Stadtbank;Kontoführung;-9,90";

describe("a receipt", () => {
  it("is read, traced, kept byte for byte, and known a second time", async () => {
    const desk = await newDesk(app);
    const bytes = await pdf(tillLines);
    expect(await desk.drop("C:\\Scans\\Quendel's.html", bytes)).toMatchObject({
      name: "Quendel's.html",
      state: "read",
      links: [{ label: "B-1 · Papier Quendel GmbH · 03.11.2026 · 23,80\u00a0€" }],
      notes: ["Stored as a receipt."],
    });
    const [receipt] = await desk.rows("receipts");
    expect(receipt).toMatchObject({ gross: 2380, rates: [{ rate: 19, net: 2000, tax: 380 }], page_count: 1 });
    expect(await desk.rows("uploads")).toMatchObject([
      { bytes: null, read_by: "text", attempts: 1, milliseconds: expect.any(Number) },
    ]);
    expect((await desk.audit()).at(-1)).toMatchObject({
      action: "receipt.upload",
      user_id: desk.owner.userId,
    });

    const original = await readOriginal(app.platform, desk.owner, receipt.id);
    expect(original).toMatchObject({ contentType: "application/pdf", fileName: "Quendel's.html.pdf" });
    expect(bytes.equals(original.bytes)).toBe(true);
    const { channels } = await sharp(
      (await readPicture(app.platform, desk.owner, receipt.id, 1)).bytes,
    ).stats();
    expect(channels[0].min, "ink on the page").toBeLessThan(100);

    expect((await desk.drop("again.pdf", bytes)).notes).toEqual(["This file had already been uploaded."]);
    expect(await desk.rows("receipts")).toHaveLength(1);
  });

  it("is one receipt when the same file comes several times at once", async () => {
    const desk = await newDesk(app);
    await Promise.all([1, 2, 3].map((copy) => desk.send(`${copy}.xml`, eInvoice())));
    expect((await desk.settled()).map(({ state }) => state)).toEqual(["read", "read", "read"]);
    expect(await desk.rows("receipts")).toMatchObject([{ number: 1 }]);
  });

  it("is called a likely duplicate when the same invoice comes in another file", async () => {
    const desk = await newDesk(app);
    await desk.drop("one.xml", eInvoice());
    expect((await desk.drop("other.xml", eInvoice({ item: "Server" }))).warnings).toEqual([
      expect.stringContaining("Probably a duplicate"),
    ]);
  });

  it("with nothing legible is kept with nothing invented, and its picture is nobody else's and no logo", async () => {
    const [desk, stranger] = [await newDesk(app), await newDesk(app)];
    expect((await desk.drop("blurred.jpg", blankPhoto())).warnings).toEqual([
      expect.stringContaining("Please check"),
    ]);
    const [receipt] = await desk.rows("receipts");
    expect(receipt).toMatchObject({ merchant: null, issued_on: null, gross: null });
    expect(receipt.unsure).toEqual(expect.arrayContaining(["merchant", "issuedOn", "gross"]));

    expect(await refusalOf(readOriginal(app.platform, stranger.owner, receipt.id))).toBe("notFound");
    expect(await refusalOf(readPicture(app.platform, desk.owner, receipt.id, 2))).toBe("notFound");
    for (const fileId of [receipt.file_id, ...receipt.picture_ids])
      expect(await refusalOf(readLogo(app.platform, desk.owner, fileId))).toBe("notFound");
  });

  it("finds its transaction, or takes the one it was dropped on, and an undo takes both back", async () => {
    const desk = await newDesk(app);
    const paid = await desk.put({ party: "Nordlicht Hosting GmbH", memo: "NL-4711", bookedOn: ago(1) });
    const other = await desk.put({ party: "PayPal", amount: -5950 });
    expect((await desk.drop("a.xml", eInvoice({ date: ago(3) }))).notes).toContain(
      "Matched to a transaction.",
    );
    const { revision } = (await desk.audit()).findLast(({ action }) => action === "receipt.upload");
    await desk.drop("b.xml", eInvoice({ number: "7", seller: "Kranich Druck", net: 50 }), {
      transactionId: other.id,
    });
    const linked = async () => (await desk.rows("receipt_links")).map((link) => link.transaction_id).sort();
    expect(await linked()).toEqual([paid.id, other.id].sort());

    await desk.write("history.undo", { revision });
    expect(await linked()).toEqual([other.id]);
    expect(await desk.rows("receipts")).toMatchObject([{ merchant: "Kranich Druck" }]);
  });
});

describe("an incoming invoice", () => {
  it("becomes a draft on the page of bills, once, and posts nothing", async () => {
    const desk = await newDesk(app);
    for (const name of ["first.xml", "second.xml"])
      expect((await desk.drop(name, eInvoice(), { place: "bills" })).links.at(-1).label).toBe("Bill ER-1");
    expect(await desk.rows("bills")).toMatchObject([
      { status: "draft", gross: 11900, iban_from: "document" },
    ]);
    expect((await desk.settled())[0].notes).toContain("The bill is a draft until you confirm it.");
    expect(await desk.balances()).toEqual({});
  });

  it("becomes one in the chat only while it asks for a transfer that is not on the statement", async () => {
    const desk = await newDesk(app);
    const chat = { place: "chat", conversationId: crypto.randomUUID() };
    await desk.put({ party: "Nordlicht Hosting GmbH", memo: "NL-1001", bookedOn: ago(1), amount: -2380 });
    await desk.drop("paid.xml", eInvoice({ number: "NL-1001", net: 20, date: ago(3) }), chat);
    await desk.drop("debited.xml", eInvoice({ number: "NL-1002", means: 59 }), chat);
    await desk.drop("credit.xml", eInvoice({ number: "NL-1003", type: 381 }), chat);
    await desk.drop("filed.xml", eInvoice({ number: "NL-1004" }));
    await desk.drop("open.xml", eInvoice({ number: "NL-1005" }), chat);
    expect(await desk.rows("receipts")).toHaveLength(5);
    expect(await desk.rows("bills")).toMatchObject([{ reference: "NL-1005", status: "draft" }]);
  });
});

describe("a batch", () => {
  it("names the cause for each bad file, and goes on with the rest", async () => {
    const desk = await newDesk(app);
    const locked = zip({ "a.xml": eInvoice() });
    locked[locked.lastIndexOf("PK\x01\x02") + 8] |= 1;
    const good = await pdf(tillLines);
    const causes = {
      "empty.pdf": [Buffer.alloc(0), "is empty"],
      "cut.pdf": [good.subarray(0, 200), "damaged or incomplete"],
      "secret.pdf": [await pdf(tillLines, { userPassword: "geheim" }), "password"],
      "huge.pdf": [Buffer.concat([good, Buffer.alloc(21 * 2 ** 20)]), "larger than 20 MB"],
      "cut.jpg": [blankPhoto().subarray(0, 700), "damaged or incomplete"],
      "drawing.svg": [
        Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
        /not an e-invoice|cannot read/,
      ],
      "song.mp3": [
        Buffer.from("ID3\x04\0\0\0\0\0\0\xff\xfb\x90\0\0\0", "latin1"),
        "cannot read files of this kind",
      ],
      "auszug.pdf": [
        await pdf([
          "Stadtbank Dresden",
          "Kontoauszug 11/2026",
          "Alter Kontostand 1.200,00",
          "02.11.2026 Miete -850,00",
          "Neuer Kontostand 350,00",
        ]),
        "bank statement as a PDF",
      ],
      "locked.zip": [locked, "protected by a password"],
      "cut.zip": [zip({ "a.xml": eInvoice() }).subarray(0, 300), "damaged or incomplete"],
    };
    for (const [name, [bytes]] of Object.entries(causes)) await desk.send(name, bytes);
    await desk.send("good.xml", eInvoice());
    const shown = Object.fromEntries((await desk.settled()).map((upload) => [upload.name, upload]));
    for (const [name, [, cause]] of Object.entries(causes))
      expect(shown[name]).toMatchObject({ name, state: "failed", warnings: [expect.stringMatching(cause)] });
    expect(await desk.rows("receipts")).toMatchObject([{ file_name: "good.xml" }]);

    await dismissUploads(
      app.platform,
      desk.owner,
      Object.values(shown).map(({ id }) => id),
    );
    expect(await desk.settled()).toEqual([]);
  });

  it("in an archive makes one preview of all statements and a receipt of each document", async () => {
    const desk = await newDesk(app);
    const archive = zip({
      "2026/november.csv": statement(rent),
      "2026/more.zip": zip({ "december.csv": statement(fee), "invoice.xml": eInvoice() }),
      "2026/broken.pdf": Buffer.from("%PDF-1.7"),
      "__MACOSX/2026/._november.csv": Buffer.from("\0"),
    });
    const { id, links } = await desk.drop("2026.zip", archive, { place: "bank" });
    expect(links).toMatchObject([{ url: expect.stringContaining(`/bank/imports/${id}`) }]);
    expect(Object.fromEntries((await desk.settled()).map(({ name, state }) => [name, state]))).toEqual({
      "2026.zip": "read",
      "november.csv": "read",
      "december.csv": "read",
      "invoice.xml": "read",
      "broken.pdf": "failed",
    });
    expect(await desk.rows("import_files", "name")).toMatchObject([
      { name: "december.csv" },
      { name: "november.csv" },
    ]);
    expect(await desk.rows("receipts")).toHaveLength(1);
    expect(await desk.rows("transactions")).toEqual([]);
  });
});

it("takes nothing from an advisor, for a stranger's transaction or past the limit, and reads none of it", async () => {
  const [desk, stranger] = [await newDesk(app), await newDesk(app)];
  const { id: transactionId } = await stranger.put();
  expect(await refusalOf(desk.send("a.xml", eInvoice(), {}, await desk.join("advisor")))).toBe("forbidden");
  expect(await refusalOf(desk.send("a.xml", eInvoice(), { transactionId }))).toBe("notFound");
  expect(await refusalOf(desk.send("a.xml", { length: 51 * 2 ** 20 }))).toBe("tooLarge");
  expect(await desk.rows("uploads")).toEqual([]);
});

it.each([
  ["a minute", 200, { state: "read" }, "tooManyUploads"],
  ["the queue", 1, { bytes: Buffer.from("x"), size: 500 * 2 ** 20 }, "tooManyWaiting"],
])("takes no more than %s holds, from that company alone", async (_, length, values, code) => {
  const [desk, other] = [await newDesk(app), await newDesk(app)];
  const { companyId, userId } = desk.owner;
  const row = { companyId, userId, place: "bank", name: "earlier", size: 1, ...values };
  await app.platform.db.unsafeOwner.insert(uploads).values(Array(length).fill(row));
  expect(await refusalOf(desk.send("a.xml", eInvoice()))).toBe(code);
  expect(await other.drop("a.xml", eInvoice())).toMatchObject({ state: "read" });
});

it("gives up overnight on a file whose job has died, and forgets old uploads", async () => {
  const desk = await newDesk(app);
  const { companyId, userId } = desk.owner;
  const daysOld = (days) => ({
    companyId,
    userId,
    place: "bank",
    name: `${days}`,
    size: 1,
    bytes: Buffer.from("x"),
    createdAt: sql`now() - make_interval(days => ${days})`,
  });
  await app.platform.db.unsafeOwner.insert(uploads).values([0, 2, 91].map(daysOld));
  await uploadJobs.find(({ schedule }) => schedule).run(app.platform);
  expect(await desk.rows("uploads", "name")).toMatchObject([
    { name: "0", state: "waiting" },
    { name: "2", state: "failed", bytes: null, problem: { en: expect.stringContaining("once more") } },
  ]);
});

it("finishes a batch after a restart in the middle of it, with each receipt once", async () => {
  const desk = await newDesk(app);
  const numbers = Array.from({ length: 12 }, (_, index) => `NL-${10 + index}`);
  await desk.send(
    "all.zip",
    zip(Object.fromEntries(numbers.map((number) => [`${number}.xml`, eInvoice({ number })]))),
  );
  await expect
    .poll(async () => (await desk.rows("receipts")).length, { timeout: 30_000, interval: 5 })
    .toBeGreaterThan(0);
  await app.restart();
  expect((await desk.settled()).filter(({ state }) => state !== "read")).toEqual([]);
  expect((await desk.rows("receipts", "reference")).map(({ reference }) => reference)).toEqual(numbers);
});
