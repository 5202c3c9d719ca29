import { dayOf, defineAction, formatAmount, type Text, verbatim } from "@prokura/core";
import { readOfferList } from "../../sentences/lists";
import { shownMoney } from "../../terms/shown";
import { mostOffersAdded, offerFilterForm, readOffers } from "../list";
import { offerLabels, offerStanding, offerStandingWords } from "../words";

const pageSize = 10;
const limit = formatAmount(mostOffersAdded * 100);

export const tooManyOffers: Text = {
  de: `Das sind mehr als ${limit} Angebote. Grenzen Sie die Liste ein, um ihre Summe zu sehen.`,
  en: `These are more than ${limit} offers. Narrow the list down to see their total.`,
};

export function offerCount(count: number): Text {
  return count === 1
    ? { de: "1 Angebot", en: "1 offer" }
    : { de: `${count} Angebote`, en: `${count} offers` };
}

export const listOffers = defineAction({
  id: "offer.list",
  label: { de: "Angebote auflisten", en: "List offers" },
  summary: {
    de: "Angebote auflisten und nach Kunde, Zeitraum oder Status filtern",
    en: "List offers and quotes by client, period or status",
  },
  instructions: "The latest first. `totals` cover all pages.",
  input: offerFilterForm.input,
  fromSentence: readOfferList,
  form: async () => offerFilterForm.view({}).filter(({ path }) => path !== "after"),
  writes: false,

  async run(context, given) {
    const { offers, totals, next, filter } = await readOffers(context, given, pageSize);
    const today = dayOf(new Date());
    const query = new URLSearchParams(filter).toString();
    return {
      offers: offers.map((offer) => ({
        number: offer.number,
        client: offer.client,
        status: offerStanding(offer, today),
        validUntil: offer.validUntil,
        gross: offer.gross / 100,
        currency: offer.currency,
        url: context.url(`/offers/${offer.id}`),
      })),
      totals: totals?.map((total) => ({ ...total, gross: total.gross / 100 })),
      notice: totals ? undefined : tooManyOffers,
      next,
      url: context.url(`/offers${query && `?${query}`}`),
    };
  },

  report({ offers, totals, notice, next, url }) {
    const title = { de: "Angebote", en: "Offers" };
    if (offers.length === 0)
      return { title, url, remarks: [{ de: "Dazu gibt es kein Angebot.", en: "There is no such offer." }] };
    const { offer, client, status, gross } = offerLabels;
    const more = { de: "Die Liste zeigt auch die übrigen.", en: "The list shows the others too." };
    return {
      title,
      url,
      table: {
        columns: [{ label: offer }, { label: client }, { label: status }, { label: gross, isFigure: true }],
        rows: offers.map((one) => ({
          url: one.url,
          cells: [
            verbatim(one.number),
            verbatim(one.client),
            offerStandingWords(one.status),
            shownMoney(one.gross, one.currency),
          ],
        })),
      },
      rows: totals?.map((total) => ({
        label: offerCount(total.count),
        value: shownMoney(total.gross, total.currency),
        total: true,
      })),
      remarks: [...(next ? [more] : []), ...(notice ? [notice] : [])],
    };
  },
});
