import { defineJob } from "@prokura/core";
import { categorising } from "./queue";

export const categoriseTransactions = defineJob({ ...categorising, concurrency: 1, async run() {} });
