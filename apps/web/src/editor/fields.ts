import { formatMoney, makePaper, paperTitles, treatments } from "@prokura/books/paper";
import { lineFields, termFields, typedTerms } from "@prokura/books/terms";
import { type Field, formatDay } from "@prokura/core/pure";
import type { ShownField, Value } from "@/form/types";
import type { Translate } from "@/server/locale";
import { linePath, usual } from "./commands";
import type { EditorView } from "./view";

const noOtherAnswers = { answer: () => undefined, items: () => [] };

/** Nearly everything may stay empty, so saying "optional" would tell nothing. */
function shown(
  t: Translate,
  path: string,
  { control, label, help, options }: Field,
  value?: string,
): ShownField {
  return {
    path,
    control,
    label: t(label),
    help: help && t(help),
    options: options?.(noOtherAnswers).map((option) => ({ value: option.value, label: t(option.label) })),
    optional: false,
    isCompact: true,
    value: value || null,
    notes: [],
  };
}

function lineCells({ sources: { terms } }: EditorView, t: Translate): ShownField[] {
  const { currency = "EUR" } = terms;
  const sign = currency === "EUR" ? "€" : currency;
  const fields = Object.entries(lineFields(currency));
  return typedTerms(terms).lines.flatMap((line: Record<string, string>, index) => {
    const particular: Record<string, Partial<ShownField>> = {
      price: {
        control: "text",
        label: t({ de: `Nettopreis in ${sign}`, en: `Net price in ${sign}` }),
        inputMode: "decimal",
        placeholder: "0,00",
        value: line.price === "0" ? null : line.price,
      },
      discount: { inputMode: "decimal" },
    };
    return fields.map(([cell, field]) => ({
      ...shown(t, linePath(index, cell), field, line[cell]),
      ...particular[cell],
    }));
  });
}

/** An empty field shows what applies in its place. */
function termCells({ noun, sources }: EditorView, t: Translate): ShownField[] {
  const { lines, ...typed } = typedTerms(sources.terms);
  const { treatment, paymentDays, buyerReference, validUntil, ...own } = sources.terms;
  const unsaid = makePaper({ ...sources, terms: own });
  const follows = t(treatments[unsaid.treatment].label);
  const particular: Record<string, Partial<ShownField>> = {
    issuedOn:
      noun === "offer"
        ? { label: t({ de: "Angebotsdatum", en: "Date of the offer" }) }
        : {
            label: t({ de: "Rechnungsdatum", en: "Invoice date" }),
            placeholder: t({ de: "Beim Ausstellen", en: "Day of issue" }),
          },
    suppliedFrom: {
      help: undefined,
      placeholder: unsaid.isSupplyAssumed ? t({ de: "Rechnungsmonat", en: "Month of issue" }) : undefined,
    },
    validUntil: { placeholder: unsaid.validUntil && formatDay(unsaid.validUntil) },
    paymentDays: { placeholder: String(unsaid.paymentDays) },
    buyerReference: { placeholder: unsaid.buyerReference },
    supplies: { value: typed.supplies || "services" },
    currency: { value: unsaid.currency },
    treatment: {
      help: undefined,
      value: treatment ?? usual,
      options: [
        { value: usual, label: t({ de: `Automatisch: ${follows}`, en: `Automatic: ${follows}` }) },
        ...(shown(t, "", termFields.treatment).options ?? []),
      ],
    },
  };
  return Object.entries(termFields).map(([name, field]) => ({
    ...shown(t, name, field, typed[name as keyof typeof typed]),
    ...particular[name],
  }));
}

const kindHelp = {
  invoice: undefined,
  deposit: { de: "Für einen Teil, der vorab bezahlt wird.", en: "For a part that is paid in advance." },
  final: {
    de: "Führt die ganze Leistung auf und zieht die Abschläge ab.",
    en: "Lists the whole job and deducts the deposits.",
  },
};

function kindCells({ sources, deposits }: EditorView, t: Translate): ShownField[] {
  const plain = { optional: false, notes: [] };
  const deducted: Value = deposits.filter(({ isDeducted }) => isDeducted).map(({ id }) => id);
  return [
    {
      ...plain,
      path: "kind",
      control: "choice",
      label: t({ de: "Art der Rechnung", en: "Kind of invoice" }),
      value: sources.kind,
      options: (["invoice", "deposit", "final"] as const).map((value) => ({
        value,
        label: t(paperTitles[value]),
        help: kindHelp[value] && t(kindHelp[value]),
      })),
    },
    {
      ...plain,
      path: "deposits",
      control: "choices",
      label: t({ de: "Abzuziehende Abschläge", en: "Deposits to deduct" }),
      value: deducted,
      options: deposits.map(({ id, number, gross, currency }) => ({
        value: id,
        label: `${number} · ${formatMoney(gross, currency)}`,
      })),
    },
  ];
}

/** The fields of a view as it is stored. They are made once for each, since every keystroke asks for them. */
export function fieldsIn(t: Translate): (view: EditorView) => ShownField[] {
  const made = new WeakMap<EditorView, ShownField[]>();
  return (view) => {
    const fields = made.get(view) ?? [...lineCells(view, t), ...termCells(view, t), ...kindCells(view, t)];
    made.set(view, fields);
    return fields;
  };
}
