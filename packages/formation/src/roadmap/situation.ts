import { type Context, type Day, dayOf } from "@prokura/core";
import { companies } from "@prokura/db";
import { eq } from "drizzle-orm";
import { type Land, landOfPostcode } from "../law/laender";
import { type Founding, loadFounding } from "./columns";
import { type Details, loadDetails } from "./details";

/** All that the deadlines are worked out from. */
export interface Situation extends Founding {
  companyName: string;
  details: Details;
  /** The founder's answer, or else the one that the postcode leaves no doubt about. */
  land?: Land;
  today: Day;
}

export async function loadSituation(context: Context): Promise<Situation> {
  const founding = await loadFounding(context);
  const details = await loadDetails(context, founding.recordId);
  const [company] = await context.tx
    .select({ name: companies.name, postcode: companies.postcode })
    .from(companies)
    .where(eq(companies.id, context.actor.companyId));
  return {
    ...founding,
    companyName: company?.name ?? founding.answers.company.name ?? "",
    details,
    land: details.land ?? landOfPostcode(company?.postcode ?? ""),
    today: dayOf(new Date()),
  };
}
