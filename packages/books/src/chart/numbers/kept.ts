import type { Chart } from "@prokura/db";

// Model-labelled, and not checked against DATEV's charts, which may not be reprinted. Neither list is complete.

function numbersIn(list: string): Set<number> {
  const ranges = list.trim().split(/\s+/);
  return new Set(
    ranges.flatMap((range) => {
      const [from = 0, to = from] = range.split("-").map(Number);
      return Array.from({ length: to - from + 1 }, (_, at) => from + at);
    }),
  );
}

/** DATEV works out VAT on these, posts to them by itself, or reserves them. The money accounts are among them. */
export const reservedNumbers: Record<Chart, Set<number>> = {
  skr03: numbersIn(`
    1000-1029 1200-1289 1400-1449 1511-1518 1556-1589 1600-1623 1710-1721 1760-1799 2401-2409 2751-2753
    3010-3089 3106-3165 3300-3349 3400-3449 3500-3569 3700-3799
    8100-8199 8290 8300-8349 8400-8449 8510-8519 8570-8599 8610-8649 8700-8829 8900-8949`),
  skr04: numbersIn(`
    1181-1186 1200-1209 1376-1439 1600-1629 1800-1889 3250-3279 3300-3309 3798-3859
    4100-4199 4290 4300-4349 4400-4449 4560-4579 4600-4799 4836 4841-4849 4861-4862 4941-4949
    5110-5189 5300-5349 5400-5449 5500-5569 5700-5799 5906-5965 6281-6288 6884-6889 6931-6938`),
};

/** Near Prokura's own, DATEV has a label for these. An advisor can change it, so they are only never proposed. */
export const labelledNumbers: Record<Chart, Set<number>> = {
  skr03: numbersIn(`
    498-499 630-631 640 650 731 740 750 1526-1531 1700-1709 2102-2110 2113-2120 2652-2661 2705-2716
    4125-4129 4137-4140 4211-4212 4215 4219-4222 4228-4230 4250 4366 4370 4390 4540 4605 4631-4632 4635-4640
    4651-4655 4663-4664 4666 4668 4670 4672 4674 4678-4681 4860 4862 4902 4905 4909 4946 4948-4949 4957-4961
    4963 4965 4969 4971 4975-4977`),
  skr04: numbersIn(`
    700 1355 3511 3514 3517 3520 3561 3564 3567 3570 4832-4839 6026-6030 6118 6120 6262 6264 6302-6305 6312-6320
    6405 6410 6605 6611-6612 6620-6625 6629-6630 6641-6645 6660 6663-6664 6668 6670 6672 6674 6688-6691 6822-6824
    6827 6833-6836 6838 6840 6845 6850 6854 6856-6857 6859-6860 7103-7110 7302-7311`),
};
