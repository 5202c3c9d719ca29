import { type Cents, type Context, type Field, field, listOf, refuse, typedText } from "@prokura/core";
import type { Category, Part, Vat } from "@prokura/db";
import { categories, categoriesFor, purposeIn, takesBusinessShare, vats, vatsFor } from "../../categories";
import { categoryCues } from "../../categories/cues";
import { loadSeller } from "../../settings/load";
import { percent } from "../../terms/figures";
import { sized } from "../categorising/core/verdict";
import { transactionLabels } from "./words";

function optionsOf<Id extends string>(
  all: Record<Id, { title: Field["label"] }>,
  cues: Partial<Record<Id, string[]>>,
): Record<Id, { label: Field["label"]; cues?: string[] }> {
  const ids = Object.keys(all) as Id[];
  return Object.fromEntries(ids.map((id) => [id, { label: all[id].title, cues: cues[id] }])) as never;
}

const anyCategory = field.choice({
  label: transactionLabels.category,
  options: optionsOf(categories, categoryCues),
});

/** Takes an id, or a title in either language. For a `plainForm`; spread it to make it optional. */
export const categoryField: Field<Category> = {
  ...anyCategory,
  schema: {
    ...anyCategory.schema,
    description:
      "sales: not invoiced here; smallEquipment: up to 800 € net; meals: with business partners; undeductedGifts: over 50 € a person and year; transfer: between own accounts",
  },
};

const anyVat = field.choice({
  label: transactionLabels.vat,
  help: {
    de: "Leer für das, was bei der Kategorie üblich ist.",
    en: "Leave empty for what is usual in the category.",
  },
  optional: true,
  options: optionsOf(vats, {
    vat19: ["19", "19 Prozent", "19 percent"],
    vat7: ["7", "7 Prozent", "7 percent"],
    none: ["0", "keine", "ohne", "steuerfrei", "no VAT", "exempt"],
  }),
});

export const vatField: Field<Vat> = {
  ...anyVat,
  schema: {
    ...anyVat.schema,
    description: "vat19, vat7: included; the last four: reverse charge. Leave out unless the user says",
  },
  read: (given, around) => anyVat.read(typedText(given).replace(/[.,]0+\b/, ""), around),
};

export const businessShareField: Field<number> = percent({
  label: transactionLabels.businessShare,
  help: {
    de: "Leer für ganz betrieblich. Der Rest ist privat.",
    en: "Leave empty for all business. The rest is private.",
  },
  forModel: "Of a cost that is partly private; the rest is booked as private. 100 takes a share away",
  cues: ["betrieblich", "geschäftlich", "business share"],
  optional: true,
});

/** Undefined where all of it is business. */
export function checkedShare(category: Category, percent = 100): number | undefined {
  if (percent === 100) return undefined;
  if (percent > 0 && takesBusinessShare(category)) return percent;
  const { de, en } = categories[category].title;
  const message =
    percent > 0
      ? {
          de: `Einen betrieblichen Anteil haben nur Ausgaben, „${de}“ nicht.`,
          en: `Only an expense has a business share, and “${en}” has none.`,
        }
      : {
          de: "Was gar nicht betrieblich ist, hat die Kategorie „Privat“.",
          en: "What is not for the business at all has the category “Private”.",
        };
  refuse("shareUnsuited", message, { field: "businessShare" });
}

/** What a part is checked against. Load it once for a batch. */
export interface TaxStatus {
  legalForm: string | null;
  /** Null until the company has said. */
  smallBusiness: boolean | null;
  settingsUrl: string;
}

export async function loadTaxStatus(context: Context): Promise<TaxStatus> {
  const { company, settings } = await loadSeller(context);
  return {
    legalForm: company.legalForm,
    smallBusiness: settings.smallBusiness ?? null,
    settingsUrl: context.url("/invoices/settings"),
  };
}

function dependsOnStatus(category: Category): boolean {
  return categories[category].vat !== undefined || category === "importVat";
}

/** False while it could bear VAT and the company has not said whether § 19 UStG applies. */
export function canBook({ smallBusiness }: TaxStatus, category: Category): boolean {
  return smallBusiness !== null || !dependsOnStatus(category);
}

export interface NewPart extends Partial<Omit<Part, "smallBusiness">> {
  amount: Cents;
  category: Category;
}

/** Refuses a category or VAT that does not suit. Without `vat`, it is the category's usual one. */
export function checkedVat(
  { legalForm }: Pick<TaxStatus, "legalForm">,
  category: Category,
  given?: Vat,
): Vat {
  const { title, vat: usual = "none", only } = categories[category];
  if (!categoriesFor(legalForm).includes(category)) {
    const message =
      only === "company"
        ? {
            de: `„${title.de}“ gibt es nur bei einer GmbH oder UG. Was Sie einlegen oder entnehmen, ist „Privat“.`,
            en: `“${title.en}” is only for a GmbH or UG. What you put in or take out is “Private”.`,
          }
        : {
            de: `„${title.de}“ gibt es bei einer GmbH oder UG nicht. Hat sie das für Sie bezahlt, ist es „Privat“.`,
            en: `“${title.en}” is not for a GmbH or UG. If it paid this for you, it is “Private”.`,
          };
    refuse("categoryUnsuited", message, { field: "category" });
  }
  const [vat, suited] = [given ?? usual, vatsFor(category)];
  if (suited.includes(vat)) return vat;
  const possible = listOf(suited.map((one) => vats[one].title));
  const message = {
    de: `„${vats[vat].title.de}“ passt nicht zu „${title.de}“. Möglich: ${possible.de}.`,
    en: `“${vats[vat].title.en}” does not go with “${title.en}”. Possible: ${possible.en}.`,
  };
  const choices = suited.map((value) => ({ value, label: vats[value].title }));
  refuse("vatUnsuited", message, { field: "vat", choices });
}

/** A part for a suggestion or a draft, which the ledger does not see. */
export function guessedPart(status: TaxStatus, part: NewPart): Part {
  const { amount, category, tax, vatBefore, restOf, note } = part;
  const businessShare = checkedShare(category, part.businessShare);
  const checked: Part = {
    amount,
    ...purposeIn(part),
    vat: checkedVat(status, category, part.vat),
    ...(tax !== undefined && { tax }),
    ...(vatBefore && { vatBefore }),
    ...(status.smallBusiness && dependsOnStatus(category) && { smallBusiness: true }),
    ...(businessShare && { businessShare }),
    ...(restOf && { restOf }),
    ...(note && { note }),
  };
  // What is over the limit must be depreciated (§ 6(2) EStG). An instalment may be under it, so that stays as it is.
  const { own: _, ...standard } = checked;
  const isTooDear = category === "smallEquipment" && sized(checked).category === "equipment";
  return isTooDear ? { ...standard, category: "equipment" } : checked;
}

/** A part that can be booked. */
export function partOf(status: TaxStatus, part: NewPart): Part {
  const checked = guessedPart(status, part);
  if (canBook(status, part.category)) return checked;
  const message = {
    de: "Geben Sie zuerst an, ob Sie Kleinunternehmer nach § 19 UStG sind. Davon hängt ab, wie die Umsatzsteuer gebucht wird.",
    en: "First say whether you are a small business under § 19 UStG. It decides how VAT is booked.",
  };
  const title = { de: "Rechnungseinstellungen", en: "Invoice settings" };
  refuse("smallBusinessUnknown", message, { page: { title, url: status.settingsUrl } });
}
