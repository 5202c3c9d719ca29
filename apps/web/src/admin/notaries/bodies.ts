import { z } from "zod";

const fields = z.record(z.string(), z.string().nullable());

export const notaryBody = z.object({ given: fields, seen: fields.default({}) });
