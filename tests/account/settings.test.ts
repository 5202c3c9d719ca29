import { readHistory, reading } from "@prokura/core";
import { describe, expect, it } from "vitest";
import { newCompany, useApp, verdict } from "../runner/support";
import { undoAs } from "../support/undo";

const app = useApp();

describe("the company's details", () => {
  it("are stored as people type them, shown, and put into words in the history", async () => {
    const company = await newCompany(app);
    const input = {
      name: " Werkbank  GmbH ",
      legalForm: "GmbH",
      postcode: "D-01067",
      email: "Post@Example.com",
    };
    await company.run("company.update", input);
    expect(await company.row()).toMatchObject({
      name: "Werkbank GmbH",
      legal_form: "gmbh",
      postcode: "01067",
      email: "post@example.com",
    });
    const { report } = await company.run("company.get");
    expect(report.rows.map(({ value }) => value.en)).toEqual([
      "Werkbank GmbH",
      "GmbH",
      "01067",
      "post@example.com",
    ]);
    const [entry] = await reading(app.platform, { actor: company.owner, roles: ["owner"] }, (context) =>
      readHistory(context, { limit: 1 }),
    );
    expect(entry.records[0].lines.map(({ label, after }) => `${label.en}: ${after.en}`)).toContain(
      "Legal form: GmbH",
    );
  });

  it("keep the tax number in 13 digits, by the postcode's Land, and show it in its local form", async () => {
    const company = await newCompany(app);
    expect(verdict(await company.run("company.update", { taxNumber: "198/815/08152" }))).toBe("landNeeded");
    const input = { postcode: "99084", taxNumber: "198/815/08152", vatId: "de 123 456 788" };
    await company.run("company.update", input);
    expect(await company.row()).toMatchObject({ tax_number: "4198081508152", vat_id: "DE123456788" });
    const { report } = await company.run("company.get");
    expect(report.rows.map(({ value }) => value.en)).toEqual(["99084", "198/815/08152", "DE123456788"]);
    expect(verdict(await company.run("company.update", { vatId: "86095742719" }))).toBe("wrongKindOfNumber");
  });

  it("refuse every malformed value at its field, and store none of the rest", async () => {
    const company = await newCompany(app);
    const { problems } = await company.run("company.update", {
      name: "Werkbank",
      postcode: "1",
      email: "post",
    });
    expect(problems.map(({ field }) => field)).toEqual(["postcode", "email"]);
    expect((await company.row()).name).toBeNull();
  });

  it("can be cleared and undone, but a company keeps its name", async () => {
    const company = await newCompany(app);
    await company.run("company.update", { name: "Werkbank", city: "Dresden" });
    expect(verdict(await company.run("company.update", { name: "" }))).toBe("nameNeeded");
    const cleared = await company.run("company.update", { city: "" });
    expect((await company.row()).city).toBeNull();
    await undoAs(app.platform, company.owner, cleared);
    expect(await company.row()).toMatchObject({ name: "Werkbank", city: "Dresden" });
  });

  it("wait on a card when the agent asks, and make none where nothing changes", async () => {
    const company = await newCompany(app);
    await company.run("company.update", { city: "Dresden" });
    expect(verdict(await company.runAs(company.agent, "company.update", { city: "Dresden " }))).toBe(
      "nothingToChange",
    );
    await company.runAs(company.agent, "company.update", { city: "Leipzig" });
    const [{ card }, another] = await company.rows("proposals");
    expect(another).toBeUndefined();
    expect(card.rows).toMatchObject([{ before: { en: "Dresden" }, after: { en: "Leipzig" } }]);
    expect(card.fields).toMatchObject([{ path: "city", value: "Leipzig" }]);
    expect((await company.row()).city).toBe("Dresden");
  });

  it("are not overwritten by a page that has not seen the latest value", async () => {
    const company = await newCompany(app);
    const { revision: seen } = await company.run("company.update", { city: "Dresden" });
    await company.run("company.update", { city: "Leipzig" });
    expect(verdict(await company.run("company.update", { city: "Jena" }, { seen }))).toBe("conflict");
    expect(verdict(await company.run("company.update", { name: "Werkbank" }, { seen }))).toBe("done");
    expect((await company.row()).city).toBe("Leipzig");
  });
});

describe("the room's actions", () => {
  const calls = {
    "company.get": [{}, ["member", "advisor"]],
    "company.update": [{ city: "Jena" }, ["member"]],
    "member.list": [{}, ["member", "advisor"]],
    "member.prepare_invite": [{ email: "ida@example.com" }, []],
    "member.remove": [{ member: "Mara Lindner" }, []],
    "data.export": [{}, []],
  };

  it.each(Object.entries(calls))(
    "keep %s from strangers and weaker roles",
    async (action, [input, allowed]) => {
      const company = await newCompany(app);
      const stranger = { ...company.owner, userId: (await app.signUp()).userId };
      expect(verdict(await company.runAs(stranger, action, input))).toBe("notFound");
      for (const role of ["member", "advisor"]) {
        const result = await company.runAs(await company.join(role), action, input);
        expect(verdict(result)).toBe(allowed.includes(role) ? "done" : "forbidden");
      }
      expect(await company.rows("members")).toHaveLength(3);
      expect(await company.rows("submissions")).toEqual([]);
    },
  );
});
