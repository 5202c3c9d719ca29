import { forElster, refusedByElster } from "@prokura/accounts/filing";
import type { Note } from "@prokura/core";
import { splitStreet } from "../elster/text";

/** By field name. Read from public software for the form of one person, so they warn and never block. */
const longest: Record<string, number> = {
  firstName: 72,
  lastName: 72,
  birthName: 72,
  city: 72,
  activity: 200,
  name: 120,
  tradeName: 120,
  entityName: 120,
  firmName: 120,
};
const [longestStreet, longestSuffix] = [72, 20];

type Values = { id?: number } & Record<string, unknown>;

function* texts(answers: object): Generator<{ at: string; name: string; text: string }> {
  for (const [key, given] of Object.entries(answers) as [string, Values | Values[]][]) {
    for (const { id, ...values } of [given].flat()) {
      for (const [name, text] of Object.entries(values)) {
        if (typeof text === "string") yield { at: [key, id, name].filter(Boolean).join("."), name, text };
      }
    }
  }
}

/** What ELSTER would not take as it was typed, in any section. */
export function* elsterLimitRules(answers: object): Generator<Note> {
  for (const { at, name, text } of texts(answers)) {
    yield* spellingRules(at, text);
    if (name === "street") yield* streetRules(at, text);
    else yield* lengthRule(at, forElster(text), longest[name]);
    if (name === "city" && /\d/.test(text)) {
      yield {
        code: "digitsInTown",
        level: "warns",
        at,
        message: {
          de: "ELSTER nimmt im Ort wohl keine Ziffern an. Nennen Sie nur seinen Namen.",
          en: "ELSTER is unlikely to take digits in a town. Give its name alone.",
        },
      };
    }
  }
}

function* spellingRules(at: string, text: string): Generator<Note> {
  const [spelled, refused] = [forElster(text), refusedByElster(text).slice(0, 10).join(" ")];
  if (refused) {
    yield {
      code: "notInElstersScript",
      level: "warns",
      at,
      message: {
        de: `ELSTER kennt diese Zeichen nicht: ${refused}. Schreiben Sie die Angabe in lateinischen Buchstaben, einen Namen wie im Pass.`,
        en: `ELSTER does not know these characters: ${refused}. Use Latin letters, and for a name those in the passport.`,
      },
    };
  } else if (spelled !== text) {
    yield {
      code: "respelledForElster",
      level: "informs",
      at,
      message: {
        de: `ELSTER kennt nicht alle Zeichen. Nur dort steht deshalb: ${spelled}`,
        en: `ELSTER lacks some of these characters, so there alone it will read: ${spelled}`,
      },
    };
  }
}

function* streetRules(at: string, line: string): Generator<Note> {
  const { street, number, suffix = "" } = splitStreet(line);
  yield* lengthRule(at, street, longestStreet);
  yield* lengthRule(at, suffix, longestSuffix);
  if (number) return;
  yield {
    code: "noHouseNumber",
    level: "warns",
    at,
    message: {
      de: "ELSTER fragt die Hausnummer eigens ab, und wir erkennen keine. Schreiben Sie sie hinter die Straße, falls es eine gibt.",
      en: "ELSTER asks for the house number separately, and we see none. Put it after the street, if there is one.",
    },
  };
}

function* lengthRule(at: string, text: string, limit = Number.POSITIVE_INFINITY): Generator<Note> {
  if (text.length <= limit) return;
  const start = text.slice(0, 20);
  yield {
    code: "tooLongForElster",
    level: "warns",
    at,
    message: {
      de: `„${start}…“ hat ${text.length} Zeichen, ELSTER nimmt hier wohl nur ${limit}. Kürzen Sie die Angabe.`,
      en: `“${start}…” has ${text.length} characters, and ELSTER is likely to take only ${limit} here. Shorten it.`,
    },
  };
}
