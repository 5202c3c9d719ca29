import { account } from "@prokura/accounts";
import {
  advisorRoom,
  bankRoom,
  billsRoom,
  chartRoom,
  clientsRoom,
  invoicesRoom,
  ledgerRoom,
  receiptsRoom,
  taxesRoom,
} from "@prokura/books";
import { type Catalog, defineCatalog, type Router } from "@prokura/core";
import { corporateTax, freelancerTax, incorporation, roadmap, trade } from "@prokura/formation";
import { storedRouter } from "@prokura/router";
import { corpusOf, inPackage } from "./corpus";

export { corpusOf, heldOut } from "./corpus";

export const catalog: Catalog = defineCatalog([
  incorporation,
  roadmap,
  corporateTax,
  freelancerTax,
  trade,
  invoicesRoom,
  clientsRoom,
  bankRoom,
  receiptsRoom,
  billsRoom,
  taxesRoom,
  ledgerRoom,
  chartRoom,
  advisorRoom,
  account,
]);

let router: Router | undefined;

/** Over the whole catalog. Trains first if the build has not done so. */
export function loadRouter(): Router {
  router ??= storedRouter(corpusOf(catalog), inPackage("dist", "router.bin"));
  return router;
}
