import { type Context, defineAction, field, plainForm, verbatim } from "@prokura/core";
import { transactionLabels } from "../../transactions/words";
import { loadRules, rulesMentioning } from "./find";
import { appliesTo, type ShownRule, shownRule } from "./words";

const pageSize = 20;

const filterForm = plainForm({
  search: field.text({
    label: { de: "Name oder Kategorie", en: "Name or category" },
    maxLength: 100,
    optional: true,
  }),
  page: field.count({ label: { de: "Seite", en: "Page" }, optional: true }),
});

/** The newest first. */
export async function readRules(context: Context, search?: string): Promise<ShownRule[]> {
  const all = await loadRules(context);
  return (search ? rulesMentioning(all, search) : all).map(shownRule);
}

const title = { de: "Regeln", en: "Rules" };

export const listRules = defineAction({
  id: "rule.list",
  label: { de: "Regeln anzeigen", en: "List rules" },
  summary: {
    de: "Die Regeln zum automatischen Kategorisieren von Umsätzen anzeigen",
    en: "Show the rules that categorize transactions automatically",
  },
  input: filterForm.input,
  form: async () => filterForm.view({}).slice(0, 1),
  writes: false,

  async run(context, given) {
    const filter = filterForm.read(given);
    const [found, page] = [await readRules(context, filter.search), filter.page || 1];
    return {
      count: found.length,
      rules: found.slice((page - 1) * pageSize, page * pageSize),
      nextPage: found.length > page * pageSize ? page + 1 : undefined,
      url: context.url("/bank/rules"),
    };
  },

  report({ count, rules, url }) {
    const none = {
      de: "Dazu gibt es keine. Was Sie prüfen, merkt sich Prokura auch ohne Regel.",
      en: "There are none. Prokura remembers what you check without a rule too.",
    };
    if (rules.length === 0) return { title, url, remarks: [none] };
    const columns = [{ de: "Nr.", en: "No." }, appliesTo, transactionLabels.category].map((label) => ({
      label,
    }));
    const rows = rules.map((one) => ({
      url,
      cells: [verbatim(String(one.rule)), one.appliesTo, one.category],
    }));
    const part = {
      de: `Hier stehen ${rows.length} von ${count}.`,
      en: `These are ${rows.length} of ${count}.`,
    };
    return { title, url, table: { columns, rows }, remarks: rows.length < count ? [part] : [] };
  },
});
