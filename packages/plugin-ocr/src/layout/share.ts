import { mean } from '../geometry.ts'

/** The share of the items that pass the test. 0 for no items. */
export const shareOf = <T>(items: T[], test: (item: T) => boolean) => mean(items.map((item) => Number(test(item))))
