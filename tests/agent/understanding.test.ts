import { catalog, loadRouter } from "@prokura/catalog";
import { blankCompany, evaluate } from "@prokura/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withBlankItems } from "../../packages/agent/src/guided/blank-items";
import { fieldsTopic, nextTopic } from "../../packages/agent/src/guided/topics";
import { entitledScope } from "../../packages/agent/src/scope/scope";
import { routeTyped } from "../../packages/agent/src/typed/routed";
import { understand } from "../../packages/agent/src/typed/understand";
import { loadLibrary } from "../../packages/services/src/library";

const equipment = { catalog, router: loadRouter(), library: loadLibrary(), settings: { scoping: "router" } };
const scope = entitledScope(equipment, { role: "owner", company: { ...blankCompany, legalForm: "ug" } });
const founding = entitledScope(equipment, {
  role: "owner",
  company: { ...scope.company, drafts: ["incorporation"] },
});
const room = scope.rooms.find(({ id }) => id === "incorporation");

const address = { street: "Ostra-Allee 9", postcode: "01067", city: "Dresden" };
const person = {
  kind: "person",
  speaksGerman: true,
  nationalities: ["DE"],
  birthDate: "1990-01-01",
  salutation: "none",
  ...address,
};
const filled = {
  company: {
    legalForm: "ug",
    name: "Elbtal UG (haftungsbeschränkt)",
    purpose: "Kaffee",
    seat: "Dresden",
    ...address,
  },
  capital: { amount: 1000_00 },
  shareholders: {
    1: { ...person, firstName: "Anna", lastName: "Weber", nominal: 600_00 },
    2: { ...person, firstName: "Ben", lastName: "Şahin", nominal: 400_00 },
  },
  directors: { 3: { shareholder: "1", barred: false } },
};
const begun = { company: { legalForm: "ug" } };

/** `asked` is a field's path, `next` for whatever the record calls for, or undefined for no question. */
function hear(text, asked, answers = filled) {
  const record = answers && { stage: "draft", answers: structuredClone(answers) };
  const evaluation = withBlankItems(evaluate(room.flow.declaration, record ?? undefined));
  const topic = asked === "next" ? nextTopic(evaluation, {}) : asked && fieldsTopic(evaluation.sheet, asked);
  const routed = routeTyped(equipment, record ? founding : scope, text, "en", room.id);
  return understand(text, { room, flow: room.flow, evaluation, topic, routed, cardWaits: false });
}

const saved = (intents) => Object.assign({}, ...intents.map(({ answers }) => answers));
const isTalk = (intent) => "say" in intent || ["article", "choice"].includes(intent.show?.type);
const onlyTalks = (intents) => intents.length > 0 && intents.every(isTalk);

describe("a first message", () => {
  test.each([
    ["I want a GmbH", { "company.legalForm": "gmbh" }],
    ["Hallo! Wir wollen zu zweit eine UG gründen.", { "company.legalForm": "ug" }],
    ["GmbH, Stammkapital 25k", { "company.legalForm": "gmbh", "capital.amount": "25k" }],
    ["I want a GmbH with a capital of 25.000 €", { "company.legalForm": "gmbh", "capital.amount": "25.000" }],
    [
      "Eine UG mit 2 Gründern und 500 Euro Startkapital",
      { "company.legalForm": "ug", "capital.amount": "500" },
    ],
    [
      "a UG called Smith and Sons with 25,000 capital",
      { "company.legalForm": "ug", "company.name": "Smith and Sons", "capital.amount": "25,000" },
    ],
    [
      "Ich möchte eine GmbH namens Kapital & Kosten gründen",
      { "company.legalForm": "gmbh", "company.name": "Kapital & Kosten" },
    ],
  ])("%s", (text, answers) => expect(saved(hear(text, undefined, null))).toEqual(answers));

  test.each([
    "UG oder GmbH",
    "What is a GmbH?",
    "auf keinen Fall eine UG",
    "hallo",
    "Ich möchte gründen und bin bei der Rechtsform unsicher",
  ])("fills nothing: %s", (text) => expect(saved(hear(text, undefined, null))).toEqual({}));
});

describe.each(["company.name", "company.purpose", "shareholders.1.birthDate", "agreement.setting"])(
  "while %s is asked",
  (asked) => {
    test.each([
      ["Stammkapital auf 500 senken", { "capital.amount": "500" }],
      ["lower the capital to 500", { "capital.amount": "500" }],
      ["Bitte erhöhe das Kapital von 1.000 auf 2.500 €", { "capital.amount": "2.500 €" }],
      ["can you set the share capital to 25k?", { "capital.amount": "25k" }],
      ["Das Stammkapital soll 800 Euro betragen", { "capital.amount": "800 Euro" }],
      ["change Anna's share to 60%", { "shareholders.1.nominal": "60%" }],
      ["Bens Anteil auf 33,33 % ändern", { "shareholders.2.nominal": "33,33 %" }],
      ["Anteil von Şahin: 1/3", { "shareholders.2.nominal": "1/3" }],
      ["Ben's birthday is 2.3.1991", { "shareholders.2.birthDate": "2.3.1991" }],
      ["Firmenname: Nordlicht Labs", { "company.name": "Nordlicht Labs" }],
      ["change the company name to Back to Basics", { "company.name": "Back to Basics" }],
      ["Der Sitz ist Köln", { "company.seat": "Köln" }],
      ["doch lieber eine GmbH", { "company.legalForm": "gmbh" }],
      [
        "business address: Am Markt 3, 04109 Leipzig",
        { "company.street": "Am Markt 3", "company.postcode": "04109", "company.city": "Leipzig" },
      ],
      [
        "Annas Anteil auf 500 und Bens Anteil auf 500",
        { "shareholders.1.nominal": "500", "shareholders.2.nominal": "500" },
      ],
    ])("%s", (text, answers) => expect(saved(hear(text, asked))).toEqual(answers));

    test.each(
      [
        ["change the capital", { goTo: "capital.amount" }],
        ["Kapital um 500 erhöhen", { goTo: "capital.amount" }],
        [
          "change the share to 60%",
          { among: { paths: ["shareholders.1.nominal", "shareholders.2.nominal"], value: "60%" } },
        ],
        ["add a director", { goTo: "directors" }],
        ["Gesellschafter hinzufügen", { goTo: "shareholders" }],
        ["remove Ben", { remove: "shareholders.2" }],
        ["Anna als Geschäftsführer entfernen", { remove: "directors.3" }],
        ["Was kostet das?", { open: "incorporation.estimate_costs" }],
        ["show me the costs", { open: "incorporation.estimate_costs" }],
        ["prüf bitte den Namen", { open: "incorporation.check_name" }],
        ["find a notary", { action: "incorporation.match_notaries", input: {} }],
        ["Dokumente erstellen", { action: "incorporation.generate_documents", input: {} }],
        ["invite Ben", { action: "incorporation.invite_shareholder", input: { id: 2 } }],
        ["start over", { action: "incorporation.abandon", input: {} }],
        ["schick es an den Notar", { action: "incorporation.get_submission_link", input: {} }],
        ["überspringen", { skip: asked }],
        ["skip this one", { skip: asked }],
      ].filter(([text]) => !(text === "change the share to 60%" && asked.startsWith("shareholders"))),
    )("%s", (text, intent) => expect(hear(text, asked).at(-1)).toEqual(intent));
  },
);

describe.each(["company.name", "company.purpose", "company.street", "capital.amount"])(
  "talk is never stored as %s",
  (asked) => {
    test.each([
      "Was ist ein Unternehmensgegenstand?",
      "what do you mean",
      "wie lange dauert das",
      "Can I change this later",
      "hallo",
      "Guten Morgen!",
      "thanks a lot",
      "ok",
      "ja",
      "nein",
      "hmm",
      "👍",
      "weiß ich noch nicht",
      "I don't know yet",
      "keine Ahnung",
      "Wir haben noch keinen Namen",
      "we haven't decided",
      "tell me a joke",
      "Ich habe Hunger",
      "du bist ja lustig",
      "that's a hard one",
      "Schönes Wetter heute",
      "I need to ask my co-founder",
      "Muss ich noch überlegen",
      "hilfe",
      "any suggestions",
      "warte kurz",
      "maybe Nordlicht",
    ])("%s", (text) => {
      const intents = hear(text, asked, begun);
      // A field with a format is handed the words, and refuses them.
      const isRefusedByField =
        asked === "capital.amount" && saved(intents)[asked] === text && !/\d/.test(text);
      expect(onlyTalks(intents) || isRefusedByField, JSON.stringify(intents)).toBe(true);
    });
  },
);

test.each([
  "Venture capital advice for start-ups",
  "Software that cuts costs and fees for notaries",
  "Kapital ist knapp, deshalb beraten wir Gründer",
  "Erstellung von Dokumenten und Unterlagen für Behörden",
  "We help shops to set up online sales",
  "Change management consulting",
  "Remove graffiti and add protective coatings",
  "Import, Export und Handel mit Kaffee",
  "Beratung bei der Gründung einer GmbH",
  "Zweck der Gesellschaft sind Bau und Betrieb von Solaranlagen",
])("a purpose is a purpose: %s", (text) => {
  expect(hear(text, "company.purpose")).toEqual([{ answers: { "company.purpose": text } }]);
});

test.each([
  ["Capital Coffee", "Capital Coffee"],
  ["In Motion", "In Motion"],
  ["Nordlicht GmbH", "Nordlicht GmbH"],
  ["Share to Care", "Share to Care"],
  ["Die Firma heißt „Gut Holz“.", "Gut Holz"],
  ["let's call it Studio 54", "Studio 54"],
  ["name: Hallo Welt", "Hallo Welt"],
  ["Der Name ist Elbtal", "Elbtal"],
])("a company name: %s", (text, name) => {
  expect(saved(hear(text, "company.name", begun))).toEqual({ "company.name": name });
});

test.each([
  ["my name is Anna Weber", "company.name"],
  ["wir sind 2 Gründer", "capital.amount"],
  ["nicht mehr als 5.000 €", "capital.amount"],
  ["1.000 oder 2.000", "capital.amount"],
  ["keine Ahnung", "agreement.clauses"],
  ["Max Müller, 1.1.1990", "shareholders.1.firstName"],
  ["Anna Weber und Ben Koch", "shareholders.1.firstName"],
  ["no", "shareholders.1.nationalities"],
  ["ich habe Hunger", "shareholders.1.kind"],
  ["change the address to Am Markt 3, 04109 Leipzig", "capital.amount"],
  ["remove Anna", "capital.amount"],
  ["don't submit it", "capital.amount"],
])("in doubt nothing is done: %s", (text, asked) => {
  const intents = hear(text, asked, text.startsWith("my") ? begun : filled);
  // Handing the whole sentence to a field with a format gets its message.
  const acts = intents.filter((one) => !(isTalk(one) || "among" in one) && one.answers?.[asked] !== text);
  expect(acts).toEqual([]);
  if (asked !== "capital.amount" && asked !== "shareholders.1.kind") expect(onlyTalks(intents)).toBe(true);
});

test.each([
  ["In der Au 3, 80331 München", { street: "In der Au 3", postcode: "80331", city: "München" }],
  ["Im Tal 3 80331 München", { street: "Im Tal 3", postcode: "80331", city: "München" }],
  ["Hauptstr. 5, 10115", { street: "Hauptstr. 5", postcode: "10115" }],
  ["Berlin", { city: "Berlin" }],
  ["Hauptstraße", { street: "Hauptstraße" }],
])("an address keeps what was understood: %s", (text, parts) => {
  const answers = Object.entries(parts).map(([name, value]) => [`company.${name}`, value]);
  expect(saved(hear(text, "company.street", begun))).toEqual(Object.fromEntries(answers));
});

test.each([
  ["was fehlt noch?", { say: { en: expect.stringContaining("Still open") } }],
  ["status", { say: { en: expect.stringContaining("Still open") } }],
  ["neu anfangen", { action: "incorporation.abandon" }],
  ["absenden", { action: "incorporation.get_submission_link" }],
])("words that fit any flow mean the one at hand: %s", (text, intent) => {
  expect(hear(text, "capital.amount").at(-1)).toMatchObject(intent);
});

test("a mismatch is settled by naming who gets what", () => {
  const lowered = { ...filled, capital: { amount: 500_00 } };
  expect(saved(hear("Anna 300, Ben 200", "next", lowered))).toEqual({
    "shareholders.1.nominal": "300",
    "shareholders.2.nominal": "200",
  });
  expect(hear("300", "next", lowered)).toMatchObject([{ among: { value: "300" } }]);
});

test("any text gets a reply, and a question never writes an answer", () => {
  const words = fc.constantFrom(
    ..."capital Anna share 500 to auf : name add remove ja the GmbH , costs % ich".split(" "),
  );
  const sentence = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(words).map((some) => some.join(" ")),
  );
  const asked = fc.constantFrom(undefined, "next", "company.name", "company.street", "capital.amount");
  fc.assert(
    fc.property(sentence, asked, (text, path) => {
      expect(hear(text, path).length).toBeGreaterThan(0);
      expect(saved(hear(`Why ${text}?`, path))).toEqual({});
    }),
    { seed: 7, numRuns: 300 },
  );
});
