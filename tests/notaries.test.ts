import { notaries } from "@prokura/db";
import { countNotaries, importNotaries, matchNotaries, type NotaryWish } from "@prokura/formation";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { startApp, type TestApp } from "./support/app";

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const load = (...lines: string[]) => importNotaries(app.platform.db, Buffer.from(lines.join("\n")));
const stored = async () =>
  (await app.platform.db.unsafeOwner.select().from(notaries).orderBy(notaries.email)).map(
    ({ searchText, ...notary }) => notary,
  );
const match = async (wish: NotaryWish, limit?: number) =>
  (await app.platform.db.transaction({}, (tx) => matchNotaries(tx, wish, limit))).map(({ name }) => name);

const short = "Name;E-Mail;PLZ;Ort";

beforeEach(async () => {
  await app.platform.db.unsafeOwner.delete(notaries);
  await load(
    `${short};Sprachen;Video;Telefon`,
    "Adler;adler@example.com;80331;München;Englisch;ja;089 000000",
    "Brandt;brandt@example.com;81929;München;;nein;",
    "Celik;celik@example.com;82008;Unterhaching;Türkisch, Englisch;nein;",
    "Dorn;dorn@example.com;79098;Freiburg;Englisch;ja;",
    "Ebert;ebert@example.com;1067;Dresden;;ja;",
  );
});

describe("importing", () => {
  it("updates by email address and keeps what the file has no column for", async () => {
    const [before] = await stored();
    const counts = await load(
      short,
      "Dr. Adler;ADLER@example.com;80333;München",
      "Falk;falk@example.com;10115;Berlin",
    );
    expect(counts).toEqual({ added: 1, updated: 1, unchanged: 0 });
    const after = await stored();
    expect(after[0]).toEqual({ ...before, name: "Dr. Adler", postcode: "80333" });
    expect(after.at(-1)).toMatchObject({ name: "Falk", languages: ["de"], offersVideo: false, phone: null });
  });

  it("changes every column that the file has", async () => {
    await load(
      `${short};Sprachen;Video;Telefon;Straße`,
      "Adler;adler@example.com;10115;Berlin;fr;nein;;Weg 1",
    );
    expect((await stored())[0]).toMatchObject({
      city: "Berlin",
      languages: ["de", "fr"],
      offersVideo: false,
      phone: null,
      street: "Weg 1",
    });
  });

  it("stores nothing from a file with one bad line", async () => {
    const before = await stored();
    await expect(
      load(short, "Falk;falk@example.com;10115;Berlin", "Graf;graf;10115;Berlin"),
    ).rejects.toMatchObject({
      problems: [
        { message: { de: expect.stringMatching(/^Zeile 3/), en: expect.stringMatching(/^Line 3/) } },
      ],
    });
    expect(await stored()).toEqual(before);
  });

  it("takes thousands of rows", async () => {
    const lines = Array.from(
      { length: 2_500 },
      (_, n) => `Notar ${n};n${n}@example.com;${20_000 + n};Ort ${n}`,
    );
    expect(await load(short, ...lines)).toEqual({ added: 2_500, updated: 0, unchanged: 0 });
    expect(await app.platform.db.transaction({}, countNotaries)).toBe(2_505);
    expect(await match({ postcode: "22345" }, 1)).toEqual(["Notar 2345"]);
  });
});

describe("matching", () => {
  it.each(["München", " MÜNCHEN", "Muenchen"])("puts %s first, then the nearest postcodes", async (city) => {
    expect(await match({ city, postcode: "81929" })).toEqual(["Brandt", "Adler", "Celik", "Dorn", "Ebert"]);
  });

  it("prefers the same postal zone to a nearer number", async () => {
    expect(await match({ postcode: "79999" }, 2)).toEqual(["Dorn", "Adler"]);
  });

  it("looks around the city when no postcode is given", async () => {
    expect(await match({ city: "Unterhaching" }, 3)).toEqual(["Celik", "Brandt", "Adler"]);
  });

  it("offers only notaries with the language and video asked for", async () => {
    expect(await match({ language: "en", video: true })).toEqual(["Adler", "Dorn"]);
    expect(await match({ language: "Türkisch", video: false })).toEqual(["Celik"]);
    expect(await match({ language: "ja" })).toEqual([]);
  });
});
