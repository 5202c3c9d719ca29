import { readRegister, registerSheet } from "@prokura/books";
import { sheetRoute } from "@/reports/download";

export const GET = sheetRoute(async (context, { period }) =>
  registerSheet(await readRegister(context, typeof period === "string" ? period : undefined)),
);
