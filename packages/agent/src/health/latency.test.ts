import { expect, it } from "vitest";
import { bucketOf, percentile } from "./latency";

it.each([0.5, 0.95])("is within a twentieth of the exact percentile at %s", (share) => {
  const buckets = {};
  for (let count = 1; count <= 800; count++) {
    const bucket = bucketOf(count ** 2);
    buckets[bucket] = (buckets[bucket] ?? 0) + 1;
    const exact = Math.ceil(share * count) ** 2;
    expect(Math.abs(percentile(buckets, share) / exact - 1)).toBeLessThan(0.05);
  }
});

it("has no percentile of nothing", () => {
  expect(percentile({}, 0.5)).toBeUndefined();
});
