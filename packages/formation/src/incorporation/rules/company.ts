import { type Choice, type Note, verbatim } from "@prokura/core";
import { checkName } from "../../law/company-name";
import { checkPurpose, licenceFlags, suggestPurpose } from "../../law/purpose";
import type { Incorporation } from "../sections";

const asChoice = (value: string): Choice => ({ value, label: verbatim(value) });

export function* nameRules({ company: { name, legalForm } }: Incorporation): Generator<Note> {
  if (!name || !legalForm) return;
  for (const { code, blocks, message } of checkName(name, legalForm).findings) {
    yield { code, level: blocks ? "blocks" : "warns", at: "company.name", message };
  }
  yield {
    code: "nameNotSearched",
    level: "informs",
    at: "company.name",
    message: {
      de: "Nicht geprüft: ob der Name am Ort schon vergeben ist (handelsregister.de) oder eine Marke verletzt. Ihre IHK gibt vorab eine Einschätzung.",
      en: "Not checked: whether the name is already taken in your town (handelsregister.de) or infringes a trade mark. Your chamber of commerce (IHK) gives an opinion in advance.",
    },
  };
}

export function* purposeRules({ company: { purpose } }: Incorporation): Generator<Note> {
  if (!purpose) return;
  const at = "company.purpose";
  const warnings = checkPurpose(purpose);
  for (const { code, message } of [...warnings, ...licenceFlags(purpose)])
    yield { code, level: "warns", at, message };

  const isRough = warnings.length > 0 || purpose.split(" ").length < 5;
  const wordings = isRough ? suggestPurpose(purpose).wordings.filter((wording) => wording !== purpose) : [];
  if (wordings.length === 0) return;
  const message = {
    de: "Formulierungen, wie sie im Register üblich sind:",
    en: "Wordings as the register usually has them:",
  };
  yield { code: "purposeWordings", level: "suggests", at, message, choices: wordings.map(asChoice) };
}

export function* poBoxRule(street: string | undefined, at: string): Generator<Note> {
  if (street && /\b(postfach|p\.? ?o\.? ?box|packstation|postfiliale)(?!\p{L})/iu.test(street)) {
    yield {
      code: "addressIsPoBox",
      level: "blocks",
      at,
      message: {
        de: "Ein Postfach genügt nicht. Geben Sie eine Straße an, an der Post zugestellt werden kann; ein c/o ist erlaubt.",
        en: "A PO box is not enough. Give a street address where post can be served; c/o is allowed.",
      },
    };
  }
}

export function* addressRules({ company: { street, city, seat } }: Incorporation): Generator<Note> {
  yield* poBoxRule(street, "company.street");
  if (city && !seat) {
    const message = {
      de: "Meist der Ort der Geschäftsanschrift:",
      en: "Usually the town of the business address:",
    };
    yield {
      code: "seatAsAddress",
      level: "suggests",
      at: "company.seat",
      message,
      choices: [asChoice(city)],
    };
  }
}
