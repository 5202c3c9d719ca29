import type { Action, Context, Describer, Report } from "@prokura/core";
import type { Incorporation } from "../../incorporation/sections";
import { describeHolders, describeHoldings } from "./describe";
import { findOwners } from "./finding";
import { listBeneficialOwners } from "./list-owners";
import { ownershipOf } from "./ownership";
import { removeHolder } from "./remove-holder";
import { reportOwners } from "./report";
import { setHolder } from "./set-holder";

export const ownerActions: Action[] = [listBeneficialOwners, setHolder, removeHolder];

export const ownerTables: Record<string, Describer> = {
  holders: describeHolders,
  holdings: describeHoldings,
};

export async function ownersReport(context: Context, answers: Incorporation): Promise<Report> {
  return reportOwners(findOwners(await ownershipOf(context, answers)));
}
