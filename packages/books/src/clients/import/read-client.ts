import { fold, isRefusal, Refusal, type Text } from "@prokura/core";
import { type Cells, joinName, readPhone, refuseAsEmpty, requireLegible } from "@prokura/services/tables";
import { type ClientDetails, clientFields, clientForm, type Given, readDetails } from "../form";
import { vatIdWarnings } from "../warnings";
import type { Column } from "./columns";
import { readAddress } from "./read-address";

export interface ListedClient {
  details: ClientDetails;
  /** Their number in the file. */
  number?: string;
  /** Where a value was not taken as it stands, or looks wrong. */
  remarks: Text[];
}

const placeholder = /^([-–—/]+|n\/?a|k\. ?a\.?|null|keine?|none)$/i;

export function isSupplier({ number, supplierNumber, category, kind }: Cells<Column>): boolean {
  return Boolean(supplierNumber && !number) || /^(lieferant|supplier|vendor)/i.test(category || kind || "");
}

/** By the rules of the form, so that an import stores nothing that could not be typed. */
export function readClient(row: Cells<Column>): ListedClient {
  const cells: Cells<Column> = Object.fromEntries(
    Object.entries(row).filter(([, text]) => !placeholder.test(text)),
  );
  // Notes may be long, and may ask a question.
  for (const [column, text] of Object.entries(cells)) if (column !== "notes") requireLegible(text);
  const { address, isPadded } = naming(cells, () => readAddress(cells));
  const [email, ...otherEmails] = (cells.invoiceEmail || cells.email || cells.contactEmail || "").split(
    /[,;] ?(?=\S+@)/,
  );
  const phone = readPhone(cells.phone || cells.mobile || cells.homePhone || cells.contactPhone || "");
  const isPhone = isReadable({ phone });
  const aside = [...otherEmails, ...(phone && !isPhone ? [phone] : [])];
  const given = {
    ...whoIs(cells),
    ...address,
    email,
    phone: isPhone ? phone : null,
    vatId: cells.vatId,
    buyerReference: cells.leitwegId || cells.buyerReference,
    language: cells.language?.replace(/^(de|en)[-_]\w\w$/i, "$1"),
    paymentDays: cells.paymentDays
      ?.replace(/^(?:net(?:to)? )?(\d+)(?:[.,]0+)?(?: ?(?:tage?n?|days?))?(?: net(?:to)?)?$/i, "$1")
      .replace(/^sofort$/i, "0"),
    notes: [cells.notes, ...aside].filter(Boolean).join(" · "),
  };
  const details = naming(given, () => readDetails(given));
  return {
    details,
    number: cells.number || cells.debtorNumber || undefined,
    remarks: [...aside.map(movedToNotes), ...(isPadded ? [padded(details)] : []), ...vatIdWarnings(details)],
  };
}

/** Beside a company, a person is its contact. Without one, they are the client. */
function whoIs(cells: Cells<Column>): Given {
  const title = /^(dr|prof)\b/i.test(cells.title ?? "") ? cells.title : undefined;
  const person = joinName({ ...cells, title });
  const company = cells.company || cells.client;
  const name = company || person || cells.otherContact || refuseAsEmpty({ de: "Der Name", en: "The name" });
  const contacts = [
    joinName({ firstName: cells.contactFirstName, surname: cells.contactSurname }),
    cells.contactName,
    company && (person || cells.otherContact),
  ];
  const isPerson =
    !company && !cells.vatId && Boolean(cells.firstName || cells.surname || "company" in cells);
  const said = fold(cells.kind ?? "").replace(/^(privat|person|b2c).*/, "consumer");
  const kind = isReadable({ kind: said }) && said;
  return {
    name,
    contactName: contacts.find((contact) => contact && contact !== name),
    kind: cells.leitwegId ? "authority" : kind || (isPerson ? "consumer" : "business"),
  };
}

function isReadable(given: Given): boolean {
  try {
    clientForm.read(given);
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** A form shows a problem beside its field. In a list of lines, it has to name the field and the value. */
function naming<Read>(given: Given, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(
      error.problems.map(({ code, field = "", message }) => {
        const label = clientFields[field as keyof ClientDetails]?.label;
        if (!label) return { code, message };
        const value = String(given[field] ?? "").slice(0, 60);
        return {
          code,
          message: {
            de: `${label.de} „${value}“: ${message.de}`,
            en: `${label.en} “${value}”: ${message.en}`,
          },
        };
      }),
    );
  }
}

function movedToNotes(value: string): Text {
  return { de: `„${value}“ kommt in die Notizen.`, en: `“${value}” goes into the notes.` };
}

function padded({ postcode }: ClientDetails): Text {
  return {
    de: `Gelesen als deutsche Postleitzahl ${postcode}. Liegt der Ort im Ausland, ergänzen Sie eine Spalte „Land“.`,
    en: `Read as the German postcode ${postcode}. If the town is abroad, add a column “Country”.`,
  };
}
