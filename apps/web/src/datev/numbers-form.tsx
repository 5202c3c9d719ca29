import { type DatevOffer, datevFields } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import type { Problem } from "@prokura/core";
import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { LabelledInput } from "@/ui/labelled-input";

export type Query = Record<string, string | undefined>;

interface Props {
  home: string;
  offer: DatevOffer;
  query: Query;
  problems: Problem[];
  isBookkeeper: boolean;
}

/** They travel in the address, so that an advisor, who may not change the settings, can give them too. */
export async function NumbersForm({ home, offer, query, problems, isBookkeeper }: Props): Promise<ReactNode> {
  const t = await translator();
  const numbers = { datevAdvisor: offer.advisorNumber, datevClient: offer.clientNumber };
  return (
    <section aria-labelledby="datev-numbers" className="mt-8 max-w-2xl">
      <h3 id="datev-numbers" className="heading">
        {t({ de: "Angaben der Kanzlei", en: "From the tax firm" })}
      </h3>
      <p className="hint mt-1">
        {t({
          de: "Was Sie hier eingeben, gilt nur für diesen Export.",
          en: "What you enter here applies to this export only.",
        })}{" "}
        {isBookkeeper && (
          <Link href={`${home}/taxes/settings`} prefetch={false} className="link">
            {t({ de: "Dauerhaft in den Einstellungen speichern", en: "Keep it in the settings" })}
          </Link>
        )}
      </p>
      <Form
        key={JSON.stringify([query, numbers, offer.chart])}
        action={`${home}/taxes/datev`}
        prefetch={false}
      >
        <input type="hidden" name="period" value={periodKey(offer.period)} />
        <div className="grid @xl:grid-cols-3 items-end gap-x-4">
          {(["datevAdvisor", "datevClient"] as const).map((name) => {
            const problem = problems.find(({ field }) => field === name);
            return (
              <LabelledInput
                key={name}
                name={name}
                label={t(datevFields[name].label)}
                defaultValue={problem ? query[name] : numbers[name]}
                error={problem && t(problem.message)}
                inputMode="numeric"
                autoComplete="off"
                maxLength={20}
              />
            );
          })}
          <div className="mt-6">
            <label htmlFor="chart" className="font-medium">
              {t(datevFields.chart.label)}
            </label>
            <select id="chart" name="chart" defaultValue={offer.chart} className="input mt-2">
              <option value="skr03">SKR03</option>
              <option value="skr04">SKR04</option>
            </select>
          </div>
        </div>
        <button type="submit" className="button mt-4">
          {t({ de: "Übernehmen", en: "Apply" })}
        </button>
      </Form>
    </section>
  );
}
