import { existsSync, readFileSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { parseSettings } from "@prokura/services";
import { openEric } from "@prokura/signoff/eric";
import { buildEric, canBuildEric, type EricStandIn, sharedFile } from "@prokura/testing";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";

const document = {
  xml: '<?xml version="1.0"?><Elster><DatenArt>EUn</DatenArt><Name>Größe €</Name></Elster>',
  dataVersion: "ElsterFSE_EUn_202401",
};
const compiles = canBuildEric();
const publicErrors = sharedFile("formation/elster/eric-validation-error-response.xml");

async function standInOf(release: number) {
  const standIn = await buildEric({ release });
  onTestFinished(standIn.remove);
  return standIn;
}

it("takes all four settings or none, and quotes none of them", () => {
  expect(parseSettings({}).eric).toBeUndefined();
  const some = () => parseSettings({ PROKURA_ERIC_PIN: "secret", PROKURA_ERIC_LIBRARY: "a.so" });
  expect(some).toThrow(/^PROKURA_ERIC_HERSTELLER_ID must be set too.*\nPROKURA_ERIC_CERTIFICATE must[^\n]*$/);
  expect(some).not.toThrow("secret");
});

describe.runIf(compiles)("each release", () => {
  it.each([43, 44])("%i is called in order, with its own arguments, and tidied up", async (release) => {
    const standIn = await standInOf(release);
    const eric = openEric(standIn.settings);
    expect(await eric.validate(document)).toEqual({ outcome: "valid" });
    expect(await standIn.sent()).toEqual([]);
    await standIn.reset();

    const sent = await eric.send(document);
    expect(sent).toMatchObject({ outcome: "sent", ticket: expect.stringMatching(/^et\d{30}$/) });
    expect(sent.outcome === "sent" && String(sent.protocol)).toMatch(/^%PDF/);
    expect(await standIn.sent()).toEqual([document.xml]);
    expect(await standIn.calls()).toEqual([
      "EricInitialisiere",
      "EricVersion",
      "EricGetHandleToCertificate",
      "EricBearbeiteVorgang",
      "EricGetErrormessagesFromXMLAnswer",
      "EricCloseHandleToCertificate",
      "EricBeende",
    ]);
  });

  it("before 43 is not handed a document", async () => {
    const standIn = await standInOf(41);
    expect(await openEric(standIn.settings).send(document)).toMatchObject({
      outcome: "refused",
      cause: "library",
    });
    expect(await standIn.calls()).not.toContain("EricBearbeiteVorgang");
  });
});

describe.runIf(compiles)("ERiC", () => {
  let standIn: EricStandIn;
  const eric = (settings = {}, patience = {}) => openEric({ ...standIn.settings, ...settings }, patience);
  beforeAll(async () => {
    standIn = await buildEric();
  });
  beforeEach(() => standIn.reset());
  afterAll(() => standIn.remove());

  it.runIf(publicErrors)("has its rule errors read as the real one writes them", async () => {
    await standIn.on("validate", { code: 610001002, says: readFileSync(publicErrors ?? "", "utf8") });
    expect(await eric().validate(document)).toMatchObject({
      cause: "rules",
      errors: [
        { field: "/ESt1A[1]/Allg[1]/A[1]/E0100401[1]", message: expect.stringMatching(/^Das Geburtsjahr/) },
      ],
    });
  });

  it.each([
    [{ code: 610101210, says: "Kopf falsch" }, "refused", "server", [{ message: "Kopf falsch" }]],
    [{ code: 610101292, says: "Amt falsch" }, "refused", "server", [{ message: "Amt falsch" }]],
    [{ code: 610001525 }, "refused", "rules", [{ message: "Erläuterung zu 610001525" }]],
    [{ code: 610101278 }, "refused", "noConnection", []],
    [{ code: 610201107 }, "refused", "lockedPin", []],
    [{ code: 610101283 }, "unknown", "timeout", []],
    [{ code: 610101279 }, "unknown", "other", []],
    ["crash" as const, "unknown", "crash", []],
  ])("answering %j is %s", async (script, outcome, cause, errors) => {
    await standIn.on("send", script);
    expect(await eric().send(document)).toMatchObject({ outcome, cause, errors });
  });

  it("is ended when it hangs, and then nobody knows", async () => {
    await standIn.on("send", "hang");
    expect(await eric({}, { sendMs: 8000 }).send(document)).toMatchObject({
      outcome: "unknown",
      cause: "timeout",
    });
    expect(await standIn.sent()).toHaveLength(1);
  });

  it("keeps the ticket when it crashes in tidying up", async () => {
    await standIn.on("send", "crashAtEnd");
    expect(await eric().send(document)).toMatchObject({ outcome: "sent" });
  });

  it.each([
    [{ pin: "000000" }, "wrongPin"],
    [{ certificate: "/nowhere.pfx" }, "certificate"],
    [{ library: "/nowhere.so" }, "library"],
  ])("with %j has certainly sent nothing", async (settings, cause) => {
    expect(await eric(settings).send(document)).toMatchObject({ outcome: "refused", cause });
    expect(await standIn.sent()).toEqual([]);
  });

  it("gives the operator its log without the PIN", async () => {
    await standIn.on("send", { code: 610301200, says: `no element 'Web', PIN ${standIn.settings.pin}` });
    expect(await eric().send(document)).toMatchObject({
      detail: "610301200 Erläuterung zu 610301200\nno element 'Web', PIN …",
    });
  });

  it.runIf(existsSync("/proc/self"))("is not run with the PIN in its arguments or environment", async () => {
    process.env.PROKURA_ERIC_PIN = standIn.settings.pin;
    onTestFinished(() => void delete process.env.PROKURA_ERIC_PIN);
    await standIn.on("send", "hang");
    const sending = eric().send(document);
    await expect.poll(standIn.sent, { timeout: 30_000 }).toHaveLength(1);
    const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ");
    const child = Number(
      children.find((id) => readFileSync(`/proc/${id}/cmdline`, "utf8").includes("child.mjs")),
    );
    const shown = ["cmdline", "environ"].map((part) => readFileSync(`/proc/${child}/${part}`, "utf8")).join();
    process.kill(child, "SIGKILL");
    await sending;
    expect(shown).toContain("child.mjs");
    expect(shown).not.toContain(standIn.settings.pin);
  });

  it("validates four documents at a time and turns the fifth away", async () => {
    const shared = eric();
    const verdicts = await Promise.all(Array.from({ length: 5 }, () => shared.validate(document)));
    expect(verdicts.map((verdict) => ("cause" in verdict ? verdict.cause : "valid"))).toEqual([
      ...Array(4).fill("valid"),
      "busy",
    ]);
  });

  it("is another once its library, ID or certificate has changed", async () => {
    const watched = eric();
    const identities = [await watched.identity(), await eric({ herstellerId: "54321" }).identity()];
    expect(await eric().identity()).toBe(identities[0]);
    for (const file of [standIn.settings.certificate, standIn.settings.library]) {
      await appendFile(file, "\n");
      identities.push(await watched.identity());
    }
    expect(new Set(identities).size).toBe(4);
    expect(await eric({ certificate: "/nowhere.pfx" }).identity()).toBeUndefined();
  });
});
