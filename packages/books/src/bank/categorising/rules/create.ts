import { isDeepStrictEqual } from "node:util";
import { type ChangeLine, type Context, defineAction, refuse, type Text, verbatim } from "@prokura/core";
import { type Rule, rules } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../../../audience";
import { ownPurposesOf } from "../../../chart/own";
import { takeNumbers } from "../../../take-numbers";
import { partWords, transactionLabels, transactionLine } from "../../transactions/words";
import type { Condition } from "../core/knowledge";
import { middlemanIn } from "../known/middlemen";
import { wordsOf } from "../known/phrases";
import { queueCategorising } from "../queue";
import { loadRules } from "./find";
import { type NewRule, readRule, ruleForm } from "./form";
import { type Reach, reachOf } from "./reach";
import { readNewRule } from "./sentences";
import { restoreRules } from "./trail";
import { appliesTo, ruleLines, ruleTitle, shownRule } from "./words";

const [mostRules, mostExamples] = [500, 3];

function gistOf({ party, memo, iban, direction, least, most }: Condition): unknown[] {
  return [wordsOf(party ?? ""), wordsOf(memo ?? ""), iban, direction, least, most];
}

/** `replaced` has the same conditions, and would never apply again. */
async function plan(
  context: Context,
  given: Record<string, unknown>,
): Promise<{ rule: NewRule; others: Rule[]; replaced?: Rule }> {
  const [rule, others] = [
    readRule(context.company.legalForm, await ownPurposesOf(context), given),
    await loadRules(context),
  ];
  const replaced = others.find((other) => isDeepStrictEqual(gistOf(other), gistOf(rule)));
  if (
    replaced?.category === rule.category &&
    replaced.own?.id === rule.own?.id &&
    replaced.vat === rule.vat &&
    replaced.businessShare === rule.businessShare
  ) {
    refuse("ruleExists", {
      de: `Genau das tut schon Regel ${replaced.number}.`,
      en: `Rule ${replaced.number} already does exactly that.`,
    });
  }
  if (!replaced && others.length >= mostRules) {
    refuse("tooManyRules", {
      de: `Es sind höchstens ${mostRules} Regeln möglich. Löschen Sie eine. Was Sie prüfen, merkt sich Prokura auch ohne Regel.`,
      en: `There can be at most ${mostRules} rules. Delete one. Prokura remembers what you check without a rule too.`,
    });
  }
  return { rule, others, replaced };
}

function reachLines({ touched, isPartial }: Reach): ChangeLine[] {
  const count = touched.length.toLocaleString("de");
  const after: Text = isPartial ? { de: `Mindestens ${count}`, en: `At least ${count}` } : verbatim(count);
  return [
    { label: { de: "Betroffene ungeprüfte Umsätze", en: "Unchecked transactions it touches" }, after },
    ...touched.slice(0, mostExamples).map((row) => ({
      label: { de: "Zum Beispiel", en: "For example" },
      after: verbatim(transactionLine(row)),
    })),
  ];
}

function cautionsFor({ party, memo }: NewRule): ChangeLine[] {
  const middleman = party && !memo && !party.includes("*") && middlemanIn(wordsOf(party));
  if (!middleman) return [];
  const after = {
    de: `Über ${middleman} laufen viele Händler. Nennen Sie besser den Händler als Namen.`,
    en: `Many merchants are paid through ${middleman}. It is better to give the merchant as the name.`,
  };
  return [{ label: { de: "Achtung", en: "Take care" }, after }];
}

export const createRule = defineAction({
  id: "rule.create",
  label: { de: "Regel anlegen", en: "Create a rule" },
  summary: {
    de: "Eine Regel anlegen, die passende Umsätze künftig automatisch kategorisiert",
    en: "Create a rule that categorizes matching transactions automatically from now on",
  },
  instructions:
    "Needs party, memo or iban; all conditions must hold. It also applies to unchecked transactions, and replaces a rule with the same conditions.",
  roles: bookkeepers,
  input: ruleForm().input,
  fromSentence: readNewRule,
  form: async (context) => ruleForm(await ownPurposesOf(context)).view({}),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreRules,

  async preview(context, given) {
    const { rule, others, replaced } = await plan(context, given);
    const reach = await reachOf(context, [{ ...rule, number: 0 }, ...others]);
    const form = ruleForm(await ownPurposesOf(context));
    const replacing = replaced && {
      label: { de: `Ersetzt Regel ${replaced.number}`, en: `Replaces rule ${replaced.number}` },
      before: partWords(replaced),
      after: partWords(rule),
    };
    return {
      title: { de: "Regel anlegen", en: "Create the rule" },
      rows: [
        ...ruleLines(rule, "after"),
        ...(replacing ? [replacing] : []),
        ...reachLines(reach),
        ...cautionsFor(rule),
      ],
      consequence: {
        de: "Passende Umsätze werden so gebucht, jetzt und künftig. Was geprüft, eigens gesetzt oder einer Rechnung zugeordnet ist, bleibt, wie es ist.",
        en: "Transactions that fit are booked this way, now and in future. What is checked, set on purpose or matched to an invoice or bill stays as it is.",
      },
      fields: form.view(form.read(given)),
    };
  },

  async run(context, given) {
    const { tx, actor } = context;
    const { rule, replaced } = await plan(context, given);
    if (replaced) await tx.delete(rules).where(eq(rules.id, replaced.id));
    const numbered = { ...rule, number: await takeNumbers(context, "rule") };
    await tx.insert(rules).values({ ...numbered, companyId: actor.companyId });
    await queueCategorising(context, { again: "all" });
    return { ...shownRule(numbered), replaced: replaced?.number, url: context.url("/bank/rules") };
  },
  report: (made) => ({
    title: ruleTitle({ number: made.rule }),
    url: made.url,
    rows: [
      { label: appliesTo, value: made.appliesTo },
      { label: transactionLabels.category, value: made.category },
    ],
    remarks: [
      {
        de: "Ungeprüfte Umsätze werden im Hintergrund neu eingeordnet.",
        en: "Unchecked transactions are being sorted again in the background.",
      },
    ],
  }),
});
