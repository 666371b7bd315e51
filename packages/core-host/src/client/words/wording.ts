/**
 * A notice in one language: a brief form with no full stop, which the closed card shows; then any further sentences;
 * then any text that is quoted as it came, such as a provider's own message.
 */
export type Wording = string | [brief: string, more: string, quoted?: string]

/** By code. Each function takes the notice's `params`. */
export type NoticeWords = Record<string, (params: never) => Wording>

/** Such as "1 error" and "2 errors". */
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`
