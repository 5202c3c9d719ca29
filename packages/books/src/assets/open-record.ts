import { type Context, type OpenRecord, verbatim } from "@prokura/core";
import { assets } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { assetNumber, assetTitle } from "./words";

export async function openAsset({ tx }: Context, id: string): Promise<OpenRecord | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [asset] = await tx.select().from(assets).where(eq(assets.id, id));
  return asset && { title: verbatim(assetTitle(asset)), input: { asset: assetNumber(asset) } };
}
