/** Each bucket is a tenth wider than the last, so a percentile is off by at most 5 %. */
const growth = 1.1;

export function bucketOf(milliseconds: number): number {
  return Math.round(Math.log(Math.max(milliseconds, 1)) / Math.log(growth));
}

/** In milliseconds, by nearest rank, from how many runs fell into each bucket. Undefined if none did. */
export function percentile(buckets: Record<string, number>, share: number): number | undefined {
  const counts = Object.entries(buckets).toSorted(([one], [other]) => Number(one) - Number(other));
  let toGo = Math.ceil(share * counts.reduce((sum, [, count]) => sum + count, 0));
  for (const [bucket, count] of counts) {
    toGo -= count;
    if (toGo <= 0) return growth ** Number(bucket);
  }
  return undefined;
}
