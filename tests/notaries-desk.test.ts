import { atDesk, type Staff } from "@prokura/core";
import { type Database, type Notary, notaries, staff } from "@prokura/db";
import {
  addNotary,
  importAsPreviewed,
  importNotaries,
  notaryFields,
  pageOfNotaries,
  previewImport,
  removeNotary,
  searchNotaries,
  updateNotary,
} from "@prokura/formation";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { databaseError, useApp } from "./runner/support";
import { addStaff } from "./support/staff";

const app = useApp();
let db: Database;
let ines: Staff;
let adler: Notary;

const file = (...lines: string[]) => Buffer.from(["Name;E-Mail;PLZ;Ort", ...lines].join("\n"));
const stored = () => db.unsafeOwner.select().from(notaries).orderBy(notaries.email);
const seenOf = (notary) => Object.fromEntries(notaryFields(notary).map(({ path, value }) => [path, value]));
const edit = (given, notary = adler) =>
  updateNotary(db, ines, { id: notary.id, given, seen: seenOf(notary) });
const faults = (work) =>
  work.then(
    () => [],
    ({ problems }) => problems.map(({ code, field }) => [code, field].join(" ").trim()),
  );
const falk = { name: "Falk", email: "Falk@example.com", postcode: "10115", city: "Berlin" };

beforeEach(async () => {
  db = app.platform.db;
  ines = await addStaff(db);
  await db.unsafeOwner.delete(notaries);
  await importNotaries(
    db,
    file("Adler;adler@example.com;80331;München", "Łucja Weiß;lw@example.com;01067;Dresden"),
  );
  [adler] = await stored();
});

describe("searching", () => {
  const search = async (text) =>
    (await atDesk(db, ines, (tx) => searchNotaries(tx, text, 10))).map(({ name }) => name);

  it.each(["münchen", "MUENCHEN", "Munchen", "München".normalize("NFD"), " 803, adl ", "ADLER@"])(
    "finds by %j",
    async (text) => {
      expect(await search(text)).toEqual(["Adler"]);
    },
  );

  it("needs every word, and takes no sign for a wildcard", async () => {
    expect(await search("lucja weiss")).toEqual(["Łucja Weiß"]);
    for (const text of ["adler dresden", "%", "_", "'", "\\"]) expect(await search(text)).toEqual([]);
    expect(await search("\0")).toEqual(["Łucja Weiß", "Adler"]);
  });

  it("shows everyone once across its pages, and the last for one beyond", async () => {
    await importNotaries(
      db,
      file(...Array.from({ length: 120 }, (_, n) => `Gleich;n${n}@example.com;20095;Hamburg`)),
    );
    const pages = [];
    for (const page of [Number.NaN, 2, 99])
      pages.push(await atDesk(db, ines, (tx) => pageOfNotaries(tx, "hamburg", page)));
    expect(pages).toMatchObject([{ page: 1, pages: 3, total: 120 }, { page: 2 }, { page: 3 }]);
    expect(new Set(pages.flatMap(({ found }) => found.map(({ id }) => id))).size).toBe(120);
  });
});

describe("editing", () => {
  it("adds, changes and removes a notary", async () => {
    await addNotary(db, ines, { ...falk, languages: "Polnisch und en" });
    const [, added] = await stored();
    expect(added).toMatchObject({
      email: "falk@example.com",
      languages: ["de", "en", "pl"],
      offersVideo: false,
    });
    await edit({ languages: "", offersVideo: "true" }, added);
    expect((await stored())[1]).toEqual({ ...added, languages: ["de"], offersVideo: true });
    await removeNotary(db, ines, added.id);
    expect(await stored()).toHaveLength(2);
    expect(await faults(edit({ name: "Falke" }, added))).toEqual(["notFound"]);
  });

  it("names what is missing, malformed or taken", async () => {
    expect(await faults(addNotary(db, ines, { name: "Falk" }))).toEqual([
      "empty email",
      "empty postcode",
      "empty city",
    ]);
    expect(await faults(edit({ postcode: "123", languages: "Elbisch" }))).toEqual([
      "notAPostcode postcode",
      "notALanguage languages",
    ]);
    expect(await faults(edit({ email: "LW@example.com" }))).toEqual(["emailTaken email"]);
    expect((await stored())[0]).toEqual(adler);
  });

  it("keeps two people's edits to different fields, and refuses the second to one field", async () => {
    await Promise.all([edit({ phone: "089 000000" }), edit({ city: "Pasing" })]);
    expect(await faults(edit({ city: "Giesing", name: "Dr. Adler" }))).toEqual(["conflict city"]);
    expect(await faults(edit({ city: "Pasing" }))).toEqual([]);
    expect((await stored())[0]).toMatchObject({ name: "Adler", phone: "089 000000", city: "Pasing" });
    const racing = await Promise.all(["A", "B", "C"].map((name) => faults(edit({ name }))));
    expect(racing.flat()).toEqual(["conflict name", "conflict name"]);
  });
});

describe("importing at the desk", () => {
  const list = file(
    "Adler;adler@example.com;80333;München",
    "Łucja Weiß;lw@example.com;1067;Dresden",
    "Falk;falk@example.com;10115;Berlin",
  );

  it("previews without writing, then does what it showed", async () => {
    const before = await stored();
    const { counts, first, plan } = await previewImport(db, ines, list);
    expect(counts).toEqual({ added: 1, updated: 1, unchanged: 1 });
    expect(first.updated[0].changes).toMatchObject([{ before: { en: "80331" }, after: { en: "80333" } }]);
    expect(await stored()).toEqual(before);
    expect(await importAsPreviewed(db, ines, list, plan)).toEqual(counts);
    expect(await stored()).toMatchObject([{ id: adler.id, postcode: "80333" }, { name: "Falk" }, before[1]]);
    expect(await importNotaries(db, list)).toEqual({ added: 0, updated: 0, unchanged: 3 });
  });

  it("imports nothing over an edit made since the preview", async () => {
    const { plan } = await previewImport(db, ines, list);
    await edit({ name: "Dr. Adler" });
    expect(await faults(importAsPreviewed(db, ines, list, plan))).toEqual(["conflict"]);
    expect(await stored()).toMatchObject([{ name: "Dr. Adler", postcode: "80331" }, { name: "Łucja Weiß" }]);
  });
});

it("is written by active staff at the desk alone", async () => {
  const before = await stored();
  const { companyId, userId } = await app.signUp();
  await db.unsafeOwner.update(staff).set({ deactivatedAt: new Date() }).where(eq(staff.userId, ines.staffId));
  for (const outsider of [ines, { staffId: userId }]) {
    expect(await faults(addNotary(db, outsider, falk))).toEqual(["notFound"]);
    expect(await faults(removeNotary(db, outsider, adler.id))).toEqual(["notFound"]);
    expect(await faults(previewImport(db, outsider, file("Falk;falk@example.com;10115;Berlin")))).toEqual([
      "notFound",
    ]);
  }
  const asFounder = (work) => db.transaction({ companyId, userId, desk: true }, work);
  await asFounder((tx) => tx.delete(notaries));
  const row = { ...falk, languages: ["de"], offersVideo: false };
  expect(await databaseError(asFounder((tx) => tx.insert(notaries).values(row)))).toMatch(
    /row-level security/,
  );
  expect(await stored()).toEqual(before);
});
