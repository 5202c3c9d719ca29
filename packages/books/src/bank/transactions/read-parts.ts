import {
  type Cents,
  field,
  inputShape,
  parsePortion,
  plainForm,
  refuse,
  sum,
  typedText,
} from "@prokura/core";
import { z } from "zod";
import type { OwnPurpose, Purpose } from "../../categories";
import { formatMoney, scale } from "../../paper";
import { signedMoney } from "./fields";
import { type NewPart, vatField } from "./parts";
import { purposeField } from "./purpose-field";
import { transactionLabels } from "./words";

const mostParts = 20;

const typedPart =
  /^(?:(?:der |the )?rest|([-−–]? ?[\d€$£][\d.,/'’ ]*(?:%|€|\$|£|prozent|percent|euros?\b|eur\b)?|halb|half|(?:die )?hälfte))?[ :]*(?:(?:für|auf|als|for|as|to) )?(.*)$/i;

/** `60 Bürobedarf; Rest privat` */
function partsTyped(text: string): object[] {
  return text
    .split(/[;\n]|,\s+|\s(?:und|and)\s(?=\d|(?:der |the )?rest\b)|\s(?=halb |half )/i)
    .filter((piece) => piece.trim())
    .map((piece) => {
      const [, amount, category] = typedPart.exec(piece.trim()) ?? [];
      return { amount: amount?.trim().replace(/^halb$/i, "half"), category };
    });
}

/** Like any field's, they let all through: the fields read them. */
const fieldInputs = inputShape({ category: purposeField(), vat: vatField }) as Record<
  "category" | "vat",
  ReturnType<typeof inputShape>[string]
>;

export const partsInput = z.preprocess(
  (given) => (typeof given === "string" ? partsTyped(given.slice(0, 2000)) : given),
  z
    .array(
      z.strictObject({
        amount: z
          .unknown()
          .meta({
            type: ["number", "string"],
            description:
              'Gross, or a share such as "30%". Leave out for the rest. Negative only if it goes the other way',
          })
          .optional(),
        ...fieldInputs,
        note: z.string().nullish(),
      }),
    )
    .max(mostParts),
);

type GivenPart = z.infer<typeof partsInput>[number];

const refuseParts = (code: string, de: string, en: string): never =>
  refuse(code, { de, en }, { field: "parts" });

function readPart(
  { amount, ...given }: GivenPart,
  whole: Cents,
  currency: string,
  own: readonly OwnPurpose[],
): Partial<Omit<NewPart, "category">> & { category?: Purpose; isShare: boolean } {
  const share = typeof amount === "string" ? parsePortion(typedText(amount)) : undefined;
  const form = plainForm({
    amount: signedMoney({ label: transactionLabels.amount }, currency),
    category: purposeField(own),
    vat: vatField,
    note: field.text({ label: transactionLabels.note }),
  });
  const part = form.read(share ? given : { ...given, amount });
  if (!share) return { ...part, isShare: false };
  return {
    ...part,
    amount: scale(whole, [Number(share.numerator)], [Number(share.denominator)]),
    isShare: true,
  };
}

/** Parts that come to `rest`, with its sign. Amounts may be given without a sign, or all with that of a debit. */
export function readParts(
  given: readonly GivenPart[],
  rest: Cents,
  currency: string,
  own: readonly OwnPurpose[],
): NewPart[] {
  const whole = Math.abs(rest);
  const read = given.map((part) => readPart(part, whole, currency, own));
  const amounts = read.flatMap(({ amount }) => amount ?? []);
  if (read.length < 2 || read.length - amounts.length > 1) {
    refuseParts(
      "partsNeeded",
      "Geben Sie mindestens zwei Teile an, etwa „60 Bürobedarf; Rest privat“. Nur einer darf ohne Betrag bleiben.",
      "Give at least two parts, such as “60 office supplies; rest private”. Only one may be without an amount.",
    );
  }
  const isSigned = rest < 0 && (amounts.every((amount) => amount < 0) || sum(amounts) === rest);
  const turn = isSigned ? -1 : 1;
  const left = whole - turn * sum(amounts);
  // Shares are rounded one by one, so the last of them takes the odd cent.
  const taker =
    read.find(({ amount }) => amount === undefined) ??
    (Math.abs(left) < read.length ? read.findLast(({ isShare }) => isShare) : undefined);
  if (taker ? (taker.amount ?? 0) + left <= 0 : left !== 0) {
    const [total, due] = [whole - left, whole].map((amount) => formatMoney(amount, currency));
    refuseParts(
      "partsDoNotAddUp",
      `Die Teile mit Betrag ergeben ${total}, aufzuteilen sind aber ${due}.${taker ? " Für den Rest bleibt nichts." : ""}`,
      `The parts with an amount come to ${total}, but ${due} is to be split.${taker ? " Nothing is left for the rest." : ""}`,
    );
  }
  return read
    .map((part) => ({
      vat: part.vat,
      note: part.note,
      amount: Math.sign(rest) * (turn * (part.amount ?? 0) + (part === taker ? left : 0)),
      ...(part.category ??
        refuseParts("categoryNeeded", "Jeder Teil braucht eine Kategorie.", "Each part needs a category.")),
    }))
    .filter(({ amount }) => amount !== 0);
}
