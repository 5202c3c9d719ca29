import type { ListedTransaction } from "@prokura/books";

export type Part = ListedTransaction["parts"][number];
export type Category = Part["category"];
export type Vat = Part["vat"];
